// The cause of a fault: one that the answer itself shows, or that an experiment bears out.
import { isInside } from '../../../model/cells.js';
import type { Maze, Point } from '../../../model/types.js';
import { costOf, shortestPath } from '../judge/costs.js';
import { type Finding, judge } from '../judge/judge.js';
import { faultsIn, type ResultReading } from '../judge/rules.js';
import { isStep } from '../read/readers.js';
import type { BareTrial, Bench } from '../trials/bench.js';
import { SEALED } from '../trials/mazes.js';
import type { Cause, Likeness } from '../types.js';
import { hasSameEnds, isFree, padded, type Way, withBorder } from '../ways.js';
import { ignoresPrices, matchingMistakes } from './matching.js';

/** `alike` are the faults with the witness's verdict, and `trials` all that were made. */
type Evidence = ResultReading & {
  bench: Bench;
  way: Way;
  witness: BareTrial;
  alike: BareTrial[];
  trials: BareTrial[];
};

export const LESSON_OF_CAUSE: Record<Cause, string> = {
  overestimate: 'guarantee',
  squared: 'guarantee',
  'no-reparent': 'mistakes',
  'stop-on-sight': 'mistakes',
  'g-is-distance': 'mistakes',
  'ignores-g': 'f-g-h',
  'ignores-prices': 'terrain',
  'not-cheapest-first': 'f-g-h',
  tie: 'f-g-h',
  edge: 'first-paths',
  'non-square': 'first-paths',
  'no-path': 'first-paths',
  'start-is-goal': 'first-paths',
  'through-wall': 'first-paths',
  corner: 'diagonals',
  'broken-path': 'f-g-h',
  'gives-up': 'f-g-h',
  revisits: 'f-g-h',
  exception: 'mistakes',
};

/** Whether the witness and some more of the faults all go when their mazes are changed so. */
async function isMendedBy(evidence: Evidence, change: (maze: Maze) => Maze): Promise<boolean> {
  const { bench, way, witness, alike } = evidence;
  const smallest = [...alike].sort((a, b) => a.bare.costs.length - b.bare.costs.length).slice(0, 4);
  for (const { bare, outcome } of [witness, ...smallest]) {
    const changed = outcome.silent ? [] : await bench.attempt(way, [change(bare)]);
    if (changed.length === 0 ? bare === witness.bare : faultsIn(changed, evidence).length > 0) return false;
  }
  return true;
}

async function causeInShape(evidence: Evidence): Promise<Cause | undefined> {
  const squared = (maze: Maze) => {
    const side = Math.max(maze.width, maze.height);
    return padded(maze, { width: side, height: side });
  };
  const isOblong = evidence.alike.every(({ maze }) => maze.width !== maze.height);
  if (isOblong && (await isMendedBy(evidence, squared))) return 'non-square';
  return (await isMendedBy(evidence, withBorder)) ? 'edge' : undefined;
}

/** With no wall in the way, even the worst estimate leads to the goal without a step back. */
function wandersOnOpenFloor({ alike, reader, rules }: Evidence): boolean {
  const isUsual = !rules.board && !rules.tariff;
  return alike.some(({ bare, maze, outcome }) => {
    const { path = [], cost = costOf(path, rules) } = reader.read(outcome, maze);
    const withoutDiagonals = shortestPath(maze, { diagonal: 'never', costModel: 'exact' }).length - 1;
    return isUsual && bare.costs.every((price) => price === 1) && cost > withoutDiagonals + 0.5;
  });
}

const SQUARES = /\*\*\s*2\b|pow\(.*,\s*2\)|\b(\w+)\s*\*\s*\1\b/;
const ROOTS = /sqrt\((?!2\))|\*\*\s*\(?(0?\.5|1\s*\/\s*2)|hypot|,\s*0?\.5\)/;
const MULTIPLIES =
  /\b([2-9]|[1-9]\d+)(\.\d+)?\s*\*\s*\(?(\w+\.)?(h\b|heur|estim|manh|abs)|(heur|estim|manh|\bh\b)\w*(\(.*\))?\s*\*\s*([2-9]|[1-9]\d+)\b/i;

const ENOUGH_TO_RUSH = 12;
/** These all rush at the goal, often along the very same paths. The words for `ignores-g` are true of each. */
const RUSHING: Partial<Record<Cause, (code: string) => boolean>> = {
  squared: (code) => SQUARES.test(code) && !ROOTS.test(code),
  overestimate: (code) => MULTIPLIES.test(code),
  'ignores-g': () => true,
};

/** The code is only read to choose among causes that the experiment bore out equally. */
function whyLonger(evidence: Evidence): { cause?: Cause; likeness?: Likeness } {
  const { bench, trials } = evidence;
  const matches = matchingMistakes(trials, evidence, !!bench.given.costModel);
  if (matches.length === 1) return matches[0];
  // On a few mazes a mild overestimate looks just the same.
  const isRushing = matches.every(({ cause, likeness }) => cause in RUSHING && likeness.of >= ENOUGH_TO_RUSH);
  const [chosen] = Object.entries(isRushing ? RUSHING : {}).flatMap(([cause, shows]) =>
    matches.filter((match) => match.cause === cause && shows(bench.subject.code)),
  );
  return chosen ?? { cause: wandersOnOpenFloor(evidence) ? 'not-cheapest-first' : undefined };
}

function causeInPath(maze: Maze, path: Point[], at = 0): Cause | undefined {
  const [from, to] = [path[at - 1], path[at]];
  if (!to) return undefined;
  if (!from) return 'broken-path';
  if (!isInside(maze, to)) return 'edge';
  if (!isStep(from, to)) return 'broken-path';
  return isFree(maze, to) ? 'corner' : 'through-wall';
}

/** Where the goal is out of reach no path is traced back, so a loop there is the search's own. */
async function loopsInSearch({ bench, way, witness, rules }: Evidence): Promise<boolean> {
  if (shortestPath(witness.maze, rules).length === 0) return true;
  const sealed = witness.outcome.silent ? [] : await bench.attempt(way, SEALED, 'brief', 1);
  return sealed.some(({ outcome }) => outcome.hung);
}

export async function causeOf(evidence: Evidence): Promise<{ cause?: Cause; likeness?: Likeness }> {
  const { witness, alike, reader, rules } = evidence;
  const { maze, outcome } = witness;
  const { verdict, at } = judge(witness, reader, rules) as Finding;
  if (ignoresPrices(evidence.trials, evidence)) return { cause: 'ignores-prices' };
  if (verdict === 'throws' && /not supported between|unorderable/.test(outcome.thrown?.message ?? ''))
    return { cause: 'tie' };
  // A few longer paths may all be in oblong mazes by chance, or change with the order in which a set lists cells.
  const shape = verdict !== 'longer' || alike.length > 10 ? await causeInShape(evidence) : undefined;
  if (shape) return { cause: shape };
  if (hasSameEnds(maze)) return { cause: 'start-is-goal' };
  if (verdict === 'longer') return whyLonger(evidence);
  if (verdict === 'missed') return { cause: 'gives-up' };
  if (verdict === 'hangs') return { cause: (await loopsInSearch(evidence)) ? 'revisits' : undefined };
  const worksElsewhere = evidence.trials.some(
    (trial) => !judge(trial, reader, rules) && reader.read(trial.outcome, trial.maze).path,
  );
  const exception = worksElsewhere ? 'exception' : undefined;
  const cause =
    verdict === 'throws' ? exception : causeInPath(maze, reader.read(outcome, maze).path ?? [], at);
  const isSealed = shortestPath(maze, rules).length === 0;
  return {
    cause: isSealed && (!cause || cause === 'exception' || cause === 'broken-path') ? 'no-path' : cause,
  };
}
