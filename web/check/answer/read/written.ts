import type { Point } from '../../../lib/types.js';
import type { Coordinates } from '../../../lib/view.js';
import type { Assumption } from '../types.js';

export type Pair = readonly [number, number];

/** What an answer is asked for. */
export type Wanted = 'path' | 'steps';

/** An answer's cells, before it is settled which number is which. */
export type Written = {
  pairs: Pair[];
  /** `points` are x and y from 0, beyond doubt. */
  form: 'points' | 'numbers';
  /** The order that the answer itself names, and whether its names are often used the other way round. */
  order?: Coordinates;
  mayBeSwapped?: boolean;
  /** Where it names the goal, without its cell. */
  goal?: 'first' | 'last';
  assumed: Assumption[];
};

export const fromPoints = (points: Point[], ...assumed: Assumption[]): Written => ({
  pairs: points.map(({ x, y }) => [x, y]),
  form: 'points',
  assumed,
});
