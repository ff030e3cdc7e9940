// Tells the rows of a maze from the titles, sizes and labels around them.
import { BLANK, isEnd, isFiller } from './vocabulary.js';

/** A line's symbols from the first that is not blank to the last, and how many blanks came before. */
export type Line = { text: string; cells: string[]; indent: number; length: number };

/** The two commonest symbols, if they dominate: they are wall and floor, whatever they look like. */
export function dominantSymbols(lines: Line[]): string[] {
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
export function isProse(line: Line, dominant: string[], width?: number): boolean {
  const filled = line.cells.slice(0, 400).filter((cell) => cell !== BLANK);
  const strange = filled.filter((cell) => !isFiller(cell) && !dominant.includes(cell));
  // Cells that ran together are a slip, not a word.
  const foreign = strange.filter((cell) => !isEnd(cell) && !/^[\d\s.#]+$/.test(cell));
  const mostlyStrange = strange.length * 2 > filled.length;
  const kinds = new Set(strange).size;
  const hasWord =
    new Set(foreign.join('').match(/\p{L}/gu)).size > 1 ||
    /\p{Script=Han}/u.test(foreign.join('')) ||
    (dominant.length > 0 && strange.some((cell) => /^[A-Z]{3}/.test(cell))) ||
    (kinds > 3 && mostlyStrange) ||
    (kinds > 2 && /[a-z]{2}/.test(line.text));
  if (foreign.length * 2 > filled.length) return true;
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

/** Whether the cells count 0, 1, 2… or 1, 2, 3…, as row and column labels do. */
export function countsUp(cells: string[]): boolean {
  const first = Number.parseInt(cells[0], 10);
  const follows = (cell: string, index: number) => Number.parseInt(cell, 10) === first + index;
  return cells.length > 2 && (first === 0 || first === 1) && cells.every(follows);
}
