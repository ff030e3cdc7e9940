import { MazeError } from '../errors.js';
import type { Maze } from '../types.js';
import { checkKeys } from '../validate.js';
import { readGrid } from './grid.js';
import { buildMaze, guessRoles } from './roles.js';
import { checkText } from './source.js';

export { decodeText } from './source.js';

export type ParseOptions = {
  /** The number, or the symbols, that mark a wall. Needed only where the text leaves it open. */
  wall?: number | string;
};

/** Reads a maze from plain maze text, an array in source code, CSV, JSON or a Moving AI map. */
export function parseMaze(text: string, options: ParseOptions = {}): Maze {
  checkKeys(options, ['wall']);
  const { wall } = options;
  if (wall !== undefined && typeof wall !== 'string' && !Number.isFinite(wall)) {
    throw new MazeError('bad-wall', { wall: String(wall) });
  }
  checkText(text);
  const grid = readGrid(text);
  return buildMaze(grid, guessRoles(grid, wall));
}
