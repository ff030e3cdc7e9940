// Comparing cells, and the ends of a maze.
import type { Maze, Point } from './types.js';

export type Ends = Pick<Maze, 'start' | 'goals'>;

export const samePoint = (a: Point | undefined, b: Point | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y;

export const sameEnds = (a: Ends, b: Ends): boolean =>
  samePoint(a.start, b.start) &&
  a.goals.length === b.goals.length &&
  a.goals.every((goal, index) => samePoint(goal, b.goals[index]));

export const isEnd = (maze: Maze, cell: Point): boolean =>
  samePoint(maze.start, cell) || maze.goals.some((goal) => samePoint(goal, cell));
