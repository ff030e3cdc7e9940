// "May this cell be taken next?", for the quiz and the checker alike.
import { type Traits, traitsOf } from '../lib/algorithms.js';
import { indexOf } from '../lib/maze.js';
import type { Trace } from '../lib/trace-types.js';
import type { CellInfo, Maze, Point } from '../lib/types.js';
import { samePoint } from './cells.js';
import { sameScore } from './same-score.js';

const BEHIND = { f: 'higher-f', g: 'higher-f', h: 'higher-h', queue: 'queue', stack: 'stack' } as const;

export type Judgement =
  'right' | 'tied' | 'wall' | 'unseen' | 'closed' | 'other-side' | (typeof BEHIND)[Traits['ranking']];

/** A search that is about to take `next`. */
export type Turn = {
  ranking: Traits['ranking'];
  next: Point;
  stateOf(cell: Point): CellInfo['state'] | 'other-side';
  /** Whether only a tie rule puts this open cell after `next`. */
  ties(cell: Point): boolean;
};

export const isRight = (judgement: Judgement): boolean => judgement === 'right' || judgement === 'tied';

/** The core rounds a Euclidean estimate down, by up to this much, which must not part equal scores. */
const ROUNDING = 1e-7;

export const sameF = ({ heuristic, options }: Trace, a: number, b: number): boolean =>
  sameScore(a, b) || (heuristic === 'euclidean' && Math.abs(a - b) < ROUNDING * options.weight);

function movesFromStart(trace: Trace, cell: Point): number {
  let moves = 0;
  for (let at = trace.cell(cell.x, cell.y).parent; at; at = trace.cell(at.x, at.y).parent) moves++;
  return moves;
}

/** The turn of a trace whose open list is not empty. */
export function turnOf(trace: Trace): Turn {
  const [next] = trace.open(1);
  const { ranking } = traitsOf(trace.seekingNearest ? 'astar' : trace.options.algorithm);
  return {
    ranking,
    next,
    stateOf(cell) {
      const [seen] = trace.cells({ ...cell, width: 1, height: 1 });
      return seen?.state === 'open' && seen.side !== next.side ? 'other-side' : (seen?.state ?? 'unseen');
    },
    ties: (cell) =>
      ranking === 'queue'
        ? movesFromStart(trace, cell) === movesFromStart(trace, next)
        : ranking !== 'stack' && sameF(trace, trace.cell(cell.x, cell.y).f, next.f),
  };
}

/** Whether `cell` may be taken at this turn, and if not, why not. */
export function judgeNext(turn: Turn, maze: Maze, cell: Point): Judgement {
  if (samePoint(turn.next, cell)) return 'right';
  if (maze.costs[indexOf(maze, cell)] === 0) return 'wall';
  const state = turn.stateOf(cell);
  if (state !== 'open') return state;
  return turn.ties(cell) ? 'tied' : BEHIND[turn.ranking];
}
