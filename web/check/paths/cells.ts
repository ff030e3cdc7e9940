// Cells as they are printed, and the cells between waypoints.
import type { Point } from '../../model/types.js';

/** A whole number, also as NumPy prints a float: 3, 3. or 3.0. */
export const WHOLE = String.raw`(-?\d{1,9})(?:\.0{0,20})?(?![\d.])`;

/** A cell in brackets. An answer is rewritten until all of its cells are so. */
export const CELL = new RegExp(
  String.raw`[([{<]\s{0,80}${WHOLE}(?:\s{0,80}[,;]\s{0,80}|\s{1,80})${WHOLE}\s{0,80}[)\]}>]`,
  'g',
);

/** Any two numbers with a comma between. That is enough where many mazes will show whether they are the path. */
export const pairsIn = (text: string): number[][] =>
  [...text.matchAll(/(-?\d+)\s*[,，]\s*(?:\w+\s*[:=]\s*)?(-?\d+)/g)].map((match) =>
    match.slice(1).map(Number),
  );

/** How many moves a straight or diagonal leg has. Any other leg is one jump. */
export function movesOfLeg(from: Point, to: Point): number {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return across === down || across * down === 0 ? Math.max(across, down) : 1;
}

/** The cells of a leg after its first, and always its last. */
export function cellsOfLeg(from: Point, to: Point): Point[] {
  const between = Array.from({ length: movesOfLeg(from, to) - 1 }, (_, step) => ({
    x: from.x + Math.sign(to.x - from.x) * (step + 1),
    y: from.y + Math.sign(to.y - from.y) * (step + 1),
  }));
  return [...between, to];
}
