// What the drawings whose walls run between rooms have in common.
import type { Row } from '../../source.js';

/** The lines of a drawing, and its rooms, walls and posts as rows of maze text: 4 × 4 rooms are 9 × 9 cells. */
export type RoomDrawing = { lines: Row[]; cells: string[] };

export function commonDivisor(numbers: Iterable<number>): number {
  let divisor = 0;
  for (let number of numbers) while (number > 0) [divisor, number] = [number, divisor % number];
  return divisor;
}

/** A letter or a sign that someone put among the lines, or else floor. */
export const markIn = (stretch: string): string => /[^\s_.|\u2500-\u257f]/u.exec(stretch)?.[0] ?? '.';
