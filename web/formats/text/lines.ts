// Finds a maze that is written a row to a line: characters, or cells between separators.

import { MazeError } from '../../model/errors.js';
import { checkSize, MAX_SIDE } from '../../model/limits.js';
import { notInEncoding } from '../encodings.js';
import { readError } from '../errors.js';
import {
  commonest,
  countBreaks,
  excerpt,
  lineAt,
  MAX_ROW_LENGTH,
  pastLimits,
  type ReadNote,
  type Row,
  sampleOf,
  type Table,
} from '../source.js';
import {
  countsUp,
  dominantSymbols,
  isProse,
  looksLikeRow,
  numbersIn,
  type ProseLine,
  WORD,
} from './prose.js';
import { findSeparator, isTableRule, type Separator, splitter } from './separators.js';
import { BLANK, isFloor, toSymbol } from './vocabulary.js';

const MAX_LINES = MAX_SIDE * 3;
// `#` and `%` are walls too, so they open a comment only before a word.
const COMMENT = /(?:^|\s)(?:\/\/ ?[\p{L}\d]|[#%] (?![SEG]{2})(\p{L})(?!\1)\p{L}(?!.{0,200}[#%]$))/u;

/** The lines between two offsets, without comments and code fences. Stops at more than a maze can have. */
export function linesOf(text: string, from = 0, to = text.length): Row[] {
  const rows: Row[] = [];
  let fenced = false;
  for (const match of text.slice(from, to).matchAll(/[^\r\n]+/g)) {
    let line = match[0].replace(/^> /, '');
    const parts = line.split(/```+\w*|"""|'''|`/, 3);
    if (parts.length === 2) {
      fenced = !fenced;
      line = parts[Number(fenced)];
    }
    const isComment =
      /^\s*[#%] /.test(line) && WORD.test(line.slice(0, 80).split(/.[#%/]/)[0]) && !/[#%]$/.test(line);
    const comment = isComment ? 0 : /[#%] |\/\//.test(line) ? line.search(COMMENT) : -1;
    const row = {
      text: comment < 0 ? line : line.slice(0, comment),
      at: from + match.index + match[0].indexOf(line),
    };
    if (rows.push(row) > MAX_LINES) break;
  }
  return rows;
}

type Layout = {
  separator: Separator;
  read: (row: Row) => ProseLine;
  dominant: string[];
  width: number;
  /** Floor is left blank, so rows may stop short. */
  sparse: boolean;
  sample: ProseLine[];
};

function lineReader(source: string, separator: Separator): (row: Row) => ProseLine {
  const split = splitter(separator);
  const known = new Map<string, string>();
  const symbolOf = (cell: string) => {
    const symbol = known.get(cell) ?? toSymbol(cell);
    if (known.size < 1000) known.set(cell, symbol);
    return symbol;
  };
  return ({ text, at }) => {
    // The spaces around a row of characters are counted, since cutting them up is slow.
    const core = separator === '' ? text.trim() : text;
    const all = split(core);
    const indent = all.findIndex((cell) => symbolOf(cell) !== BLANK);
    const end = all.findLastIndex((cell) => symbolOf(cell) !== BLANK) + 1;
    if (end - indent > MAX_SIDE + 1) throw pastLimits(source, at);
    const cells = all.slice(indent, end).map(symbolOf);
    return {
      text,
      cells,
      indent: indent + text.indexOf(core),
      length: all.length + text.length - core.length,
    };
  };
}

function findLayout(source: string, rows: Row[]): Layout {
  const written = sampleOf(rows.filter((row) => /[^\s,;"]/.test(row.text)));
  const separator = findSeparator(written);
  const read = lineReader(source, separator);
  const lines = written.filter((row) => !isTableRule(row.text)).map(read);
  const dominant = dominantSymbols(lines);
  const likely = lines.filter((line) => line.cells.length > 0 && !isProse(line, dominant));
  const isShort = (line: ProseLine) => numbersIn(line.text).length > 0;
  const width = commonest(likely.map((line) => [line.cells.length, isShort(line) ? 0.4 : 1])) ?? 0;
  const sample = likely.filter((line) => separator !== '' || !isShort(line) || line.cells.length === width);
  const differ = (measure: (line: ProseLine) => number) => new Set(sample.map(measure)).size > 1;
  const hasGaps =
    sample.some((line) => line.cells.includes(BLANK) && (separator !== '' || !isShort(line))) ||
    differ((line) => line.indent) ||
    (differ((line) => line.cells.length) && !differ((line) => line.length));
  const isDrawing = sample.some((line) => line.cells.includes('|'));
  // A sheet's labels may count from 0, along its top and down its side.
  const zeros = sample.filter((line) => line.cells[0] === '0').length;
  const labels = Number(
    /[,;\t|]/.test(separator) && zeros <= 2 && sample.some((line) => line.cells[0] === '2'),
  );
  const showsFloor = sample.some((line) =>
    line.cells.slice(labels && Number(line.cells[0] === '0')).some((cell) => isFloor(cell) && !isDrawing),
  );
  // Cells between separators keep their columns, so rows that begin in different ones have blanks for floor.
  const starts = sample.filter((line) => line.cells.length === width).map((line) => line.indent);
  const isStaggered = separator !== '' && new Set(starts).size > 1 && !differ((line) => line.length);
  return { separator, read, dominant, width, sample, sparse: (hasGaps && !showsFloor) || isStaggered };
}

/** Checks the lines next to the maze. Numbers there may give its size; any other is a row gone wrong. */
function checkMargins(source: string, margins: Row[], body: Row[], layout: Layout): ReadNote[] {
  const { width, sparse, separator, read, dominant } = layout;
  const height = body.length;
  const above = margins.filter((row) => row.at < body[0].at);
  const claimed = above.flatMap((row) => numbersIn(row.text));
  const sized = claimed.includes(height) && (claimed.length === 1 || sparse || claimed.includes(width));
  const isDigits = dominant.some((symbol) => /\d/.test(symbol)) || dominant.length === 0;
  for (const row of margins) {
    const numbers = numbersIn(row.text);
    const line = () => lineAt(source, row.at);
    if (sized && numbers.length > 0) continue;
    if (row === above[0] && numbers.length === 2 && Math.min(...numbers) > 1) {
      checkSize(numbers[1], numbers[0]);
      throw readError('wrong-size', { line: line(), size: numbers.join(' × '), width, height });
    }
    if (numbers.length > 1 && (separator === '' || !isDigits)) continue;
    throw new MazeError('ragged-row', { line: line(), found: read(row).cells.length, expected: width });
  }
  return sized ? [{ key: 'size-line', values: { line: lineAt(source, above[0].at) } }] : [];
}

/** Where floor is blank, an empty line between two rows is a row too, unless all are double-spaced. */
function restoreEmptyRows(source: string, body: Row[]): Row[] {
  const gaps = body.map((row, y) => (y === 0 ? 0 : countBreaks(source, body[y - 1].at, row.at) - 1));
  if (body.length > 2 && gaps.slice(1).every((gap) => gap > 0)) return body;
  checkSize(1, body.length + gaps.reduce((sum, gap) => sum + gap));
  return body.flatMap((row, y) => [...Array<Row>(gaps[y]).fill({ text: '', at: row.at }), row]);
}

/** The rows of a sheet under its column labels, and the columns that its labels enclose. */
function insideLabels(rows: Row[], { read }: Layout): { body: Row[]; from?: number; to?: number } {
  const isWritten = (row: Row) => /[^\s,;"|]/.test(row.text);
  const top = rows.findIndex(isWritten);
  const header = read(rows[top]);
  const labels = header.cells.slice(countsUp(header.cells.slice(0, 3)) ? 0 : 1);
  // A gap or a slip further along must not turn the labels into terrain.
  const hasHeader = countsUp(labels.slice(0, 3));
  const body = hasHeader ? rows.slice(top + 1) : rows;
  const written = body.filter(isWritten);
  const firsts = written.map((row) => read({ ...row, text: row.text.slice(0, 40) }));
  const isNumbered =
    firsts.every((line) => line.indent === firsts[0].indent) &&
    countsUp(
      firsts.map((line) => line.cells[0]),
      hasHeader ? 2 : 3,
    );
  // Labels on one side alone could be terrain, if there is other terrain.
  const hasTerrain = sampleOf(written).some((row) =>
    read(row)
      .cells.slice(Number(isNumbered))
      .some((cell) => Number(cell) > 1),
  );
  if (hasTerrain && !(hasHeader && isNumbered)) return { body: rows };
  const to = hasHeader ? header.indent + header.cells.length : undefined;
  return isNumbered
    ? { body: written, from: firsts[0].indent + 1, to }
    : { body, from: to && to - labels.length, to };
}

function sparseTable(source: string, rows: Row[], layout: Layout, notes: ReadNote[]): Table {
  const { separator, read } = layout;
  const packed = separator === '';
  const { body, from, to } = packed || rows.length === 0 ? { body: rows } : insideLabels(rows, layout);
  // A spreadsheet copies just the selected cells, blank or not; a title means that it saved the whole sheet.
  const keepsEdges = !packed && notes.length === 0 && to === undefined;
  if (from !== undefined) notes.push({ key: 'labels' });
  const columns = new Uint8Array(2);
  let [left, right] = [keepsEdges ? 0 : Number.POSITIVE_INFINITY, to ?? 0];
  for (const row of body) {
    const { cells, indent, length } = read(row);
    if (cells.length === 0) continue;
    left = Math.min(left, indent);
    right = Math.max(right, keepsEdges ? length : indent + cells.length);
    checkSize(right - left, body.length);
    for (let x = 0; x < cells.length; x++) if (cells[x] !== BLANK) columns[(indent + x) % 2] = 1;
  }
  left = from ?? left;
  // In `# # #` the spaces only separate.
  const stride = packed && right - left > 3 && columns.includes(0) ? 2 : 1;
  const width = Math.ceil((right - left) / stride);
  const cut = splitter(separator);
  const split = (row: string) => {
    const cells = packed ? cut(row.trimEnd().slice(left)) : cut(row).slice(left);
    return Array.from({ length: width }, (_, x) => cells[x * stride] ?? BLANK);
  };
  return { rows: packed ? restoreEmptyRows(source, body) : body, split, width, packed, notes };
}

function denseTable(body: Row[], layout: Layout, notes: ReadNote[], hasHeader: boolean): Table {
  const { separator, width, read, sample } = layout;
  const cut = splitter(separator);
  const firstCell = (row: Row) => read({ ...row, text: row.text.slice(0, 40) }).cells[0];
  const isBinary = sample.slice(1).every((line) => line.cells.slice(1).every((cell) => !(Number(cell) > 1)));
  // A short column of 0, 1, 2 may be cells, where the other cells are numbers too.
  const least = sample.some((line) => line.cells.slice(1).includes('0')) ? 5 : 3;
  const labelled =
    separator !== '' && (hasHeader || (isBinary && body.length >= least)) && countsUp(body.map(firstCell));
  if (labelled) notes.push({ key: 'labels' });
  const split = (row: string) => {
    const cells = cut(separator === '' ? row.trim() : row);
    const isFilled = (cell: string) => cell !== '' && toSymbol(cell) !== BLANK;
    return cells.slice(cells.findIndex(isFilled) + Number(labelled), cells.findLastIndex(isFilled) + 1);
  };
  return { rows: body, split, width: width - Number(labelled), packed: separator === '', separator, notes };
}

/** Whether a line of numbers cannot be a row, even if it is as wide as one. */
function isSizeLike({ text }: Row, { separator, sparse, dominant }: Layout): boolean {
  const numbers = numbersIn(text);
  if (separator === '') return numbers.length > (sparse && !dominant.includes(text[0]) ? 0 : 1);
  return sparse && numbers.length === 2 && Math.min(...numbers) > 1 && text.split(separator, 3).length === 2;
}

/** Whether the first line of the body is not a row after all, but the size or the column numbers. */
function isHeading([first, ...rest]: Row[], { separator, width, read, sample }: Layout): boolean {
  if (separator === ' ' && width === 2 && rest.length > 1) {
    return String(numbersIn(first.text).sort()) === String([2, rest.length].sort());
  }
  const isBinary = (line: ProseLine) =>
    line.text === first.text || line.cells.every((cell) => !(Number(cell) > 1));
  return (
    separator !== '' && width > 4 && rest.length > 2 && countsUp(read(first).cells) && sample.every(isBinary)
  );
}

export function tableFromLines(source: string, lines: Row[]): Table {
  const overlong = lines.find((row, index) => row.text.length > MAX_ROW_LENGTH || index === MAX_LINES);
  if (overlong) throw pastLimits(source, overlong.at);
  const layout = findLayout(source, lines);
  const { separator, read, dominant, width, sparse, sample } = layout;
  const isUnderline = ({ text }: Row) =>
    /^\s*([-=~])\1\1+\s*$/.test(text) &&
    !sample.some((line) => line.cells.includes(text.trim()[0]) && new Set(line.cells).size > 1);
  const rows = lines.filter(
    (row) => /[^\s,;"]/.test(row.text) && !(separator === '|' && isTableRule(row.text)),
  );
  const isText = (row: Row) => isUnderline(row) || isProse(read(row), dominant, sparse ? undefined : width);
  const isRow = (row: Row) =>
    !isSizeLike(row, layout) && (sparse || read(row).cells.length === width) && !isText(row);

  let first = rows.findIndex(isRow);
  const last = rows.findLastIndex(isRow);
  if (first < 0) throw source.includes('\ufffd') ? notInEncoding() : new MazeError('no-maze');
  const heading = !sparse && isHeading(rows.slice(first, last + 1), layout);
  if (heading) first++;
  const body = rows.slice(first, last + 1);
  if (!sparse) checkSize(width, body.length);

  const headerCells = first > 0 ? read(rows[first - 1]).cells : [];
  const numbered = heading || (countsUp(headerCells) && headerCells.length === width - 1 && !sparse);
  const top = rows.slice(0, numbered ? first - 1 : first);
  const bottom = rows.slice(last + 1);
  const end = bottom.findIndex(isText);
  const margins = [...top.slice(top.findLastIndex(isText) + 1), ...(end < 0 ? bottom : bottom.slice(0, end))];
  const notes = checkMargins(source, margins, body, layout);
  const beside = sparse ? [] : [...margins.slice(notes.length), top.at(-1), bottom[0]];
  const inBody = dominant.filter((symbol) => body.some((row) => row.text.includes(symbol)));
  const dropped = beside.find((row) => row && looksLikeRow(read(row), inBody, width));
  if (dropped) throw readError('bad-row', { line: lineAt(source, dropped.at) });
  const skipped = [...rows.slice(0, first), ...bottom].filter(
    (row) => notes.length === 0 || row !== margins[0],
  );
  if (skipped.length > 0) {
    const [{ text, at }] = skipped;
    const values = { count: skipped.length, line: lineAt(source, at), text: excerpt(text.trim()) };
    notes.push({ key: 'skipped', values });
  }
  const hasHeader = numbered || (separator !== ' ' && headerCells.length >= width - 1);
  if (!sparse) return denseTable(body, layout, notes, hasHeader);
  if (separator === '') return sparseTable(source, body, layout, notes);
  const inside = (row: Row) => notes.length === 0 || (row.at >= body[0].at && row.at <= rows[last].at);
  const withBlanks = lines.filter(
    (row) => row.text.includes(separator) && inside(row) && !isTableRule(row.text),
  );
  return sparseTable(source, withBlanks, layout, notes);
}
