import type { Maze, Point } from '../../model/types.js';

/** The floor cell fewest steps from the top left corner or, with `fromEnd`, from the bottom right. */
function floorNearCorner(maze: Maze, fromEnd: boolean, taken: Point[]): Point {
  const { width, height, costs } = maze;
  const mirror = (x: number, y: number) => (fromEnd ? { x: width - 1 - x, y: height - 1 - y } : { x, y });
  const takenCells = new Set(taken.map(({ x, y }) => y * width + x));
  for (let distance = 0; distance < width + height - 1; distance++) {
    for (let y = Math.max(0, distance - width + 1); y <= Math.min(distance, height - 1); y++) {
      const offset = y * width + distance - y;
      const cell = fromEnd ? costs.length - 1 - offset : offset;
      if (costs[cell] !== 0 && !takenCells.has(cell)) return mirror(distance - y, y);
    }
  }
  return taken[0] ?? mirror(0, 0);
}

/** Places a missing start on floor near the top left, and a missing goal near the bottom right. Shares `costs`. */
export function withEnds(maze: Maze): Maze & { start: Point } {
  const start = maze.start ?? floorNearCorner(maze, false, maze.goals);
  const goals = maze.goals.length > 0 ? maze.goals : [floorNearCorner(maze, true, [start])];
  return { ...maze, start, goals };
}
