// Whether an answer is right, under one set of rules.
import { indexOf, pointAt } from '../../../lib/maze.js';
import { COST_MODELS } from '../../../lib/option-schema.js';
import { solve } from '../../../lib/pathfinder.js';
import type { Diagonal, Maze, Point } from '../../../lib/types.js';
import { isStep, joinsEnds, type Reader } from '../read/readers.js';
import type { Conventions, Fault } from '../types.js';
import { goalOf, isFree, same, startOf } from '../ways.js';
import type { Outcome } from '../wire.js';

export type Rules = Pick<Conventions, 'diagonal' | 'costModel' | 'promise'>;
export type Trial = { maze: Maze; outcome: Outcome };
export type Finding = Pick<Fault, 'verdict' | 'at'>;

export const DIAGONAL_LENGTHS: Record<Rules['costModel'], number> = {
  exact: Math.SQRT2,
  textbook: 1.4,
  moves: 1,
  'one-and-a-half': 1.5,
  double: 2,
};
const FREE_CORNERS_NEEDED: Record<Diagonal, number> = {
  never: 3,
  'no-corners': 2,
  'one-corner': 1,
  always: 0,
};

const isDiagonal = (a: Point, b: Point) => a.x !== b.x && a.y !== b.y;
const lengthOf = (a: Point, b: Point, { costModel }: Rules) =>
  isDiagonal(a, b) ? DIAGONAL_LENGTHS[costModel] : 1;

export const costOf = (path: Point[], rules: Rules): number =>
  path.slice(1).reduce((sum, cell, at) => sum + lengthOf(path[at], cell, rules), 0);

function isLegal(maze: Maze, from: Point, to: Point, diagonal: Diagonal): boolean {
  if (!isStep(from, to) || !isFree(maze, to)) return false;
  const corners = Number(isFree(maze, { x: from.x, y: to.y })) + Number(isFree(maze, { x: to.x, y: from.y }));
  return !isDiagonal(from, to) || corners >= FREE_CORNERS_NEEDED[diagonal];
}

/** For the lengths of a diagonal that learners use and the core does not have. */
function relaxed(maze: Maze, rules: Rules): Point[] {
  const best = new Map([[indexOf(maze, startOf(maze)), { cost: 0, path: [startOf(maze)] }]]);
  const waiting = [...best.keys()];
  for (const index of waiting) {
    const from = pointAt(maze, index);
    const { cost, path } = best.get(index) as { cost: number; path: Point[] };
    for (let around = 0; around < 9; around++) {
      const to = { x: from.x + (around % 3) - 1, y: from.y + Math.floor(around / 3) - 1 };
      const through = cost + lengthOf(from, to, rules);
      if (
        !isLegal(maze, from, to, rules.diagonal) ||
        through >= (best.get(indexOf(maze, to))?.cost ?? Infinity)
      )
        continue;
      best.set(indexOf(maze, to), { cost: through, path: [...path, to] });
      waiting.push(indexOf(maze, to));
    }
  }
  return best.get(indexOf(maze, goalOf(maze)))?.path ?? [];
}

const known = new WeakMap<Maze, Record<string, Point[]>>();

export function shortestPath(maze: Maze, rules: Rules): Point[] {
  const paths = known.get(maze) ?? {};
  known.set(maze, paths);
  const { diagonal } = rules;
  const costModel = COST_MODELS.find((model) => model === rules.costModel);
  paths[diagonal + rules.costModel] ??=
    costModel || diagonal === 'never' ? solve(maze, { diagonal, costModel }).path : relaxed(maze, rules);
  return paths[diagonal + rules.costModel];
}

/** Nothing, if the answer is right or could be by some convention. */
export function judge({ maze, outcome }: Trial, reader: Reader, rules: Rules): Finding | undefined {
  if (outcome.hung) return { verdict: 'hangs' };
  const shortest = shortestPath(maze, rules);
  const { path, cost, empty } = reader.read(outcome, maze);
  // To raise an exception is one way to say that there is no path, or nowhere to go, or to end a program.
  if (outcome.thrown && !(outcome.thrown.deliberate && (shortest.length < 2 || path)))
    return { verdict: 'throws' };
  if (!path && cost === undefined) {
    const isExcused = shortest.length === 0 || (shortest.length === 1 && (empty || !reader.isPlain));
    return isExcused ? undefined : { verdict: 'missed' };
  }
  // "No path from (0, 0) to (2, 3)" holds cells too.
  if (reader.result === 'printed' && shortest.length < 2 && (!joinsEnds(path, maze) || path?.length === 2))
    return undefined;
  if (path) {
    const at = path.findIndex((cell, index) =>
      index === 0 ? !same(cell, startOf(maze)) : !isLegal(maze, path[index - 1], cell, rules.diagonal),
    );
    if (at >= 0) return { verdict: 'illegal', at };
    // Where there is no path, one that gets as near as it can is an answer too.
    if (!same(path[path.length - 1], goalOf(maze)))
      return shortest.length > 0 ? { verdict: 'missed', at: path.length - 1 } : undefined;
  }
  const excess = (path ? costOf(path, rules) : (cost as number)) - costOf(shortest, rules);
  // A length that is given as a number may be rounded, or built on 1.41.
  const slack = path ? 1e-6 : 0.06;
  if (shortest.length === 0 || excess < -slack) return { verdict: 'illegal' };
  return excess > slack && rules.promise === 'shortest' ? { verdict: 'longer' } : undefined;
}
