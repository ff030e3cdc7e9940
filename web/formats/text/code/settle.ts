// From the array as it is written to the array as the program has it.
import { readError } from '../../errors.js';
import type { Grid } from '../grid.js';

/** Whether the code around the grid changes it, or may. */
export const isUnsettled = ({ changes, question }: Grid): boolean =>
  changes.length > 0 || question !== undefined;

/** Makes the program's plain changes, and throws the question about anything else. */
export function settleGrid(grid: Grid): Grid {
  const { changes, question, width } = grid;
  if (question) throw readError(question.code, question.details);
  if (changes.length === 0) return grid;
  const all = [...new Set([...grid.symbols, ...changes.map(({ symbol }) => symbol)])];
  const cells = grid.cells.slice();
  const counts = all.map((_, index) => grid.counts[index] ?? 0);
  for (const { x, y, symbol } of changes) {
    counts[cells[y * width + x]]--;
    cells[y * width + x] = all.indexOf(symbol);
    counts[cells[y * width + x]]++;
  }
  // A symbol that is gone must not be asked about.
  const symbols = all.filter((_, index) => counts[index] > 0);
  const moved = all.map((symbol) => symbols.indexOf(symbol));
  return {
    ...grid,
    cells: cells.map((index) => moved[index]),
    symbols,
    counts: counts.filter((count) => count > 0),
    notes: [...grid.notes, { key: 'changed', values: { count: changes.length } }],
  };
}
