// Why a path came out longer than the shortest. A setting that merely could be at fault is not blamed: each is tried on the maze.
import { isBasic, traitsOf } from '../model/algorithms.js';
import { isAbove } from '../model/same-score.js';
import { type Deadline, inSlices } from '../model/slices.js';
import type { Options, Point, Result } from '../model/types.js';
import { costField } from '../solver/pathfinder.js';
import type { Doubt } from '../solver/trace/types.js';
import type { Drawing } from './drawing.js';
import { Run } from './run.js';

/** A doubt, with the mistakes told apart. */
export type Suspect = Exclude<Doubt, 'mistakes'> | Required<Options>['mistakes'][number];

/** What weight × h does on the shortest path. */
export type EstimateFlaw =
  /** So far above the true cost that the goal is taken before this cell. */
  | { kind: 'overestimate'; cell: Point; estimate: number; remaining: number }
  /** It falls by more than a move costs, which lets a cell be closed before its cheapest way is found. */
  | { kind: 'inconsistent'; from: Point; to: Point; fall: number; cost: number };

export type Blame = { culprits: Suspect[]; flaw?: EstimateFlaw };

/** A search that found a path, and the shorter one that it missed. */
type Miss = { drawing: Drawing; options: Required<Options>; doubts: Doubt[]; found: Result; best: Result };

/** Work that stops at each `yield`, to be given its next deadline. */
type Work<Outcome> = Generator<void, Outcome, Deadline>;

function* costWithout({ drawing, options }: Miss, removed: Suspect[]): Work<number> {
  const run = new Run(drawing, {
    ...options,
    weight: removed.includes('weight') ? 1 : options.weight,
    heuristic: removed.includes('heuristic') ? 'auto' : options.heuristic,
    mistakes: options.mistakes.filter((mistake) => !removed.includes(mistake)),
  });
  try {
    while (!run.measure(yield));
    if (!run.result) throw run.error;
    return run.result.cost;
  } finally {
    run.release();
  }
}

/** The settings without which the path is cheaper. Where none is needed, those that each suffice. */
function* settingsAtFault(miss: Miss): Work<Suspect[]> {
  const { options, doubts, found, best } = miss;
  const settings = doubts.flatMap((doubt): readonly Suspect[] =>
    doubt === 'mistakes' ? options.mistakes : doubt === 'algorithm' ? [] : [doubt],
  );
  const inexact = doubts.includes('algorithm');
  if (settings.length === 0) return ['algorithm'];
  if (settings.length === 1 && !inexact) return settings;
  const withoutAny = inexact ? yield* costWithout(miss, settings) : best.cost;
  const algorithm: Suspect[] = isAbove(withoutAny, best.cost) ? ['algorithm'] : [];
  const needed: Suspect[] = [];
  for (const setting of settings)
    if (isAbove(found.cost, yield* costWithout(miss, [setting]))) needed.push(setting);
  if (needed.length > 0 || !isAbove(found.cost, withoutAny)) return [...algorithm, ...needed];
  const enough: Suspect[] = [];
  for (const setting of settings) {
    const others = settings.filter((other) => other !== setting);
    if (isAbove(yield* costWithout(miss, others), withoutAny)) enough.push(setting);
  }
  return [...algorithm, ...(enough.length > 0 ? enough : settings)];
}

const lengthOf = ({ path }: Result, slant: number) =>
  path.slice(1).reduce((sum, { x, y }, i) => sum + (x !== path[i].x && y !== path[i].y ? slant : 1), 0);

/** A queue counts moves. A cost is a length times a mean price, so one of those two is too high. */
function costsAtFault({ options, doubts, found, best }: Miss): Suspect[] {
  if (!doubts.includes('diagonal')) return ['terrain'];
  const slant = options.costModel === 'textbook' ? 1.4 : Math.SQRT2;
  const [length, bestLength] = [lengthOf(found, slant), lengthOf(best, slant)];
  const culprits: Suspect[] = isAbove(length, bestLength) ? ['diagonal'] : [];
  const dearer = doubts.includes('terrain') && isAbove(found.cost / length, best.cost / bestLength);
  return dearer ? [...culprits, 'terrain'] : culprits;
}

/**
 * Were closed cells opened again, A* would end on the dearer path only if some cell of the shortest had an f
 * as high as that path's cost. If none has, a cell was closed too early, which takes an inconsistent move.
 */
function* flawOfEstimate({ drawing, options, found, best }: Miss): Work<EstimateFlaw | undefined> {
  const field = costField(drawing.finder, drawing.query(options));
  const read = (cell: Point) => {
    const { estimate, remaining } = field.sample({ ...cell, width: 1, height: 1 }, 1);
    return { cell, estimate: estimate[0], remaining: remaining[0] };
  };
  try {
    const [start, ...rest] = best.path;
    const reachesStart = (cells: number) => field.advance(cells) || read(start).remaining < Infinity;
    let deadline = yield;
    while (!inSlices(deadline, reachesStart)) deadline = yield;
    let before = read(start);
    let drop: EstimateFlaw | undefined;
    for (const cell of rest) {
      const here = read(cell);
      if (!isAbove(found.cost, best.cost - here.remaining + here.estimate))
        return { kind: 'overestimate', ...here };
      const [fall, cost] = [before.estimate - here.estimate, before.remaining - here.remaining];
      if (isAbove(fall, cost)) drop ??= { kind: 'inconsistent', from: before.cell, to: cell, fall, cost };
      before = here;
      if (performance.now() >= deadline) deadline = yield;
    }
    // The reasoning holds for the plain loop alone.
    return isBasic(options.algorithm) && options.mistakes.length === 0 ? drop : undefined;
  } finally {
    field.dispose();
  }
}

export function* findBlame(miss: Miss): Work<Blame> {
  const { ranking } = traitsOf(miss.options.algorithm);
  const culprits = ranking === 'queue' ? costsAtFault(miss) : yield* settingsAtFault(miss);
  const misjudges =
    ranking === 'f' && culprits.some((culprit) => culprit === 'weight' || culprit === 'heuristic');
  return { culprits, flaw: misjudges ? yield* flawOfEstimate(miss) : undefined };
}
