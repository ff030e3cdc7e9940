import { MazeError } from './errors.js';
import { checkSize } from './limits.js';
import type { Maze, Point } from './types.js';
import { checkList, checkPoint } from './validate.js';

/** The arguments of `generateMaze`. */
export type Recipe = { kind: string; width: number; height: number; seed: number; density?: number };

/** What each generated maze was made from, by its costs. Links send that, and the edits made since. */
export const recipes = new WeakMap<Uint8Array, Recipe>();

export const indexOf = ({ width }: Pick<Maze, 'width'>, { x, y }: Point): number => y * width + x;

export const pointAt = ({ width }: Pick<Maze, 'width'>, index: number): Point => ({
  x: index % width,
  y: Math.floor(index / width),
});

export function checkMaze(maze: Maze): void {
  if (typeof maze !== 'object' || maze === null) throw new MazeError('bad-maze');
  checkSize(maze.width, maze.height);
  // Unlike instanceof, the tag also accepts an array made in another frame.
  if (maze.costs?.[Symbol.toStringTag] !== 'Uint8Array' || maze.costs.length !== maze.width * maze.height) {
    throw new MazeError('bad-maze');
  }
  if (maze.start !== undefined) checkPoint('start', maze.start, maze);
  for (const goal of checkList('goals', maze.goals ?? [])) checkPoint('goal', goal, maze);
}

/** Whether every free cell has the same price. */
export function hasEvenTerrain({ costs }: Maze): boolean {
  let price = 0;
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] === 0 || costs[cell] === price) continue;
    if (price !== 0) return false;
    price = costs[cell];
  }
  return true;
}

export function copyMaze(maze: Maze): Maze {
  const { width, height, start, goals = [] } = maze;
  const costs = new Uint8Array(maze.costs);
  const recipe = recipes.get(maze.costs);
  if (recipe) recipes.set(costs, recipe);
  return {
    width,
    height,
    costs,
    ...(start && { start: { x: start.x, y: start.y } }),
    goals: goals.map(({ x, y }) => ({ x, y })),
  };
}
