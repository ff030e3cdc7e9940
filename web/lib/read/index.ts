import { MazeError } from '../errors.js';
import type { Maze } from '../types.js';
import { checkKeys } from '../validate.js';
import { buildMaze } from './build.js';
import { readGrid } from './grid.js';
import { readMovingAi, readPlain } from './native.js';
import { guessRoles } from './roles.js';
import { checkText, type Note } from './source.js';

export { decodeText } from './source.js';

export type ParseOptions = {
  /** The number, or the symbols, that mark a wall. Needed only where the text leaves it open. */
  wall?: number | string;
};

/** A maze, and what was assumed in reading it. */
export type Reading = { maze: Maze; notes: Note[] };

export function readMaze(text: string, wall?: number | string): Reading {
  if (wall !== undefined && typeof wall !== 'string' && !Number.isFinite(wall)) {
    throw new MazeError('bad-wall', { wall: String(wall) });
  }
  checkText(text);
  const map = readMovingAi(text);
  if (map && wall !== undefined) throw new MazeError('wall-unused', { wall });
  const maze = map ?? (wall === undefined ? readPlain(text) : undefined);
  if (maze) return { maze, notes: [] };
  const grid = readGrid(text);
  const { roles, notes } = guessRoles(grid, wall);
  return { maze: buildMaze(grid, roles), notes: [...grid.notes, ...notes] };
}

/** Reads a maze from plain maze text, an array in source code, CSV, JSON or a Moving AI map. */
export function parseMaze(text: string, options: ParseOptions = {}): Maze {
  checkKeys(options, ['wall']);
  return readMaze(text, options.wall).maze;
}
