import type { MazeError } from '../../../model/errors.js';
import type { Coordinates } from '../../../model/scene/view.js';
import type { Maze, Point } from '../../../model/types.js';
import type { Moves } from '../rules.js';
import type { Assumption } from '../types.js';

export type Pair = readonly [number, number];

/** An end that is written as a sign, such as S or ★, in place of its numbers. */
export type EndName = 'start' | 'goal';

/** What an answer is asked for. */
export type Wanted = 'path' | 'steps';

/** All that the reader knows of the question. It runs no search. */
export type AnswerSetting = {
  maze: Maze;
  start: Point;
  goals: readonly Point[];
  moves: Pick<Moves, 'fault' | 'hasDiagonals'>;
};

/** An answer's cells, before it is settled which number is which. */
export type Written = {
  pairs: (Pair | EndName)[];
  /** `points` are x and y from 0, beyond doubt. */
  form: 'points' | 'numbers';
  /** The order that the answer itself names, and whether its names are often used the other way round. */
  order?: Coordinates;
  mayBeSwapped?: boolean;
  /** The named numbers stood the other way round, as in `{ y: 0, x: 1 }`. */
  isTurned?: boolean;
  assumed: Assumption[];
  /** The line of each of `pairs`, if they were a list in a text. */
  lines?: () => number[];
  /** What else its text may mean. */
  rivals?: () => Iterable<RivalReading>;
};

/** `doubt` is what to ask. Without one, the reading is beyond doubt. */
export type RivalReading = { written: Written; doubt?: MazeError };

export const fromPoints = (points: Point[], ...assumed: Assumption[]): Written => ({
  pairs: points.map(({ x, y }) => [x, y]),
  form: 'points',
  assumed,
});

/**
 * Whether a pair may be that end, or either end, in some order and counted from 0 or 1. If `like` may be an end too,
 * the two must be written alike.
 */
export type EndTest = (pair: Pair, end?: EndName, like?: Pair) => boolean;

export function endTestOf({ start, goals }: AnswerSetting): EndTest {
  const goalKeys = new Set(goals.map(({ x, y }) => `${x},${y}`));
  /** The end that it is, if any, under each convention. */
  const endsOf = ([a, b]: Pair) =>
    [
      [a, b],
      [b, a],
      [a - 1, b - 1],
      [b - 1, a - 1],
    ].map(([x, y]) => ({
      start: x === start.x && y === start.y,
      goal: goalKeys.has(`${x},${y}`),
    }));
  return (pair, end, like) => {
    const allowed = like ? endsOf(like).map((is) => is.start || is.goal) : [];
    const isAllowed = (convention: number) => allowed[convention] || !allowed.includes(true);
    return endsOf(pair).some(
      (is, convention) => (end ? is[end] : is.start || is.goal) && isAllowed(convention),
    );
  };
}
