// Turns a way and a maze into the call that a harness makes.

import type { Size } from '../../../model/cells.js';
import { pointAt } from '../../../model/maze.js';
import type { Point } from '../../../model/types.js';
import { priceAt } from '../../answer/rules.js';
import type { EndMarks } from '../outline/marks.js';
import { type ParameterRole, rolesOf } from '../outline/roles.js';
import { goalOf, isFree, isVast, type Job, markOf, same, startOf, type Way } from '../ways.js';
import type { Call, GraphForm, GridForm, Named, Parameter, Value } from '../wire.js';
import type { Plan } from './plans.js';
import type { ArgumentSlot, Making } from './slots.js';

export type PointStyle = (first: number, second: number) => Value;

/** For a grid of the program's own objects. `link` is their method that finds their neighbours. */
export type CellStyle = {
  make(first: number, second: number, part: 'wall' | 'floor' | 'start' | 'goal', size: Size): Value;
  link?: string;
  linking?: Parameter[];
  /** They are told of one side only. */
  isSquare: boolean;
  /** They are plain records, as the program has no class for them. Their `link` is a list for the harness to fill. */
  isMadeUp?: boolean;
};

export type CallWay = Way & {
  plan: Plan;
  point: PointStyle;
  /** The grid's own type, or the program's class that holds it. */
  form: GridForm | Making;
  /** The cells are plain objects, with their marks in this member. */
  field?: string;
  cells?: CellStyle;
  /** Its ends are points, although its grid is one of `cells`. */
  takesPlaces?: boolean;
  /** It takes the grid as a graph, which has four directions. */
  graph?: GraphForm;
  endMarks?: EndMarks;
  shows?: boolean;
  /** Its "width" counts the rows, as in `grid[x][y]`. */
  swapped: boolean;
};

export const TUPLE: PointStyle = (...items) => ({ kind: 'tuple', items });

export function callOf({ way, maze }: Job<CallWay>): Call {
  const { plan, form, point, cells } = way;
  const [start, goal] = [startOf(maze), goalOf(maze)];
  const pair = ({ x, y }: Point): [number, number] => (way.coordinates === 'xy' ? [x, y] : [y, x]);
  const vast = isVast(way.frame.fixed) && !cells && !way.field ? way.frame.fixed : undefined;
  const size = vast ?? maze;
  const [width, height] = way.swapped ? [size.height, size.width] : [size.width, size.height];

  const table = <Item>(item: (cell: Point) => Item) =>
    Array.from({ length: maze.height }, (_, y) =>
      Array.from({ length: maze.width }, (_, x) => item({ x, y })),
    );
  const cellAt = ({ x, y }: Point): Value => ({ kind: 'cells', at: [y, x] });
  const place = (at: Point): Value => (cells && !way.takesPlaces ? cellAt(at) : point(...pair(at)));

  function grid(held = form): Value {
    if (cells) return { kind: 'cells' };
    if (way.graph) {
      const around = ({ x, y }: Point) =>
        [
          { x: x + 1, y },
          { x: x - 1, y },
          { x, y: y + 1 },
          { x, y: y - 1 },
        ].filter((cell) => isFree(maze, cell));
      const free = table((cell) => cell)
        .flat()
        .filter((cell) => isFree(maze, cell));
      return {
        kind: 'graph',
        form: way.graph,
        edges: free.map((cell) => [place(cell), around(cell).map(place)]),
      };
    }
    const rows = table((cell) => markOf(way, priceAt(maze, cell)));
    if (way.endMarks) [rows[start.y][start.x] = way.floor, rows[goal.y][goal.x]] = way.endMarks;
    const { field } = way;
    if (field)
      return rows.map((row) => row.map((mark): Value => ({ kind: 'object', members: [[field, mark]] })));
    const padding = vast && { ...vast, mark: way.wall };
    return { kind: 'grid', rows, form: typeof held === 'string' ? held : 'lists', padding };
  }
  function prices(held = form): Value {
    const rows = table((cell) => priceAt(maze, cell) || 1);
    return {
      kind: 'grid',
      rows,
      form: held === 'numpy' ? held : 'lists',
      padding: vast && { ...vast, mark: 1 },
    };
  }
  const pairsWhere = (isWall: boolean) =>
    [...maze.costs.keys()]
      .filter((index) => !maze.costs[index] === isWall)
      .map((index) => pair(pointAt(maze, index)));
  const parts: Record<ParameterRole, () => Value> = {
    grid,
    walls: () => pairsWhere(true).map((wall) => point(...wall)),
    walls0: () => pairsWhere(true).map(([first]) => first),
    walls1: () => pairsWhere(true).map(([, second]) => second),
    'free-test': () => ({ kind: 'test', cells: pairsWhere(false), among: true }),
    'blocked-test': () => ({ kind: 'test', cells: pairsWhere(false), among: false }),
    start: () => place(start),
    goal: () => place(goal),
    goals: () => [point(...pair(goal))],
    start0: () => pair(start)[0],
    start1: () => pair(start)[1],
    goal0: () => pair(goal)[0],
    goal1: () => pair(goal)[1],
    width: () => width,
    height: () => height,
    size: () => width,
    estimates: () => table(({ x, y }) => Math.max(Math.abs(x - goal.x), Math.abs(y - goal.y))),
    prices: () => prices(),
    shape: () => TUPLE(...pair({ x: width, y: height })),
  };

  function asInDemo(role: ParameterRole, held: string): Value {
    if (role === 'grid' || role === 'prices') return { grid, prices }[role](held as GridForm);
    const value = parts[role]();
    if (held === 'set') return { kind: 'set', items: value as Value[] };
    if (role === 'walls' || held === 'object') return value;
    const items = role === 'shape' ? pair({ x: width, y: height }) : pair(role === 'start' ? start : goal);
    return held === 'tuple' ? TUPLE(...items) : items;
  }

  function fill(slots: ArgumentSlot[], inHolder = false): Named {
    const entry = (slot: ArgumentSlot): Named[number] => {
      if ('value' in slot) return [slot.name, slot.value];
      if ('made' in slot) return [slot.name, make(slot.made, true)];
      if (slot.form) return [slot.name, asInDemo(slot.role, slot.form)];
      const isHeld = slot.role === 'grid' && !inHolder && typeof form !== 'string';
      return [slot.name, isHeld ? make(form, true) : parts[slot.role]()];
    };
    const members = slots.filter(({ keyed }) => keyed).map(entry);
    return slots.flatMap((slot, at): Named => {
      if (!slot.keyed) return [entry(slot)];
      return slots[at - 1]?.keyed ? [] : [['', { kind: 'record', members }]];
    });
  }
  function make({ name, given, members }: Making, isHolder = false): Value {
    if (!name) return { kind: 'object', members: fill(members, true) };
    return { kind: 'instance', name, given: fill(given, isHolder), members: fill(members, isHolder) };
  }

  const partAt = (cell: Point) =>
    same(cell, goal) ? 'goal' : same(cell, start) ? 'start' : isFree(maze, cell) ? 'floor' : 'wall';
  function linkArgument(name: string, optional: boolean): Value {
    const side = rolesOf(name).find((role) => /width|height|size/.test(role));
    if (side && name.length > 1) return parts[side]();
    if (optional && !rolesOf(name).includes('grid')) return { kind: 'omitted' };
    return /diag|allow/i.test(name) ? false : grid();
  }

  const { owner, setup, routine, demo, statements, kept } = plan;
  if (demo) {
    const { search, loop, until, file, failed } = demo;
    const replay = { sites: fill(demo.sites), search, loop, until, file, failed };
    return {
      statements,
      replay,
      globals: [],
      name: routine.name,
      given: [],
      kept,
      tracers: [],
      shows: way.shows,
    };
  }
  return {
    statements,
    shows: way.shows,
    cells: cells && {
      rows: table((cell) => cells.make(...pair(cell), partAt(cell), { width, height })),
      link: cells.link,
      linking: cells.linking?.map(({ name, optional }) => [name, linkArgument(name, optional)]),
      isMadeUp: cells.isMadeUp,
    },
    stepped: cells && plan.open ? { open: plan.open, ends: [cellAt(start), cellAt(goal)] } : undefined,
    globals: fill(plan.globals),
    owner: owner && (routine.static ? { kind: 'global', name: owner.name } : make(owner)),
    setup: setup && { name: setup.name, given: fill(setup.given) },
    name: routine.name,
    given: fill(plan.given),
    kept,
    tracers: cells ? [...plan.tracers, ''].map((name) => [name, [cellAt(goal)]]) : [],
  };
}

const WORDS: Partial<Record<ParameterRole, string>> = {
  start0: 'start[0]',
  start1: 'start[1]',
  goal0: 'goal[0]',
  goal1: 'goal[1]',
  goals: '[goal]',
  walls0: 'walls[0]',
  walls1: 'walls[1]',
  'free-test': 'is_free',
  'blocked-test': 'is_wall',
};

/** As in `Solver(grid).solve(start, goal)`. */
export function callText({ routine, owner, setup, given, globals }: Plan): string {
  if (!routine.name) return globals.map(({ name }) => `${name} = …`).join('; ');
  const word = (slot: ArgumentSlot) => {
    if ('role' in slot) return WORDS[slot.role] ?? slot.role;
    if ('made' in slot) return `${slot.made.name}(…)`;
    if (typeof slot.value !== 'object' || slot.value === null) return JSON.stringify(slot.value);
    if (Array.isArray(slot.value)) return slot.name;
    return slot.value.kind === 'omitted' ? [] : 'name' in slot.value ? slot.value.name : '…';
  };
  const call = (name: string, slots: ArgumentSlot[]) => `${name}(${slots.flatMap(word).join(', ')})`;
  const made = owner && (routine.static ? owner.name : call(owner.name, owner.given));
  return [made, setup && call(setup.name, setup.given), call(routine.name, given)].filter(Boolean).join('.');
}
