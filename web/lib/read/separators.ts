import { numbersIn } from './prose.js';
import { commonest, type Row } from './source.js';
import { BLANK, INVISIBLE, isCell, isEnd, isFloor, isNumber, toSymbol } from './vocabulary.js';

export type Separator = ';' | '\t' | ',' | '|' | ' ' | '';

export const splitCharacters = (row: string): string[] => [...row.replace(INVISIBLE, '')];

export function splitter(separator: Separator): (row: string) => string[] {
  if (separator === '') return (row) => splitCharacters(row.replace(/([^,;])[,;]$/, '$1'));
  if (separator === ' ') return (row) => row.match(/"[^"]?"|'[^']?'|[^\s,;]+/g) ?? [];
  if (separator === '|')
    return (row) =>
      row
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|');
  return (row) => row.split(separator);
}

/** The line under a Markdown table's header. */
export const isTableRule = (row: string): boolean => /^\s*\|?( ?:?-+:? ?\|)+[ :-]*$/.test(row.slice(0, 200));

/** The separator that one row suggests, or undefined if it could have any. */
function suggest(row: string, inTable: boolean): Separator | undefined {
  for (const separator of [';', '\t', ',', '|', ' '] as const) {
    if (!row.includes(separator)) continue;
    const cells = splitter(separator)(row).map(toSymbol);
    const filled = cells.filter((cell) => cell !== BLANK);
    if (cells.length < 2 || filled.filter(isCell).length * 3 < filled.length * 2) continue;
    // A long number at the end of an indent is a packed row of digits.
    if (filled.length === 1 && separator !== ',' && /\d\d/.test(row)) continue;
    // Bars and spaces also draw mazes.
    if (separator === '|' && !inTable && filled.length < cells.length) continue;
    if (separator === ' ' && !filled.some((cell) => isNumber(cell) || isFloor(cell))) {
      if (new Set(filled.filter((cell) => !isEnd(cell))).size < 2) return undefined;
    }
    return separator;
  }
  return new Set(row.match(/\p{L}/gu)).size > 3 || /\p{L}{2} /u.test(row) ? undefined : '';
}

/** The separator that most of the text agrees on; the empty one means a character to a cell. */
export function findSeparator(sample: Row[]): Separator {
  const inTable = sample.some((row) => isTableRule(row.text));
  const votes = sample.flatMap(({ text }) => {
    const separator = isTableRule(text) ? '|' : suggest(text.slice(0, 400), inTable);
    const mayBeSize = numbersIn(text).filter((number) => number > 1).length > 1;
    return separator === undefined ? [] : [[separator, mayBeSize ? 0.5 : text.trim().length] as const];
  });
  return commonest(votes) ?? '';
}
