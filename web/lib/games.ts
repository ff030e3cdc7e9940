// What a tile game needs around a single path. No figure uses it, so only the package's entry imports it.
import { MazeError } from './errors.js';
import { indexOf } from './maze.js';
import { recallOptions } from './options.js';
import { nameFailedAllocation } from './out-of-memory.js';
import { Pathfinder as PathfinderBase, stateOf } from './pathfinder.js';
import type { Options, Point, Query } from './types.js';
import { checkKeys, checkList, checkPoint, quote } from './validate.js';
import { sendQuery, smoothInCore } from './wire.js';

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

/** A copy of a maze that answers any number of queries. */
export class Pathfinder extends PathfinderBase {
  /** One search that serves any number of units with the same goals. They default to the maze's. */
  field(query: FieldQuery = {}): Field {
    checkKeys(query, FIELD_NAMES);
    const state = stateOf(this);
    return this.#ask(recallOptions(query), state.addGoals(query, []), () => {
      const [field, directions] = emptyField(state.width, state.height);
      state.core.fillField(state.finder, field.costs, directions);
      return field;
    });
  }

  /** The cells that cost at most `budget` to reach, the cheapest first. */
  reachable(query: ReachQuery): ReachedCell[] {
    checkKeys(query, REACH_NAMES);
    const { budget } = query;
    if (typeof budget !== 'number' || !(budget >= 0)) {
      throw new MazeError('bad-number', { name: 'budget', value: quote(budget) });
    }
    const state = stateOf(this);
    return this.#ask(recallOptions(query), [state.startOf(query)], () => {
      const rows = state.core.reachable(state.finder, budget);
      const cells: ReachedCell[] = [];
      for (let at = 0; at < rows.length; at += 3)
        cells.push({ x: rows[at] | 0, y: rows[at + 1] | 0, cost: rows[at + 2] });
      return cells;
    });
  }

  /** Whether the segment between the two centres touches no wall, not even at a corner. */
  canSee(a: Point, b: Point, options: Pick<Options, 'size'> = {}): boolean {
    checkKeys(options, SIGHT_NAMES);
    const state = stateOf(this);
    const ends = [checkPoint('a', a, state), checkPoint('b', b, state)];
    return this.#ask(recallOptions(options), ends, () => state.core.canSee(state.finder));
  }

  /** Fewer waypoints for a result's `path` or `waypoints`: each in sight of the next, and never dearer. */
  smooth(path: readonly Point[], options: Pick<Options, 'size'> = {}): Point[] {
    checkKeys(options, SIGHT_NAMES);
    const state = stateOf(this);
    const { size } = recallOptions(options);
    checkList('path', path);
    return state.attempt(() => smoothInCore(state, path, size));
  }

  #ask<Answer>(options: Required<Options>, points: Point[], call: () => Answer): Answer {
    const state = stateOf(this);
    try {
      return state.attempt(() => {
        sendQuery(state.core, options, points);
        return call();
      });
    } catch (error) {
      throw nameFailedAllocation(error);
    }
  }
}
