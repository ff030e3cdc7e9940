import { rowsOf, spellCosts } from '../formats/write/rows.js';
import type { Maze, Point } from '../model/types.js';

/** A larger drawing, or a longer list, would only flood the terminal. */
export const MOST_DRAWN = 100;
export const MOST_LISTED = 40;

export function drawPath(maze: Maze, path: Point[], atFault?: Point): string[] {
  const marks = new Map<number, string>();
  const mark = (symbol: string, points: Point[]) => {
    for (const { x, y } of points) if (x >= 0 && x < maze.width) marks.set(y * maze.width + x, symbol);
  };
  mark('*', path);
  mark('E', maze.goals);
  mark('S', maze.start ? [maze.start] : []);
  mark('!', atFault ? [atFault] : []);
  const spelling = spellCosts('#', '.').map((symbol) => (symbol.length > 1 ? '+' : symbol));
  return rowsOf(maze, spelling, '', marks);
}
