// Moves as letters, words and arrows, in an answer and in what a program gives alike.
import type { Point } from '../../model/types.js';

/** Right, down, left and up. */
export const STRAIGHT_STEPS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Each has a letter for each of the straight steps. */
const ALPHABETS = ['rdlu', 'eswn', '→↓←↑'];

/** Words and signs, as the letters of an alphabet. */
const SPELLINGS = Object.entries({
  r: 'right|右',
  d: 'down|下',
  l: 'left|左',
  u: 'up|上',
  e: 'east|[东東]',
  s: 'south|南',
  w: 'west|西',
  n: 'north|北',
  '→': '[➡⮕]',
  '↓': '⬇',
  '←': '⬅',
  '↑': '⬆',
}).map(([letter, words]) => [new RegExp(words, 'g'), letter] as const);
const SLANTED: Record<string, string> = { '↘': '↓→', '↙': '↓←', '↖': '↑←', '↗': '↑→' };

/** The alphabet that has all of these letters. */
export const alphabetOf = (letters: string): string | undefined =>
  ALPHABETS.find((all) => [...letters].every((one) => all.includes(one)));

/** Lower-case text, with each word for a direction as its letter. */
export const asLetters = (text: string): string =>
  SPELLINGS.reduce((sofar, [words, letter]) => sofar.replace(words, letter), text);

/** A slanted arrow as the two that it is made of. */
export const unslanted = (arrow: string): string => SLANTED[arrow] ?? arrow;

/** The letters of the directions that are named anywhere in lower-case text, such as `move_up`. */
export const lettersNamedIn = (text: string): string[] => [
  ...SPELLINGS.flatMap(([words, letter]) => (text.search(words) < 0 ? [] : letter)),
  ...(text.match(/[→↓←↑↘↙↖↗]/g) ?? []).flatMap((arrow) => [...unslanted(arrow)]),
];

const STEP_OF_LETTER = new Map(
  ALPHABETS.flatMap((all) => [...all].map((letter, place) => [letter, STRAIGHT_STEPS[place]] as const)),
);

/** The one step that goes in all of these directions at once. */
export function stepOfLetters(letters: Iterable<string>): Point {
  const step = { x: 0, y: 0 };
  for (const part of new Set(Array.from(letters, (letter) => STEP_OF_LETTER.get(letter)))) {
    step.x += part?.x ?? 0;
    step.y += part?.y ?? 0;
  }
  return step;
}

/** The start, and the cell after each step. */
export function cellsAlong(start: Point, steps: Point[]): Point[] {
  let at = start;
  return [start, ...steps.map(({ x, y }) => (at = { x: at.x + x, y: at.y + y }))];
}
