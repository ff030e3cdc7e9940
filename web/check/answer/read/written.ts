import type { Maze, Point } from '../../../lib/types.js';
import type { Coordinates } from '../../../lib/view.js';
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
};

export const fromPoints = (points: Point[], ...assumed: Assumption[]): Written => ({
  pairs: points.map(({ x, y }) => [x, y]),
  form: 'points',
  assumed,
});

/** Whether a pair may be that end, or either end, in some order and counted from 0 or 1. */
export type EndTest = (pair: Pair, end?: EndName) => boolean;

export function endTestOf({ start, goals }: AnswerSetting): EndTest {
  const spellings = (points: readonly Point[]) =>
    new Set(
      points.flatMap(({ x, y }) => [`${x},${y}`, `${y},${x}`, `${x + 1},${y + 1}`, `${y + 1},${x + 1}`]),
    );
  const ends = { start: spellings([start]), goal: spellings(goals) };
  return (pair, end) => (end ? [ends[end]] : [ends.start, ends.goal]).some((all) => all.has(String(pair)));
}
