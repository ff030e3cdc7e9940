// What a tile game needs around a single path.

import { MazeError } from '../model/errors.js';
import { indexOf } from '../model/maze.js';
import { recallOptions } from '../model/options/options.js';
import { nameFailedAllocation } from '../model/out-of-memory.js';
import type { Options, Point, Query } from '../model/types.js';
import { checkKeys, checkList, checkPoint, quote } from '../model/validate.js';
import type { FinderState } from './finder-state.js';
import { core } from './wasm/wasm.js';
import { sendQuery, smoothInCore } from './wasm/wire.js';

/** The options that decide which ways there are, and what they cost. */
export type Rules = Pick<Options, 'diagonal' | 'costModel' | 'size'>;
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

const RULE_NAMES = ['diagonal', 'costModel', 'size'];
const FIELD_NAMES = [...RULE_NAMES, 'goal', 'goals'];
const REACH_NAMES = [...RULE_NAMES, 'start', 'budget'];
const SIGHT_NAMES = ['size'];

/** In the order of DIRECTIONS. */
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** Made apart from the finder, so that a field does not keep it alive. */
function emptyField(width: number, height: number): [Field, directions: Uint8Array] {
  const size = { width, height };
  const directions = new Uint8Array(width * height);
  const next = (point: Point) => {
    const { x, y } = checkPoint('point', point, size);
    const direction = directions[indexOf(size, point)];
    return direction < STEP_X.length ? { x: x + STEP_X[direction], y: y + STEP_Y[direction] } : null;
  };
  return [{ costs: new Float64Array(width * height), next }, directions];
}

function ask<Answer>(
  state: FinderState,
  options: Required<Options>,
  points: Point[],
  call: () => Answer,
): Answer {
  try {
    return state.attempt(() => {
      sendQuery(options, points);
      return call();
    });
  } catch (error) {
    throw nameFailedAllocation(error);
  }
}

/** @internal */
export function fieldOf(state: FinderState, query: FieldQuery): Field {
  checkKeys(query, FIELD_NAMES);
  return ask(state, recallOptions(query), state.addGoals(query, []), () => {
    const [field, directions] = emptyField(state.width, state.height);
    core().fillField(state.finder, field.costs, directions);
    return field;
  });
}

/** @internal */
export function cellsInReach(state: FinderState, query: ReachQuery): ReachedCell[] {
  checkKeys(query, REACH_NAMES);
  const { budget } = query;
  if (typeof budget !== 'number' || !(budget >= 0)) {
    throw new MazeError('bad-number', { name: 'budget', value: quote(budget) });
  }
  return ask(state, recallOptions(query), [state.startOf(query)], () => {
    const rows = core().reachable(state.finder, budget);
    const cells: ReachedCell[] = [];
    for (let at = 0; at < rows.length; at += 3)
      cells.push({ x: rows[at] | 0, y: rows[at + 1] | 0, cost: rows[at + 2] });
    return cells;
  });
}

/** @internal */
export function isInSight(state: FinderState, a: Point, b: Point, options: Pick<Options, 'size'>): boolean {
  checkKeys(options, SIGHT_NAMES);
  const ends = [checkPoint('a', a, state), checkPoint('b', b, state)];
  return ask(state, recallOptions(options), ends, () => core().canSee(state.finder));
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
  return state.attempt(() => smoothInCore(state, path, size));
}
