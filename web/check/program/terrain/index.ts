// A program that is right on even ground is tried on mazes with prices.
import { askingAbout, conventionsOf, NONE_OF_THESE, summaryOf } from '../choices.js';
import { ignoresPrices, matchingMistakes } from '../explain/matching.js';
import { type Case, faultOf, showingOf, witnessOf } from '../explain/witness.js';
import { CHARGES, NAMED_COSTS, shortestPath } from '../judge/costs.js';
import { judge, type ProgramRules } from '../judge/judge.js';
import { faultsIn } from '../judge/rules.js';
import { marksOf } from '../outline/marks.js';
import type { BareTrial } from '../trials/bench.js';
import { sampleMazes } from '../trials/mazes.js';
import { MOST_HUNG, Rounds } from '../trials/rounds.js';
import type { Pass, Report, Unclear } from '../types.js';
import { hasSameEnds, withoutPrices } from '../ways.js';
import { demoHasPrices, isPlainlySpelled, spelledAs, spellingsOf } from './spellings.js';

/** A report, with the case and the trials that it rests on. */
export type Conclusion = { found: Case; trials: BareTrial[]; report: Report };

const SAMPLES = 40;
const ENOUGH_FAULTS = 30;
const MOST_MARKS = 8;
/** A scale of its own can look like a mistake on many mazes, so the match must be close. */
const CLOSE_MATCH = 0.8;

/** Every charge, with every cost of a diagonal: even ground seldom tells those apart. */
function openRules({ rules, bench }: Case): ProgramRules[] {
  if (rules.diagonal === 'never') return [{ ...rules, charge: 'entering' }];
  const models = new Set([rules.costModel, ...(rules.tariff || bench.given.costModel ? [] : NAMED_COSTS)]);
  return CHARGES.flatMap((charge) => [...models].map((costModel) => ({ ...rules, costModel, charge })));
}

/** Under the first rules that make every answer right, or else under those that come clearly nearest. */
function likeliestCase(found: Case, open: ProgramRules[], trials: BareTrial[]): Case {
  const cases = open.map((rules) => ({ ...found, rules }));
  const right = cases.find(({ reader, rules }) => trials.every((trial) => !judge(trial, reader, rules)));
  if (right) return right;
  const counts = cases.map((each, at) => faultsIn(trials, each).length * (at === 0 ? 1 : 2));
  return cases[counts.indexOf(Math.min(...counts))];
}

/** Whether it takes dear cells for floor: it neither fails on them, nor shuns them as walls. */
const crossesPrices = ({ reader, rules }: Case, trials: BareTrial[]) =>
  trials.every(
    (trial) => !judge(trial, reader, { ...rules, promise: 'any-path' }) || ignores(trial, reader, rules),
  );

const ignores = ({ maze, outcome }: BareTrial, reader: Case['reader'], rules: ProgramRules) =>
  !judge({ maze: withoutPrices(maze), outcome }, reader, { ...rules, charge: undefined });

/** The spelling of prices under which it goes wrong least, of those that it can take. */
async function pricedCase(found: Case, open: ProgramRules[]): Promise<Case | undefined> {
  const { bench } = found;
  let best: { priced: Case; faults: number } | undefined;
  for (const way of spellingsOf(bench.subject, found.way, !!bench.given.floor)) {
    const mazes = sampleMazes(way, SAMPLES);
    const flat =
      way.floor === found.way.floor ? [] : await bench.attempt(way, mazes.map(withoutPrices), 'patient', 1);
    if (faultsIn(flat, likeliestCase(found, open, flat)).length > 0) continue;
    const trials = await bench.attempt(way, mazes, 'patient', 1);
    const priced = likeliestCase({ ...found, way }, open, trials);
    // An adapter has agreed to take prices.
    if (bench.subject.declared) return priced;
    const faults = crossesPrices(priced, trials) ? faultsIn(trials, priced).length : Infinity;
    if (faults === 0) return priced;
    if (faults < (best?.faults ?? Infinity)) best = { priced, faults };
  }
  return best?.priced;
}

/** Whether it pays for a mark of its own, such as `~` for water. */
async function paysForOwnMark(found: Case): Promise<boolean> {
  const { bench, way, reader, rules } = found;
  const marks = marksOf(bench.subject.code, bench.subject.demo).filter(
    (mark) => typeof mark === typeof way.floor && mark !== way.wall && !way.prices?.includes(mark),
  );
  for (const mark of marks.slice(0, MOST_MARKS)) {
    const marked = spelledAs(way, way.floor, () => mark);
    const trials = await bench.attempt(marked, sampleMazes(marked, SAMPLES), 'brief', 1);
    if (crossesPrices(found, trials) && !trials.every((trial) => ignores(trial, reader, rules))) return true;
  }
  return false;
}

/** A search that ignores the prices that it was given is at fault only if it has no other way to get them. */
async function wasGivenPrices(found: Case): Promise<boolean> {
  const { way, bench } = found;
  const { subject, options } = bench;
  // Unasked, an adapter may drop the prices, and breadth-first search may be meant to count moves.
  if (!options.terrain && (subject.declared || /bfs|breadth/i.test(way.name))) return false;
  if (subject.declared || subject.placeOfPrices?.(way) === 'table') return true;
  return isPlainlySpelled(way) && !subject.keepsPricesApart?.(way) && !(await paysForOwnMark(found));
}

/** One that heeds prices may have a scale of its own, unless an adapter or its author rules that out, or a mistake matches. */
function isSurelyFaulty(found: Case, trials: BareTrial[]): boolean {
  const { subject, given } = found.bench;
  // Costs that were fitted on even ground are too rough for prices.
  if (found.rules.tariff) return false;
  if (given.surcharge) return given.surcharge === 'nothing';
  return (
    !!subject.declared ||
    matchingMistakes(trials, found, true).some(({ likeness }) => likeness.same >= CLOSE_MATCH * likeness.of)
  );
}

function askingAboutCosts(found: Case): Unclear {
  const asked = askingAbout(found, 'surcharge');
  const values = [...(found.rules.tariff ? [] : ['nothing']), 'other', NONE_OF_THESE];
  return { ...asked, question: { ...asked.question, values } };
}

async function passed(found: Case, rounds: Rounds, flat: Pass): Promise<Report> {
  if (!rounds.hasEnough) return askingAbout(found, 'time');
  const length = ({ maze }: BareTrial) => shortestPath(maze, found.rules).length;
  const [longest] = rounds.trials.slice(0, 100).sort((a, b) => length(b) - length(a));
  return { ...flat, ...summaryOf(found), ...(await showingOf(found, longest)) };
}

/** Nothing, if the program can't be given prices. */
async function pricedConclusion(flat: Conclusion, pass: Pass): Promise<Conclusion | undefined> {
  const { bench } = flat.found;
  const open = openRules(flat.found);
  bench.isShort = true;
  bench.renew('testing');
  let found = await pricedCase(flat.found, open);
  if (!found) return undefined;
  const rounds = new Rounds(bench, found.way);
  let faults: BareTrial[] = [];
  const hangs = () => faults.filter(({ outcome }) => outcome.hung).length;
  while (!rounds.isOver && faults.length < ENOUGH_FAULTS && hangs() < MOST_HUNG) {
    bench.isShort = !rounds.hasEnough;
    await rounds.next();
    found = likeliestCase(found, open, rounds.trials);
    faults = faultsIn(rounds.trials, found);
  }
  const { trials } = rounds;
  if (faults.length === 0) return { found, trials, report: await passed(found, rounds, pass) };
  if (
    !bench.subject.declared &&
    !crossesPrices(
      found,
      trials.filter(({ bare }) => !hasSameEnds(bare)),
    )
  )
    return undefined;
  if (ignoresPrices(trials, found)) {
    if (!(await wasGivenPrices(found))) return undefined;
  } else if (!isSurelyFaulty(found, trials)) {
    return bench.options.terrain ? { found, trials, report: askingAboutCosts(found) } : undefined;
  }
  bench.isShort = false;
  bench.renew('shrinking');
  const { witness } = await witnessOf(found, faults, trials);
  return (
    witness && {
      found,
      trials,
      report: { ...summaryOf(found), ...(await faultOf(found, witness, faults, trials)) },
    }
  );
}

/** Where nobody asked for terrain, a program that can't be given prices keeps its pass. */
export async function testedOnTerrain(flat: Conclusion): Promise<Conclusion> {
  const { found, report } = flat;
  const { bench, way, rules } = found;
  const { subject, options } = bench;
  const isWanted =
    options.terrain ?? (demoHasPrices(subject, way) || subject.placeOfPrices?.(way) === 'table');
  if (!isWanted || report.verdict !== 'passes' || rules.promise !== 'shortest') return flat;
  const priced = await pricedConclusion(flat, report);
  if (priced || !options.terrain) return priced ?? flat;
  return {
    ...flat,
    report: { verdict: 'uncallable', reason: 'no-prices', call: way.call, conventions: conventionsOf(found) },
  };
}
