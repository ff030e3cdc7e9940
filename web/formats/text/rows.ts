// An array of rows that a program holds, as the grid that its text would give.

import { checkSize } from '../../model/limits.js';
import { quote } from '../../model/validate.js';
import { readError } from '../errors.js';
import { foldWidth } from '../source.js';
import { fillCells, type Grid } from './grid.js';

/** Rows from the top. A row may be a typed array, or a string with a character to a cell. */
export type Rows = readonly ArrayLike<number | boolean | string>[];

function cellsOf(rows: Rows, y: number): string[] {
  const row = rows[y];
  const refuse = (place: string, value: unknown) => readError('bad-rows', { place, value: quote(value) });
  if (typeof row?.length !== 'number') throw refuse(`[${y}]`, row);
  checkSize(row.length || 1, rows.length);
  return Array.from(row, (cell, x) => {
    if (typeof cell === 'string') return foldWidth(cell);
    if (typeof cell === 'boolean' || (typeof cell === 'number' && !Number.isNaN(cell))) return String(cell);
    throw refuse(`[${y}][${x}]`, cell);
  });
}

export function gridOfRows(rows: Rows): Grid {
  const height = rows.length;
  const width = height && cellsOf(rows, 0).length;
  checkSize(width, height);
  // A row stands for a line, in the messages that name one.
  const lines = Array.from(rows, (_, y) => y + 1);
  const filled = fillCells('\n'.repeat(height), {
    rows: lines.map((_, y) => ({ text: String(y), at: y })),
    split: (y) => cellsOf(rows, Number(y)),
    width,
  });
  const packed = typeof rows[0] === 'string';
  const key = { roles: new Map(), declared: false };
  return {
    width,
    height,
    ...filled,
    packed,
    key,
    keyLine: 1,
    ends: { goals: [], pairs: {}, firstIndex: 0 },
    changes: [],
    notes: [],
    lines,
  };
}
