// Which cells a shape bars. A unit moves between the middles of cells, so only the lines through those matter.
import { MAX_CELLS } from '../../model/limits.js';
import type { Contour } from './contours.js';
import { checkBulk } from './document.js';
import type { TileBox } from './tiles.js';

/** Bits of a cell. `FENCE`, shifted by 0 to 3, is a thin shape on the way to the left, right, upper or lower cell. */
export const [COVERED, PARTLY_COVERED, FENCE] = [1, 2, 4];

/** Shapes are drawn by hand, so one that reaches no further into a cell was meant to stop at its edge. */
const SLIP = 0.25;
const ROUNDING = 1e-6;
const MOST_WORK = 8 * MAX_CELLS;
/** A crossing is stored, where a cell is only marked. */
const WORK_OF_CROSSING = 16;

export type CellMarker = (x: number, y: number, bits: number) => void;

/** Counts work, and refuses a map whose shapes cover it many times over. */
export function workMeter(): (work: number) => void {
  let total = 0;
  return (work) => {
    total += work;
    checkBulk(total < MOST_WORK);
  };
}

export function cover(
  { points, isOpen }: Contour,
  within: TileBox,
  mark: CellMarker,
  spend: (work: number) => void,
): void {
  for (const [along, across] of ['xy', 'yx'] as const as Iterable<('x' | 'y')[]>) {
    const range = (axis: 'x' | 'y', from: number, to: number) => [
      Math.max(from, within[axis]),
      Math.min(to, within[axis] + within[axis === 'x' ? 'width' : 'height'] - 1),
    ];
    const crossings = new Map<number, number[]>();
    spend(points.length);
    for (let index = isOpen ? 1 : 0; index < points.length; index++) {
      const [from, to] = [points.at(index - 1) ?? points[0], points[index]];
      const ends = [from[across], to[across]].map((place) => Math.ceil(place - 0.5));
      const [first, last] = range(across, Math.min(...ends), Math.max(...ends) - 1);
      for (let line = first; line <= last; line++) {
        spend(WORK_OF_CROSSING);
        const share = (line + 0.5 - from[across]) / (to[across] - from[across]);
        const places = crossings.get(line) ?? [];
        crossings.set(line, places);
        places.push(from[along] + (to[along] - from[along]) * share);
      }
    }
    for (const [line, places] of crossings) {
      const markAt = (cell: number, bits: number) =>
        along === 'x' ? mark(cell, line, bits) : mark(line, cell, bits);
      places.sort((a, b) => a - b);
      for (let index = 0; index < places.length; index += isOpen ? 1 : 2) {
        const [from, to] = [places[index], places[isOpen ? index : index + 1]];
        const [first, last] = [Math.ceil(from - 0.5 - ROUNDING), Math.floor(to - 0.5 + ROUNDING)];
        if (first > last) {
          const own = Math.floor((from + to) / 2);
          markAt(own, FENCE << (Number(own === last) + (along === 'x' ? 0 : 2)));
          continue;
        }
        const [least, most] = range(along, first, last);
        spend(Math.max(0, most - least));
        for (let cell = least; cell <= most; cell++) markAt(cell, COVERED);
        if (from < first - SLIP) markAt(first - 1, PARTLY_COVERED);
        if (to > last + 1 + SLIP) markAt(last + 1, PARTLY_COVERED);
      }
    }
  }
}

/** Whether a cell that is not covered is still no plain floor. A fence along a wall or the map's edge bars nothing. */
export function isInDoubt(marks: Uint8Array, width: number, cell: number): boolean {
  const x = cell % width;
  const beside = [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width];
  const isFenced = (other: number, side: number) =>
    marks[cell] & (FENCE << side) && !((marks[other] ?? COVERED) & COVERED);
  return (marks[cell] & PARTLY_COVERED) > 0 || beside.some(isFenced);
}
