// The gaps in a maze's outer wall, which is where its ends belong.
import { pointAt } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import { eachRegion } from '../text/regions.js';

/** The floor cells that are up to `most` steps from the seeds, diagonals included, with their steps from 1; the rest are 0. */
function stepsFrom({ width, costs }: Maze, seeds: number[], most: number): Uint16Array {
  const steps = new Uint16Array(costs.length);
  for (const cell of seeds) steps[cell] = 1;
  for (let [step, front] = [2, seeds]; step <= most && front.length > 0; step++) {
    const next: number[] = [];
    for (const cell of front) {
      const x = cell % width;
      const across = [x > 0 ? -1 : 0, x < width - 1 ? 1 : 0, 0].filter((right) => costs[cell + right]);
      const down = [-width, width, 0].filter((rows) => costs[cell + rows]);
      for (const to of across.flatMap((right) => down.map((rows) => cell + right + rows))) {
        if (!costs[to] || steps[to]) continue;
        steps[to] = step;
        next.push(to);
      }
    }
    front = next;
  }
  return steps;
}

function cellsWhere({ costs }: Maze, holds: (cell: number) => unknown): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] && holds(cell)) cells.push(cell);
  return cells;
}

const isOnEdge = ({ width, costs }: Maze, cell: number) =>
  cell < width || cell >= costs.length - width || cell % width === 0 || cell % width === width - 1;

/** The middle of each stretch of marked cells that has a door, from the top left to the bottom right. */
function middlesOf(maze: Maze, marks: Uint8Array, isDoor: (cell: number) => boolean): Point[] {
  const openings: Point[] = [];
  eachRegion(marks, maze.width, 'sides', (cells) => {
    const doors = cells.filter(isDoor).sort();
    if (doors.length > 0) openings.push(pointAt(maze, doors[doors.length >> 1]));
  });
  return openings.sort((a, b) => a.x + a.y - b.x - b.y);
}

/** Where the cells are those that were drawn, the outer wall is the maze's edge. */
export function openingsInEdge(maze: Maze): Point[] {
  const { width, costs } = maze;
  // A step off the side of a row lands on the edge of another.
  const leadsIn = (cell: number) =>
    [-1, 1, -width, width].some((step) => costs[cell + step] && !isOnEdge(maze, cell + step));
  return middlesOf(
    maze,
    costs.map((cost, cell) => Number(cost > 0 && isOnEdge(maze, cell) && leadsIn(cell))),
    () => true,
  );
}

/**
 * Walls up the floor outside an outer wall that does not follow the cells, and gives the openings.
 * Floor that is left between that wall and `isInside` leads nowhere: only an opening leads more than `depth` cells in.
 */
export function wallUpOutside(
  maze: Maze,
  isInside: (x: number, y: number) => boolean,
  depth: number,
): Point[] {
  const { width, costs } = maze;
  const outside = costs.map((cost, cell) =>
    Number(cost > 0 && !isInside(cell % width, Math.floor(cell / width))),
  );
  for (let cell = 0; cell < costs.length; cell++) if (outside[cell]) costs[cell] = 0;
  const touches = (marks: ArrayLike<number>, cell: number) =>
    marks[cell - 1] || marks[cell + 1] || marks[cell - width] || marks[cell + width];
  const inward = stepsFrom(
    maze,
    cellsWhere(maze, (cell) => isOnEdge(maze, cell) || touches(outside, cell)),
    depth + 1,
  );
  const outward = stepsFrom(
    maze,
    cellsWhere(maze, (cell) => inward[cell] > depth),
    2 * depth + 1,
  );
  for (let cell = 0; cell < costs.length; cell++) if (inward[cell] && !outward[cell]) costs[cell] = 0;
  // The cells of a slanted opening touch only at their corners, so those behind them join them.
  const mouths = costs.map((cost, cell) =>
    Number(cost > 0 && inward[cell] > 0 && inward[cell] <= Math.max(2, depth - 1)),
  );
  return middlesOf(maze, mouths, (cell) => inward[cell] === 1);
}

export function floorNear(maze: Maze, { x, y }: Point): Point | undefined {
  let [best, least] = [-1, Infinity];
  for (let cell = 0; cell < maze.costs.length; cell++) {
    const distance = ((cell % maze.width) - x) ** 2 + (Math.floor(cell / maze.width) - y) ** 2;
    if (maze.costs[cell] && distance < least) [best, least] = [cell, distance];
  }
  return best < 0 ? undefined : pointAt(maze, best);
}
