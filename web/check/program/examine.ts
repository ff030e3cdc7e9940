// A whole check: infer the conventions, try many mazes, give the program the benefit of every doubt, and report.
import { settledProgram } from './answering.js';
import { inferFrame } from './call/frames.js';
import { type Fit, inferFit } from './call/infer.js';
import { askingAbout, NONE_OF_THESE, summaryOf } from './choices.js';
import { type Case, faultOf, showingOf, witnessOf } from './explain/witness.js';
import { informedness } from './informed/index.js';
import { claimIn, kinderCall, openConvention, unconfirmedRule } from './judge/doubts.js';
import { judge, shortestPath } from './judge/judge.js';
import { bestReading, faultsIn, type Premises, writtenCostModel } from './judge/rules.js';
import type { Reader } from './read/readers.js';
import { type Conclusion, testedOnTerrain } from './terrain/index.js';
import type { BareTrial, Bench } from './trials/bench.js';
import { isLargeTrial, MOST_HUNG, Rounds } from './trials/rounds.js';
import type { Report } from './types.js';
import { needing } from './uncallable/failure.js';
import type { Way } from './ways.js';

/** As many longer paths are enough to test a cause on. */
const ENOUGH_LONGER = 20;
const TESTS_FOR_SAME_ENDS =
  /\b(start|src|source)\w*\s*===?\s*(goal|end|target|dest)|\b(goal|end|target|dest)\w*\s*===?\s*(start|src|source)/i;

const verdictOn = (trial: BareTrial, { reader, rules }: Case) => judge(trial, reader, rules)?.verdict;

/** To fail on a large maze, other than by a longer path, may only show a limit on the size that is written in the code. */
const mayBeTooLarge = (trial: BareTrial, found: Case) =>
  isLargeTrial(trial.bare, found.way) && (verdictOn(trial, found) ?? 'longer') !== 'longer';

function caseOf(bench: Bench, way: Way, readers: Reader[], trials: BareTrial[]): Case {
  const promise = claimIn({ bench, way }) === 'any-path' ? 'any-path' : 'shortest';
  const premises: Premises = {
    given: bench.given,
    promise,
    likelyCost: writtenCostModel(bench.subject.code),
  };
  const read = (some: BareTrial[]): Case => ({ bench, way, ...bestReading(some, readers, premises) });
  const onUsual = read(trials.filter(({ bare }) => !isLargeTrial(bare, way)));
  const telling = trials.filter((trial) => !mayBeTooLarge(trial, onUsual));
  return faultsIn(telling, onUsual).some(({ bare }) => isLargeTrial(bare, way)) ? read(telling) : onUsual;
}

/** Sees whether the search is informed, and lends the program to the caller before the verdict ends it. */
async function concluded({ found, trials, report }: Conclusion): Promise<Report> {
  if (report.verdict === 'unclear' || report.verdict === 'uncallable') return report;
  const findsPaths = report.verdict === 'passes' || report.verdict === 'longer';
  const whole = { ...report, ...(findsPaths && (await informedness(found))) };
  await found.bench.options.onSettled?.(settledProgram(found, trials));
  return whole;
}

/** Nothing, if the faults do not show again. They are then forgotten. */
async function accusation(
  found: Case,
  fit: Fit,
  rounds: Rounds,
  all: BareTrial[],
): Promise<Report | undefined> {
  const { bench, way } = found;
  // Where it is unclear what the search promises, a fault of another kind needs no question.
  const unasked =
    claimIn(found) === 'shortest' ? [] : all.filter((trial) => verdictOn(trial, found) !== 'longer');
  const faults = unasked.length > 0 ? unasked : all;
  const missing = faults.find(({ outcome }) => outcome.missing)?.outcome.missing;
  if (missing) return needing(missing, way.call);
  const doubt = await openConvention(found, fit.score, faults, rounds.trials);
  if (doubt) return askingAbout(found, doubt);
  bench.isShort = false;
  bench.enter('shrinking', 0.8);
  const { witness, unconfirmed } = await witnessOf(found, faults, rounds.trials);
  if (witness) {
    if (mayBeTooLarge(witness, found) && !bench.given.sizes) return askingAbout(found, 'sizes');
    return { ...summaryOf(found), ...(await faultOf(found, witness, faults, rounds.trials)) };
  }
  const hung = unconfirmed.filter(({ outcome }) => outcome.hung);
  if (hung.length > 0) rounds.leaveOut(Math.min(...hung.map(({ bare }) => bare.costs.length)));
  rounds.forget(unconfirmed);
  bench.enter('testing', 0);
  return undefined;
}

async function acquittal(found: Case, rounds: Rounds): Promise<Report> {
  const question = rounds.hasEnough ? unconfirmedRule(found, rounds.trials) : 'time';
  if (question) return askingAbout(found, question);
  const length = ({ maze }: BareTrial) => shortestPath(maze, found.rules).length;
  const shown = rounds.trials.slice(0, 100).filter(({ bare }) => !isLargeTrial(bare, found.way));
  const [longest] = shown.sort((a, b) => length(b) - length(a));
  const largest = Math.max(...rounds.trials.flatMap(({ bare }) => [bare.width, bare.height]));
  return {
    verdict: 'passes',
    ...summaryOf(found),
    ...(await showingOf(found, longest)),
    largest,
    isSlow: rounds.isSlow,
  };
}

/** More mazes could still change what is said of these faults: the rules that they are shown under, or their cause. */
function isRipe(found: Case, rounds: Rounds, faults: BareTrial[]): boolean {
  const verdicts = faults
    .filter((trial) => !mayBeTooLarge(trial, found))
    .map((trial) => verdictOn(trial, found));
  if (rounds.isOver || verdicts.filter((verdict) => verdict === 'hangs').length >= MOST_HUNG - 1) return true;
  return (
    rounds.hasEnough && (verdicts.length >= ENOUGH_LONGER || verdicts.some((verdict) => verdict !== 'longer'))
  );
}

async function tested(bench: Bench, fit: Fit, rounds: Rounds, readers: Reader[]): Promise<Conclusion> {
  let found = caseOf(bench, rounds.way, readers, []);
  let faults: BareTrial[] = [];
  const reconsider = () => {
    found = caseOf(bench, rounds.way, readers, rounds.trials);
    faults = faultsIn(rounds.trials, found);
  };
  while (!rounds.isOver) {
    bench.isShort = faults.length === 0 && !rounds.hasEnough;
    const isFirst = rounds.trials.length === 0;
    const fresh = faultsIn(await rounds.next(), found);
    const isNews = fresh.length > 0 && faults.length === 0;
    faults = [...faults, ...fresh];
    // Looking for rules takes time, so between the first fault and the verdict the same ones serve.
    if (isFirst || isNews || (faults.length > 0 && isRipe(found, rounds, faults))) reconsider();
    bench.enter('testing', 0.1 + (0.7 * rounds.trials.length) / rounds.total);
    if (faults.length === 0 || !isRipe(found, rounds, faults)) continue;
    const kinder = await kinderCall(found, faults, rounds.trials);
    if (kinder) {
      rounds.restart(kinder.way, kinder.trials);
      reconsider();
    }
    while (faults.length > 0 && isRipe(found, rounds, faults)) {
      const sure = faults.filter((trial) => !mayBeTooLarge(trial, found));
      const report = await accusation(found, fit, rounds, sure.length > 0 ? sure : faults);
      if (report) return { found, trials: rounds.trials, report };
      reconsider();
    }
  }
  return { found, trials: rounds.trials, report: await acquittal(found, rounds) };
}

export async function examine(bench: Bench): Promise<Report> {
  if (Object.values(bench.given).includes(NONE_OF_THESE))
    return { verdict: 'uncallable', reason: 'none-of-these' };
  bench.enter('inferring', 0);
  const fit = await inferFit(bench);
  if ('verdict' in fit) return fit;
  if (fit.failed) {
    const found = caseOf(bench, fit.way, fit.readers, []);
    bench.tried = 1;
    const fault = await faultOf(found, fit.failed, [fit.failed]);
    return concluded({ found, trials: [], report: { ...summaryOf(found), ...fault } });
  }
  bench.isShort = true;
  bench.enter('testing', 0.1);
  const { frame, isSure } = await inferFrame(bench, fit);
  const way = { ...fit.way, frame };
  // A program that tests for a start on its goal has decided what to answer then.
  const hasDecided = TESTS_FOR_SAME_ENDS.test(bench.subject.code);
  const readers = fit.readers.map((reader) => (hasDecided ? { ...reader, isPlain: false } : reader));
  // The mark for a wall may be a constant of that module's.
  if (fit.leaks && bench.subject.missing) return needing(bench.subject.missing, way.call);
  const question = fit.leaks && !bench.given.wall ? 'wall' : isSure ? undefined : 'border';
  if (question) return askingAbout(caseOf(bench, way, readers, []), question);
  return concluded(await testedOnTerrain(await tested(bench, fit, new Rounds(bench, way), readers)));
}
