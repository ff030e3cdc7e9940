// Finds the rules that a program plays by: those under which it is wrong least often.
import { DIAGONALS } from '../../../lib/option-schema.js';
import { promisesAnyPath, promisesShortest } from '../outline/roles.js';
import type { Reader } from '../read/readers.js';
import type { Bench } from '../trials/bench.js';
import type { Way } from '../ways.js';
import { DIAGONAL_LENGTHS, judge, type Rules, type Trial } from './judge.js';

export type Reading = { reader: Reader; rules: Rules };

export const COST_MODELS = Object.keys(DIAGONAL_LENGTHS) as Rules['costModel'][];

/** The others are never inferred: a search with the Manhattan estimate looks right if a diagonal costs 2. */
const USUAL = ['exact', 'textbook', 'moves'] as const;

const WRITTEN: [Rules['costModel'], RegExp][] = [
  ['exact', /1\.41|\b141|sqrt\(2(\.0)?\)|SQRT2|\b2\s*\*\*\s*0?\.5/],
  ['textbook', /\b1\.4\b|\b10\b.*\b14\b|\b14\b.*\b10\b/s],
  ['moves', /(\bg|_g|cost|dist|score|steps?)\w*(\[.*\]|\(.*\))? *\+=? *1(?![.\d]| if)/i],
  ['exact', /hypot|sqrt|\*\*\s*0?\.5/],
];

/** These say what the estimate takes a diagonal to cost, not what the search does. */
const OCTILE_ESTIMATES = /.*\b(min|max)\(.*/g;

/** The length of a diagonal that the code spells out. */
export const writtenCostModel = (code: string): Rules['costModel'] | undefined =>
  WRITTEN.find(([, pattern]) => pattern.test(code.replace(OCTILE_ESTIMATES, '')))?.[0];

const SAYS_SHORTEST = /\ba\s?\*|a.?star|shortest|最短|dijkstra|bfs|breadth|popleft/i;
const HAS_OPEN_LIST = /heap|priority|heuristic|open_?(list|set)|\babs\(|\.shift\(/i;
const KEEPS_COSTS = /\bg\b|\bg_?[a-z]*(score|val)|cost|len\(\S*(path|trail)|steps|\.shift\(/i;

/** Nothing, if neither its name nor its text says whether the search is meant to find a shortest path. */
export function promiseOf({ given, subject }: Bench, { name }: Way): Rules['promise'] | undefined {
  if (given.promise) return given.promise;
  if (promisesAnyPath(name)) return 'any-path';
  if (promisesShortest(name) || subject.source === '') return 'shortest';
  const { source, code } = subject;
  if (/greedy|贪心|貪婪|weighted a/i.test(source)) return undefined;
  // A queue that is ordered by no cost so far may be a greedy search's.
  const seems = SAYS_SHORTEST.test(source) || (HAS_OPEN_LIST.test(code) && KEEPS_COSTS.test(code));
  return seems ? 'shortest' : undefined;
}

export const faultsIn = <T extends Trial>(trials: T[], { reader, rules }: Reading): T[] =>
  trials.filter((trial) => judge(trial, reader, rules));

export function bestReading(bench: Bench, way: Way, readers: Reader[], trials: Trial[]): Reading {
  const { given, subject } = bench;
  const written = writtenCostModel(subject.code);
  const models = given.costModel ? [given.costModel] : [...new Set([written ?? 'exact', ...USUAL])];
  const promise = promiseOf(bench, way) ?? 'shortest';
  const least = (readings: Reading[], weigh: (reading: Reading) => number) => {
    let [best, fewest] = [readings[0], Infinity];
    for (const reading of readings) {
      const faults = fewest === 0 ? 0 : weigh(reading);
      if (faults < fewest) [best, fewest] = [reading, faults];
    }
    return best;
  };
  const count = (reading: Reading) => faultsIn(trials, reading).length;

  // Paths show their moves, whatever their length. A bare length shows both at once.
  const isLength = readers[0].result === 'cost';
  const moving = (given.diagonal ? [given.diagonal] : DIAGONALS).flatMap((diagonal) =>
    readers.slice(0, 8).flatMap((reader) =>
      models.slice(0, isLength ? undefined : 1).map(
        (costModel): Reading => ({
          reader,
          rules: { diagonal, costModel, promise: isLength ? promise : 'any-path' },
        }),
      ),
    ),
  );
  // Where a side has two cells, a step over the edge looks like a diagonal one.
  const roomy = trials.filter(({ maze }) => Math.min(maze.width, maze.height) > 2);
  const { reader, rules } = least(moving, (reading) => faultsIn(roomy, reading).length);
  const costing = models.map(
    (costModel): Reading => ({ reader, rules: { diagonal: rules.diagonal, costModel, promise } }),
  );
  if (rules.diagonal === 'never')
    return { reader, rules: { ...costing[0].rules, costModel: given.costModel ?? 'exact' } };
  // Another cost than the written one must explain the answers far better.
  return least(costing, (reading) => count(reading) * (reading.rules.costModel === written ? 1 : 10));
}
