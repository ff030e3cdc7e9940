// From a text to a rectangle of symbols. What they mean is decided in roles.ts.

import { MazeError } from '../../model/errors.js';
import { checkGoalCount, checkSize } from '../../model/limits.js';
import type { Point } from '../../model/types.js';
import { notInEncoding } from '../encodings.js';
import { type ReadErrorCode, readError } from '../errors.js';
import { countBreaks, excerpt, foldWidth, lineAt, type ReadNote, type Table } from '../source.js';
import { writeOutBlankArray } from './code/blank-array.js';
import { type Changes, changesIn } from './code/changes.js';
import { programAround } from './code/program.js';
import { joinAssignedRows } from './code/row-by-row.js';
import { type DeclaredEnds, readEnds } from './declared-ends.js';
import { declaredSize } from './declared-size.js';
import { findTable } from './find-table.js';
import { type Key, readKey } from './keys/key.js';
import { toUsualForm } from './usual-form.js';
import { BLANK, GOALS, STARTS, toSymbol } from './vocabulary.js';

export type Grid = {
  width: number;
  height: number;
  /** Row by row, an index into `symbols`. */
  cells: Uint16Array;
  symbols: string[];
  /** How often each symbol occurs. */
  counts: number[];
  packed: boolean;
  separator?: string;
  key: Key;
  /** The line of the key's unclear words. */
  keyLine: number;
  ends: DeclaredEnds;
  /** The cells that the code sets after writing the grid out. `cells` are as written. */
  changes: Changes['cells'];
  /** Why the program's maze may not be the one that is written. */
  question?: { code: ReadErrorCode; details: MazeError['details'] };
  notes: ReadNote[];
  /** The line that each row of the text starts on. */
  lines: number[];
};

/** A flat list that was folded has one row in the text, however many the grid has. */
export const lineOf = ({ lines, cells }: Grid, cell: number): number =>
  lines[Math.floor((cell * lines.length) / cells.length)];

/** Every cost, and room to spare. */
const MAX_SYMBOLS = 1000;
/** A key is looked for within this many characters of the grid. */
const KEY_REACH = 50_000;

export function fillCells(
  source: string,
  { rows, split, width }: Pick<Table, 'rows' | 'split' | 'width'>,
): Pick<Grid, 'cells' | 'symbols' | 'counts'> {
  const cells = new Uint16Array(width * rows.length);
  const symbols: string[] = [];
  const counts: number[] = [];
  const indexes = new Map<string, number>();
  // Nearly every cell is one ASCII character, which an array finds faster than a map.
  const byCode = new Int16Array(128).fill(-1);
  const add = (cell: string, at: number) => {
    const symbol = toSymbol(cell);
    if (symbol.includes('\ufffd')) throw notInEncoding();
    if (symbol === '...' || symbol === '…') throw readError('elided', { line: lineAt(source, at) });
    if (indexes.size === MAX_SYMBOLS * 4 || symbols.length === MAX_SYMBOLS) {
      throw readError('too-many-symbols', { line: lineAt(source, at) });
    }
    if (!symbols.includes(symbol)) counts[symbols.push(symbol) - 1] = 0;
    indexes.set(cell, symbols.indexOf(symbol));
    if (cell.length === 1) byCode[cell.charCodeAt(0)] = symbols.indexOf(symbol);
    return symbols.indexOf(symbol);
  };
  rows.forEach(({ text, at }, y) => {
    const row = split(text);
    for (let x = 0; x < Math.min(row.length, width); x++) {
      const cell = row[x];
      const known = cell.length === 1 && cell.charCodeAt(0) < 128 ? byCode[cell.charCodeAt(0)] : -1;
      const index = known >= 0 ? known : (indexes.get(cell) ?? add(cell, at));
      cells[y * width + x] = index;
      counts[index]++;
    }
    // Otherwise goals are counted once roles are known, since E may stand for empty.
    if (symbols.every((symbol) => GOALS.has(symbol) || STARTS.has(symbol)))
      checkGoalCount((y + 1) * width - 1);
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

/** The text above the rows, and after each of them. */
function textAround(source: string, { rows, drawnTo }: Table): { above: string; after: string[] } {
  const after =
    drawnTo === undefined
      ? rows.map((row, y) => source.slice(row.at + row.text.length, rows[y + 1]?.at))
      : [source.slice(drawnTo)];
  return { above: source.slice(0, rows[0].at), after };
}

export function readGrid(text: string): Grid {
  const source = writeOutBlankArray(joinAssignedRows(toUsualForm(foldWidth(text))));
  const table = findTable(source);
  const { rows, packed, separator, notes } = table;
  if (rows.length === 0 || table.width === 0) throw new MazeError('no-maze');
  checkSize(table.width, rows.length);
  const filled = fillCells(source, table);
  const { above, after } = textAround(source, table);
  const below = after[after.length - 1];
  const { width, height, misfit } = declaredSize(source, above, below, table);
  if (width !== table.width) notes.push({ key: 'folded', values: { width, height } });
  if (filled.symbols.includes(BLANK)) notes.push({ key: 'blank-floor' });

  const program = programAround(above, rows[0].text + (rows.length > 1 ? after[0] : ''), below);
  const symbolAt = ({ x, y }: Point) => filled.symbols[filled.cells[y * width + x]];
  const { cells: changes, unfollowed } = changesIn(program, { width, height, ...filled, symbolAt });
  const question: Grid['question'] = misfit
    ? { code: 'wrong-size', details: misfit }
    : unfollowed && {
        code: 'changed-later',
        details: {
          line: lineAt(source, source.length - below.length + unfollowed.at),
          text: excerpt(unfollowed.text),
        },
      };

  const remarks = after
    .filter((text) => /[\p{L}\ufffd?]/u.test(text))
    .map((text) => text.slice(0, KEY_REACH));
  const key = readKey({
    above: above.slice(-KEY_REACH),
    below: remarks
      .join('\n')
      .slice(0, KEY_REACH)
      .replace(/^\s*(?:"""|'''|["'`])/, ''),
    symbols: [...new Set([...filled.symbols, ...changes.map(({ symbol }) => symbol)])],
    name: program.name,
    isBoolean: /true|false/i.test(rows[0].text.slice(0, 80)),
  });
  const keyLine = lineAt(source, source.indexOf(key.unclear ?? ''));
  const ends = readEnds(`${above}\n${below}`, program);
  notes.push(...(ends.notes ?? []));
  const lines = numberRows(source, table);
  return { width, height, ...filled, packed, separator, key, keyLine, ends, changes, question, notes, lines };
}
