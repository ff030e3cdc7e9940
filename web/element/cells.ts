import { samePoint } from '../board/geometry.js';
import type { Maze, Point } from '../lib/types.js';

export const isEnd = (maze: Maze, cell: Point): boolean =>
  samePoint(maze.start, cell) || maze.goals.some((goal) => samePoint(goal, cell));

export const formatPoint = ({ x, y }: Point): string => `(${x},\u00a0${y})`;

/** Scores reached by different sums of 1 and √2 may differ in their last bits. */
export const sameScore = (a: number, b: number): boolean =>
  a === b || Math.abs(a - b) <= 1e-9 + 1e-12 * Math.min(a, b);

/** Whole numbers below `limit`, the same ones on every visit. */
export function seededRandom(): (limit: number) => number {
  let state = 1;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
