// The ways in which written cells may be meant, and the choice among them.
import type { Point } from '../../lib/types.js';
import type { Coordinates } from '../../lib/view.js';
import { samePoint } from '../../session/cells.js';
import { answerError } from './errors.js';
import type { Question } from './question.js';
import type { Written } from './read/written.js';
import type { Assumption, Reading } from './types.js';

/** A reading once judged. The higher its `fit`, the likelier it is what was meant. */
export type Tried<Judged> = { judged: Judged; fit: number; flawless: boolean };

const SWAPPED = { xy: 'row-col', 'row-col': 'xy' } as const;

const withNote = (reading: Reading, note: Assumption, cells: Point[]): Reading => ({
  ...reading,
  cells,
  assumed: [...reading.assumed, note],
});

export const reversed = (reading: Reading): Reading =>
  withNote(reading, 'reversed', [...reading.cells].reverse());

export const withStart = (reading: Reading, start: Point): Reading =>
  withNote(reading, 'start-added', [start, ...reading.cells]);

/** Where the cell at `index` stands in the answer as it was written. */
export function writtenAt({ cells, assumed }: Reading, index: number): number {
  const added = Number(assumed.includes('start-added'));
  // A cell that is missing from the end comes after all that were written, in whichever direction.
  const place =
    assumed.includes('reversed') && index < cells.length ? cells.length - 1 - index : index - added;
  return Math.max(0, place);
}

/** Of several goals, the one that is meant is the nearest. */
function addGoal(cells: Point[], place: 'first' | 'last', goals: readonly Point[]): void {
  const end = cells[place === 'first' ? 0 : cells.length - 1];
  const gap = ({ x, y }: Point) => Math.hypot(x - end.x, y - end.y);
  const goal = goals.reduce((nearest, each) => (gap(each) < gap(nearest) ? each : nearest));
  if (gap(goal) > 0) cells.splice(place === 'first' ? 0 : cells.length, 0, goal);
}

/** The first of the best. */
export const bestOf = <Judged>(all: Tried<Judged>[]): Tried<Judged> =>
  all.reduce((best, each) => (each.fit > best.fit ? each : best));

/** Judges the answer in each order of coordinates that it leaves open, and keeps the one that fits. */
export function judgeBestReading<Judged extends Reading & { verdict: string }>(
  written: Written,
  { coordinates, start, goals, trace }: Question,
  judge: (reading: Reading) => Tried<Judged>,
): Judged {
  const { pairs, form, order: stated } = written;
  const read = (order: Coordinates, notes: Assumption[], shown = order): Tried<Judged> => {
    const cells = pairs.map(([a, b]) => (order === 'xy' ? { x: a, y: b } : { x: b, y: a }));
    if (written.goal) addGoal(cells, written.goal, goals);
    const reading = { cells, coordinates: shown, assumed: [...written.assumed, ...notes] };
    if (trace.options.size > 1) reading.assumed.push('unit');
    const tried = judge(reading);
    if (tried.flawless || form === 'points') return tried;
    const lowered = cells.map(({ x, y }) => ({ x: x - 1, y: y - 1 }));
    const ends = [lowered[0], lowered.at(-1)];
    const has = (cell: Point) => ends.some((end) => samePoint(end, cell));
    return has(start) && goals.some(has)
      ? bestOf([tried, judge(withNote(reading, 'from-one', lowered))])
      : tried;
  };

  if (form === 'points' || pairs.length === 0) return read('xy', [], coordinates ?? 'xy').judged;
  if (stated) {
    const named = read(stated, [], coordinates ?? stated);
    if (named.flawless || coordinates) return named.judged;
    // Many programs call the row x, and 行 is a row in Beijing but a column in Taipei.
    const swapped = read(SWAPPED[stated], [stated === 'xy' ? 'x-is-row' : 'xy']);
    return (written.mayBeSwapped && swapped.flawless ? swapped : named).judged;
  }
  if (coordinates) return read(coordinates, []).judged;

  const [xy, rowCol] = [read('xy', ['xy']), read('row-col', ['row-col'])];
  if (xy.fit !== rowCol.fit) return bestOf([xy, rowCol]).judged;
  if (xy.judged.verdict !== rowCol.judged.verdict) throw answerError('which-coordinates');
  return { ...xy.judged, assumed: xy.judged.assumed.map((note) => (note === 'xy' ? 'either' : note)) };
}
