// Makes a set of sheets. Teachers mark by making a set again, so a seed must keep its sheets in every version.

import type { AnswerPlace } from '../../check/answer/types.js';
import { traitsOf } from '../../model/algorithms.js';
import { isEnd } from '../../model/cells.js';
import type { AnyScene } from '../../model/graph.js';
import { cellOf } from '../../model/grid-space.js';
import { indexOf, pointAt } from '../../model/maze.js';
import { seededRandom } from '../../model/random.js';
import { sameScore } from '../../model/same-score.js';
import { type Coordinates, VIEW_FIELDS } from '../../model/scene/view.js';
import type { NodeId } from '../../model/space.js';
import type { Maze, Options, Point, Result, Scene } from '../../model/types.js';
import { checkChoice, checkInteger } from '../../model/validate.js';
import { MAX_SEED } from '../../solver/generate.js';
import { Pathfinder, solve, traceSearch } from '../../solver/pathfinder.js';
import type { GridTrace, Trace } from '../../solver/trace/types.js';
import { ClassroomError } from '../errors.js';
import { tryGraph, withGraphTrace } from './graphs.js';
import { LEVEL_NAMES, LEVELS, type Level } from './levels.js';
import { paperOptions } from './rules.js';

export const MAX_SHEETS = 1000;

/** All that a set of sheets is made from. A greater `count` only adds sheets at the end. */
export type Homework = {
  /** Left out for mazes. */
  kind?: 'graph';
  count: number;
  seed: number;
  level: Level;
  coordinates: Coordinates;
  options: Options;
};

/** Whoever knows a set's seed can print its key, so it is any of the four billion. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Without steps off the path, copying the path would answer the sheet. */
const LEAST_OFF_PATH = 2;
const WALL_SHARE = { least: 0.18, first: 0.28, most: 0.42 };
const CHANGES_PER_TRY = 150;
/** A graph is drawn anew at each try, where a maze is changed until it fits. */
const TRIES_PER_SHEET = { maze: 2000, graph: 20_000 };

type Random = (limit: number) => number;

export function withTrace<T>({ maze, options }: Scene, read: (trace: GridTrace) => T): T {
  const finder = new Pathfinder(maze);
  try {
    return read(traceSearch(finder, options));
  } finally {
    finder.dispose();
  }
}

function allTaken(trace: Trace): NodeId[] {
  trace.seek(Infinity);
  return trace.history();
}

/** The cells or the nodes that the search takes, in order. */
export const stepsOf = (sheet: AnyScene): AnswerPlace[] =>
  'graph' in sheet
    ? withGraphTrace(sheet.graph, sheet.options, (trace) =>
        allTaken(trace).map((node) => sheet.graph.nodes[node].name),
      )
    : withTrace(sheet, (trace) => allTaken(trace).map(cellOf));

/** Equal for equal lists. */
export const spell = (places: readonly AnswerPlace[]): string =>
  places
    .map((place) => (typeof place === 'string' ? JSON.stringify(place) : `${place.x},${place.y}`))
    .join(' ');

const outside = (value: number, [least, most]: readonly number[]) => Math.max(least - value, value - most, 0);

/**
 * How far a search is from its level; 0 if it fits. Its path must also cost more than the `direct` one that
 * there would be without walls, and use a diagonal if it may.
 */
function misfit(
  { status, expanded, path, cost }: Result,
  direct: number,
  level: Level,
  { diagonal = 'never', algorithm = 'astar' }: Options,
): number {
  if (status !== 'found') return Infinity;
  const { steps, moves } = LEVELS[level];
  const offPath = outside(expanded - path.length, [LEAST_OFF_PATH, Infinity]);
  const isSlanted = path.some(
    ({ x, y }, index) => index > 0 && x !== path[index - 1].x && y !== path[index - 1].y,
  );
  // Backtracking tries the straight moves first, and so hardly ever comes to a diagonal one.
  const wantsSlant = diagonal !== 'never' && traitsOf(algorithm).ranking !== 'stack';
  const lacks = Number(sameScore(cost, direct)) + Number(wantsSlant && !isSlanted);
  return outside(expanded, steps) + outside(path.length - 1, moves) + offPath + lacks;
}

/** Few random mazes fit a level under some rules, so walls come and go until this one does. */
function tryMaze(random: Random, level: Level, options: Options): Maze | undefined {
  const { width, height } = LEVELS[level];
  const cells = width * height;
  const [start, goal] = [random(cells), random(cells)].map((index) => pointAt({ width }, index));
  if (Math.max(Math.abs(start.x - goal.x), Math.abs(start.y - goal.y)) < 3) return undefined;
  const costs = new Uint8Array(cells).fill(1);
  const maze = { width, height, costs, start, goals: [goal] };
  const direct = solve(maze, { diagonal: options.diagonal, costModel: options.costModel }).cost;
  const wallShare = () => costs.filter((cost) => cost === 0).length / cells;
  const anyCell = (): Point => {
    const cell = pointAt(maze, random(cells));
    return isEnd(maze, cell) ? anyCell() : cell;
  };
  while (wallShare() < WALL_SHARE.first) costs[indexOf(maze, anyCell())] = 0;

  const finder = new Pathfinder(maze);
  const toggle = (cell: Point) => {
    costs[indexOf(maze, cell)] ^= 1;
    finder.setCost(cell.x, cell.y, costs[indexOf(maze, cell)]);
  };
  const measure = () =>
    outside(wallShare(), [WALL_SHARE.least, WALL_SHARE.most]) > 0
      ? Infinity
      : misfit(finder.solve(options), direct, level, options);
  try {
    let best = measure();
    if (best === Infinity) return undefined;
    for (let changes = 0; best > 0 && changes < CHANGES_PER_TRY; changes++) {
      const cell = anyCell();
      toggle(cell);
      const now = measure();
      if (now <= best) best = now;
      else toggle(cell);
    }
    return best === 0 ? maze : undefined;
  } finally {
    finder.dispose();
  }
}

export function checkHomework({ kind, count, seed, level, coordinates, options }: Homework): void {
  checkInteger('count', count, 1, MAX_SHEETS);
  checkInteger('seed', seed, 0, MAX_SEED);
  checkChoice('level', level, LEVEL_NAMES);
  checkChoice('coordinates', coordinates, VIEW_FIELDS.coordinates);
  if (kind !== undefined) checkChoice('kind', kind, ['graph']);
  paperOptions(options, kind);
}

function trySheet(
  random: Random,
  { kind, level, coordinates }: Homework,
  options: Options,
): AnyScene | undefined {
  if (kind === 'graph') {
    const graph = tryGraph(random, level, options);
    return graph && { graph, options };
  }
  const maze = tryMaze(random, level, options);
  return maze && { maze, options, view: { coordinates, rulers: true } };
}

/** Sheet after sheet, no two with the same answer. Needs the library's `init()`. */
export function* makeSheets(homework: Homework): Generator<AnyScene> {
  checkHomework(homework);
  const { count, seed, kind = 'maze' } = homework;
  const options = paperOptions(homework.options, kind);
  // Seeds next to each other would otherwise begin with the same numbers.
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  const answers = new Set<string>();
  for (let tries = 0; answers.size < count; tries++) {
    if (tries === TRIES_PER_SHEET[kind]) throw new ClassroomError('too-few', { made: answers.size });
    const sheet = trySheet(random, homework, options);
    const answer = sheet && spell(stepsOf(sheet));
    if (!sheet || !answer || answers.has(answer)) continue;
    answers.add(answer);
    tries = 0;
    yield sheet;
  }
}
