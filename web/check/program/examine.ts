// A whole check: infer the conventions, try many mazes, give the program the benefit of every doubt, and report.

import { inferFrame } from './call/frames.js';
import { type Fit, inferFit } from './call/infer.js';
import { choicesOf, conventionsOf } from './choices.js';
import { type Case, faultOf, isWrongAtAnyCost, showingOf, witnessOf } from './explain/witness.js';
import { judge, shortestPath, type Trial } from './judge/judge.js';
import { bestReading, faultsIn, promiseOf, writtenCostModel } from './judge/rules.js';
import type { BareTrial, Bench } from './trials/bench.js';
import { trapMazes } from './trials/mazes.js';
import type { Choice, ConventionName, Report } from './types.js';
import { needing } from './uncallable/failure.js';
import { hasSameEnds } from './ways.js';

const SAME_ENDS = 10;
const ROUND = 300;
const MOST_HUNG = 3;
const ODD_COST = /\b1\.[1-35-9]|(if|\?).*(else|:) *(2|3|15|20)\b|\b(2|3|15|20) if\b/;
const TESTS_FOR_SAME_ENDS =
  /\b(start|src|source)\w*\s*===?\s*(goal|end|target|dest)|\b(goal|end|target|dest)\w*\s*===?\s*(start|src|source)/i;

const summary = (found: Case) => ({
  conventions: conventionsOf(found),
  choices: choicesOf(found),
  tried: found.bench.tried,
});

function asking(found: Case, name: ConventionName): Report {
  const { choices, ...rest } = summary(found);
  return {
    verdict: 'unclear',
    ...rest,
    choices,
    question: choices.find((choice) => choice.name === name) as Choice,
  };
}

/** Another way to call the same search, under which most of these faults are none. */
async function kinderCase(found: Case, faults: BareTrial[], trials: BareTrial[]) {
  const { bench } = found;
  const [worst] = [...faults].sort((a, b) => Number(a.outcome.hung ?? 0) - Number(b.outcome.hung ?? 0));
  const solved = trials.findLast(
    (trial) => !faults.includes(trial) && shortestPath(trial.maze, found.rules).length > 4,
  );
  const few = [solved ?? worst, worst, faults[faults.length >> 1]].map(({ bare }) => bare);
  for (const way of worst.outcome.silent ? [] : bench.subject.rivals(found.way)) {
    let passed = 0;
    for (const maze of few) {
      const [trial] = bench.isOverdue ? [] : await bench.attempt(way, [maze]);
      if (!trial || faultsIn([trial], found).length > 0) break;
      passed++;
    }
    if (passed < few.length) continue;
    const again = await bench.attempt(
      way,
      trials.map(({ bare }) => bare),
      'brief',
      MOST_HUNG,
    );
    const isKinder =
      faultsIn(again, found).length < faultsIn(trials.slice(0, again.length), found).length / 2;
    if (isKinder) return { way, trials: again };
  }
  return undefined;
}

/** What must be known before these faults can be called the program's. */
function doubtAbout(found: Case, fit: Fit, faults: BareTrial[]): ConventionName | undefined {
  const { bench, way, reader, rules } = found;
  const { given } = bench;
  const verdicts = faults.map((trial) => judge(trial, reader, rules)?.verdict);
  if (fit.score < 0.7 && !given.coordinates && !verdicts.includes('throws') && !verdicts.includes('hangs'))
    return 'coordinates';
  if (verdicts.some((verdict) => verdict !== 'longer')) return undefined;
  if (!promiseOf(bench, way)) return 'promise';
  const isSettled = isCostKnown(found) || faults.some((trial) => isWrongAtAnyCost(found, trial));
  return isSettled ? undefined : 'costModel';
}

function isCostKnown({ bench: { given, subject }, rules }: Case): boolean {
  if (rules.diagonal === 'never' || given.costModel) return true;
  return writtenCostModel(subject.code) === rules.costModel && !ODD_COST.test(subject.code);
}

/** Nothing, if the faults were only slowness. */
async function accusation(found: Case, fit: Fit, all: BareTrial[]): Promise<Report | undefined> {
  const { bench, way, reader, rules } = found;
  // Where it is unclear what the search promises, a fault of another kind needs no question.
  const unasked = promiseOf(bench, way)
    ? []
    : all.filter((trial) => judge(trial, reader, rules)?.verdict !== 'longer');
  const faults = unasked.length > 0 ? unasked : all;
  const missing = faults.find(({ outcome }) => outcome.missing)?.outcome.missing;
  if (missing) return needing(missing, way.call);
  const doubt = doubtAbout(found, fit, faults);
  if (doubt) return asking(found, doubt);
  bench.enter('shrinking', 0.8);
  // The best maze to show is one that does not depend on the cost of a diagonal. A root may be the estimate's alone.
  const isRoot = !bench.given.costModel && found.rules.costModel === 'exact';
  const others = isCostKnown(found) ? (isRoot ? ['moves' as const] : []) : undefined;
  const sure = faults.filter((trial) => isWrongAtAnyCost(found, trial, others));
  const holds = (trial: Trial) => sure.length === 0 || isWrongAtAnyCost(found, trial, others);
  const witness = await witnessOf(found, sure.length > 0 ? sure : faults, holds);
  return witness && { ...summary(found), ...(await faultOf(found, witness, faults)) };
}

export async function examine(bench: Bench): Promise<Report> {
  bench.enter('inferring', 0);
  const fit = await inferFit(bench);
  if ('verdict' in fit) return fit;
  bench.enter('testing', 0.1);
  const { frame, isSure } = await inferFrame(bench, fit);
  let way = { ...fit.way, frame };
  // A program that tests for a start on its goal has decided what to answer then.
  const hasDecided = TESTS_FOR_SAME_ENDS.test(bench.subject.code);
  const readers = fit.readers.map((reader) => (hasDecided ? { ...reader, isPlain: false } : reader));
  const caseOf = (tried: Trial[]): Case => ({ bench, way, ...bestReading(bench, way, readers, tried) });
  let found = caseOf([]);
  // The mark for a wall may be a constant of that module's.
  if (fit.leaks && bench.subject.missing) return needing(bench.subject.missing, way.call);
  if (fit.leaks && !bench.given.wall) return asking(found, 'wall');
  if (!isSure) return asking(found, 'border');

  // A start on its goal comes last, so that it hides no fault that teaches more.
  const mazes = [...trapMazes(way, bench.mostMazes)];
  const last = mazes.filter(hasSameEnds);
  let waiting = mazes.filter((maze) => !hasSameEnds(maze));
  let trials: BareTrial[] = [];
  for (let rounds = 0, isLast = false; !isLast; rounds++) {
    isLast = waiting.length === 0 || (rounds > 0 && bench.isLate);
    const next = isLast ? last.slice(0, bench.isLate ? SAME_ENDS : undefined) : waiting.slice(0, ROUND);
    const round = await bench.attempt(way, next, 'brief', MOST_HUNG);
    waiting = waiting.slice(round.length);
    trials.push(...round);
    bench.tried = trials.length;
    bench.enter('testing', 0.1 + (0.9 * trials.length) / mazes.length);
    if (rounds > 0 && faultsIn(round, found).length === 0) continue;
    found = caseOf(trials);
    let faults = faultsIn(trials, found);
    const kinder = faults.length > 0 && (await kinderCase(found, faults, trials));
    if (kinder) {
      ({ way, trials } = kinder);
      found = caseOf(trials);
      faults = faultsIn(trials, found);
    }
    if (faults.length === 0) continue;
    const report = await accusation(found, fit, faults);
    if (report) return report;
    // It is slow, not endless: the rest of the time goes on mazes that it can finish.
    const tooLarge = Math.min(...faults.map(({ bare }) => bare.costs.length));
    trials = trials.filter(({ outcome }) => !outcome.hung);
    waiting = waiting.filter(({ costs }) => costs.length < tooLarge);
    bench.tried = trials.length;
    bench.enter('testing', 0);
    const others = faultsIn(trials, found);
    const otherReport = others.length > 0 && (await accusation(found, fit, others));
    if (otherReport) return otherReport;
  }

  const length = ({ maze }: Trial) => shortestPath(maze, found.rules).length;
  const [longest] = trials.slice(0, ROUND).sort((a, b) => length(b) - length(a));
  if (!longest) return { verdict: 'uncallable', reason: 'hangs', call: way.call };
  return { verdict: 'passes', ...summary(found), ...(await showingOf(found, longest)) };
}
