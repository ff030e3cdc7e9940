import { MazeError } from './errors.js';
import { checkSize } from './limits.js';
import type { Maze, Point } from './types.js';
import { checkList, checkPoint } from './validate.js';

/** The arguments of `generateMaze`. */
export type Recipe = {
  kind: string;
  width: number;
  height: number;
  seed: number;
  density?: number;
  terrain?: boolean;
};

const RECIPE = Symbol('recipe');

/** What a generated maze was made from. Links send that, and the edits made since. */
export const recipeOf = ({ costs }: Maze): Recipe | undefined => Reflect.get(costs, RECIPE);

/** The recipe goes with the costs into any maze, and is not enumerable, so that equal cells make equal mazes. */
export function withRecipe(costs: Uint8Array, recipe: Recipe | undefined): Uint8Array {
  return recipe ? Object.defineProperty(costs, RECIPE, { value: recipe, configurable: true }) : costs;
}

export const indexOf = ({ width }: Pick<Maze, 'width'>, { x, y }: Point): number => y * width + x;

export const pointAt = ({ width }: Pick<Maze, 'width'>, index: number): Point => ({
  x: index % width,
  y: Math.floor(index / width),
});

/** Callers without types may leave the goals out, or give null. */
export const goalsOf = (maze: Maze): Point[] => maze.goals ?? [];

export function checkMaze(maze: Maze): void {
  if (typeof maze !== 'object' || maze === null || Array.isArray(maze)) throw new MazeError('bad-maze');
  checkSize(maze.width, maze.height);
  // Unlike instanceof, the tag also accepts an array made in another frame.
  if (maze.costs?.[Symbol.toStringTag] !== 'Uint8Array' || maze.costs.length !== maze.width * maze.height) {
    throw new MazeError('bad-maze');
  }
  if (maze.start !== undefined) checkPoint('start', maze.start, maze);
  for (const goal of checkList('goals', goalsOf(maze))) checkPoint('goal', goal, maze);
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
  const { width, height, start } = maze;
  return {
    width,
    height,
    costs: withRecipe(new Uint8Array(maze.costs), recipeOf(maze)),
    ...(start && { start: { x: start.x, y: start.y } }),
    goals: goalsOf(maze).map(({ x, y }) => ({ x, y })),
  };
}
