// Finds how a program takes a maze and gives its path, by trying it on mazes that even a faulty search solves.
import type { Maze } from '../../../model/types.js';
import type { Trial } from '../judge/judge.js';
import { solves } from '../judge/solves.js';
import { joinsEnds, type Reader, readersOf } from '../read/readers.js';
import type { BareTrial, Bench } from '../trials/bench.js';
import { alongEdges, FIRST_PROBES, PROBES, SEALED } from '../trials/mazes.js';
import { failure } from '../uncallable/failure.js';
import type { Uncallable } from '../uncallable/report.js';
import { fitted, type Job, type Way } from '../ways.js';
import { copesWithAnySize, innerSize, withSidesSettled } from './frames.js';
import { declaredReaders, ROOMS, simplestFailure } from './simplest.js';

export type Fit = {
  way: Way;
  /** Those that did equally well on the probes. */
  readers: Reader[];
  /** The share of the probes that it solved. */
  score: number;
  /** It walks through walls, so the mark for them may be wrong, or only a dear floor. */
  leaks: boolean;
  /** It solved no probe, although this is surely how it is called. */
  failed?: BareTrial;
};

const MOST_FITS = 40;
/** A fit of more merit ends the search for one. */
const GOOD_ENOUGH = 0.9;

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
  const found = trials.slice(0, 4).flatMap((trial) => readersFor(bench, trial, way));
  const isSolvedBy = (some: Trial[]) => (reader: Reader) => some.every((trial) => solves(trial, reader));
  const gives = found.some(
    (each) => each.isReturned || (!each.isTraced && !LAST_RESORTS[each.result] && isSolvedBy(trials)(each)),
  );
  const traced = gives ? [] : found.filter((each) => each.isTraced && isSolvedBy(trials)(each));
  const rooms = traced.length > 0 ? await bench.attempt(way, ROOMS, 'brief', 1) : [];
  const readers = [...found.filter(({ isTraced }) => !isTraced), ...traced.filter(isSolvedBy(rooms))];
  const scores = readers.map((reader) => {
    const solved = trials.filter((trial) => solves(trial, reader)).length;
    // Marks and numbers can match by chance.
    const isLoose = reader.result === 'drawn' || reader.result === 'cost';
    return isLoose && solved < trials.length ? 0 : solved * (LAST_RESORTS[reader.result] ?? 1);
  });
  const most = Math.max(0, ...scores);
  const equals = readers.filter((_, at) => most > 0 && scores[at] === most);
  // What it returns is its answer, however much better a path it leaves elsewhere.
  const best = equals.some(({ isReturned }) => isReturned)
    ? equals.filter(({ isReturned }) => isReturned)
    : equals;
  const sealed = best.length > 0 ? await bench.attempt(way, SEALED, 'brief', 1) : [];
  const leaks = sealed.some(({ maze, outcome }) => {
    const { path, cost } = best[0].read(outcome, maze);
    return cost !== undefined || joinsEnds(path, maze);
  });
  const score = most / Math.max(1, probes.filter((probe) => fitted(probe, way)).length);
  // A demo that breaks on other mazes is no way to its search, and a graph's search that does wants named places.
  const isAstray =
    (way.isSupposed && score <= GOOD_ENOUGH) ||
    [...trials, ...sealed].some(({ outcome }) => outcome.unreached) ||
    (way.isGraph && trials.some(({ outcome }) => outcome.thrown?.message.startsWith('KeyError')));
  // What joins the ends only where there is no dead end is the order of its visits.
  const isOrder = (reader: Reader) =>
    trials.some((trial) => reader.read(trial.outcome, trial.maze).path?.[1] && !solves(trial, reader));
  if (isAstray || best.length === 0 || (way.cells?.isMadeUp && best.every(isOrder)))
    return { way, readers: [], score: 0, leaks };
  const isCramped = way.isWatched && !way.frame.fixed && !(await copesWithAnySize(bench, way, best[0]));
  return { way, readers: best, score: isCramped ? Math.min(score, GOOD_ENOUGH) : score, leaks };
}

const merit = (fit?: Fit) => (!fit?.readers.length ? -1 : fit.leaks ? fit.score / 3 : fit.score);

/** Small ones first, as the first guess is mostly right. */
function* batchesOf(ways: Way[]): Generator<Way[]> {
  for (let from = 0, size = 4; from < ways.length; from += size, size = Math.min(2 * size, 48)) {
    yield ways.slice(from, from + size);
  }
}

export async function inferFit(bench: Bench): Promise<Fit | Uncallable> {
  const { declared, obstacle } = bench.subject;
  if (obstacle?.isNamedGraph) return { verdict: 'uncallable', reason: 'named-graph' };
  if (declared) {
    const readers = await declaredReaders(bench, declared);
    return 'verdict' in readers ? readers : { way: declared, readers, score: 1, leaks: false };
  }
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
          if (merit(best) > GOOD_ENOUGH)
            return { ...fit, way: await withSidesSettled(bench, fit.way, fit.readers[0]) };
        }
        if (bench.isLate) break;
      }
    }
    if (merit(best) > 0.5) break;
  }
  // A mark that it does not know lets it through the walls, and may be all that gave a path.
  const simplest = best && !best.leaks ? undefined : await simplestFailure(bench, attempts);
  return simplest ? { ...simplest, score: 1, leaks: false } : (best ?? failure(bench.subject, attempts));
}
