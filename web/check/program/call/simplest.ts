// A program that solves no probe is at fault if its call is certain: declared, or shown right by a yet simpler maze.
import type { Maze } from '../../../model/types.js';
import type { Trial } from '../judge/judge.js';
import { solves } from '../judge/solves.js';
import { type Reader, readersOf } from '../read/readers.js';
import type { BareTrial, Bench } from '../trials/bench.js';
import { FIRST_PROBES } from '../trials/mazes.js';
import { failure, isNothing } from '../uncallable/failure.js';
import type { Uncallable } from '../uncallable/report.js';
import { fitted, type Job, type Way } from '../ways.js';

const MOST_WAYS = 40;

const withoutWalls = (side: number, x: number, y: number): Maze => ({
  width: side,
  height: side,
  costs: new Uint8Array(side * side).fill(1),
  start: { x: 0, y: 0 },
  goals: [{ x, y }],
});
const ONE_STEP = [withoutWalls(2, 1, 0), withoutWalls(2, 0, 1), withoutWalls(2, 1, 1)];
/** The goal has cells all around it, so it is not always the last that a search sees. */
export const ROOMS = [withoutWalls(5, 2, 2), withoutWalls(5, 3, 1), withoutWalls(5, 1, 3)];
/** These are the same in either order of coordinates. */
const SIMPLEST = [withoutWalls(3, 2, 2), ...[...FIRST_PROBES].reverse()];

const withBorder = (way: Way, walled: boolean): Way => ({ ...way, frame: { ...way.frame, walled } });

/** It returns a path over the floor, and not over the walls: so the call, the marks and the result are all its own. */
async function provenReader(bench: Bench, way: Way): Promise<Reader | undefined> {
  for (const trial of await bench.attempt(way, ONE_STEP, 'brief', 1)) {
    const reader = readersOf(trial.outcome, trial.maze, way).find(
      (each) => each.isPlain && solves(trial, each),
    );
    const [overWalls] = reader ? await bench.attempt({ ...way, floor: way.wall }, [trial.bare]) : [];
    if (reader && overWalls && !solves(overWalls, reader)) return reader;
  }
  return undefined;
}

/** The simplest maze on which it fails both with a wall all around and without. A strange answer is no sure failure. */
async function failedTrial(bench: Bench, way: Way, reader: Reader) {
  const fails = ({ maze, outcome }: Trial) =>
    !outcome.unreached &&
    !outcome.missing &&
    !reader.read(outcome, maze).path &&
    (outcome.thrown || isNothing(outcome));
  for (const maze of SIMPLEST) {
    const [walled] = await bench.attempt(withBorder(way, true), [maze], 'patient');
    if (!walled || !fails(walled)) continue;
    const [open] = await bench.attempt(withBorder(way, false), [maze], 'patient');
    if (!open || !fails(open)) continue;
    const isAlike = open.outcome.thrown?.line === walled.outcome.thrown?.line;
    return { way: withBorder(way, !isAlike), readers: [reader], failed: isAlike ? open : walled };
  }
  return undefined;
}

export async function simplestFailure(
  bench: Bench,
  attempts: Job[],
): Promise<{ way: Way; readers: Reader[]; failed: BareTrial } | undefined> {
  const ways = [...new Set(attempts.map(({ way }) => way))]
    .filter(({ isGraph, cells }) => !isGraph && !cells?.isMadeUp)
    .slice(0, MOST_WAYS);
  const orders = bench.given.coordinates ? [bench.given.coordinates] : (['row-col', 'xy'] as const);
  for (const way of ways.flatMap((each) => orders.map((coordinates) => ({ ...each, coordinates })))) {
    if (bench.isOverdue) break;
    const reader = (await provenReader(bench, withBorder(way, false))) ?? (await provenReader(bench, way));
    if (reader) return failedTrial(bench, way, reader);
  }
  return undefined;
}

/** A `starmaze_search` returns cells or nothing. Anything else, or no path from one that is unfinished, is no verdict. */
export async function declaredReaders(bench: Bench, way: Way): Promise<Reader[] | Uncallable> {
  const cellReaders = ({ maze, outcome: { value } }: Trial) =>
    readersOf({ value, steps: 0 }, maze, way)
      .filter(({ result }) => result === 'cells')
      .slice(0, 1);
  const walled = withBorder(way, true);
  const trials = await bench.attempt(walled, SIMPLEST, 'brief', 1);
  const shown = trials.flatMap(cellReaders).slice(0, 1);
  if (shown.length > 0 && !bench.subject.isUnfinished) return shown;
  if (shown.length > 0 && trials.every((trial) => solves(trial, shown[0]))) return shown;
  const sample = {
    maze: fitted(ONE_STEP[0], way) as Maze,
    outcome: {
      value: [
        [0, 0],
        [0, 1],
      ],
      steps: 0,
    },
  };
  const [plain] = cellReaders(sample);
  const isReadable = ({ maze, outcome }: Trial) => isNothing(outcome) || plain.read(outcome, maze).path;
  const isSure =
    trials.every((trial) => isReadable(trial) && !trial.outcome.missing) && !bench.subject.isUnfinished;
  if (isSure) return [plain];
  const open = await bench.attempt(way, [...FIRST_PROBES].reverse(), 'brief', 1);
  return failure(
    bench.subject,
    open.map((trial) => ({ ...trial, way })),
  );
}
