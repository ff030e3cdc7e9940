// Reasons not to accuse a program: another way to call it, or a convention that only its author knows.
import { solve } from '../../../solver/pathfinder.js';
import { type Match, matchingMistakes } from '../explain/matching.js';
import type { Case } from '../explain/witness.js';
import type { BareTrial } from '../trials/bench.js';
import { isLargeTrial, MOST_HUNG } from '../trials/rounds.js';
import type { ConventionName } from '../types.js';
import { keepsDetours } from './detours.js';
import { judge, shortestPath } from './judge.js';
import { type Claim, claimOf, promiseFrom } from './promise.js';
import { faultsIn, type ResultReading } from './rules.js';

/** Another way to call the same search, under which most of these faults are none. */
export async function kinderCall(found: Case, allFaults: BareTrial[], allTrials: BareTrial[]) {
  const { bench } = found;
  // Called rightly, a program may only be too slow for the large mazes.
  const isUsual = ({ bare }: BareTrial) => !isLargeTrial(bare, found.way);
  const [faults, trials] = [allFaults, allTrials].map((some) =>
    allFaults.some(isUsual) ? some.filter(isUsual) : some,
  );
  const [worst] = [...faults].sort(
    (a, b) =>
      Number(a.outcome.hung ?? 0) - Number(b.outcome.hung ?? 0) || a.bare.costs.length - b.bare.costs.length,
  );
  const solved = trials.findLast(
    (trial) => !faults.includes(trial) && shortestPath(trial.maze, found.rules).length > 4,
  );
  const few = [solved ?? worst, worst, faults[faults.length >> 1]].map(({ bare }) => bare);
  for (const way of worst.outcome.silent ? [] : bench.subject.rivals(found.way)) {
    let passed = 0;
    for (const maze of few) {
      const [trial] = await bench.attempt(way, [maze]);
      if (!trial || faultsIn([trial], found).length > 0) break;
      passed++;
    }
    if (passed < few.length) continue;
    const mazes = [...new Set([...faults, ...trials])].map(({ bare }) => bare);
    const again = await bench.attempt(way, mazes, 'brief', MOST_HUNG);
    if (faultsIn(again, found).length < Math.min(again.length, faults.length) / 2)
      return { way, trials: again };
  }
  return undefined;
}

/** The promise that the learner gave, or else what the program says. */
export function claimIn({ bench: { given, subject }, way }: Pick<Case, 'bench' | 'way'>): Claim {
  // Prices that only its author knows leave no length to check.
  return given.surcharge === 'other' ? 'any-path' : (given.promise ?? claimOf(subject, way.name));
}

/** Whether it goes wrong as an A* with a slip does, rather than as a greedy or a depth-first search. */
function aimsAtShortest({ bench, reader, rules }: Case, trials: BareTrial[]): boolean {
  const strict: ResultReading = { reader, rules: { ...rules, promise: 'shortest' } };
  const longer = faultsIn(trials, strict).length;
  if (longer === 0) return false;
  const matches = matchingMistakes(trials, strict, !!bench.given.costModel);
  if (matches.length > 0) return matches.every(({ cause }) => cause !== 'ignores-g');
  const { diagonal } = rules;
  const luring = trials.filter(
    ({ maze }) => solve(maze, { diagonal, algorithm: 'greedy' }).cost > solve(maze, { diagonal }).cost + 1e-6,
  );
  return longer < luring.length / 2;
}

/** On a few mazes, a mistake may match by chance. */
const isLoose = ({ likeness: { same, of } }: Match) => same < 10 && same < 0.8 * of;

const isPromiseOpen = (found: Case, trials: BareTrial[]) =>
  !found.bench.given.promise && !promiseFrom(claimIn(found), () => aimsAtShortest(found, trials));

/** What must be known before these faults can be called the program's. `score` is the share of the probes that it solved. */
export async function openConvention(
  found: Case,
  score: number,
  faults: BareTrial[],
  trials: BareTrial[],
): Promise<ConventionName | undefined> {
  const { bench, reader, rules } = found;
  const verdicts = faults.map((trial) => judge(trial, reader, rules)?.verdict);
  // Paths that are all legal settle the order of coordinates, however many probes it hung on.
  if (verdicts.every((verdict) => verdict === 'longer')) {
    const mayPayMore =
      !bench.given.surcharge &&
      (await keepsDetours(found, faults)) &&
      matchingMistakes(trials, found, !!bench.given.costModel).every(isLoose);
    return mayPayMore ? 'surcharge' : isPromiseOpen(found, trials) ? 'promise' : undefined;
  }
  const isAstray = score < 0.7 && !verdicts.includes('throws') && !verdicts.includes('hangs');
  return isAstray && !bench.given.coordinates ? 'coordinates' : undefined;
}

/** An unusual rule that makes all the answers right may still be there by mistake, so its author is asked. */
export function unconfirmedRule(found: Case, trials: BareTrial[]): ConventionName | undefined {
  const {
    bench: { given },
    rules,
  } = found;
  // A name such as `greedy` excuses longer paths only if the search behaves so.
  if (rules.promise === 'any-path' && given.surcharge !== 'other' && isPromiseOpen(found, trials))
    return 'promise';
  if (rules.board && !given.board) return 'board';
  if (rules.tariff?.surcharge) return given.surcharge ? undefined : 'surcharge';
  const isUsual = !rules.tariff && ['exact', 'textbook', 'moves'].includes(rules.costModel);
  return isUsual || given.costModel ? undefined : 'costModel';
}
