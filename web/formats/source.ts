import type { MazeError } from '../model/errors.js';
import { MAX_CELLS, MAX_FILE_BYTES, MAX_SIDE } from '../model/limits.js';
import { notInEncoding } from './encodings.js';
import { readError } from './errors.js';
import { refuseForeign } from './foreign.js';

/** A stretch of the text, and its offset there. */
export type Row = { text: string; at: number };

type PictureNote =
  | 'openings'
  | 'many-openings'
  | 'one-opening'
  | 'middle'
  | 'dots'
  | 'blank'
  | 'slanted'
  | 'unenclosed'
  | 'left-out'
  | 'unclear'
  | 'off-grid'
  | 'closed';

/** Something that a reader assumed. Each key has a message in the `import` catalogue. */
export type ReadNote = {
  key:
    | 'skipped'
    | 'size-line'
    | 'labels'
    | 'blank-floor'
    | 'folded'
    | 'declared-wall'
    | 'drawn-path'
    | 'pac-man'
    | 'rooms'
    | 'changed'
    | 'spare-room'
    | 'from-one'
    | 'x-is-row'
    | 'ros-defaults'
    | 'ros-unknown-floor'
    | 'ros-partly-occupied'
    | 'ros-unknown'
    | 'tiled-layer'
    | 'tiled-origin'
    | 'tiled-ends'
    | 'tiled-missing'
    | `tiled-partly-${'wall' | 'floor'}`
    | `picture-${PictureNote}`;
  values?: Record<string, string | number>;
};

/** The rows that hold the maze, and how to cut one into cells. */
export type Table = {
  rows: Row[];
  split: (row: string) => string[];
  width: number;
  /** One character a cell, with nothing between. */
  packed: boolean;
  /** One list, whose line ends need not be the ends of rows. */
  flat?: boolean;
  /** What parts the cells, where they are not in an array. */
  separator?: string;
  /** Where a drawing ends in the text. Its rows were made from it, and are no stretch of it. */
  drawnTo?: number;
  notes: ReadNote[];
};

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw readError('file-too-large', { limit: MAX_FILE_BYTES / 2 ** 20 });
}

export function checkMazeText(text: string): void {
  if (typeof text !== 'string') throw readError('not-text', { type: typeof text });
  checkFileSize(text.length);
  refuseForeign(text);
  if (text.includes('\0')) throw notInEncoding();
}

/** Whether the text is a link to the page, or its fragment. */
export const isLink = (text: string): boolean =>
  /^(?:(?:https?|file):\/\/|#?v=\d+&)/.test(text.slice(0, 100).trim()) && !text.trim().includes('\n');

/** Blanks a Markdown code fence, keeping the line numbers. */
export const withoutFence = (text: string): string => text.replace(/^```\w*/gm, '');

/** Spaces in place of the text, so that what follows keeps its offset and its line. */
export const blankOut = (text: string): string =>
  text.replace(/[^\r\n]+/g, (line) => ' '.repeat(line.length));

export function countBreaks(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10)) breaks++;
  }
  return breaks;
}

export const lineAt = (text: string, offset: number): number => countBreaks(text, 0, offset) + 1;

export const pastLimits = (text: string, offset: number): MazeError =>
  readError('past-limits', { line: lineAt(text, offset), side: MAX_SIDE, cells: MAX_CELLS });

/** No row of a legal maze is longer, however its numbers are printed. */
export const MAX_ROW_LENGTH = MAX_SIDE * 40;

/** Shortens a user's text for a message. */
export const excerpt = (text: string): string =>
  text.slice(0, 24).replace(/\p{Cc}/gu, ' ') + (text.length > 24 ? '…' : '');

/** The first items of a list, for a message. */
export const listSome = (items: (string | number)[], most: number): string =>
  items.slice(0, most).join(', ') + (items.length > most ? ', …' : '');

/** The value with the greatest total weight; the earliest wins a tie. */
export function commonest<T>(votes: Iterable<readonly [T, number]>): T | undefined {
  const totals = new Map<T, number>();
  for (const [value, weight] of votes) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A few dozen items, evenly spread: enough to tell a layout without reading a huge text twice. */
export function sampleOf<T>(items: T[]): T[] {
  const stride = Math.ceil(items.length / 48);
  return items.filter((_, index) => index % stride === 0);
}

const LOOKALIKES: [RegExp, string][] = [
  [/【/g, '['],
  [/】/g, ']'],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/、/g, ','],
  [/。/g, '.'],
  [/−/g, '-'],
  [/[\u2028\u2029]/g, '\n'],
];

/** Turns full-width and typographic characters into ASCII. A text without any is not copied. */
export function foldWidth(text: string): string {
  const bare = text.startsWith('\ufeff') ? text.slice(1) : text;
  if (!/[\u0080-\uffff]/.test(bare)) return bare;
  const folded = /[\u00a0\u2000-\u200a\u3000\uff01-\uff5e]/.test(bare) ? bare.normalize('NFKC') : bare;
  return LOOKALIKES.reduce((result, [pattern, plain]) => result.replace(pattern, plain), folded);
}
