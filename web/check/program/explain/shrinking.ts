// Makes a maze smaller for as long as a program fails on it in the same way.

import { simplifications, withoutLine } from '../../../model/shrink.js';
import type { Maze } from '../../../model/types.js';
import { priceAt } from '../../answer/rules.js';
import type { BareTrial, Bench } from '../trials/bench.js';
import { fitted, goalOf, startOf, type Way } from '../ways.js';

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
      if ([start, goal].every((end) => priceAt(maze, end) === 1))
        yield withoutLine({ ...maze, start, goals: [goal] }, axis, line);
    }
  }
}

const keyOf = ({ width, costs, start, goals }: Maze) => JSON.stringify([width, costs.join(''), start, goals]);

/** Stops when no simpler maze `stillFails`, or when time runs out. */
export async function shrunk(
  bench: Bench,
  way: Way,
  trial: BareTrial,
  stillFails: (trial: BareTrial) => boolean,
): Promise<BareTrial> {
  // A question takes far longer than a call, so the mazes that may come next go with this one. Not so if calls hang.
  const atOnce = trial.outcome.hung ? 1 : 1 + bench.subject.shrinksAhead;
  const refuted = new Set<string>();
  let [smallest, from] = [trial, 0];
  let candidates = [...simpler(trial.bare)];
  while (!bench.isLate && !trial.outcome.silent) {
    // It goes on from where it last gained, as what comes before has just failed. That keeps large mazes affordable.
    const next: Maze[] = [];
    for (let at = 0; at < candidates.length && next.length < atOnce; at++) {
      const maze = candidates[(from + at) % candidates.length];
      if (!refuted.has(keyOf(maze)) && fitted(maze, way)) next.push(maze);
    }
    if (next.length === 0) break;
    const tried = await bench.attempt(way, next, 'brief', 1);
    const kept = tried.find(stillFails);
    for (const each of tried) if (!stillFails(each)) refuted.add(keyOf(each.bare));
    from = candidates.indexOf((kept ?? tried[tried.length - 1]).bare);
    if (kept) [smallest, candidates] = [kept, [...simpler(kept.bare)]];
  }
  return smallest;
}
