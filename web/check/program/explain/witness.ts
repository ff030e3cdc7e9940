// From the mazes on which a program went wrong to one small one, and what it shows.
import type { Maze } from '../../../lib/types.js';
import { shrink, simplifications, withoutLine } from '../../shrink.js';
import { costOf, type Finding, judge, shortestPath, type Trial } from '../judge/judge.js';
import { COST_MODELS, type Reading } from '../judge/rules.js';
import type { BareTrial, Bench } from '../trials/bench.js';
import type { Fault, Showing } from '../types.js';
import { fitted, goalOf, hasSameEnds, isInside, padded, startOf, type Way, withBorder } from '../ways.js';
import { causeOf, LESSONS } from './causes.js';

export type Case = Reading & { bench: Bench; way: Way };

const SMALL_ENOUGH = 42;
/** A wrong path tells more than a failure where there is none to find. */
const TELLING: Finding['verdict'][] = ['illegal', 'throws', 'missed', 'longer', 'hangs'];

const findingOf = ({ reader, rules }: Reading, trial: Trial) => judge(trial, reader, rules);
/** A step over the edge of a narrow maze would look like a mere diagonal. */
const isOnlyDiagonal = (found: Reading, trial: Trial) =>
  findingOf(found, trial)?.verdict === 'illegal' &&
  judge(trial, found.reader, { ...found.rules, diagonal: 'always' })?.verdict !== 'illegal';
const isTrivial = ({ maze }: Trial) => hasSameEnds(maze);

/** Whether the answer is wrong whichever of these a diagonal costs. */
export const isWrongAtAnyCost = ({ reader, rules }: Reading, trial: Trial, models = COST_MODELS): boolean =>
  models.every((costModel) => judge(trial, reader, { ...rules, costModel }));

const keyOf = ({ width, costs, start, goals }: Maze) => JSON.stringify([width, costs.join(''), start, goals]);

/** A single row or column is a case of its own, which few programs are meant for. */
function* simpler(maze: Maze): Generator<Maze> {
  for (const each of lessened(maze)) if (each && Math.min(each.width, each.height) > 1) yield each;
}

function* lessened(maze: Maze): Generator<Maze | undefined> {
  // A square stays one only if it loses a row and a column at once.
  for (let y = 0; y < maze.height && maze.width === maze.height; y++) {
    const lower = withoutLine(maze, 'y', y);
    for (const x of new Set([y, 0, maze.width - 1])) yield lower && withoutLine(lower, 'x', x);
  }
  yield* simplifications(maze);
  // With an end a cell further in, the line that it stood on can go.
  for (const [axis, side] of [
    ['x', maze.width],
    ['y', maze.height],
  ] as const) {
    for (const [line, inner] of [
      [0, 1],
      [side - 1, side - 2],
    ]) {
      const [start, goal] = [startOf(maze), goalOf(maze)].map((end) =>
        end[axis] === line ? { ...end, [axis]: inner } : end,
      );
      const isFree = [start, goal].every(({ x, y }) => maze.costs[y * maze.width + x]);
      if (isFree) yield withoutLine({ ...maze, start, goals: [goal] }, axis, line);
    }
  }
}

async function shrunk(found: Case, trial: BareTrial, holds: (trial: Trial) => boolean): Promise<BareTrial> {
  const { bench, way } = found;
  const kindOf = (each: Trial) =>
    [
      findingOf(found, each)?.verdict,
      isOnlyDiagonal(found, each),
      isTrivial(each),
      shortestPath(each.maze, found.rules).length > 0,
    ].join();
  const shrinking = shrink(trial.bare, simpler);
  const known = new Map<string, BareTrial>();
  // A question takes far longer than a call, so the mazes that may come next go with this one. Not so if calls hang.
  const ahead = trial.outcome.hung ? 0 : bench.subject.shrinksAhead;
  let smallest = trial;
  for (let next = shrinking.next(); !next.done && !bench.isLate && !trial.outcome.silent; ) {
    const key = keyOf(next.value);
    if (!known.has(key) && fitted(next.value, way)) {
      const others = [...simpler(smallest.bare)].filter(
        (maze) => keyOf(maze) !== key && !known.has(keyOf(maze)),
      );
      const mazes = [next.value, ...others.slice(0, ahead)];
      for (const each of await bench.attempt(way, mazes, 'brief', 1)) known.set(keyOf(each.bare), each);
    }
    const tried = known.get(key);
    const isKept = tried !== undefined && kindOf(tried) === kindOf(trial) && holds(tried);
    if (isKept) smallest = tried;
    next = shrinking.next(isKept);
  }
  return smallest;
}

/** The smallest maze that shows the most telling of the faults. Nothing, if it does not fail again when given more time. */
export async function witnessOf(
  found: Case,
  faults: BareTrial[],
  holds: (trial: Trial) => boolean,
): Promise<BareTrial | undefined> {
  const rank = (trial: Trial) =>
    TELLING.indexOf((findingOf(found, trial) as Finding).verdict) +
    (isOnlyDiagonal(found, trial) ? 0.5 : 0) +
    (isTrivial(trial) ? 20 : shortestPath(trial.maze, found.rules).length > 0 ? 0 : 10);
  const sorted = [...faults].sort((a, b) => rank(a) - rank(b) || a.bare.costs.length - b.bare.costs.length);
  let best: BareTrial | undefined;
  for (const trial of sorted.filter((each) => rank(each) === rank(sorted[0])).slice(0, 12)) {
    const small = await shrunk(found, trial, holds);
    if (!best || small.bare.costs.length < best.bare.costs.length) best = small;
    if ((found.way.frame.fixed ? best.bare : best.maze).costs.length <= SMALL_ENOUGH) break;
  }
  if (!best || best.outcome.silent) return best;
  const [again] = await found.bench.attempt(found.way, [best.bare], 'patient');
  return findingOf(found, again) && again;
}

export async function showingOf(
  { bench, way, reader, rules }: Case,
  { bare, maze, outcome }: BareTrial,
): Promise<Showing> {
  const [traced] = outcome.silent ? [] : await bench.run([{ way, maze }], 'traced');
  // The walls that only fill a maze out to the program's own size are left off.
  const shown = way.frame.walled ? withBorder(bare) : bare;
  const reads = new Map((traced?.reads ?? []).map(([y, x]) => [`${x} ${y}`, { x, y }]));
  return {
    maze: shown,
    path: reader.read(outcome, maze).path ?? [],
    shortest: shortestPath(maze, rules),
    reads: [...reads.values()].filter((cell) => isInside(shown, cell)),
  };
}

export async function faultOf(
  found: Case,
  witness: BareTrial,
  faults: BareTrial[],
): Promise<Omit<Fault, 'conventions' | 'choices' | 'tried'>> {
  const { bench, way, reader, rules } = found;
  const { maze, bare, outcome } = witness;
  const finding = findingOf(found, witness) as Finding;
  const showing = await showingOf(found, witness);
  const goesIn = async (larger: Maze) => {
    const [trial] = outcome.silent ? [] : await bench.attempt(way, [larger]);
    return trial !== undefined && !findingOf(found, trial);
  };
  const alike = faults.filter((trial) => findingOf(found, trial)?.verdict === finding.verdict);
  const side = Math.max(bare.width, bare.height);
  // A few longer paths may all be in oblong mazes by chance, or change with the order in which a set lists cells.
  const isOfShape = finding.verdict !== 'longer' || alike.length > 10;
  const needsSquare =
    isOfShape &&
    alike.every((trial) => trial.maze.width !== trial.maze.height) &&
    (await goesIn(padded(bare, { width: side, height: side })));
  const needsBorder = isOfShape && !needsSquare && (await goesIn(withBorder(bare)));
  const thrown = outcome.thrown && {
    message: outcome.hung ? '' : outcome.thrown.message,
    line: outcome.thrown.line,
  };
  const cause = causeOf({
    ...finding,
    ...showing,
    thrown,
    rules,
    code: bench.subject.code,
    needsSquare,
    needsBorder,
  });
  const isWhole = finding.verdict === 'longer' && showing.path.length > 0;
  return {
    ...finding,
    ...showing,
    cause,
    lesson: LESSONS[cause],
    cost: isWhole ? costOf(showing.path, rules) : reader.read(outcome, maze).cost,
    best: showing.shortest.length > 0 ? costOf(showing.shortest, rules) : undefined,
    thrown,
  };
}
