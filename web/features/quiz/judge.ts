import { traitsOf } from '../../lib/algorithms.js';
import { indexOf } from '../../lib/maze.js';
import type { Trace } from '../../lib/trace-types.js';
import type { Maze, Point } from '../../lib/types.js';
import { samePoint, sameScore } from '../../session/cells.js';

export type Judgement =
  | 'right'
  | 'tied'
  | 'wall'
  | 'unseen'
  | 'closed'
  | 'higher-f'
  | 'higher-h'
  | 'queue'
  | 'stack'
  | 'other-side';

export const isRight = (judgement: Judgement): boolean => judgement === 'right' || judgement === 'tied';

function movesFromStart(trace: Trace, cell: Point): number {
  let moves = 0;
  for (let at = trace.cell(cell.x, cell.y).parent; at; at = trace.cell(at.x, at.y).parent) moves++;
  return moves;
}

/** Whether `cell` may be the next that an unfinished search takes, and if not, why not. */
export function judgeNext(trace: Trace, maze: Maze, cell: Point): Judgement {
  const [next] = trace.open(1);
  if (samePoint(next, cell)) return 'right';
  if (maze.costs[indexOf(maze, cell)] === 0) return 'wall';
  const { state, f } = trace.cell(cell.x, cell.y);
  if (state !== 'open') return state;
  const { ranking } = traitsOf(trace.seekingNearest ? 'astar' : trace.options.algorithm);
  if (ranking === 'stack') return 'stack';
  if (ranking === 'queue')
    return movesFromStart(trace, cell) === movesFromStart(trace, next) ? 'tied' : 'queue';
  if (trace.cells({ ...cell, width: 1, height: 1 }).every(({ side }) => side !== next.side))
    return 'other-side';
  if (sameScore(f, next.f)) return 'tied';
  return ranking === 'h' ? 'higher-h' : 'higher-f';
}
