// What a tile game needs around a single path.

import { MazeError } from '../model/errors.js';
import { indexOf } from '../model/maze.js';
import { recallOptions } from '../model/options/options.js';
import { nameFailedAllocation } from '../model/out-of-memory.js';
import type { GameRules, Options, Point, Query } from '../model/types.js';
import { checkKeys, checkList, checkPoint } from '../model/validate.js';
import type { FinderState } from './finder-state.js';
import { checkGameRules, checkLimit } from './game-rules.js';
import { core } from './wasm/wasm.js';
import { sendQuery, smoothInCore } from './wasm/wire.js';

/** The options that decide which ways there are, and what they cost. */
export type Rules = Pick<Options, 'diagonal' | 'costModel' | 'size'> & Pick<GameRules, 'blocked' | 'prices'>;
export type FieldQuery = Rules & Pick<Query, 'goal' | 'goals'>;
export type ReachQuery = Rules & Pick<Query, 'start'> & { budget: number };
export type ReachedCell = Point & { cost: number };

/** The way from every cell to its nearest goal. Later queries and edits leave it alone. */
export type Field = {
  /** Row by row: the cost from each cell to its nearest goal, or Infinity. */
  readonly costs: Float64Array;
  /** The next cell on a shortest way; null at a goal, and where none can be reached. */
  next(point: Point): Point | null;
};

const RULE_NAMES = ['diagonal', 'costModel', 'size', 'blocked', 'prices'];
const FIELD_NAMES = [...RULE_NAMES, 'goal', 'goals'];
const REACH_NAMES = [...RULE_NAMES, 'start', 'budget'];
const SIGHT_NAMES = ['size'];

/** In the order of DIRECTIONS. */
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** Made apart from the finder, so that a field does not keep it alive. */
function emptyField(
  width: number,
  height: number,
): [Field, directions: Uint8Array, portals: Map<number, Point>] {
  const size = { width, height };
  const directions = new Uint8Array(width * height);
  const portals = new Map<number, Point>();
  const next = (point: Point) => {
    const { x, y } = checkPoint('point', point, size);
    const direction = directions[indexOf(size, point)];
    if (direction < STEP_X.length) return { x: x + STEP_X[direction], y: y + STEP_Y[direction] };
    const exit = portals.get(indexOf(size, point));
    return exit ? { ...exit } : null;
  };
  return [{ costs: new Float64Array(width * height), next }, directions, portals];
}

function ask<Answer>(state: FinderState, query: Rules, points: Point[], call: () => Answer): Answer {
  const [options, rules] = [recallOptions(query), checkGameRules(query, state)];
  try {
    return state.attempt(() => {
      sendQuery(options, points, rules);
      return call();
    });
  } catch (error) {
    throw nameFailedAllocation(error);
  }
}

/** @internal */
export function fieldOf(state: FinderState, query: FieldQuery): Field {
  checkKeys(query, FIELD_NAMES);
  return ask(state, query, state.addGoals(query, []), () => {
    const [field, directions, portals] = emptyField(state.width, state.height);
    const addPortal = (cell: number, x: number, y: number) => portals.set(cell, { x, y });
    if (!core().fillField(state.finder, field.costs, directions, addPortal)) throw new MazeError('too-dear');
    return field;
  });
}

/** @internal */
export function cellsInReach(state: FinderState, query: ReachQuery): ReachedCell[] {
  checkKeys(query, REACH_NAMES);
  const budget = checkLimit('budget', query.budget);
  return ask(state, query, [state.startOf(query)], () => {
    const rows = core().reachable(state.finder, budget);
    if (rows.length === 1) throw new MazeError('too-dear');
    const cells: ReachedCell[] = [];
    for (let at = 0; at < rows.length; at += 3)
      cells.push({ x: rows[at] | 0, y: rows[at + 1] | 0, cost: rows[at + 2] });
    return cells;
  });
}

/** @internal */
export function areConnected(state: FinderState, a: Point, b: Point, rules: Rules): boolean {
  checkKeys(rules, RULE_NAMES);
  const ends = [checkPoint('a', a, state), checkPoint('b', b, state)];
  return ask(state, rules, ends, () => core()._connectsSent(state.address) === 1);
}

/** @internal */
export function isInSight(state: FinderState, a: Point, b: Point, options: Pick<Options, 'size'>): boolean {
  checkKeys(options, SIGHT_NAMES);
  const ends = [checkPoint('a', a, state), checkPoint('b', b, state)];
  return ask(state, options, ends, () => core().canSee(state.finder));
}

/** @internal */
export function smoothed(
  state: FinderState,
  path: readonly Point[],
  options: Pick<Options, 'size'>,
): Point[] {
  checkKeys(options, SIGHT_NAMES);
  const { size } = recallOptions(options);
  checkList('path', path);
  state.refuseSetMoves('smooth');
  return state.attempt(() => smoothInCore(state, path, size));
}
