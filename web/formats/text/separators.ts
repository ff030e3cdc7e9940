import { commonest, type Row } from '../source.js';
import { looksLikeKey, numbersIn } from './prose.js';
import {
  BLANK,
  INVISIBLE,
  isCell,
  isEndSymbol,
  isFiller,
  isFloor,
  isNumber,
  toSymbol,
} from './vocabulary.js';

/** The empty separator means a character to a cell. */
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
  // A row may have been typed with spaces instead.
  const spaced = splitter(' ');
  return (row) => (row.includes(separator) || /\p{L}{2}/u.test(row) ? row.split(separator) : spaced(row));
}

/** The line under a Markdown table's header. */
export const isTableRule = (row: string): boolean => /^\s*\|?( ?:?-+:? ?\|)+[ :-]*$/.test(row.slice(0, 200));

/** A row of walls and spaces is as likely to have spaces for floor as to be separated by them. */
function showsFloor(symbols: string[]): boolean {
  const kinds = [...new Set(symbols.filter((symbol) => isCell(symbol) && !isEndSymbol(symbol)))];
  return (
    kinds.some((kind) => isNumber(kind) || isFloor(kind)) || (kinds.length > 1 && !kinds.every(isFiller))
  );
}

/** The separator that one line suggests, and how strongly. */
function vote(row: string, inTable: boolean): [Separator, number] {
  if (/\p{L} ?[=:]|[=:—] ?\p{L}{2}/u.test(row) || looksLikeKey(row)) return ['', 0];
  const numbers = numbersIn(row);
  const mayBeSize = numbers.length > 1 && !numbers.includes(0);
  const weight = mayBeSize ? 0.5 : row.trim().length;
  for (const separator of [';', '\t', ',', '|', ' '] as const) {
    if (!row.includes(separator)) continue;
    const cells = splitter(separator)(row).map(toSymbol);
    const filled = cells.filter((cell) => cell !== BLANK);
    if (cells.length < 2 || filled.filter(isCell).length * 3 < filled.length * 2) continue;
    // A long number after an indent is a packed row of digits.
    if (filled.length === 1 && separator !== ',' && /\d\d/.test(row)) continue;
    // Bars also draw mazes.
    if (separator === '|' && !inTable && filled.length < cells.length) continue;
    return separator === ' ' && !showsFloor(filled) ? ['', 0.4] : [separator, weight];
  }
  const isWords = new Set(row.match(/\p{L}/gu)).size > 3 || /\p{L}{2} /u.test(row);
  return ['', isWords ? 0 : weight];
}

/** Whether most lines lie within a solid wall of their own length, so that their spaces are cells. */
function isFramed(sample: Row[]): boolean {
  const lines = sample.map((row) => row.text.trim());
  const wall = lines.find((line) => line.length > 2 && /^[#%█]/.test(line) && !line.replaceAll(line[0], ''));
  const within = lines.filter((line) => line.length === wall?.length && line[0] === wall[0]);
  return within.length > 2 && within.length * 2 > lines.length;
}

/** The separator that most of the text agrees on. */
export function findSeparator(sample: Row[]): Separator {
  if (isFramed(sample)) return '';
  const inTable = sample.some((row) => isTableRule(row.text));
  const votes = sample
    .filter((row) => !isTableRule(row.text))
    .map((row) => vote(row.text.slice(0, 400), inTable));
  return commonest(votes) ?? '';
}
