// The cells that the core's searches take, and those that they look at.
import { isInside } from '../../../model/cells.js';
import { indexOf, pointAt } from '../../../model/maze.js';
import { COST_MODELS } from '../../../model/options/schema.js';
import type { Algorithm, Diagonal, Maze, Point } from '../../../model/types.js';
import { Pathfinder } from '../../../solver/pathfinder.js';
import { STEPS } from '../judge/boards.js';
import type { Costing } from '../judge/costs.js';

/** In order, and without the goal. Ties go to the oldest cell, with which A* takes the most. */
export function takenBy(algorithm: Algorithm, maze: Maze, { diagonal, costModel }: Costing): Point[] {
  const finder = new Pathfinder(maze);
  const search = finder.search({
    algorithm,
    diagonal,
    costModel: COST_MODELS.find((model) => model === costModel),
    tieBreak: 'first',
  });
  search.seek(maze.costs.length);
  const taken = search.taken().slice(0, -1);
  finder.dispose();
  return taken;
}

/** The indices of the cells, and of their neighbours. */
export function withNeighbours(maze: Maze, cells: Point[], diagonal: Diagonal): Set<number> {
  const steps = [{ x: 0, y: 0 }, ...STEPS.filter(({ x, y }) => diagonal !== 'never' || !x || !y)];
  const near = cells.flatMap(({ x, y }) => steps.map((step) => ({ x: x + step.x, y: y + step.y })));
  return new Set(near.filter((cell) => isInside(maze, cell)).map((cell) => indexOf(maze, cell)));
}

export const freeAmong = (maze: Maze, indices: Iterable<number>): Point[] =>
  [...indices].filter((index) => maze.costs[index]).map((index) => pointAt(maze, index));

export const lookedAt = (maze: Maze, taken: Point[], diagonal: Diagonal): Point[] =>
  freeAmong(maze, withNeighbours(maze, taken, diagonal));
