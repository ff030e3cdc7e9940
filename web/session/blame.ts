// Why a path came out longer than the shortest. A setting that merely could be at fault is not blamed: each is tried.
import { countsMoves, isBasic, traitsOf } from '../model/algorithms.js';
import { isAbove } from '../model/same-score.js';
import { type Deadline, inSlices } from '../model/slices.js';
import type { Options, Point, Result } from '../model/types.js';
import { costField } from '../solver/pathfinder.js';
import type { Doubt } from '../solver/trace/types.js';
import type { AnyDrawing, ResultOf } from './any-drawing.js';
import type { Drawing } from './drawing.js';
import type { GraphDrawing } from './graph-drawing.js';
import { Run } from './run.js';

/** A doubt, with the mistakes told apart. */
export type Suspect = Exclude<Doubt, 'mistakes'> | Required<Options>['mistakes'][number];

/** A cell of the shortest path, or a node by its name. `estimate` is weight × h. */
type Stop = { cell: Point | string; estimate: number; remaining: number };

/** What weight × h does on the shortest path. */
export type EstimateFlaw =
  /** So far above the true cost that the goal is taken before this cell. */
  | ({ kind: 'overestimate' } & Stop)
  /** It falls by more than a move costs, which lets a cell be closed before its cheapest way is found. */
  | { kind: 'inconsistent'; from: Stop['cell']; to: Stop['cell']; fall: number; cost: number };

export type Blame = { culprits: Suspect[]; flaw?: EstimateFlaw };

/** A search that found a path, and the shorter one that it missed. */
type Miss<Drawn extends AnyDrawing = AnyDrawing> = {
  drawing: Drawn;
  options: Required<Options>;
  doubts: Doubt[];
  found: ResultOf<Drawn>;
  best: ResultOf<Drawn>;
};

const isOnMaze = (miss: Miss): miss is Miss<Drawing> => miss.drawing.kind === 'maze';

/** Work that stops at each `yield`, to be given its next deadline. */
type Work<Outcome> = Generator<void, Outcome, Deadline>;

function* resultWithout({ drawing, options }: Miss, removed: Suspect[]): Work<Miss['found']> {
  const safeHeuristic = drawing.kind === 'maze' ? 'auto' : 'zero';
  const run = new Run(drawing, {
    ...options,
    weight: removed.includes('weight') ? 1 : options.weight,
    heuristic: removed.includes('heuristic') ? safeHeuristic : options.heuristic,
    revisit: removed.includes('revisit') ? 'reopen' : options.revisit,
    mistakes: options.mistakes.filter((mistake) => !removed.includes(mistake)),
  });
  try {
    while (!run.measure(yield));
    if (!run.result) throw run.error;
    return run.result;
  } finally {
    run.release();
  }
}

function* costWithout(miss: Miss, removed: Suspect[]): Work<number> {
  return (yield* resultWithout(miss, removed)).cost;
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
function costsAtFault(miss: Miss): Suspect[] {
  if (!isOnMaze(miss) || !miss.doubts.includes('diagonal')) return ['terrain'];
  const { options, doubts, found, best } = miss;
  const slant = options.costModel === 'textbook' ? 1.4 : Math.SQRT2;
  const [length, bestLength] = [lengthOf(found, slant), lengthOf(best, slant)];
  const culprits: Suspect[] = isAbove(length, bestLength) ? ['diagonal'] : [];
  const dearer = doubts.includes('terrain') && isAbove(found.cost / length, best.cost / bestLength);
  return dearer ? [...culprits, 'terrain'] : culprits;
}

/** Deepening that takes a node once in a round can miss even the fewest moves. */
function* countingAtFault(miss: Miss): Work<Suspect[]> {
  const found = miss.doubts.includes('revisit') ? yield* resultWithout(miss, ['revisit']) : miss.found;
  if (found.status !== 'found') return ['revisit'];
  const culprits = isAbove(found.cost, miss.best.cost) ? costsAtFault({ ...miss, found }) : [];
  return isAbove(miss.found.cost, found.cost) ? [...culprits, 'revisit'] : culprits;
}

function* stopsInMaze({ drawing, options, best }: Miss<Drawing>): Work<Stop[]> {
  const field = costField(drawing.finder, drawing.query(options));
  const read = (cell: Point) => {
    const { estimate, remaining } = field.sample({ ...cell, width: 1, height: 1 }, 1);
    return { cell, estimate: estimate[0], remaining: remaining[0] };
  };
  try {
    const reachesStart = (cells: number) => field.advance(cells) || read(best.path[0]).remaining < Infinity;
    let deadline = yield;
    while (!inSlices(deadline, reachesStart)) deadline = yield;
    const stops: Stop[] = [];
    for (const cell of best.path) {
      stops.push(read(cell));
      if (performance.now() >= deadline) deadline = yield;
    }
    return stops;
  } finally {
    field.dispose();
  }
}

const estimateAt = ({ drawing: { graph, state }, options }: Miss<GraphDrawing>, name: string) =>
  options.weight * graph.nodes[state.nodeNamed(name)].h;

function stopsInGraph(miss: Miss<GraphDrawing>): Stop[] {
  const { drawing, options, best } = miss;
  const trace = drawing.search(options);
  const walked = trace.walk(best.path.map((name) => drawing.state.nodeNamed(name)));
  trace.dispose();
  return best.path.map((cell, at) => ({
    cell,
    estimate: estimateAt(miss, cell),
    remaining: best.cost - walked[at],
  }));
}

/**
 * Were closed cells opened again, A* would end on the dearer path only if some cell of the shortest had an f
 * as high as that path's. If none has, a cell was closed too early, which takes an inconsistent move.
 */
function* flawOfEstimate(miss: Miss): Work<EstimateFlaw | undefined> {
  const { options, found, best } = miss;
  const onGraph = miss as Miss<GraphDrawing>;
  const stops = isOnMaze(miss) ? yield* stopsInMaze(miss) : stopsInGraph(onGraph);
  // A graph's h need not be 0 at a goal.
  const lastF = found.cost + (isOnMaze(miss) ? 0 : estimateAt(onGraph, onGraph.found.path.at(-1) as string));
  // The start is taken whatever its f, but that f is the first round's bound.
  const deepens = traitsOf(options.algorithm).bound === 'f';
  const shunned = stops
    .slice(deepens ? 0 : 1)
    .find(({ estimate, remaining }) => !isAbove(lastF, best.cost - remaining + estimate));
  if (shunned) return { kind: 'overestimate', ...shunned };
  // The reasoning holds for the plain loop alone.
  if (deepens || !isBasic(options.algorithm) || options.mistakes.length > 0) return undefined;
  for (const [at, here] of stops.slice(1).entries()) {
    const before = stops[at];
    const [fall, cost] = [before.estimate - here.estimate, before.remaining - here.remaining];
    if (isAbove(fall, cost)) return { kind: 'inconsistent', from: before.cell, to: here.cell, fall, cost };
  }
  return undefined;
}

export function* findBlame(miss: Miss): Work<Blame> {
  const { algorithm } = miss.options;
  const { ranking, bound } = traitsOf(algorithm);
  const culprits = yield* countsMoves(algorithm) ? countingAtFault(miss) : settingsAtFault(miss);
  const ofEstimate: Suspect[] =
    ranking === 'f' ? ['weight', 'heuristic', 'revisit'] : ['weight', 'heuristic'];
  const misjudges =
    (ranking === 'f' || bound === 'f') && culprits.some((culprit) => ofEstimate.includes(culprit));
  return { culprits, flaw: misjudges ? yield* flawOfEstimate(miss) : undefined };
}
