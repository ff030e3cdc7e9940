// Tells the rows of a maze from the titles, sizes and labels around them.

import { MEANINGS } from './keys/words.js';
import { BLANK, isEndSymbol, isFiller } from './vocabulary.js';

/** A line's symbols from the first that is not blank to the last, and how many blanks came before. */
export type ProseLine = { text: string; cells: string[]; indent: number; length: number };

/** Letters that no row of cells spells. */
export const WORD =
  /[A-Za-z](?=[a-z]{2})(?![sgeox]{2})|\b[A-Z]{2,20} \d|(?![墙牆壁路空起终終口]{2})\p{Script=Han}{2}|[а-я\p{Script=Hangul}]{2}/u;

const NAMED_NUMBERS = [MEANINGS.wall, MEANINGS.floor].map(
  (words) => new RegExp(`\\d[ =:-]{0,3}(?:${words})|(?:${words})[ =:-]{0,3}\\d`, 'iu'),
);

/** "0 path 1 wall" is made of cells, but is a key. */
export const looksLikeKey = (text: string): boolean =>
  text.length < 200 && WORD.test(text) && NAMED_NUMBERS.every((pattern) => pattern.test(text));

/** Whether the line only repeats a short pattern, as an underline or the frame of a banner does. */
export const isRule = (text: string): boolean =>
  /^[\W_]{0,2}([\W_]{1,5}?)\1{2,}[\W_]{0,5}$/.test(text.slice(0, 80).replaceAll('\\n', '').trim());

/** The two commonest symbols, if they dominate: they are wall and floor, whatever they look like. */
export function dominantSymbols(lines: ProseLine[]): string[] {
  const counts = new Map<string, number>();
  let total = 0;
  for (const line of lines) {
    for (const cell of line.cells.slice(0, 400)) {
      if (!/^[^\ufffd]$/u.test(cell)) continue;
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
      total++;
    }
  }
  const top = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 2);
  const share = top.reduce((sum, [, count]) => sum + count, 0) / total;
  return share >= 0.6 && lines.length > 1
    ? top.filter(([, count]) => count > 1).map(([symbol]) => symbol)
    : [];
}

/** A row with a slip in it must not pass for a title, so a line as wide as the maze needs more evidence. */
export function isProse(line: ProseLine, dominant: string[], width?: number): boolean {
  const filled = line.cells.slice(0, 400).filter((cell) => cell !== BLANK);
  const strange = filled.filter((cell) => !isFiller(cell) && !dominant.includes(cell));
  // Cells that ran together are a slip, not a word.
  const foreign = strange.filter((cell) => !isEndSymbol(cell) && !/^[\d\s.#]+$/.test(cell));
  const mostlyStrange = strange.length * 2 > filled.length;
  const kinds = new Set(strange).size;
  const hasWord =
    new Set(foreign.join('').match(/\p{L}/gu)).size > 1 ||
    /\p{Script=Han}/u.test(foreign.join('')) ||
    (dominant.length > 0 && strange.some((cell) => /^[A-Z]{3}/.test(cell))) ||
    (kinds > 3 && mostlyStrange) ||
    (kinds > 2 && /[a-z]{2}/.test(line.text));
  const isKey = dominant.some((symbol) => /^[01]$/.test(symbol)) && looksLikeKey(line.text);
  if (isKey || foreign.length * 2 > filled.length) return true;
  if (line.cells.length === width) return hasWord && mostlyStrange && /^(?:#+ |\s*)\p{L}/u.test(line.text);
  return hasWord || (foreign.length > 0 && mostlyStrange);
}

/** The numbers of a line such as `5 7`, `5x7` or `0 0 4 6`, or none if it holds anything else. */
export function numbersIn(text: string): number[] {
  const numbers = text
    .replace(/^([1-9]\d*) ?[x×*] ?(?=[1-9])/i, '$1 ')
    .split(/[\s,;]+/, 7)
    .filter(Boolean);
  return numbers.length <= 4 && numbers.every((number) => /^\d+$/.test(number)) ? numbers.map(Number) : [];
}

/** Whether the cells count 0, 1, 2… or 1, 2, 3… or A, B, C…, as row and column labels do. */
export function countsUp(cells: string[], least = 3): boolean {
  const place = (cell = '') =>
    /^[A-Z]{1,2}$/.test(cell)
      ? [...cell].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
      : Number.parseInt(cell, 10);
  const first = place(cells[0]);
  return (
    cells.length >= least &&
    (first === 0 || first === 1) &&
    cells.every((cell, index) => place(cell) === first + index)
  );
}

/** Whether a line beside the maze holds a row's cells, however they are spaced and whatever follows them. */
export function looksLikeRow({ text, cells }: ProseLine, dominant: string[], width: number): boolean {
  const numbers = numbersIn(text).map(String);
  if (numbers.length > 0) {
    const isTerminator = numbers.length !== width && numbers.every((number) => number === '0');
    const isLongEnough = numbers.length >= Math.min(width, Math.max(3, width - 1));
    return isLongEnough && !isTerminator && numbers.every((number) => dominant.includes(number));
  }
  const head = cells.filter((cell) => cell !== BLANK).slice(0, width);
  const isKnown = (cell: string) => dominant.includes(cell) || /^[SEG.#01]$/.test(cell);
  return width > 2 && head.length === width && head.every(isKnown) && head.some((cell) => /[\d.]/.test(cell));
}
