import type { Point } from '../../model/types.js';

/** Where each column and each row of cells begins in the picture, and where the last ends. */
export type Cuts = { columns: number[]; rows: number[] };

/** `unclear` counts the cells that are neither plainly wall nor plainly floor. */
export type Lattice = Cuts & { costs: Uint8Array; unclear: number };

/** The cell at a place in the picture, or the nearest. */
export function cellUnder({ x, y }: Point, { columns, rows }: Cuts): Point {
  const along = (place: number, cuts: number[]) =>
    Math.max(
      0,
      cuts.slice(0, -1).findLastIndex((cut) => cut <= place),
    );
  return { x: along(x, columns), y: along(y, rows) };
}

export const middleOfCell = ({ x, y }: Point, { columns, rows }: Cuts): Point => ({
  x: (columns[x] + columns[x + 1]) / 2,
  y: (rows[y] + rows[y + 1]) / 2,
});
