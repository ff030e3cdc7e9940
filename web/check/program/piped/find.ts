// Finds the layout of a program's input, and the place of its answer, by trying.
import { movesApart } from '../../../model/cells.js';
import type { Coordinates } from '../../../model/scene/view.js';
import type { Maze } from '../../../model/types.js';
import { innerSize } from '../call/frames.js';
import { solves } from '../judge/solves.js';
import { joinsEnds, readersOf } from '../read/readers.js';
import type { CheckOptions } from '../types.js';
import { goalOf, startOf, type Way } from '../ways.js';
import type { Outcome } from '../wire.js';
import { excerptsOf } from './excerpts.js';
import { fixedSizeOf, type InputLayout, inputFor } from './layout.js';
import type { Excerpt } from './numbers.js';
import { type LayoutProbes, LURES, layoutProbesFor } from './probes.js';
import { type Ending, type Runs, withoutColours } from './runs.js';

export type Probed = { maze: Maze; ending: Ending };
/** What came of a layout. It is borne out unless it has a probe that `failed`. `solved` counts those before that one. */
export type LayoutTrial = {
  layout: InputLayout;
  excerpt?: Excerpt;
  solved: number;
  /** So much was right that the search is likelier at fault than the layout. */
  isProbable: boolean;
  failed?: Probed;
};

const MOST_RUNS = 1000;
/** In parts of `CheckOptions.seconds`: without the time to start the program, and with it. */
const ALLOWED = { worked: 0.8, elapsed: 6 };
/** So many of the commonest layouts get more time if they hung: the program may be slow, or the machine may have stalled. */
const SECOND_CHANCES = 3;
/** After as many runs that all hung, or all failed with one message, the layout is not the trouble. */
const HOPELESS = { hung: 16, thrown: 60 };

export function wayOf(layout: InputLayout, excerpt?: Excerpt): Way {
  const { wall, floor, inputEnds } = layout;
  return {
    call: '',
    name: '',
    wall,
    floor,
    coordinates: excerpt?.coordinates ?? layout.inputOrder,
    ends: inputEnds === 'marked' || inputEnds === 'corners' ? inputEnds : 'given',
    frame: {
      walled: layout.border === 'walled',
      square: layout.inputSize === 'side',
      fixed: fixedSizeOf(layout),
    },
  };
}

/** An exit status is no failure after an answer: many a `main` returns 1, or nothing. */
export function outcomeUnder(excerpt: Excerpt, { maze, ending: { output, failure } }: Probed): Outcome {
  if (failure.hung) return { steps: 0, ...failure };
  const printed = excerpt.cut({ maze, output: withoutColours(output) });
  const isCrash = failure.thrown && !(printed && failure.thrown.deliberate);
  return { steps: 0, printed, ...(isCrash ? failure : { unreached: printed === undefined }) };
}

/** The ways to read the answers under which all of them are right, and no path leads through the `sealed` one. */
function excerptsSolving(layout: InputLayout, probed: Probed[], sealed?: Probed): Excerpt[] {
  const printouts = probed.map(({ maze, ending }) => ({ maze, output: withoutColours(ending.output) }));
  return excerptsOf(printouts).filter((excerpt) => {
    const trials = probed.map((each) => ({ maze: each.maze, outcome: outcomeUnder(excerpt, each) }));
    const readers = trials[0].outcome.printed
      ? readersOf(trials[0].outcome, trials[0].maze, wayOf(layout, excerpt))
      : [];
    return readers.some((reader) => {
      if (reader.result !== excerpt.result || !trials.every((trial) => solves(trial, reader))) return false;
      if (!sealed) return true;
      const { path, cost = 0 } = reader.read(outcomeUnder(excerpt, sealed), sealed.maze);
      return !joinsEnds(path, sealed.maze) && cost < movesApart(startOf(sealed.maze), goalOf(sealed.maze));
    });
  });
}

/** Tries layouts. Most give the same few outputs on the same few mazes, which are worked out once. */
function layoutTrier(runs: Runs, order?: Coordinates) {
  const probeSets = new Map<string, LayoutProbes>();
  const readings = new Map<string, Excerpt | undefined>();
  const shapeOf = ({ ends, frame }: Way) => JSON.stringify([ends, frame]);

  function probesFor(layout: InputLayout): LayoutProbes {
    const way = wayOf(layout);
    const probes = probeSets.get(shapeOf(way)) ?? layoutProbesFor(way);
    probeSets.set(shapeOf(way), probes);
    return probes;
  }

  function excerptFor(layout: InputLayout, probed: Probed[], sealed?: Probed): Excerpt | undefined {
    if (probed.some(({ ending }) => ending.failure.hung)) return undefined;
    const endings = [...probed, sealed].map((each) => [each?.ending.output, each?.ending.failure]);
    const key = shapeOf(wayOf(layout)) + JSON.stringify(endings);
    const isInOrder = ({ coordinates = order }: Excerpt) => !order || coordinates === order;
    if (!readings.has(key)) readings.set(key, excerptsSolving(layout, probed, sealed).find(isInOrder));
    return readings.get(key);
  }

  async function tryLayout(layout: InputLayout, effort: 'glance' | 'brief'): Promise<LayoutTrial> {
    const { essential, sealed, further } = probesFor(layout);
    const probed: Probed[] = [];
    let shut: Probed | undefined;
    let excerpt: Excerpt | undefined;
    for (const maze of [...essential, sealed, ...further]) {
      const latest = { maze, ending: await runs.give(inputFor(maze, layout), excerpt ? 'brief' : effort) };
      if (maze === sealed) shut = latest;
      else probed.push(latest);
      const next = excerptFor(layout, probed, shut);
      const solved = probed.length - Number(maze !== sealed);
      const givesPaths = excerpt?.result === 'printed' && solved >= LURES;
      // A length that is right does not excuse a path that is wrong.
      if (next && (next.result === 'printed' || !givesPaths)) excerpt = next;
      else if (givesPaths && further.includes(maze)) break;
      else
        return { layout, excerpt, solved, isProbable: givesPaths || further.includes(maze), failed: latest };
    }
    return { layout, excerpt, solved: probed.length, isProbable: true };
  }
  return { probesFor, tryLayout };
}

const isFurther = (trial: LayoutTrial, best?: LayoutTrial) =>
  !best || (Number(trial.isProbable) - Number(best.isProbable) || trial.solved - best.solved) > 0;

function isHopeless(endings: Ending[]): boolean {
  const [{ thrown }] = endings.map(({ failure }) => failure);
  if (endings.length === HOPELESS.hung) return endings.every(({ failure }) => failure.hung);
  return (
    endings.length === HOPELESS.thrown &&
    !!thrown &&
    endings.every(({ failure }) => failure.thrown?.message === thrown.message)
  );
}

function hasRoom(layout: InputLayout): boolean {
  const { frame } = wayOf(layout);
  return !frame.fixed || Math.min(...Object.values(innerSize(frame))) >= 3;
}

/** The first layout that is borne out, or else the one that got furthest. Nothing, if there is none to try. */
export async function findLayout(
  runs: Runs,
  layouts: InputLayout[],
  options: CheckOptions,
): Promise<LayoutTrial | undefined> {
  const factor = options.conventions?.time === 'tenfold' ? 10 : 1;
  const seconds = (options.seconds ?? 10) * factor;
  const began = { worked: runs.worked, elapsed: runs.elapsed };
  const used = () =>
    Math.max(
      ...(['worked', 'elapsed'] as const).map(
        (clock) => (runs[clock] - began[clock]) / (ALLOWED[clock] * seconds),
      ),
      runs.count / (MOST_RUNS * factor),
    );
  const { probesFor, tryLayout } = layoutTrier(runs, options.conventions?.coordinates);
  /** By their input, the first probes that showed nothing. */
  const fruitless = new Map<string, Ending>();
  const hung: InputLayout[] = [];
  let best: LayoutTrial | undefined;
  for (const layout of layouts.filter(hasRoom)) {
    options.signal?.throwIfAborted();
    const input = inputFor(probesFor(layout).essential[0], layout);
    if (fruitless.has(input)) continue;
    const trial = await tryLayout(layout, 'glance');
    if (!trial.failed) return trial;
    if (isFurther(trial, best)) best = trial;
    if (trial.solved === 0) fruitless.set(input, trial.failed.ending);
    if (trial.solved === 0 && trial.failed.ending.failure.silent) hung.push(layout);
    options.onProgress?.({ stage: 'inferring', tried: 0, share: 0.1 * Math.min(1, used()) });
    if (used() > 1 || (best?.solved === 0 && isHopeless([...fruitless.values()]))) break;
  }
  for (const layout of hung.slice(0, SECOND_CHANCES)) {
    const trial = await tryLayout(layout, 'brief');
    if (!trial.failed) return trial;
    if (isFurther(trial, best)) best = trial;
  }
  return best;
}
