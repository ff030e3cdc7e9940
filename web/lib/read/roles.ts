// Decides what each symbol of a grid stands for, and builds the maze.

import { MazeError } from '../errors.js';
import { indexOf, pointAt } from '../maze.js';
import type { Maze } from '../types.js';
import { checkPoint } from '../validate.js';
import { type Grid, lineOf } from './grid.js';
import { excerpt, foldWidth } from './source.js';
import {
  BLANK,
  FLOORS,
  GOALS,
  isLineArt,
  isNumber,
  LIKELY_FLOORS,
  LIKELY_GOALS,
  LIKELY_STARTS,
  LIKELY_WALLS,
  STARTS,
  toSymbol,
  WALLS,
} from './vocabulary.js';

/** A floor whose symbol is a number costs that number. */
export type Role = 'wall' | 'floor' | 'start' | 'goal';
/** A symbol that could mean several things is left out. */
export type Roles = Map<string, Role>;

function namedWalls(grid: Grid, wall: number | string | undefined): string[] {
  if (wall === undefined) return grid.legend.wall === undefined ? [] : [grid.legend.wall];
  const symbol = toSymbol(foldWidth(String(wall)));
  const named =
    isNumber(symbol) || grid.symbols.includes(symbol) || symbol === BLANK ? [symbol] : [...symbol];
  const applies = isNumber(symbol)
    ? grid.symbols.some(isNumber)
    : named.every((one) => grid.symbols.includes(one));
  if (!applies) throw new MazeError('wall-unused', { wall: excerpt(String(wall)) });
  return named;
}

export function guessRoles(grid: Grid, wall?: number | string): Roles {
  const { symbols, counts } = grid;
  const roles: Roles = new Map();
  const undecided = () => symbols.filter((symbol) => !roles.has(symbol));
  const count = (symbol: string) => counts[symbols.indexOf(symbol)] ?? 0;
  const has = (role: Role) => [...roles.values()].includes(role);
  const give = (role: Role, test: (symbol: string) => boolean) => {
    for (const symbol of undecided().filter(test)) roles.set(symbol, role);
  };
  const giveSole = (role: Role, test: (symbol: string) => boolean) => {
    if (!has(role) && undecided().filter(test).length === 1) give(role, test);
  };

  const named = namedWalls(grid, wall);
  const namesSymbol = !named.every(isNumber);
  const isDrawing = count('|') > 0;
  give('wall', (symbol) => named.includes(symbol));
  if (!namesSymbol) {
    give('wall', (symbol) => WALLS.has(symbol) || isLineArt(symbol) || (isDrawing && /^[-+]$/.test(symbol)));
  }
  give('floor', (symbol) => symbol === BLANK || symbol === '0' || FLOORS.has(symbol));
  // W for wall goes with E for empty.
  if (count('W') > 0 && count('E') > 2 && !has('floor')) roles.set('E', 'floor');
  give('start', (symbol) => STARTS.has(symbol));
  give('goal', (symbol) => GOALS.has(symbol));
  const hasOtherWall = (symbol: string) =>
    has('wall') || symbols.some((other) => other !== symbol && (other === '1' || LIKELY_WALLS.has(other)));
  const isLone = (symbol: string) =>
    count(symbol) === 1 && (!LIKELY_WALLS.has(symbol) || hasOtherWall(symbol));
  giveSole('start', (symbol) => LIKELY_STARTS.has(symbol) && isLone(symbol));
  giveSole('goal', (symbol) => LIKELY_GOALS.has(symbol) && isLone(symbol));
  if (named.length > 0) {
    give('floor', (symbol) => namesSymbol || isNumber(symbol) || LIKELY_FLOORS.has(symbol));
    return roles;
  }

  const isBinary = count('0') > 0 && count('1') > 0;
  if (!isBinary) giveSole('wall', (symbol) => LIKELY_WALLS.has(symbol));
  giveSole('floor', (symbol) => LIKELY_FLOORS.has(symbol) && !isDrawing);
  const isPlainText = grid.packed && count('0') + count('1') === 0;
  const hasDots = count('1') === 0 && symbols.some((symbol) => FLOORS.has(symbol));
  if ((has('wall') && !isBinary) || isPlainText || hasDots) give('floor', isNumber);

  // Among dots, with no other candidate, zeros can only be the walls.
  const isAmongDots = count('0') > 0 && symbols.some((symbol) => FLOORS.has(symbol));
  if (isAmongDots && !has('wall') && undecided().length === 0 && symbols.filter(isNumber).length === 1)
    roles.set('0', 'wall');

  // One symbol left over takes the one role left over, unless it is so rare that it may be a slip.
  const [last, ...others] = undecided();
  if (last === undefined || others.length > 0) return roles;
  const isDeliberate = count(last) > 1 || isNumber(last) || LIKELY_FLOORS.has(last);
  if (isDeliberate && !has('wall') && (has('floor') || last === '1')) roles.set(last, 'wall');
  else if (isDeliberate && has('wall') && !has('floor')) roles.set(last, 'floor');
  return roles;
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
  if (unknown !== undefined) throw new MazeError('unknown-symbol', place(unknown));
  if (undecided.length > 0) {
    const values = symbols.filter(
      (symbol) => symbol !== BLANK && !['start', 'goal'].includes(roles.get(symbol) ?? ''),
    );
    values.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const listed = values.slice(0, 8).map(excerpt).join(', ') + (values.length > 8 ? ', …' : '');
    throw new MazeError('which-wall', { values: listed, line: place(undecided[undecided.length - 1]).line });
  }
  const isCost = (symbol: string) => /^\d+$/.test(symbol) && Number(symbol) < 256;
  const unpriced = symbols.find(
    (symbol) => roles.get(symbol) === 'floor' && isNumber(symbol) && !isCost(symbol),
  );
  if (unpriced !== undefined) throw new MazeError('bad-cost', place(unpriced));
}

export function buildMaze(grid: Grid, roles: Roles): Maze {
  checkRoles(grid, roles);
  const { width, height, cells, symbols, legend } = grid;
  const roleOf = symbols.map((symbol) => roles.get(symbol));
  const prices = symbols.map((symbol, index) => {
    if (roleOf[index] === 'wall') return 0;
    return roleOf[index] === 'floor' && isNumber(symbol) ? Number(symbol) || 1 : 1;
  });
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
  if (!maze.start && legend.start) {
    checkPoint('start', legend.start, maze);
    maze.start = legend.start;
  }
  if (maze.goals.length === 0) {
    for (const goal of legend.goals) checkPoint('goal', goal, maze);
    maze.goals = legend.goals;
  }
  return maze;
}
