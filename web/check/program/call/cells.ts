// Grids of the program's own objects: how one is made, made a wall, and told of its neighbours.

import { rolesOf } from '../outline/roles.js';
import { isLinker, methodsOf } from '../outline/routines.js';
import { FIELDS, type Instance, type Named, type Parameter, type Routine, type Value } from '../wire.js';
import type { CellStyle } from './calls.js';
import type { Plan } from './plans.js';
import type { Survey } from './slots.js';
import { classesOf, nodeStyle, parametersOf } from './styles.js';

const WALL = 'wall|obst(acle|acul[oa])?|obs|barrier|block(ed)?|solid|muro?|pared';
export const BLOCKED = new RegExp(`^_*(is_?)?(${WALL})$`, 'i');
export const PASSABLE = /^_*(is_?)?(walkable|reachable|passable|traversable)$/i;
const NAMES_WALL = new RegExp(`${WALL}|black`, 'i');
const MOST_WALLINGS = 3;

/** One thing that may make a cell a wall: a method to call, or a member's value. Trying tells which does. */
type Walling = { method?: string; field?: string; wall?: Value; floor?: Value };

const isSetter = ({ name, parameters }: Routine) =>
  /^(make|set|mark|turn|become|toggle|place)/i.test(name) && parameters.every(({ optional }) => optional);

function wallingsOf(survey: Survey, methods: Routine[], members: string[]): Walling[] {
  const fields = [...new Set(members)].filter((member) => !methods.some(({ name }) => name === member));
  const flags = fields
    .filter((field) => BLOCKED.test(field) || PASSABLE.test(field))
    .map((field) => ({ field, wall: BLOCKED.test(field), floor: !BLOCKED.test(field) }));
  // As in `cell.colour == BLACK` or `cell.kind != "wall"`.
  const states = [...survey.code.matchAll(/\.(\w+)\s*(?:[=!]==?|is(?: not)?)\s*(['"]?)([\w.#]+)\2/g)]
    .filter(([, field, , state]) => fields.includes(field) && (NAMES_WALL.test(state) || state === '#'))
    .map(([, field, quote, name]): Walling => ({ field, wall: quote ? name : { kind: 'global', name } }));
  const setters = methods.filter(isSetter).map(({ name }) => ({ method: name }));
  const named = setters.filter(({ method }) => NAMES_WALL.test(method));
  const known = [...named, ...flags, ...states.slice(0, 1)];
  const others = setters.filter(({ method }) => !/start|end|goal|path|open|close|visit|neig/i.test(method));
  return (known.length > 0 ? known : others).slice(0, MOST_WALLINGS);
}

/** Of a cell's parameters, only those that count cells are told the grid's size. A `width` is its own, in pixels. */
const countsCells = (name: string) => /rows|cols|columns|total|^(grid|n|num)_/i.test(name);

/** Where the names don't tell a cell's coordinates, they come first. */
function placedFirst(name: string, parameters: Parameter[]) {
  const [a, b] = parameters;
  if (!b || b.optional || [a, b].some((each) => FIELDS.parents.includes(each.name))) return undefined;
  return (...pair: number[]): Value => ({
    kind: 'instance',
    name,
    given: parameters.map((each, at) => [each.name, pair[at] ?? (each.optional ? { kind: 'omitted' } : 0)]),
    members: [],
  });
}

/** The program's classes of cells, each with every way in which it may know that it is a wall. */
export function cellStyles(survey: Survey, plan: Plan): CellStyle[] {
  const makers = survey.routines.filter(({ owner, name }) => !owner && /^(make|create|new)/i.test(name));
  const classes = classesOf(survey).filter(
    (name) => name !== plan.owner?.name || !!nodeStyle(survey, name)[0],
  );
  return [...classes, ...makers.map(({ name }) => name)].flatMap((name) => {
    const methods = methodsOf(survey, name);
    const parameters = parametersOf(survey, name);
    const isSized = parameters
      .slice(0, 2)
      .some((each) => /grid|width|height|size/.test(rolesOf(each.name)[0]));
    const node =
      nodeStyle(survey, name)[0] ??
      (methods.length > 0 && !isSized ? placedFirst(name, parameters) : undefined);
    if (!node) return [];
    // A function's cells have the members that the rest of the program reads.
    const members = [
      ...(methods.length > 0 ? methods : survey.routines).flatMap((each) => each.members),
      ...parameters.map((each) => each.name),
    ];
    const link = methods.find(
      (each) => isLinker(each) && !(/^get/.test(each.name) && plan.members.includes(each.name)),
    );
    const [start, goal] = [/start/i, /end|goal|target/i].map(
      (end) => methods.find((each) => isSetter(each) && end.test(each.name))?.name,
    );
    const counts = parameters.filter((each) => countsCells(each.name));

    return wallingsOf(survey, methods, members).map(({ method, field, wall, floor }): CellStyle => {
      const make: CellStyle['make'] = (first, second, part, { width, height }) => {
        const cell = node(first, second) as Instance;
        const state = part === 'wall' ? wall : floor;
        const given = cell.given.map(([parameter, value]): Named[number] => {
          if (parameter === field && state !== undefined) return [parameter, state];
          if (countsCells(parameter)) return [parameter, /col|width/i.test(parameter) ? width : height];
          return [
            parameter,
            value === 0 && /^(w|h|gap)$|width|height|size|cost|weight/i.test(parameter) ? 1 : value,
          ];
        });
        return {
          ...cell,
          given,
          members: field && state !== undefined ? [[field, state]] : [],
          mark: { wall: method, start, goal, floor: undefined }[part],
          place: [first, second],
        };
      };
      return { make, link: link?.name, linking: link?.parameters, isSquare: counts.length === 1 };
    });
  });
}
