// Whether an answer is right, under one set of rules.
import type { Maze } from '../../../model/types.js';
import { joinsEnds, type Reader } from '../read/readers.js';
import type { Conventions, Fault } from '../types.js';
import { goalOf, same, startOf } from '../ways.js';
import type { Outcome } from '../wire.js';
import { isMove } from './boards.js';
import { type Costing, costOf, shortestPath } from './costs.js';

export { shortestPath };

export type ProgramRules = Costing & Pick<Conventions, 'promise'>;
export type Trial = { maze: Maze; outcome: Outcome };
export type Finding = Pick<Fault, 'verdict' | 'at'>;

/** A length that is given as a number may be rounded, or built on 1.41. */
export const slackOfLength = (length: number): number => Math.max(0.06, 0.004 * length);
const SLACK_OF_PATH = 1e-6;
/** A program that returns within so few steps has not searched, but decided what to answer. */
const STEPS_OF_A_GUARD = 8;
/** Prices multiply the gap between 1.41 and √2 until it can change a path. */
const SHARE_OF_ROUNDING = 0.004;

/** Nothing, if the answer is right or could be by some convention. */
export function judge({ maze, outcome }: Trial, reader: Reader, rules: ProgramRules): Finding | undefined {
  if (outcome.hung) return { verdict: 'hangs' };
  const { path, cost, empty } = reader.read(outcome, maze);
  // Whether there is a path does not depend on costs.
  const cells = () =>
    shortestPath(maze, { ...rules, costModel: 'exact', tariff: undefined, charge: undefined }).length;
  // To raise an exception is one way to say that there is no path, or nowhere to go, or to end a program.
  if (outcome.thrown && !(outcome.thrown.deliberate && (path || cells() < 2))) return { verdict: 'throws' };
  // Along a side of two cells, a step over the edge can't be told from a step inside.
  if (rules.board?.wraps && Math.min(maze.width, maze.height) < 3) return undefined;
  if (!path) {
    if (cost === undefined) {
      const isExcused =
        cells() === 0 || (cells() === 1 && (empty || !reader.isPlain || outcome.steps <= STEPS_OF_A_GUARD));
      return isExcused ? undefined : { verdict: 'missed' };
    }
    const excess = cost - costOf(shortestPath(maze, rules), rules, maze);
    if (cells() === 0 || excess < -slackOfLength(cost)) return { verdict: 'illegal' };
    return excess > slackOfLength(cost) && rules.promise === 'shortest' ? { verdict: 'longer' } : undefined;
  }
  // "No path from (0, 0) to (2, 3)" holds cells too.
  if (reader.result === 'printed' && (!joinsEnds(path, maze) || path.length === 2) && cells() < 2)
    return undefined;
  const at = path.findIndex((cell, index) =>
    index === 0 ? !same(cell, startOf(maze)) : !isMove(maze, path[index - 1], cell, rules),
  );
  if (at >= 0) return { verdict: 'illegal', at };
  // Where there is no path, one that gets as near as it can is an answer too.
  if (!same(path[path.length - 1], goalOf(maze)))
    return cells() > 0 ? { verdict: 'missed', at: path.length - 1 } : undefined;
  if (rules.promise !== 'shortest') return undefined;
  const best = costOf(shortestPath(maze, rules, path), rules, maze);
  const isRounded = rules.charge && rules.diagonal !== 'never' && rules.costModel === 'exact';
  return costOf(path, rules, maze) - best > (isRounded ? SHARE_OF_ROUNDING * best : SLACK_OF_PATH)
    ? { verdict: 'longer' }
    : undefined;
}
