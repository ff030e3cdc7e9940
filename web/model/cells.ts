// Comparing cells, and the ends of a maze.
import type { Maze, Point } from './types.js';

export type Size = { width: number; height: number };
export type Ends = Pick<Maze, 'start' | 'goals'>;

export const samePoint = (a: Point | undefined, b: Point | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y;

export const sameEnds = (a: Ends, b: Ends): boolean =>
  samePoint(a.start, b.start) &&
  a.goals.length === b.goals.length &&
  a.goals.every((goal, index) => samePoint(goal, b.goals[index]));

export const isEnd = (maze: Maze, cell: Point): boolean =>
  samePoint(maze.start, cell) || maze.goals.some((goal) => samePoint(goal, cell));

export const isInside = ({ width, height }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const movesApart = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
