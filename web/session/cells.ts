import type { Maze, Point } from '../lib/types.js';

export type Ends = Pick<Maze, 'start' | 'goals'>;

export const samePoint = (a: Point | undefined, b: Point | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y;

export const sameEnds = (a: Ends, b: Ends): boolean =>
  samePoint(a.start, b.start) &&
  a.goals.length === b.goals.length &&
  a.goals.every((goal, index) => samePoint(goal, b.goals[index]));

export const isEnd = (maze: Maze, cell: Point): boolean =>
  samePoint(maze.start, cell) || maze.goals.some((goal) => samePoint(goal, cell));

/** Scores reached by different sums of 1 and √2 may differ in their last bits. */
export const sameScore = (a: number, b: number): boolean =>
  a === b || Math.abs(a - b) <= 1e-9 + 1e-12 * Math.min(a, b);

/** Whole numbers below `limit`, the same ones on every visit. */
export function seededRandom(seed = 1): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
