// Reasons not to accuse a program: another way to call it, or a convention that only its author knows.
import type { Case } from '../explain/witness.js';
import type { BareTrial } from '../trials/bench.js';
import { MOST_HUNG } from '../trials/rounds.js';
import type { ConventionName } from '../types.js';
import { judge, shortestPath } from './judge.js';
import { promiseOf } from './promise.js';
import { faultsIn } from './rules.js';

/** Another way to call the same search, under which most of these faults are none. */
export async function kinderCall(found: Case, faults: BareTrial[], trials: BareTrial[]) {
  const { bench } = found;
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

/** What must be known before these faults can be called the program's. `score` is the share of the probes that it solved. */
export function openConvention(found: Case, score: number, faults: BareTrial[]): ConventionName | undefined {
  const { bench, way, reader, rules } = found;
  const verdicts = faults.map((trial) => judge(trial, reader, rules)?.verdict);
  // Paths that are all legal settle the order of coordinates, however many probes it hung on.
  if (verdicts.every((verdict) => verdict === 'longer')) return promiseOf(bench, way) ? undefined : 'promise';
  const isAstray = score < 0.7 && !verdicts.includes('throws') && !verdicts.includes('hangs');
  return isAstray && !bench.given.coordinates ? 'coordinates' : undefined;
}

/** An unusual rule that makes all the answers right may still be there by mistake, so its author is asked. */
export function unconfirmedRule({ bench: { given }, rules }: Case): ConventionName | undefined {
  if (rules.board && !given.board) return 'board';
  if (rules.tariff?.surcharge) return given.surcharge ? undefined : 'surcharge';
  const isUsual = !rules.tariff && ['exact', 'textbook', 'moves'].includes(rules.costModel);
  return isUsual || given.costModel ? undefined : 'costModel';
}
