// Estimates how many cells a search looks at from the steps that it makes, for one that copies or scans its grid.
// The scale is its own: walls confine it to a known part of the maze, all of which it must search as the goal is shut out.
import { movesApart } from '../../../model/cells.js';
import { indexOf } from '../../../model/maze.js';
import type { Maze, Point } from '../../../model/types.js';
import type { Case } from '../explain/witness.js';
import { shortestPath } from '../judge/costs.js';
import { goalOf } from '../ways.js';
import { lookedAt, takenBy, withNeighbours } from './cells.js';

/** Of the cells that Dijkstra's search takes. */
const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** The wall is thin, so that whatever the program does for each wall or free cell stays much the same. */
function confined(maze: Maze, cells: Point[]): Maze {
  const costs = maze.costs.slice();
  for (const index of withNeighbours(maze, cells, 'always')) costs[index] = 0;
  for (const cell of [...cells, goalOf(maze)]) costs[indexOf(maze, cell)] = 1;
  return { ...maze, costs };
}

export async function estimatedLooks(
  { bench, way, rules }: Case,
  maze: Maze,
  steps: number,
): Promise<number | undefined> {
  const path = shortestPath(maze, rules);
  const taken = takenBy('dijkstra', maze, rules);
  const parts = SHARES.map((share) => [...path.slice(0, -1), ...taken.slice(0, share * taken.length)]);
  const shut = parts.map((part) =>
    confined(
      maze,
      part.filter((cell) => movesApart(cell, goalOf(maze)) > 1),
    ),
  );
  const trials = await bench.attempt(way, [confined(maze, path), ...shut], 'patient', 1);
  if (trials.length <= shut.length || trials.some(({ outcome }) => outcome.hung || outcome.unreached))
    return undefined;
  // To find a path and to find none each have their own fixed costs.
  const [alongPath, ...inParts] = trials.map(({ outcome }) => outcome.steps);
  const [own, scale] = [steps - alongPath, inParts.map((each) => each - inParts[0])];
  const counts = parts.map((part) => lookedAt(maze, part, rules.diagonal).length);
  const isScale = scale.every((work, at) => at === 0 || work > scale[at - 1]);
  if (!isScale || scale[scale.length - 1] < taken.length / 2) return undefined;
  const above = scale.findIndex((work) => work >= own);
  if (above <= 0) return counts.at(above);
  const between = (own - scale[above - 1]) / (scale[above] - scale[above - 1]);
  return Math.round(counts[above - 1] + between * (counts[above] - counts[above - 1]));
}
