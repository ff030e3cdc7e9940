import { samePoint } from '../board/geometry.js';
import { formatScore } from '../board/numbers.js';
import type { Mark } from '../board/types.js';
import { indexOf } from '../lib/maze.js';
import type { Trace } from '../lib/trace-types.js';
import type { Maze, Point } from '../lib/types.js';
import type { Values } from '../locales/catalogue.js';
import { formatPoint, sameScore } from './cells.js';

const RIGHT = ['right', 'tied'] as const;
type Verdict =
  | (typeof RIGHT)[number]
  | 'wall'
  | 'unseen'
  | 'closed'
  | 'higher-f'
  | 'higher-h'
  | 'queue'
  | 'stack'
  | 'other-side';

function movesFromStart(trace: Trace, cell: Point): number {
  let moves = 0;
  for (let at = trace.cell(cell.x, cell.y).parent; at; at = trace.cell(at.x, at.y).parent) moves++;
  return moves;
}

function judge(trace: Trace, maze: Maze, cell: Point): Verdict {
  const [next] = trace.open(1);
  if (samePoint(next, cell)) return 'right';
  if (maze.costs[indexOf(maze, cell)] === 0) return 'wall';
  const { state, f } = trace.cell(cell.x, cell.y);
  if (state !== 'open') return state;
  const { algorithm } = trace.options;
  if (algorithm === 'dfs') return 'stack';
  if (algorithm === 'bfs')
    return movesFromStart(trace, cell) === movesFromStart(trace, next) ? 'tied' : 'queue';
  if (trace.cells({ ...cell, width: 1, height: 1 }).every(({ side }) => side !== next.side))
    return 'other-side';
  if (sameScore(f, next.f)) return 'tied';
  return algorithm === 'greedy' ? 'higher-h' : 'higher-f';
}

/** "Tap the cell that is taken next." */
export class Quiz {
  right = 0;
  asked = 0;
  answer: { verdict: Verdict; values: Values; mark: Mark } | undefined;

  /** True if the search should go on a step. */
  guess(trace: Trace, maze: Maze, cell: Point): boolean {
    const [next] = trace.open(1);
    if (!next) return true;
    const verdict = judge(trace, maze, cell);
    const right = RIGHT.some((kind) => kind === verdict);
    this.asked++;
    if (right) this.right++;
    const values = {
      cell: formatPoint(cell),
      next: formatPoint(next),
      f: formatScore(trace.cell(cell.x, cell.y).f),
      lowest: formatScore(next.f),
    };
    this.answer = { verdict, values, mark: { ...cell, kind: right ? 'right' : 'wrong' } };
    return right;
  }
}
