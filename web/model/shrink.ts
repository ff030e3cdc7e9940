import { pointAt } from './maze.js';
import type { Maze, Point } from './types.js';

export function withoutLine(maze: Maze, axis: 'x' | 'y', line: number): Maze | undefined {
  const ends = [maze.start as Point, ...maze.goals];
  if (ends.some((end) => end[axis] === line)) return undefined;
  const [start, ...goals] = ends.map((end) => ({ ...end, [axis]: end[axis] - Number(end[axis] > line) }));
  return {
    width: maze.width - Number(axis === 'x'),
    height: maze.height - Number(axis === 'y'),
    costs: maze.costs.filter((_, index) => pointAt(maze, index)[axis] !== line),
    start,
    goals,
  };
}

/** Every maze that is one row, one column or one obstacle simpler. */
export function* simplifications(maze: Maze): Generator<Maze | undefined> {
  for (let y = 0; y < maze.height; y++) yield withoutLine(maze, 'y', y);
  for (let x = 0; x < maze.width; x++) yield withoutLine(maze, 'x', x);
  for (const [index, cost] of maze.costs.entries()) {
    if (cost !== 1) yield { ...maze, costs: maze.costs.slice().fill(1, index, index + 1) };
  }
}

/**
 * Simplifies a maze for as long as it shows a fault. It yields each maze to try and is told whether the fault is
 * still there, so the judge may answer at once, a frame later or from another process.
 */
export function* shrink(maze: Maze, simpler = simplifications): Generator<Maze, Maze, boolean> {
  for (const candidate of simpler(maze)) {
    if (candidate && (yield candidate)) return yield* shrink(candidate, simpler);
  }
  return maze;
}
