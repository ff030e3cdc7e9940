// Decides what each symbol of a grid stands for.

import { readError } from '../errors.js';
import { excerpt, foldWidth, type ReadNote } from '../source.js';
import { isDrawnPath } from './drawn-path.js';
import type { Grid } from './grid.js';
import type { CellRole } from './keys/meaning.js';
import { mayBeTiles, tilesNamed } from './tile-table.js';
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

/** A symbol that could mean several things is left out. */
export type Roles = Map<string, CellRole>;

function namedWalls(grid: Grid, wall: number | string): string[] {
  const tiles = mayBeTiles(grid) ? tilesNamed(String(wall), grid.symbols) : undefined;
  if (tiles?.length) return tiles;
  const symbol = toSymbol(foldWidth(String(wall)));
  const named =
    isNumber(symbol) || grid.symbols.includes(symbol) || symbol === BLANK ? [symbol] : [...symbol];
  const applies = isNumber(symbol)
    ? grid.symbols.some(isNumber)
    : named.every((one) => grid.symbols.includes(one));
  if (!applies) throw readError('wall-unused', { wall: excerpt(String(wall)) });
  return named;
}

const countOf = ({ symbols, counts }: Grid, symbol: string): number => counts[symbols.indexOf(symbol)] ?? 0;

/** In a course's `.lay` file, P is the start, dots are food, and G, 1 to 4 and o are ghosts and capsules. */
export function isPacManLayout(grid: Grid): boolean {
  const { packed, symbols, key } = grid;
  if (
    !packed ||
    key.roles.size > 0 ||
    countOf(grid, 'P') !== 1 ||
    !symbols.every((symbol) => /^[%.OGP1-4]?$/.test(symbol))
  )
    return false;
  // With dots for its only floor, a maze from P to one G is an ordinary one.
  const isOrdinary = countOf(grid, 'G') === 1 && countOf(grid, BLANK) + countOf(grid, 'O') === 0;
  return symbols.includes('%') && symbols.includes('.') && !isOrdinary;
}

/** What the key says, where it fits the grid. Ends are rare, and `#` is a wall unless something else is. */
function rolesInKey(grid: Grid): [string, CellRole][] {
  const said = [...grid.key.roles];
  const namesWall = said.some(([, role]) => role === 'wall');
  return said.filter(([symbol, role]) => {
    if (role === 'wall') return true;
    if (role === 'floor') return namesWall || !WALLS.has(symbol);
    const isBit = symbol === '0' || symbol === '1';
    return isBit ? namesWall && countOf(grid, symbol) === 1 : !WALLS.has(symbol) && !FLOORS.has(symbol);
  });
}

/** The symbols of a path that is drawn from the start to a goal, where something else can be the wall. */
function drawnPath(grid: Grid, roles: Roles): string[] {
  const { symbols, cells } = grid;
  const withRole = (role: CellRole) => symbols.filter((symbol) => roles.get(symbol) === role);
  const isFree = (symbol: string) => (roles.get(symbol) ?? 'wall') === 'wall' && !grid.key.roles.has(symbol);
  const marks = symbols.filter((symbol) => isFree(symbol) && symbol !== '#' && !isNumber(symbol));
  const [start] = withRole('start');
  if (start === undefined || marks.length === 0 || marks.length > 12) return [];
  const from = cells.indexOf(symbols.indexOf(start));
  const mayBeWall = (symbol: string) =>
    roles.get(symbol) === 'wall' || symbol === '1' || LIKELY_WALLS.has(symbol);
  const choices = [
    ...marks.map((mark) => [mark]),
    marks.filter((mark) => !mayBeWall(mark)),
    marks.filter((mark) => !WALLS.has(mark)),
  ];
  const isPath = (choice: string[]) =>
    symbols.some((symbol) => mayBeWall(symbol) && !choice.includes(symbol)) &&
    isDrawnPath(grid, choice, from, withRole('goal'));
  return choices.find(isPath) ?? [];
}

export function guessRoles(grid: Grid, wall?: number | string): { roles: Roles; notes: ReadNote[] } {
  if (wall === undefined && isPacManLayout(grid)) {
    const known: Record<string, CellRole> = { '%': 'wall', P: 'start', '.': 'goal' };
    return {
      roles: new Map(grid.symbols.map((symbol) => [symbol, known[symbol] ?? 'floor'])),
      notes: [{ key: 'pac-man' }],
    };
  }
  const notes: ReadNote[] = [];
  const roles = rolesOf(grid, wall, notes);
  const said = [...roles.keys()].find((symbol) => roles.get(symbol) === 'wall' && isNumber(symbol));
  if (wall === undefined && grid.key.roles.size > 0 && said !== undefined && said !== '1') {
    notes.push({ key: 'declared-wall', values: { wall: said } });
  }
  return { roles, notes };
}

/** The floor's symbol, where wall and floor are two numbers that no key explains, and so may be the other way round. */
export function otherWall(grid: Grid, roles: Roles): string | undefined {
  const kinds = grid.symbols.filter(
    (symbol) => roles.get(symbol) === 'wall' || roles.get(symbol) === 'floor',
  );
  const isOpen =
    kinds.length === 2 && kinds.every((symbol) => isNumber(symbol) && !grid.key.roles.has(symbol));
  const floors = kinds.filter((symbol) => roles.get(symbol) === 'floor');
  return isOpen && floors.length === 1 ? floors[0] : undefined;
}

function rolesOf(grid: Grid, wall: number | string | undefined, notes: ReadNote[]): Roles {
  const { symbols, key } = grid;
  const roles: Roles = new Map();
  const undecided = () => symbols.filter((symbol) => !roles.has(symbol));
  const count = (symbol: string) => countOf(grid, symbol);
  const has = (role: CellRole) => [...roles.values()].includes(role);
  const give = (role: CellRole, test: (symbol: string) => boolean) => {
    for (const symbol of undecided().filter(test)) roles.set(symbol, role);
  };
  const giveSole = (role: CellRole, test: (symbol: string) => boolean) => {
    if (!has(role) && undecided().filter(test).length === 1) give(role, test);
  };

  // The option overrides what the key says of walls, and the key overrides what symbols usually mean.
  const said = rolesInKey(grid).filter(([, role]) => role !== 'wall' || wall === undefined);
  const saidWalls = said
    .filter(([symbol, role]) => role === 'wall' && isNumber(symbol))
    .map(([symbol]) => symbol);
  const isBinary = count('0') > 0 && count('1') > 0;
  // A key that calls 1 floor, and nothing a wall, leaves 0 to be the wall.
  const turnsRound = isBinary && key.roles.get('1') === 'floor' && !said.some(([, role]) => role === 'wall');
  const named = wall === undefined ? (turnsRound ? ['0'] : saidWalls) : namedWalls(grid, wall);
  const namesSymbol = !named.every(isNumber);
  const isDrawing = count('|') > 0;
  // In Tiled's export -1 is floor and 0 a tile; in other tables 0 is floor and -1 a wall.
  const isEitherWay = grid.separator === ',' && mayBeTiles(grid) && said.length === 0;
  if (wall === undefined && (key.unclear || isEitherWay || (turnsRound && key.roles.has('0')))) {
    give('floor', (symbol) => symbol === BLANK);
    give('start', (symbol) => STARTS.has(symbol));
    give('goal', (symbol) => GOALS.has(symbol));
    return roles;
  }
  give('wall', (symbol) => named.includes(symbol));
  for (const [one, role] of said) give(role, (symbol) => symbol === one);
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
  const path = namesSymbol ? [] : drawnPath(grid, roles);
  for (const mark of path) roles.set(mark, 'floor');
  if (path.length > 0) notes.push({ key: 'drawn-path', values: { symbols: path.join(' ') } });
  if (named.length > 0) {
    // A cost is never 0, so beside a key's floor of 0 the other numbers may be anything.
    const areCosts =
      wall !== undefined || named.includes('0') || count('0') === 0 || (key.declared && has('wall'));
    give('floor', (symbol) => namesSymbol || (isNumber(symbol) && areCosts) || LIKELY_FLOORS.has(symbol));
    return roles;
  }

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
