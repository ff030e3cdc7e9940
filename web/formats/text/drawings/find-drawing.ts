// Finds a drawing whose walls run between its rooms, bare or in a program's strings or comments.

import { MAX_SIDE } from '../../../model/limits.js';
import { readError } from '../../errors.js';
import { lineAt, pastLimits, type Row, type Table } from '../../source.js';
import { splitCharacters } from '../separators.js';
import { cellsOfBoxLines, isBoxLine } from './box-lines.js';
import type { RoomDrawing } from './drawing.js';
import { cellsOfUnderscores, isRoof, isUnderscoreLine } from './underscores.js';

/** What opens a string, a comment or a quotation before a drawing's line, and what closes it after. */
const OPENER = /^(?:[^"'`|\u2500-\u257f]{0,80}(?:"""|'''|["'`])\(?|[ \t]{0,40}(?:\/\/|[#*>])(?= ))/;
const CLOSER = /(?:\\n)?\)?["'`].{0,40}$/;

/** The lines that are not empty, without the code around them. */
function bareLines(source: string): Row[] {
  const rows: Row[] = [];
  for (const { 0: line, index } of source.matchAll(/[^\r\n]+/g)) {
    const from = OPENER.exec(line)?.[0].length ?? 0;
    const inside = /[|_\u2500-\u257f]/.test(line.slice(from)) ? line.slice(from) : line;
    const text = inside.replace(CLOSER, '').trimEnd();
    if (text !== '' && rows.push({ text, at: index + line.length - inside.length }) > MAX_SIDE * 3)
      throw pastLimits(source, index);
  }
  return rows;
}

/** The first line may have lost its indent, or stand beside the quotes that open it. */
function withoutIndent([first, ...rest]: Row[]): string[] {
  const indent = rest.reduce(
    (least, { text }) => Math.min(least, text.search(/\S/)),
    Number.POSITIVE_INFINITY,
  );
  const own = first.text.search(/\S/);
  return [first.text.slice(Math.min(own, indent)), ...rest.map(({ text }) => text.slice(indent))];
}

function* drawingsIn(rows: Row[]): Generator<RoomDrawing> {
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    const isBox = isBoxLine(rows[first].text);
    if (!isBox && !isRoof(rows[first].text)) continue;
    const belongs = isBox ? isBoxLine : isUnderscoreLine;
    while (end < rows.length && belongs(rows[end].text)) end++;
    // An underline may stand above the roof.
    while (!isBox && first + 1 < end && isRoof(rows[first + 1].text)) first++;
    const lines = rows.slice(first, end);
    const cells = lines.length > 1 && (isBox ? cellsOfBoxLines : cellsOfUnderscores)(withoutIndent(lines));
    if (cells) yield { lines, cells };
  }
}

export function findDrawing(source: string): Table | undefined {
  if (!isBoxLine(source) && !(source.includes('_') && source.includes('|'))) return undefined;
  const [drawing, other] = drawingsIn(bareLines(source));
  if (!drawing) return undefined;
  const { lines, cells } = drawing;
  if (other) {
    const [first, line] = [drawing, other].map((one) => lineAt(source, one.lines[0].at));
    throw readError('two-grids', { first, line });
  }
  const last = lines[lines.length - 1];
  const rows = cells.map((text, y) => ({
    text,
    at: lines[Math.floor((y * lines.length) / cells.length)].at,
  }));
  const [width, height] = [splitCharacters(cells[0]).length, cells.length];
  return {
    rows,
    split: splitCharacters,
    width,
    packed: true,
    drawnTo: last.at + last.text.length,
    notes: [{ key: 'rooms', values: { across: (width - 1) / 2, down: (height - 1) / 2, width, height } }],
  };
}
