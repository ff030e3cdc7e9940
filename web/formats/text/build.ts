// Builds the maze from a grid and the roles of its symbols, or says which role is still open.

import { MazeError } from '../../model/errors.js';
import { checkGoalCount } from '../../model/limits.js';
import { indexOf, pointAt } from '../../model/maze.js';
import type { Maze } from '../../model/types.js';
import { checkPoint } from '../../model/validate.js';
import { readError } from '../errors.js';
import { excerpt, listSome } from '../source.js';
import { type Grid, lineOf } from './grid.js';
import { isPacManLayout, type Roles } from './roles.js';
import { EMPTY_TILE, mayBeTiles } from './tile-table.js';
import { BLANK, isNumber } from './vocabulary.js';

/** What it costs to enter a cell of floor. A number is its own cost, unless it only names a kind of cell. */
export function priceOf(grid: Grid, roles: Roles, symbol: string): number {
  const isTile = roles.get(EMPTY_TILE) === 'floor' && mayBeTiles(grid);
  const isName = grid.key.roles.get(symbol) === 'floor' || isTile || isPacManLayout(grid);
  return isNumber(symbol) && !isName ? Number(symbol) || 1 : 1;
}

function checkRoles(grid: Grid, roles: Roles): void {
  const { symbols, counts, cells } = grid;
  const place = (symbol: string) => ({
    symbol: excerpt(symbol),
    line: lineOf(grid, cells.indexOf(symbols.indexOf(symbol))),
  });
  const undecided = symbols.filter((symbol) => !roles.has(symbol));
  const hasWall = [...roles.values()].includes('wall');
  const unknown = undecided.find(
    (symbol) => !isNumber(symbol) && (hasWall || counts[symbols.indexOf(symbol)] === 1),
  );
  if (unknown !== undefined) throw readError('unknown-symbol', place(unknown));
  if (undecided.length > 0) {
    const { unclear } = grid.key;
    if (unclear) throw readError('unclear-key', { line: grid.keyLine, text: excerpt(unclear.trim()) });
    const values = symbols.filter(
      (symbol) => symbol !== BLANK && !['start', 'goal'].includes(roles.get(symbol) ?? ''),
    );
    values.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const listed = listSome(values.map(excerpt), 8);
    throw readError('which-wall', { values: listed, line: place(undecided[undecided.length - 1]).line });
  }
  const isCost = (price: number) => Number.isInteger(price) && price > 0 && price < 256;
  const unpriced = symbols.find(
    (symbol) => roles.get(symbol) === 'floor' && !isCost(priceOf(grid, roles, symbol)),
  );
  if (unpriced !== undefined) throw readError('bad-cost', place(unpriced));
}

export function buildMaze(grid: Grid, roles: Roles): Maze {
  checkRoles(grid, roles);
  const { width, height, cells, symbols, counts, ends } = grid;
  const roleOf = symbols.map((symbol) => roles.get(symbol));
  checkGoalCount(counts.reduce((sum, count, index) => (roleOf[index] === 'goal' ? sum + count : sum), 0));
  const prices = symbols.map((symbol, index) =>
    roleOf[index] === 'floor' ? priceOf(grid, roles, symbol) : Number(roleOf[index] !== 'wall'),
  );
  const isEnd = roleOf.map((role) => role === 'start' || role === 'goal');
  const maze: Maze = { width, height, costs: new Uint8Array(cells.length), goals: [] };
  for (let cell = 0; cell < cells.length; cell++) {
    const index = cells[cell];
    maze.costs[cell] = prices[index];
    if (!isEnd[index]) continue;
    if (roleOf[index] === 'goal') maze.goals.push(pointAt(maze, cell));
    else if (!maze.start) maze.start = pointAt(maze, cell);
    else
      throw new MazeError('two-starts', {
        line: lineOf(grid, cell),
        first: lineOf(grid, indexOf(maze, maze.start)),
      });
  }
  if (!maze.start && ends.start) maze.start = checkPoint('start', ends.start, maze);
  if (maze.goals.length === 0) maze.goals = ends.goals.map((goal) => checkPoint('goal', goal, maze));
  return maze;
}
