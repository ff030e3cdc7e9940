// The gaps in a maze's outer wall, which is where its ends belong.
import { pointAt } from '../../maze.js';
import type { Maze, Point } from '../../types.js';
import { countMarked, eachRegion } from '../regions.js';

/** The cells at the edge of the maze, where `isInside` says which cells it has. */
export function rimOf({ width, height }: Maze, isInside: (x: number, y: number) => boolean): number[] {
  const has = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height && isInside(x, y);
  const rim: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isInner = has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1);
      if (!isInner && has(x, y)) rim.push(y * width + x);
    }
  }
  return rim;
}

/** Marks the rim's floor that leads in, to a stretch with at least this share of the floor. */
export function waysIn({ width, costs }: Maze, rim: number[], leastShare: number): Uint8Array {
  const inner = costs.slice();
  for (const cell of rim) inner[cell] = 0;
  const least = countMarked(inner) * leastShare;
  eachRegion(inner, width, 'sides', (cells) => {
    if (cells.length < least) for (const cell of cells) inner[cell] = 0;
  });
  const ways = new Uint8Array(costs.length);
  for (const cell of rim) {
    // A step off the side of a row lands on the rim of another, which is not inner.
    if (costs[cell] && [-1, 1, -width, width].some((step) => inner[cell + step])) ways[cell] = 1;
  }
  return ways;
}

/** The middle of each opening, from the top left to the bottom right. */
export function openingsAmong(maze: Maze, ways: Uint8Array): Point[] {
  const openings: Point[] = [];
  eachRegion(ways, maze.width, 'corners', (cells) => {
    openings.push(pointAt(maze, cells.slice().sort()[cells.length >> 1]));
  });
  return openings.sort((a, b) => a.x + a.y - b.x - b.y);
}

export function floorNear(maze: Maze, { x, y }: Point): Point | undefined {
  let [best, least] = [-1, Infinity];
  for (let cell = 0; cell < maze.costs.length; cell++) {
    const distance = ((cell % maze.width) - x) ** 2 + (Math.floor(cell / maze.width) - y) ** 2;
    if (maze.costs[cell] && distance < least) [best, least] = [cell, distance];
  }
  return best < 0 ? undefined : pointAt(maze, best);
}
