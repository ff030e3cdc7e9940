import { boardText } from '../board/texts/index.js';
import { samePoint } from '../model/cells.js';
import { indexOf } from '../model/maze.js';
import { formatPoint, formatScore } from '../model/numbers.js';
import type { Point } from '../model/types.js';
import type { Facts } from '../ui/facts-box.js';
import type { Figure } from './figure.js';

/** What a cell is, and what the search on a board knows of it. */
export function factsOf(
  { session, t, language, coordinates }: Figure,
  cell: Point,
  board: number,
): Facts | undefined {
  const maze = session.mazeDrawing?.maze;
  if (!maze || cell.x >= maze.width || cell.y >= maze.height) return undefined;
  const legend = boardText(language);
  const cost = maze.costs[indexOf(maze, cell)];
  const run = session.runs.all.at(board);
  const unit = run?.unit;
  const what = [
    formatPoint(cell, coordinates),
    ...(samePoint(maze.start, cell) ? [t('cursor.start')] : []),
    ...(maze.goals.some((goal) => samePoint(goal, cell)) ? [t('cursor.goal')] : []),
    cost > 1 ? t('cursor.terrain', { cost }) : cost === 0 ? legend('legend.wall') : t('cursor.floor'),
    ...(cost > 0 && unit?.costs[indexOf(maze, cell)] === 0 ? [legend('legend.tight')] : []),
  ];
  // A pilot's picture stands in for the first search.
  const hidden = board === 0 && session.pilot !== session.player;
  const seen = hidden || !run?.onMaze() ? undefined : run.trace?.cell(cell.x, cell.y);
  if (!seen || seen.state === 'unseen') return { what, scores: [] };
  const scores = (['g', 'h', 'f'] as const).map((key) => `${key} ${formatScore(seen[key])}`);
  if (seen.parent) scores.push(t('cursor.parent', { cell: formatPoint(seen.parent, coordinates) }));
  return { what: [...what, legend(`legend.${seen.state}`)], scores };
}
