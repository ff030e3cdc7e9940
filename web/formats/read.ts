import type { Maze, Point } from '../model/types.js';
import { checkChoice, checkKeys } from '../model/validate.js';
import { decodeText } from './decode-text.js';
import { checkEncoding, type TextEncoding } from './encodings.js';
import { readError } from './errors.js';
import { readMovingAi, readPlain } from './native.js';
import { checkMazeText, type ReadNote } from './source.js';
import { buildMaze } from './text/build.js';
import { settleGrid } from './text/code/settle.js';
import { type Grid, readGrid } from './text/grid.js';
import { guessRoles, otherWall } from './text/roles.js';
import { gridOfRows, type Rows } from './text/rows.js';
import { isTileMap, readTileMap, type TileMapOptions } from './tile-maps.js';

export type ParseOptions = TileMapOptions & {
  /** The number, or the symbols, that mark a wall; in a Tiled map, tiles such as `'3,10-12'`. Needed only where that is open. */
  wall?: number | string;
  /** The encoding of a file that is given as bytes. The default is UTF-8. */
  encoding?: TextEncoding;
  /** Takes an array as it is written, whatever size the code declares and whatever it does to the array later. */
  asWritten?: boolean;
};

/** A maze, and what was assumed in reading it. `otherWall` is the floor's symbol, where only habit says which is which. */
export type MazeReading = { maze: Maze; notes: ReadNote[]; otherWall?: string };

function readSymbols(grid: Grid, wall: ParseOptions['wall']): MazeReading {
  const { roles, notes } = guessRoles(grid, wall);
  return {
    maze: buildMaze(grid, roles),
    notes: [...grid.notes, ...notes],
    otherWall: wall === undefined ? otherWall(grid, roles) : undefined,
  };
}

export function readMaze(source: string | Rows, options: ParseOptions = {}): MazeReading {
  const { wall, layer, asWritten = false } = options;
  checkChoice('asWritten', asWritten, [false, true]);
  if (wall !== undefined && typeof wall !== 'string' && !Number.isFinite(wall)) {
    throw readError('bad-wall', { wall: String(wall) });
  }
  const isRows = Array.isArray(source);
  const text = source as string;
  if (!isRows) checkMazeText(text);
  if (!isRows && isTileMap(text)) return readTileMap(text, options);
  if (layer !== undefined) throw readError('layer-unused');
  if (isRows) return readSymbols(gridOfRows(source), wall);
  const map = readMovingAi(text);
  if (map && wall !== undefined) throw readError('wall-unused', { wall });
  const maze = map ?? (wall === undefined ? readPlain(text) : undefined);
  if (maze) return { maze, notes: [] };
  const grid = readGrid(text);
  return readSymbols(asWritten ? grid : settleGrid(grid), wall);
}

/**
 * Reads a maze from an array of rows, or from text or a file's bytes: a plain maze, an array in source code, CSV, JSON, or a Moving AI or
 * Tiled map. `origin` is the tile of an infinite Tiled map that became (0, 0), if that is another.
 */
export function parseMaze(
  source: string | Rows | Uint8Array | ArrayBuffer,
  options: ParseOptions = {},
): Maze & { origin?: Point } {
  checkKeys(options, ['wall', 'layer', 'files', 'unknown', 'encoding', 'asWritten']);
  const encoding = checkEncoding('encoding', options.encoding);
  const isFile = source instanceof Uint8Array || source instanceof ArrayBuffer;
  return readMaze(isFile ? decodeText(source, encoding) : source, options).maze;
}
