// From the mazes on which a program went wrong to one small one, and what it shows.
import { isInside } from '../../../model/cells.js';
import { COST_MODELS } from '../../../model/options/schema.js';
import { CHARGES, costOf, NAMED_COSTS, type NamedCost, shortestPath } from '../judge/costs.js';
import { type Finding, judge, type Trial } from '../judge/judge.js';
import { faultsIn, type ResultReading, writtenCostModel } from '../judge/rules.js';
import type { BareTrial, Bench } from '../trials/bench.js';
import { SMALL_ENOUGH, snugMazes } from '../trials/mazes.js';
import type { Fault, Showing } from '../types.js';
import { fitted, hasSameEnds, type Way } from '../ways.js';
import { causeOf, LESSON_OF_CAUSE } from './causes.js';
import { shrunk } from './shrinking.js';

export type Case = ResultReading & { bench: Bench; way: Way };

const MOST_SHRUNK = 12;
const [MOST_SNUG, SNUG_AT_ONCE] = [400, 25];
/** A wrong path tells more than a failure where there is none to find. */
const TELLING: Finding['verdict'][] = ['illegal', 'throws', 'missed', 'longer', 'hangs'];

const findingOf = ({ reader, rules }: ResultReading, trial: Trial) => judge(trial, reader, rules);
/** A step over the edge of a narrow maze would look like a mere diagonal. */
const isOnlyDiagonal = (found: ResultReading, trial: Trial) =>
  findingOf(found, trial)?.verdict === 'illegal' &&
  judge(trial, found.reader, { ...found.rules, diagonal: 'always' })?.verdict !== 'illegal';

/** Lower for a fault that teaches more. A maze stays a witness while it shrinks only if this stays the same. */
function rankOf(found: ResultReading, trial: Trial): number | undefined {
  const finding = findingOf(found, trial);
  const oddity = hasSameEnds(trial.maze) ? 20 : shortestPath(trial.maze, found.rules).length > 0 ? 0 : 10;
  return finding && TELLING.indexOf(finding.verdict) + (isOnlyDiagonal(found, trial) ? 0.5 : 0) + oddity;
}

/**
 * No cost of a diagonal makes all the answers right, but its author has one in mind. So the maze to show is wrong
 * at the cost that the code spells out, or else at any cost, or else at those that suit the answers best.
 */
function testOfCosts({ bench, reader, rules }: Case, faults: BareTrial[], trials: Trial[]) {
  const isOpen =
    !bench.given.costModel && !rules.tariff && rules.diagonal !== 'never' && !rules.board?.touches;
  const under = (models: readonly NamedCost[]) =>
    (isOpen ? models : []).map((costModel) => ({ reader, rules: { ...rules, costModel } }));
  const isWrongUnder = (readings: ResultReading[]) => (trial: Trial) =>
    readings.every((each) => findingOf(each, trial));
  const isSpelled = rules.costModel !== 'moves' && writtenCostModel(bench.subject.code) === rules.costModel;
  const isSure = isWrongUnder(under(isSpelled ? COST_MODELS : NAMED_COSTS));
  // Where the cost is spelled out, a small maze teaches more than a large one that is wrong at other costs too.
  if (faults.some((trial) => isSure(trial) && (!isSpelled || trial.bare.costs.length <= SMALL_ENOUGH)))
    return isSure;
  const isLikely = isWrongUnder(
    under(NAMED_COSTS).filter((each) => faultsIn(trials, each).length <= 2 * faults.length),
  );
  return isSpelled || !faults.some(isLikely) ? () => true : isLikely;
}

/** Looks for the fault among a fixed number of small mazes. That is little work, so a slow machine may finish it too. */
async function smallWitness({ bench, way }: Case, isAlike: (trial: BareTrial) => boolean) {
  const waiting = snugMazes(way, MOST_SNUG);
  let witness: BareTrial | undefined;
  bench.isShort = true;
  while (!witness && waiting.length > 0 && !bench.isLate)
    witness = (await bench.attempt(way, waiting.splice(0, SNUG_AT_ONCE))).find(isAlike);
  witness &&= await shrunk(bench, way, witness, isAlike);
  bench.isShort = false;
  return witness;
}

/** The smallest maze that shows the most telling of the faults again, alone and with more time. Else, the faults that did not. */
export async function witnessOf(
  found: Case,
  faults: BareTrial[],
  trials: BareTrial[],
): Promise<{ witness?: BareTrial; unconfirmed: BareTrial[] }> {
  const { bench, way } = found;
  const holdsAtCost = testOfCosts(found, faults, trials);
  // Its author may have any charge in mind too.
  const holdsAtAll = (trial: BareTrial) =>
    holdsAtCost(trial) && CHARGES.every((charge) => judge(trial, found.reader, { ...found.rules, charge }));
  const holds = found.rules.charge && faults.some(holdsAtAll) ? holdsAtAll : holdsAtCost;
  const ranked = faults.filter(holds).map((trial) => ({ trial, rank: rankOf(found, trial) as number }));
  const rank = Math.min(...ranked.map((each) => each.rank));
  const telling = ranked
    .flatMap((each) => (each.rank === rank ? each.trial : []))
    .sort((a, b) => a.bare.costs.length - b.bare.costs.length)
    .slice(0, MOST_SHRUNK);
  const isAlike = (each: BareTrial) => !each.outcome.unreached && rankOf(found, each) === rank && holds(each);
  let best = telling[0];
  for (const trial of telling) {
    const small = await shrunk(bench, way, trial, isAlike);
    if (small.bare.costs.length <= best.bare.costs.length) best = small;
    if ((way.frame.fixed ? best.bare : best.maze).costs.length <= SMALL_ENOUGH || bench.isLate) break;
  }
  if (best.bare.costs.length > SMALL_ENOUGH && !best.outcome.hung)
    best = (await smallWitness(found, isAlike)) ?? best;
  // If the smallest maze that hangs only needed patience, the program is slow. Any other fault may come by chance.
  const chances = best.outcome.hung ? [best] : [...new Set([best, ...telling])];
  for (const { bare } of chances) {
    const [again] = await bench.attempt(way, [bare], 'patient');
    if (findingOf(found, again) && !!again.outcome.hung === !!best.outcome.hung)
      return { witness: again, unconfirmed: [] };
  }
  return { unconfirmed: telling };
}

export async function showingOf(
  { bench, way, reader, rules }: Case,
  { bare, maze, outcome }: BareTrial,
): Promise<Showing> {
  const [traced] = outcome.silent ? [] : await bench.run([{ way, maze }], 'traced');
  // The walls that only fill a maze out to the program's own size are left off.
  const shown = fitted(bare, { ...way, frame: { walled: way.frame.walled, square: false } }) ?? maze;
  const reads = new Map((traced?.reads ?? []).map(([y, x]) => [`${x} ${y}`, { x, y }]));
  const { path = [] } = reader.read(outcome, maze);
  const isLonger = judge({ maze, outcome }, reader, rules)?.verdict === 'longer';
  return {
    maze: shown,
    path,
    shortest: shortestPath(maze, rules, isLonger ? path : []),
    reads: [...reads.values()].filter((cell) => isInside(shown, cell)),
  };
}

/** `faults` and `trials` are what a cause is tested on. */
export async function faultOf(
  found: Case,
  witness: BareTrial,
  faults: BareTrial[],
  trials = faults,
): Promise<Omit<Fault, 'conventions' | 'choices' | 'tried' | 'informed'>> {
  const { reader, rules } = found;
  const { maze, outcome } = witness;
  const finding = findingOf(found, witness) as Finding;
  const showing = await showingOf(found, witness);
  const thrown = outcome.thrown && {
    message: outcome.hung ? '' : outcome.thrown.message,
    line: outcome.thrown.line,
  };
  const alike = faults.filter((trial) => findingOf(found, trial)?.verdict === finding.verdict);
  const { cause, likeness } = await causeOf({ ...found, witness, alike, trials });
  const isWhole = finding.verdict === 'longer' && showing.path.length > 0;
  return {
    ...finding,
    ...showing,
    cause,
    likeness,
    lesson: cause ? LESSON_OF_CAUSE[cause] : 'mistakes',
    cost: isWhole ? costOf(showing.path, rules, maze) : reader.read(outcome, maze).cost,
    best: showing.shortest.length > 0 ? costOf(showing.shortest, rules, maze) : undefined,
    thrown,
  };
}
