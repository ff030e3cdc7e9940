// The ways in which written cells may be meant. Two that fit, and differ, are a question.

import { samePoint } from '../../model/cells.js';
import type { Coordinates } from '../../model/scene/view.js';
import type { Point } from '../../model/types.js';
import { answerError } from './errors.js';
import type { Question } from './question.js';
import { rivalsByOrigin } from './read/rivals.js';
import type { Written } from './read/written.js';
import type { AnswerReading, Assumption } from './types.js';

/** A reading once judged. */
export type Tried<Judged> = {
  judged: Judged;
  /** The higher, the likelier it is what was meant. */
  fit: number;
  /** It finds no fault with the answer, which may be unfinished. */
  isClear: boolean;
  /** It runs from the start to a goal, and no end stands far from the rest as a sign would in the wrong order. */
  joins: boolean;
};

type Verdict = AnswerReading & { verdict: string };

const SWAPPED = { xy: 'row-col', 'row-col': 'xy' } as const;

const withNote = <Place>(
  reading: AnswerReading<Place>,
  note: Assumption,
  cells: Place[],
): AnswerReading<Place> => ({
  ...reading,
  cells,
  assumed: [...reading.assumed, note],
});

export const reversed = <Place>(reading: AnswerReading<Place>): AnswerReading<Place> =>
  withNote(reading, 'reversed', [...reading.cells].reverse());

export const withStart = <Place>(reading: AnswerReading<Place>, start: Place): AnswerReading<Place> =>
  withNote(reading, 'start-added', [start, ...reading.cells]);

/** Where the cell at `index` stands in the answer as it was written. */
export function writtenAt({ cells, assumed }: AnswerReading<unknown>, index: number): number {
  const added = Number(assumed.includes('start-added'));
  // A cell that is missing from the end comes after all that were written, in whichever direction.
  const place =
    assumed.includes('reversed') && index < cells.length ? cells.length - 1 - index : index - added;
  return Math.max(0, place);
}

/** A sign beside its own cell only names it. Of several goals, a sign means the nearest. */
function cellsOf({ pairs }: Written, order: Coordinates, base: number, { start, goals }: Question): Point[] {
  const pointOf = (pair: Written['pairs'][number] | undefined) => {
    if (typeof pair !== 'object') return undefined;
    return order === 'xy'
      ? { x: pair[0] - base, y: pair[1] - base }
      : { x: pair[1] - base, y: pair[0] - base };
  };
  if (pairs.every((pair) => typeof pair === 'object')) return pairs.map(pointOf) as Point[];
  return pairs.flatMap((pair, place) => {
    if (typeof pair === 'object') return pointOf(pair) as Point;
    if (pair === pairs[place - 1]) return [];
    const after = pairs[place + 1] === pair ? place + 2 : place + 1;
    const beside = [pairs[place - 1], pairs[after]].flatMap((each) => pointOf(each) ?? []);
    const gap = (end: Point) => Math.min(...beside.map(({ x, y }) => Math.hypot(x - end.x, y - end.y)));
    const end =
      pair === 'start' ? start : goals.reduce((near, each) => (gap(each) < gap(near) ? each : near));
    return gap(end) === 0 ? [] : end;
  });
}

/** The first of the best. */
export const bestOf = <Judged>(all: Tried<Judged>[]): Tried<Judged> =>
  all.reduce((best, each) => (each.fit > best.fit ? each : best));

/** 2 if the written numbers join the ends, 1 if they do with an end that is left out or is a sign, and else 0. */
function evidenceFor({ joins, judged: { cells } }: Tried<AnswerReading>, { pairs }: Written): number {
  if (!joins) return 0;
  return cells.length > pairs.filter((pair) => typeof pair === 'object').length ? 1 : 2;
}

/** The reading to keep, or undefined where the answer does not say which. */
function settle<Judged extends Verdict>(both: Tried<Judged>[], written: Written): Tried<Judged> | undefined {
  const [one, other] = both;
  const evidence = both.map((tried) => evidenceFor(tried, written));
  const differ = one.judged.verdict !== other.judged.verdict;
  if (evidence[0] !== evidence[1]) {
    const [likelier, rival] = evidence[0] > evidence[1] ? [one, other] : [other, one];
    // A fault must hold under every reading.
    return differ && rival.isClear && !likelier.isClear ? undefined : likelier;
  }
  return differ && (evidence[0] > 0 || one.fit === other.fit) ? undefined : bestOf(both);
}

/** Judges the answer in each order of coordinates that it leaves open. */
function inBestOrder<Judged extends Verdict>(
  written: Written,
  question: Question,
  judge: (reading: AnswerReading) => Tried<Judged>,
): Tried<Judged> {
  const { coordinates, start, goals, trace } = question;
  const { pairs, form, order: stated, isTurned } = written;
  const read = (order: Coordinates, notes: Assumption[], shown = order): Tried<Judged> => {
    const cells = cellsOf(written, order, 0, question);
    const reading = { cells, coordinates: shown, assumed: [...written.assumed, ...notes] };
    if (trace.options.size > 1) reading.assumed.push('unit');
    const tried = judge(reading);
    if (tried.isClear || form === 'points') return tried;
    const lowered = cellsOf(written, order, 1, question);
    const has = (cell: Point) => [lowered[0], lowered.at(-1)].some((end) => samePoint(end, cell));
    if (!goals.some(has)) return tried;
    const fromOne = judge(withNote(reading, 'from-one', lowered));
    // Signs are the ends however the rest counts, so they are no evidence of it.
    const isSigned = typeof pairs[0] === 'string' && typeof pairs.at(-1) === 'string';
    const isBorneOut = isSigned ? fromOne.isClear && !coordinates : fromOne.isClear || has(start);
    return isBorneOut ? bestOf([tried, fromOne]) : tried;
  };

  if (form === 'points' || pairs.length === 0)
    return read('xy', [], isTurned ? 'row-col' : (coordinates ?? 'xy'));
  if (stated) {
    const shownFor = (order: Coordinates) => (isTurned ? SWAPPED[order] : order);
    const named = read(stated, [], shownFor(stated));
    if (named.isClear || !written.mayBeSwapped) return named;
    // Many programs call the row x, and 行 is a row in Beijing but a column in Taipei.
    const swapped = read(SWAPPED[stated], [stated === 'xy' ? 'x-is-row' : 'xy'], shownFor(SWAPPED[stated]));
    if (swapped.judged.verdict === named.judged.verdict || !swapped.joins) return named;
    if (!named.joins) return coordinates ? named : swapped;
    if (!coordinates) throw answerError('which-coordinates');
    return coordinates === named.judged.coordinates ? named : swapped;
  }
  if (coordinates) return read(coordinates, []);

  const [xy, rowCol] = [read('xy', ['xy']), read('row-col', ['row-col'])];
  const kept = settle([xy, rowCol], written);
  if (!kept) throw answerError('which-coordinates');
  if (kept !== xy || xy.fit !== rowCol.fit || xy.joins !== rowCol.joins) return kept;
  const assumed = xy.judged.assumed.map((note) => (note === 'xy' ? 'either' : note));
  return { ...xy, judged: { ...xy.judged, assumed } };
}

/** What a verdict is worth to its author. A part of any answer may be unfinished, so that is worth nothing. */
const MERITS: Record<string, number> = { shortest: 2, right: 2, longer: 1 };
const meritOf = ({ judged }: Tried<Verdict>) => MERITS[judged.verdict] ?? 0;

/** Notes of a reading that had to be helped to join the ends. */
const HELPS: Assumption[] = ['reversed', 'start-added', 'from-one'];

/** The verdict on an answer. A fault that another reading of it lacks is a question instead. */
export function judgeBestReading<Judged extends Verdict>(
  written: Written,
  question: Question,
  judge: (reading: AnswerReading) => Tried<Judged>,
): Judged {
  const tried = inBestOrder(written, question, judge);
  if (tried.isClear || written.pairs.length === 0) return tried.judged;
  const isPlaced = tried.joins && !tried.judged.assumed.some((note) => HELPS.includes(note));
  const orders = question.coordinates ? [question.coordinates] : (['xy', 'row-col'] as const);
  const origins = written.lines && !isPlaced ? rivalsByOrigin(written, question, orders) : [];
  for (const rivals of [written.rivals?.() ?? [], origins]) {
    for (const { written: other, doubt } of rivals) {
      if (!doubt) return judgeBestReading({ ...other, lines: undefined, rivals: undefined }, question, judge);
      const isBetter = (coordinates: Coordinates) =>
        meritOf(inBestOrder(other, { ...question, coordinates }, judge)) > meritOf(tried);
      if (other.form === 'points' ? isBetter('xy') : orders.some(isBetter)) throw doubt;
    }
  }
  return tried.judged;
}
