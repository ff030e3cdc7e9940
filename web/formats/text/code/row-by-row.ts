// An array that is filled a row at a time, as `grid[0] = new int[] {0, 1};` does.

import { MAX_SIDE } from '../../../model/limits.js';
import { readError } from '../../errors.js';
import { excerpt, lineAt, pastLimits } from '../../source.js';
import { blankComments, hasWholeArray } from './program.js';

/** The name, the row's index, and a value that holds a list or a string. */
const ROW =
  /(?<=^[ \t]{0,80}|; ?)((?:\w{1,40}\.)?\w{1,40})(?:\[(\d{1,5})(?:, ?:)?\]|\((\d{1,5}), ?:\)) {0,8}= {0,8}((?:[^;=\r\n{"]{0,60}\s{0,80}\{[^{}]*\}|[^;=\r\n["]{0,60}\[[^[\]]*\]|(?:new )?\w{1,20}\([^()]*\)|"[^"\r\n]*"|'[^'\r\n]{2,}')[^;\r\n]{0,40})/gm;

/** A string with no word in it, or a list that begins with two cells. */
const CELLS =
  /^["'](?![^"']*[a-z]{3})|[[{(]\s*(?:(?:-?\d[\d.]*|[A-Z_]+|'.'|"."|[Tt]rue|[Ff]alse)(?:, ?| |(?=[\]})]))){2}/;

type Assigned = { index: number; value: string; at: number; length: number };

function rowsByName(code: string): Map<string, Assigned[]> {
  const found = new Map<string, Assigned[]>();
  for (const { 0: text, 1: name, 2: index, 3: other, 4: value, index: at } of code.matchAll(ROW)) {
    if (!CELLS.test(value)) continue;
    const rows = found.get(name) ?? [];
    found.set(name, rows);
    const row = { index: Number(index ?? other), value: value.trimEnd(), at, length: text.trimEnd().length };
    if (rows.push(row) > MAX_SIDE) throw pastLimits(code, at);
  }
  return found;
}

/** Rewrites such rows as one run of rows, in the order of their indexes. Rows that replace a literal's are left. */
export function joinAssignedRows(text: string): string {
  if (!/[\d:][\])] {0,8}= {0,8}[^\s\d=]/.test(text)) return text;
  const code = blankComments(text);
  const weight = (rows: Assigned[]) => rows.reduce((sum, row) => sum + row.length, 0);
  const [[name, rows] = ['', []]] = [...rowsByName(code)].sort((a, b) => weight(b[1]) - weight(a[1]));
  const isMaze = rows.length > 1 && rows.every(({ value }) => !/-1\b/.test(value) || value.length > 24);
  if (!isMaze || hasWholeArray(code)) return text;
  const earlier = code.slice(0, rows[0].at);

  const sorted = [...rows].sort((a, b) => a.index - b.index);
  const declared = /\bnew \w+ ?\[(\d+)\] ?\[\d*\](?![\s\S]*\bnew )/.exec(earlier.slice(-400));
  const first = declared ? 0 : Math.min(sorted[0].index, 1);
  const stray = sorted.find((row, y) => row.index !== first + y);
  if (stray || (declared && Number(declared[1]) !== rows.length)) {
    const { at } = stray ?? rows[rows.length - 1];
    const row = stray ? first + sorted.indexOf(stray) : rows.length;
    throw readError('missing-row', { line: lineAt(text, at), row: excerpt(`${name}[${row}]`) });
  }
  const parts = rows.map(({ at }, y) => {
    const from = y === 0 ? 0 : rows[y - 1].at + rows[y - 1].length;
    return `${text.slice(from, at)}${y === 0 ? `${name} = ` : ''}${sorted[y].value}`;
  });
  const last = rows[rows.length - 1];
  return parts.join('') + text.slice(last.at + last.length);
}
