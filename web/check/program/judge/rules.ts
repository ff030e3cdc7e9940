// Finds the rules that a program plays by. It is at fault only if no rules make all its answers right.
import { COST_MODELS, DIAGONALS } from '../../../model/options/schema.js';
import type { Reader } from '../read/readers.js';
import type { Conventions, Surcharge, Tariff } from '../types.js';
import { hasSameEnds } from '../ways.js';
import { BOARDS, type TopologyMoves } from './boards.js';
import { DIAGONAL_LENGTHS, NAMED_COSTS, type NamedCost } from './costs.js';
import { type Finding, judge, type ProgramRules, type Trial } from './judge.js';
import { fittedTariff, type Unknowns } from './tariffs.js';

export type ResultReading = { reader: Reader; rules: ProgramRules };

/** The learner's answers, the promise, and the cost of a diagonal to show where several fit as well. */
export type Premises = {
  given: Partial<Conventions>;
  promise: ProgramRules['promise'];
  likelyCost?: NamedCost;
};

const SURCHARGES: Record<Conventions['surcharge'], Surcharge[]> = {
  nothing: [],
  turns: ['turn', 'angle'],
  direction: ['vertical'],
  other: [],
};

const WRITTEN: [NamedCost, RegExp][] = [
  ['exact', /1\.41|\b141|sqrt\(2(\.0)?\)|SQRT2|\b2\s*\*\*\s*0?\.5/],
  ['textbook', /\b1\.4\b|\b10\b.*\b14\b|\b14\b.*\b10\b/s],
  ['moves', /(\bg|_g|cost|dist|score|steps?)\w*(\[.*\]|\(.*\))? *\+=? *1(?![.\d]| if)/i],
  ['exact', /hypot|sqrt|\*\*\s*0?\.5/],
];

/** These say what the estimate takes a diagonal to cost, not what the search does. */
const OCTILE_ESTIMATES = /.*\b(min|max)\(.*/g;

/** The length of a diagonal that the code seems to spell out. Alone, it never rules another cost out. */
export const writtenCostModel = (code: string): NamedCost | undefined =>
  WRITTEN.find(([, pattern]) => pattern.test(code.replace(OCTILE_ESTIMATES, '')))?.[0];

export const faultsIn = <T extends Trial>(trials: T[], { reader, rules }: ResultReading): T[] =>
  trials.filter((trial) => judge(trial, reader, rules));

/** Other rules would not mend an exception or an endless loop. */
const isBreach = (finding?: Finding) => !!finding && !['throws', 'hangs'].includes(finding.verdict);
const obeys = (trials: Trial[], { reader, rules }: ResultReading) =>
  !trials.some((trial) => isBreach(judge(trial, reader, rules)));
const anyPath = ({ reader, rules }: ResultReading): ResultReading => ({
  reader,
  rules: { ...rules, promise: 'any-path' },
});

function leastWrong(readings: ResultReading[], weigh: (reading: ResultReading) => number): ResultReading {
  let [best, fewest] = [readings[0], Infinity];
  for (const reading of readings) {
    const faults = fewest === 0 ? 0 : weigh(reading);
    if (faults < fewest) [best, fewest] = [reading, faults];
  }
  return best;
}

function movesOn(kind: Conventions['board'], { diagonal }: Premises['given']): TopologyMoves[][] {
  const diagonals = diagonal ? [diagonal] : DIAGONALS;
  if (kind === 'square') return [diagonals.map((each) => ({ diagonal: each }))];
  return BOARDS.filter((board) => board.kind === kind).map((board) =>
    (board.touches ? (['always'] as const) : diagonals).map((each) => ({ diagonal: each, board })),
  );
}

const namedCost = ({ costModel }: Premises['given']) => (costModel === 'other' ? undefined : costModel);

/** The usual costs for these moves, the likeliest first. */
function usualRules(moves: TopologyMoves, { given, promise, likelyCost }: Premises): ProgramRules[] {
  const named = moves.board?.touches ? 'moves' : namedCost(given);
  const models = named
    ? [named]
    : moves.diagonal === 'never'
      ? ['exact' as const]
      : [likelyCost ?? 'exact', ...COST_MODELS];
  return [...new Set(models)].map((costModel) => ({ ...moves, costModel, promise }));
}

/** Of these moves, with the usual costs, those under which it is wrong least often. */
function nearestReading(
  trials: Trial[],
  readers: Reader[],
  moves: TopologyMoves[],
  premises: Premises,
): ResultReading {
  // Paths show their moves, whatever their length. A bare length shows both at once.
  const moving = moves.flatMap((each) =>
    readers.flatMap((reader) => {
      const readings = usualRules(each, premises).map((rules) => ({ reader, rules }));
      return reader.result === 'cost' ? readings : anyPath(readings[0]);
    }),
  );
  // Where a side has two cells, a step over the edge looks like a diagonal one.
  const roomy = trials.filter(({ maze }) => Math.min(maze.width, maze.height) > 2);
  const { reader, rules } = leastWrong(moving, (reading) => faultsIn(roomy, reading).length);
  // Another cost than the written one must explain the answers far better.
  return leastWrong(
    usualRules(rules, premises).map((each) => ({ reader, rules: each })),
    (each) => faultsIn(trials, each).length * (each.rules.costModel === premises.likelyCost ? 1 : 10),
  );
}

function unknownsOf({ diagonal, board }: TopologyMoves, given: Premises['given']): Unknowns[] {
  const named = diagonal === 'never' || board?.touches ? 'moves' : namedCost(given);
  const length = named && DIAGONAL_LENGTHS[named];
  const kinds = given.surcharge ? SURCHARGES[given.surcharge] : Object.values(SURCHARGES).flat();
  return [...(named ? [] : [undefined]), ...kinds].map((on) => ({ diagonal: length, on }));
}

/**
 * Stopping on sight loses only where three diagonals replace four straight moves, so at exactly 4/3 it merely ties.
 * A cost that fits at one unround point alone is such an accident, if the code spells out √2.
 */
const isCoincidence = ({ diagonal, surcharge }: Tariff, written?: NamedCost) =>
  Math.abs(surcharge?.amount ?? 0) < 1e-4 &&
  (written === 'exact' || written === 'textbook') &&
  diagonal !== Number(diagonal.toFixed(3));

/** These moves with costs that are not usual, but make every answer right. */
function withOtherCosts(
  trials: Trial[],
  reading: ResultReading,
  { given, likelyCost }: Premises,
): ResultReading | undefined {
  const { reader, rules } = reading;
  const answered = trials.filter((trial) => {
    const finding = judge(trial, reader, rules);
    return !finding || isBreach(finding);
  });
  // Small mazes that it got wrong rule most costs out at once.
  const wrong = new Set(
    faultsIn(answered, reading).sort((a, b) => a.maze.costs.length - b.maze.costs.length),
  );
  const telling = [...new Set([...wrong, ...answered])];
  const unknowns = unknownsOf(rules, given);
  const named = (unknowns[0] && !unknowns[0].diagonal && !given.costModel ? NAMED_COSTS : [])
    .map((costModel) => ({ reader, rules: { ...rules, costModel } }))
    .find((each) => obeys(telling, each));
  if (named) return named;
  for (const each of unknowns) {
    const tariff =
      reader.result === 'cost' && each.on ? undefined : fittedTariff(telling, reader, rules, each);
    if (tariff && (given.costModel || !isCoincidence(tariff, likelyCost)))
      return { reader, rules: { ...rules, tariff } };
  }
  return undefined;
}

/** Where the learner says that costs are unusual and none fit, a fault is shown under those that most answers have. */
function withDeclaredCosts(trials: Trial[], reading: ResultReading, { given }: Premises): ResultReading {
  const { reader, rules } = reading;
  const isSurcharged = SURCHARGES[given.surcharge ?? 'nothing'].length > 0;
  if (!isSurcharged && given.costModel !== 'other') return reading;
  const legal = trials.filter(
    (trial) => reader.result === 'cost' || !judge(trial, reader, anyPath(reading).rules),
  );
  const readings = unknownsOf(rules, given)
    .filter(({ on }) => !!on === isSurcharged)
    .map((each) => ({ reader, rules: { ...rules, tariff: fittedTariff(legal, reader, rules, each, true) } }));
  return leastWrong(readings, (each) => faultsIn(trials, each).length) ?? reading;
}

/** The most usual rules that all its answers obey or, if there are none, the rules to show its faults under. */
export function bestReading(all: Trial[], allReaders: Reader[], premises: Premises): ResultReading {
  const { given } = premises;
  const readers = allReaders.slice(0, 8);
  const usual = nearestReading(all, readers, movesOn(given.board ?? 'square', given).flat(), premises);
  const trials = all.filter(({ maze }) => !hasSameEnds(maze));
  if (obeys(trials, usual)) return usual;

  // On each board, the strictest moves under which no path is illegal or missed. Looser ones only add shorter paths.
  const kinds = given.board ? [given.board] : (['square', 'hex', 'wrapping'] as const);
  const open = kinds
    .flatMap((kind) => (kind === 'hex' && given.diagonal && !given.board ? [] : movesOn(kind, given)))
    .flatMap((choices) => {
      const readings = choices.flatMap((moves) =>
        readers.map((reader) => ({ reader, rules: usualRules(moves, premises)[0] })),
      );
      if (usual.reader.result === 'cost') return readings.filter(({ reader }) => reader === usual.reader);
      return readings.find((reading) => obeys(trials, anyPath(reading))) ?? [];
    })
    .map(({ reader, rules }) => nearestReading(trials, [reader], [rules], premises));
  let fitting = open.find((reading) => obeys(trials, reading));
  for (const reading of open) fitting ??= withOtherCosts(trials, reading, premises);
  const isLegal = usual.reader.result === 'cost' || obeys(trials, anyPath(usual));
  return fitting ?? withDeclaredCosts(trials, isLegal ? usual : (open[0] ?? usual), premises);
}
