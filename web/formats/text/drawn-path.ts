// Recognises a solution that was drawn into a maze, by its shape: marks that lead from the start to a goal.
import type { Grid } from './grid.js';

const STRAIGHT = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const DIAGONAL = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
/** No path that someone prints is longer. */
const MAX_MARKS = 100_000;

/** Whether the cells of the symbols `marks`, all of them, make a path from the cell `start` to one of `goals`. */
export function isDrawnPath(grid: Grid, marks: string[], start: number, goals: string[]): boolean {
  const { width, height, cells, symbols, counts } = grid;
  const total = marks.reduce((sum, mark) => sum + counts[symbols.indexOf(mark)], 0);
  // A single mark may be a slip.
  if (total < (marks.includes('*') ? 1 : 2) || total > MAX_MARKS) return false;
  const isGoal = (cell: number) => goals.includes(symbols[cells[cell]]);
  const beside = (cell: number, moves: number[][]) =>
    moves
      .map(([dx, dy]) => [(cell % width) + dx, Math.floor(cell / width) + dy])
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
      .map(([x, y]) => y * width + x)
      .filter((next) => next === start || isGoal(next) || marks.includes(symbols[cells[next]]));

  // A path of straight moves may run beside itself, but has no loose end.
  const joined = new Set([start]);
  for (const cell of joined) if (!isGoal(cell)) for (const next of beside(cell, STRAIGHT)) joined.add(next);
  const between = [...joined].filter((cell) => cell !== start && !isGoal(cell));
  if (between.length === total && joined.size > total + 1)
    return between.every((cell) => beside(cell, STRAIGHT).length > 1);

  // One with diagonal moves is followed, straight ahead where it can be.
  const walked = new Set([start]);
  for (const cell of walked) {
    if (isGoal(cell)) return walked.size === total + 2;
    const next = beside(cell, [...STRAIGHT, ...DIAGONAL]).find((one) => !walked.has(one));
    if (next !== undefined) walked.add(next);
  }
  return false;
}
