import { TRAITS } from '#core-tables';
import type { Algorithm, Options } from './types.js';

/** What an algorithm does and shows. Code asks these, never the algorithm's name. */
export type Traits = {
  /** What puts the open list in order. */
  ranking: 'f' | 'g' | 'h' | 'queue' | 'stack';
  /** From the start, from the goals, or from both in turns. */
  direction: 'forward' | 'backward' | 'both';
  /** Where a move from a cell leads. */
  successors: 'neighbours' | 'jumps' | 'rectangles' | 'chunks' | 'sight';
  /** What each round of iterative deepening is limited by. Within a round it is depth-first. */
  bound: 'none' | 'depth' | 'f';
  /** False if no setting guarantees a shortest path. */
  exact: boolean;
  takesTerrain: boolean;
  takesMistakes: boolean;
  /** Whether it can repair its answer after an edit. */
  replans: boolean;
};

/** From core/algorithms/table.cpp, by way of the build, so it needs no `init()`. */
export const traitsOf = (algorithm: Algorithm): Traits => TRAITS[algorithm];

/** Whether the legs of its paths lie at any angle, and cost their true length. */
export const isAnyAngle = (algorithm: Algorithm = 'astar'): boolean =>
  traitsOf(algorithm).successors === 'sight';

/** Whether it looks for the fewest moves, whatever they cost. */
export function countsMoves(algorithm: Algorithm): boolean {
  const { ranking, bound } = traitsOf(algorithm);
  return ranking === 'queue' || bound === 'depth';
}

/** Whether it searches paths, and so can list and take one node many times. */
export const searchesPaths = ({ algorithm = 'astar', revisit }: Options): boolean =>
  revisit === 'tree' || traitsOf(algorithm).bound !== 'none';

/** Whether it is the one loop over plain neighbours, and differs from A* only in its order. These search graphs too. */
export function isBasic(algorithm: Algorithm): boolean {
  const { successors, direction } = traitsOf(algorithm);
  return successors === 'neighbours' && direction === 'forward';
}
