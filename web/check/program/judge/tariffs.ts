// Looks for costs under which all of a program's answers are cheapest.
// A path's cost is linear in the cost of a diagonal and in a surcharge, so the pairs that are still possible
// form a polygon. Each answer that is beaten under the pair in its middle cuts a part of it away.
import type { Reader } from '../read/readers.js';
import type { Surcharge, Tariff } from '../types.js';
import { costOf, shortestPath } from './costs.js';
import { judge, type ProgramRules, slackOfLength, type Trial } from './judge.js';

type Pair = [diagonal: number, amount: number];
type Range = [least: number, most: number];
/** At least 0 for the pairs that an answer leaves possible. */
type Margin = (pair: Pair) => number;

/** What is unknown: the cost of a diagonal, unless it is given, and the amount of a surcharge. */
export type Unknowns = { diagonal?: number; on?: Surcharge };

const DIAGONAL_RANGE: Range = [0.25, 20];
const AMOUNT_RANGES: Record<Surcharge, Range> = {
  turn: [0.001, 2000],
  angle: [0.001, 1000],
  vertical: [-0.95, 20],
};
/** Each cut takes a good part away, so only rounding errors could need more. */
const MOST_CUTS = 200;
const TOLERANCE = 1e-7;

function clipped(corners: Pair[], margin: Margin): Pair[] {
  return corners.flatMap((corner, at): Pair[] => {
    const next = corners[(at + 1) % corners.length];
    const [here, there] = [margin(corner), margin(next)];
    const crossing = corner.map((value, axis) => value + ((next[axis] - value) * here) / (here - there));
    return [...(here >= 0 ? [corner] : []), ...(here >= 0 !== there >= 0 ? [crossing as Pair] : [])];
  });
}

/** The middle, in as round numbers as are possible: people choose round costs. */
function middleOf(corners: Pair[], margins: Margin[]): Pair {
  const mean = (axis: number) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const middle: Pair = [mean(0), mean(1)];
  const rounded = [0, 1, 2, 3].map((digits) => middle.map((value) => Number(value.toFixed(digits))) as Pair);
  return rounded.find((pair) => margins.every((margin) => margin(pair) >= 0)) ?? middle;
}

/**
 * The trials' answers must be legal. Nothing, if no tariff fits them all; but with `isLenient` the one that fits
 * as many as it can, from the first.
 */
export function fittedTariff(
  trials: Trial[],
  reader: Reader,
  rules: ProgramRules,
  { diagonal, on }: Unknowns,
  isLenient = false,
): Tariff | undefined {
  const [least, most] = diagonal ? [diagonal, diagonal] : DIAGONAL_RANGE;
  const [low, high] = on ? AMOUNT_RANGES[on] : [0, 0];
  const under = ([length, amount]: Pair) => ({
    ...rules,
    tariff: { diagonal: diagonal ?? length, surcharge: on && { on, amount } },
  });
  let corners: Pair[] = [
    [least, low],
    [most, low],
    [most, high],
    [least, high],
  ];
  const margins: Margin[] = [([length]) => length - DIAGONAL_RANGE[0], ([, amount]) => amount - low];
  // A bare length only ever shows that a cost is too low, so the search climbs from below.
  const guess = () =>
    under(
      reader.result === 'cost' ? corners.reduce((a, b) => (b[0] < a[0] ? b : a)) : middleOf(corners, margins),
    );
  let current = guess();
  for (let at = 0, left = trials.length; left > 0; ) {
    const { maze, outcome } = trials[at];
    const verdict = judge(trials[at], reader, current)?.verdict;
    if (verdict) {
      const { path, cost = 0 } = reader.read(outcome, maze);
      const rival = shortestPath(maze, current, path);
      const own = (pair: Pair) =>
        path ? costOf(path, under(pair)) - TOLERANCE : cost - slackOfLength(cost) + TOLERANCE;
      const margin: Margin = (pair) => costOf(rival, under(pair)) - own(pair);
      const rest = verdict === 'longer' && margins.length < MOST_CUTS ? clipped(corners, margin) : [];
      if (rest.length > 0) {
        corners = rest;
        margins.push(margin);
        [current, left] = [guess(), trials.length];
        continue;
      }
      if (!isLenient) return undefined;
    }
    [at, left] = [(at + 1) % trials.length, left - 1];
  }
  return current.tariff;
}
