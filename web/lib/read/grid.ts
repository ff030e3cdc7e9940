// From a text to a rectangle of symbols. What they mean is decided in roles.ts.
import { MazeError } from '../errors.js';
import { checkSize } from '../limits.js';
import { findArray, tableFromArray } from './arrays.js';
import { type Legend, readLegend } from './legend.js';
import { linesOf, tableFromLines } from './lines.js';
import { countBreaks, foldWidth, lineAt, type Note, type Table } from './source.js';
import { BLANK, isNumber, toSymbol } from './vocabulary.js';

export type Grid = {
  width: number;
  height: number;
  /** Row by row, an index into `symbols`. */
  cells: Uint16Array;
  symbols: string[];
  /** How often each symbol occurs. */
  counts: number[];
  packed: boolean;
  legend: Legend;
  notes: Note[];
  /** The line that each row of the text starts on. */
  lines: number[];
};

/** A flat list that was folded has one row in the text, however many the grid has. */
export const lineOf = ({ lines, cells }: Grid, cell: number): number =>
  lines[Math.floor((cell * lines.length) / cells.length)];

/** Every cost, and room to spare. */
const MAX_SYMBOLS = 1000;

/** Rewrites two rare layouts as common ones. */
function toUsualForm(text: string): string {
  const head = text.slice(0, 2000);
  // Brackets around each cell.
  if (/^ *(?:\[.\] ?){3,}$/mu.test(head)) return text.replace(/\[(.)\] ?/gu, '$1');
  // MATLAB's rows on one line, without their brackets.
  return text.length < 2000 && /^[\d ,]+\d(?:;[\d ,]+)+;?\s*$/.test(text) && /\d[ ,]+\d/.test(text)
    ? `[${text}]`
    : text;
}

function findTable(source: string): Table {
  const found = /[[{("']/.test(source) ? findArray(source) : undefined;
  if (!found) return tableFromLines(source, linesOf(source));
  // Brackets in a title, or quotes around a cell, must not outweigh a maze that is written in lines.
  const { block, fault } = found;
  const others = [...linesOf(source, 0, block.start), ...linesOf(source, block.end)];
  const isBare = (text: string) =>
    !/[a-z]{3}|[=[\]{}()\p{Script=Han}]{2}|[=[\]{}()]/u.test(text.slice(0, 80));
  const bare = others.reduce((sum, { text }) => sum + (isBare(text) ? text.trim().length : 0), 0);
  if (bare > block.weight) return tableFromLines(source, linesOf(source));
  if (fault) throw fault;
  return tableFromArray(source, block);
}

function fillCells(
  source: string,
  { rows, split, width }: Table,
): Pick<Grid, 'cells' | 'symbols' | 'counts'> {
  const cells = new Uint16Array(width * rows.length);
  const symbols: string[] = [];
  const counts: number[] = [];
  const indexes = new Map<string, number>();
  const add = (cell: string, at: number) => {
    const symbol = toSymbol(cell);
    if (symbol.includes('\ufffd')) throw new MazeError('not-utf8');
    if (symbol === '...' || symbol === '…') throw new MazeError('elided', { line: lineAt(source, at) });
    if (indexes.size === MAX_SYMBOLS * 4 || symbols.length === MAX_SYMBOLS) {
      throw new MazeError('too-many-symbols', { line: lineAt(source, at) });
    }
    if (!symbols.includes(symbol)) counts[symbols.push(symbol) - 1] = 0;
    indexes.set(cell, symbols.indexOf(symbol));
    return symbols.indexOf(symbol);
  };
  rows.forEach(({ text, at }, y) => {
    const row = split(text);
    for (let x = 0; x < Math.min(row.length, width); x++) {
      const index = indexes.get(row[x]) ?? add(row[x], at);
      cells[y * width + x] = index;
      counts[index]++;
    }
    if (row.length !== width) {
      throw new MazeError('ragged-row', { line: lineAt(source, at), found: row.length, expected: width });
    }
  });
  return { cells, symbols, counts };
}

function numberRows(source: string, { rows }: Table): number[] {
  let line = 1;
  return rows.map(({ at }, y) => {
    line += countBreaks(source, rows[y - 1]?.at ?? 0, at);
    return line;
  });
}

export function readGrid(text: string): Grid {
  const source = toUsualForm(foldWidth(text));
  const table = findTable(source);
  const { rows, packed, notes } = table;
  if (rows.length === 0 || table.width === 0) throw new MazeError('no-maze');
  checkSize(table.width, rows.length);
  const filled = fillCells(source, table);
  const last = rows[rows.length - 1];
  const legend = readLegend(`${source.slice(0, rows[0].at)}\n${source.slice(last.at + last.text.length)}`);
  if (!filled.symbols.some(isNumber)) legend.wall = undefined;
  const { size, wall } = legend;
  if (wall !== undefined && wall !== '1') notes.push({ key: 'declared-wall', values: { wall } });
  const isFlat = size && rows.length === 1 && size[1] > 1 && size[0] * size[1] === table.width;
  const [width, height] = isFlat ? size : [table.width, rows.length];
  if (isFlat) notes.push({ key: 'folded', values: { width, height } });
  if (filled.symbols.includes(BLANK)) notes.push({ key: 'blank-floor' });
  return { width, height, ...filled, packed, legend, notes, lines: numberRows(source, table) };
}
