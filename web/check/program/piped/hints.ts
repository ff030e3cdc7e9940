// What C or C++ source suggests. It puts the layouts in order and narrows the mazes; only trying bears a layout out.
import type { Size } from '../../../model/cells.js';
import { promisesAnyPath, promisesShortest } from '../outline/roles.js';

/** Smaller tables hold directions. */
const LEAST_SIDE = 4;

/** A file that a compiled program opens holds the input too. */
export const readsInput = (code: string): boolean =>
  /\b(w?cin|stdin|scanf(_s)?|getchar\w*|gets(_s)?|read|fopen(_s)?|i?fstream)\b/.test(code);

/** The characters that the code names one by one. */
export const charactersIn = (code: string): string[] => [
  ...new Set(Array.from(code.matchAll(/'([ -~])'|[=!]=\s*"([ -~])"/g), ([, one, other]) => one ?? other)),
];

/** The sizes of its tables, as in `int maze[ROWS][COLS + 2]`. */
export function tablesIn(code: string): Size[] {
  const named = code.matchAll(/#\s*define\s+(\w+)\s+\(?(\d+)|\b([A-Za-z_]\w*)\s*=\s*(\d+)\s*[,;}]/g);
  const constants = new Map([...named].reverse().map(([, a, b, c, d]) => [a ?? c, Number(b ?? d)]));
  const sum = (text: string) =>
    text.split('+').reduce((total, term) => total + (constants.get(term.trim()) ?? Number(term)), 0);
  const declared = /(?:\b(?!return|else)\w+[ \t]+|,\s*)\w+\s*\[([\w +]+)\]\s*\[([\w +]+)\](?!\s*\[)/g;
  return Array.from(code.matchAll(declared), ([, rows, columns]) => [rows, columns])
    .filter((sides) => sides.every((side) => !/^\s*[ijkxyrc]\b/.test(side)))
    .map(([rows, columns]) => ({ height: sum(rows), width: sum(columns) }))
    .filter(({ width, height }) => Math.min(width, height) >= LEAST_SIDE);
}

/** Three comparisons in one condition, as when a cell is tested against the edges. */
export const testsBounds = (code: string): boolean =>
  /([<>][^<>;{}&|]{1,80}(&&|\|\||\band\b|\bor\b)[^<>;{}]{1,80}){2}[<>]/.test(code.replace(/->|<<|>>/g, '.'));

/** The function whose name says what the search promises. */
export function searchNameIn(code: string): string {
  const names = code.match(/\b\w+(?=\s*\()/g) ?? [];
  return names.find(promisesShortest) ?? names.find(promisesAnyPath) ?? '';
}
