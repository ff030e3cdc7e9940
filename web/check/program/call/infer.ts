// Finds how a program takes a maze and gives its path, by trying it on mazes that even a faulty search solves.
import type { Maze } from '../../../lib/types.js';
import type { Trial } from '../judge/judge.js';
import { solves } from '../judge/solves.js';
import { joinsEnds, type Reader, readersOf } from '../read/readers.js';
import type { Bench } from '../trials/bench.js';
import { alongEdges, FIRST_PROBES, PROBES, SEALED } from '../trials/mazes.js';
import type { Uncallable } from '../uncallable/report.js';
import { type Frame, fitted, type Job, type Way } from '../ways.js';
import type { Outcome } from '../wire.js';
import { likelySizes } from './guesses.js';

export type Fit = {
  way: Way;
  /** Those that did equally well on the probes. */
  readers: Reader[];
  /** The share of the probes that it solved. */
  score: number;
  /** It walks through walls, so the mark for them may be wrong, or only a dear floor. */
  leaks: boolean;
};

const MOST_FITS = 40;

/** These shapes show less than a list of cells, so they are used only where there is none. */
const LAST_RESORTS: Partial<Record<Reader['result'], number>> = { waypoints: 0.99, drawn: 0.95, cost: 0.91 };

function readersFor(bench: Bench, { maze, outcome }: Trial, way: Way): Reader[] {
  return readersOf(outcome, maze, way).filter(
    (reader) =>
      reader.result === (bench.given.result ?? reader.result) &&
      (reader.result !== 'cost' || solves({ maze, outcome }, reader)),
  );
}

/** With a fixed size and ends in the corners, no usual probe fits. */
const probesFor = ({ ends, frame }: Way, usual: Maze[]) =>
  ends === 'corners' && frame.fixed ? alongEdges(innerSize(frame)) : usual;

async function fitOf(bench: Bench, way: Way): Promise<Fit> {
  const probes = probesFor(way, PROBES);
  const trials = await bench.attempt(way, probes, 'brief', 3);
  const readers = trials.slice(0, 4).flatMap((trial) => readersFor(bench, trial, way));
  const scores = readers.map((reader) => {
    const solved = trials.filter((trial) => solves(trial, reader)).length;
    // Marks and numbers can match by chance.
    const isLoose = reader.result === 'drawn' || reader.result === 'cost';
    return isLoose && solved < trials.length ? 0 : solved * (LAST_RESORTS[reader.result] ?? 1);
  });
  const most = Math.max(0, ...scores);
  const best = readers.filter((_, at) => most > 0 && scores[at] === most);
  const sealed = best.length > 0 ? await bench.attempt(way, SEALED, 'brief', 1) : [];
  const leaks = sealed.some(({ maze, outcome }) => {
    const { path, cost } = best[0].read(outcome, maze);
    return cost !== undefined || joinsEnds(path, maze);
  });
  return {
    way,
    readers: best,
    score: most / Math.max(1, probes.filter((probe) => fitted(probe, way)).length),
    leaks,
  };
}

const innerSize = ({ fixed = { width: 0, height: 0 }, walled }: Frame) => ({
  width: fixed.width - (walled ? 2 : 0),
  height: fixed.height - (walled ? 2 : 0),
});
const merit = (fit?: Fit) => (!fit?.readers.length ? -1 : fit.leaks ? fit.score / 3 : fit.score);

const WANTS_ARRAY = /no attribute '(shape|size|ndim)'|slices, not tuple/;

/** Says what stopped the call that got furthest. */
function failure({ subject }: Bench, attempts: (Job & { outcome: Outcome })[]): Uncallable {
  const likeliest = attempts.slice(0, 40);
  const missing = likeliest.find(({ outcome }) => outcome.missing);
  if (missing) return needing(missing.outcome.missing as string, missing.way.call);
  // With the marks the wrong way round, a search may go far through the walls and end in peace.
  const progress = ({ steps, thrown }: Outcome) => (thrown ? 4 * steps : steps);
  const [furthest] = likeliest.sort((a, b) => progress(b.outcome) - progress(a.outcome));
  if (!furthest) return { verdict: 'uncallable', reason: 'no-search' };
  const { hung, thrown } = furthest.outcome;
  const wantsArray =
    likeliest.some(({ outcome }) => WANTS_ARRAY.test(outcome.thrown?.message ?? '')) &&
    /numpy|\.shape\b/.test(subject.code);
  if (wantsArray && subject.lacksNumpy) return needing('numpy', furthest.way.call);
  return {
    verdict: 'uncallable',
    reason: hung ? 'hangs' : thrown ? 'throws' : 'unreadable',
    call: furthest.way.call,
    thrown: thrown && { message: hung ? '' : thrown.message, line: thrown.line },
  };
}

export function needing(module: string, call: string): Uncallable {
  const reason = module === 'numpy' ? 'needs-numpy' : 'needs-module';
  return { verdict: 'uncallable', reason, call, thrown: { message: module } };
}

/** Small ones first, as the first guess is mostly right. */
function* batchesOf(ways: Way[]): Generator<Way[]> {
  for (let from = 0, size = 4; from < ways.length; from += size, size = Math.min(2 * size, 48)) {
    yield ways.slice(from, from + size);
  }
}

export async function inferFit(bench: Bench): Promise<Fit | Uncallable> {
  const attempts: (Job & Trial)[] = [];
  const orders = bench.given.coordinates ? [bench.given.coordinates] : (['row-col', 'xy'] as const);
  let best: Fit | undefined;
  // One way that walks through walls is enough to ask about.
  const isPromising = (trial: Job & Trial) =>
    orders.some((coordinates) =>
      readersFor(bench, trial, { ...trial.way, coordinates }).some(
        (reader) => !best || solves(trial, reader),
      ),
    );

  for (const ways of bench.subject.searches()) {
    let fitsLeft = MOST_FITS;
    for (const batch of batchesOf(ways)) {
      if (fitsLeft <= 0 || bench.isLate) break;
      const jobs = batch.flatMap((way) =>
        probesFor(way, FIRST_PROBES)
          .flatMap((probe) => fitted(probe, way) ?? [])
          .map((maze) => ({ way, maze })),
      );
      const tried = (await bench.run(jobs)).map((outcome, at) => ({ ...jobs[at], outcome }));
      attempts.push(...tried);
      for (const way of batch) {
        if (!tried.some((trial) => trial.way === way && isPromising(trial))) continue;
        fitsLeft--;
        for (const coordinates of orders) {
          const fit = await fitOf(bench, { ...way, coordinates });
          if (merit(fit) > merit(best)) best = fit;
          if (merit(best) > 0.9) return fit;
        }
        if (bench.isLate) break;
      }
    }
    if (merit(best) > 0.5) break;
  }
  return best ?? failure(bench, attempts);
}

const MEANT_FOR_SQUARES = /square (grid|maze|matrix|map|board)|\bn ?[x×*] ?n\b|方阵|方陣|正方形/i;
const LOOKS_AT_EDGES = /[<>]=?\s*(0|-1)\b|(0|-1)\s*[<>]|\bin range\b|\btry\b|\?\.|undefined/;

/** The mazes that the program is meant for. `isSure` is false if it may, or may not, count on a wall all around. */
export async function inferFrame(
  bench: Bench,
  { way, readers }: Fit,
): Promise<{ frame: Frame; isSure: boolean }> {
  const { given, subject } = bench;
  const { demo, code, source } = subject;
  const square = given.sizes ? given.sizes === 'square' : way.frame.square || MEANT_FOR_SQUARES.test(source);
  const copes = async (frame: Frame) => {
    const sizes = frame.fixed ? [innerSize(frame)] : [3, 13].map((side) => ({ width: side, height: side }));
    const trials = await bench.attempt({ ...way, frame }, sizes.flatMap(alongEdges), 'brief', 1);
    return trials.length > 0 && trials.every((trial) => solves(trial, readers[0]));
  };
  const sizes = way.frame.fixed ? [way.frame.fixed] : likelySizes(code, demo);
  const fixedSizes =
    given.sizes === 'fixed' && sizes.length > 0 ? sizes : given.sizes ? [undefined] : [undefined, ...sizes];
  const hasBorder = demo?.every((row, y) =>
    row.every((mark, x) => mark === way.wall || (x % (row.length - 1) > 0 && y % (demo.length - 1) > 0)),
  );
  const mayBeWalled = hasBorder || way.isEndless || (way.ends === 'corners' && way.frame.walled);
  const borders = given.border
    ? [given.border === 'walled']
    : mayBeWalled
      ? [...(way.isEndless || !LOOKS_AT_EDGES.test(code) ? [] : [false]), true]
      : [false];
  const frames = borders.flatMap((walled) => fixedSizes.map((fixed) => ({ walled, square, fixed })));
  for (const frame of frames) if (await copes(frame)) return { frame, isSure: true };
  const frame = {
    walled: borders.includes(true),
    square,
    fixed: given.sizes ? fixedSizes[0] : way.frame.fixed,
  };
  return {
    frame,
    isSure: frame.walled || !!given.border || !!demo || code === '' || LOOKS_AT_EDGES.test(code),
  };
}
