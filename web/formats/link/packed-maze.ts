// The value of a link's `maze`: SIZE[-RECIPE].CELLS.CHECKSUM. See docs/links.md.

import { deflateSync } from 'fflate';
import { fromBase64, toBase64Url } from '../../model/base64.js';
import { MazeError } from '../../model/errors.js';
import { checkSize } from '../../model/limits.js';
import { type Recipe, recipeOf } from '../../model/maze.js';
import { rethrowFailedAllocation } from '../../model/out-of-memory.js';
import type { Maze } from '../../model/types.js';
import { generateMaze, type MazeKind } from '../../solver/generate.js';
import { inflateUpTo } from '../inflate.js';
import { countChanges, mostBytes, unpackCells, writeCells } from './cells.js';

// The checksum marks the end, so whatever a chat app glues on after it can be left unread.
const PACKED =
  /^((\d+)x(\d+)(?:-([a-z]+)-(\d+)(?:-([\d.e-]{1,24}))?(-terrain)?)?)\.([\w\s-]+)\.([\da-f]{8})(?![\dA-Za-z])/;

/** 32-bit FNV-1a, which no change of a single character leaves the same. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

const floor = (cells: number) => new Uint8Array(cells).fill(1);
const generated = (recipe: Recipe) => generateMaze({ ...recipe, kind: recipe.kind as MazeKind }).costs;

/** The maze's recipe, unless it has been redrawn so much that bare floor is nearer. */
function nearestBase(maze: Maze): { name: string; base: Uint8Array } {
  const { width, height, costs } = maze;
  const size = `${width}x${height}`;
  const bare = floor(costs.length);
  const recipe = recipeOf(maze);
  if (recipe?.width === width && recipe.height === height) {
    const base = generated(recipe);
    if (countChanges(costs, base) < countChanges(costs, bare)) {
      const { kind, seed, density = [], terrain } = recipe;
      return { name: [size, kind, seed, density, terrain ? 'terrain' : []].flat().join('-'), base };
    }
  }
  return { name: size, base: bare };
}

export function packMaze(maze: Maze): string {
  const { name, base } = nearestBase(maze);
  const text = `${name}.${toBase64Url(deflateSync(writeCells(maze, base)))}`;
  return `${text}.${checksum(text)}`;
}

export function inflateField(limit: number, base64: string): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = inflateUpTo(limit, fromBase64(base64));
  } catch (error) {
    rethrowFailedAllocation(error);
    throw new MazeError('link-damaged');
  }
  if (!bytes) throw new MazeError('link-oversized');
  return bytes;
}

export function unpackMaze(text: string): Maze {
  const match = PACKED.exec(text);
  if (!match) throw new MazeError('link-damaged');
  const [, name, columns, rows, kind, seed, density, terrain, wrapped, sum] = match;
  // Mail programs break long lines.
  const cells = wrapped.replace(/\s+/g, '');
  if (checksum(`${name}.${cells}`) !== sum) throw new MazeError('link-damaged');

  const width = Number(columns);
  const height = Number(rows);
  checkSize(width, height);
  const bytes = inflateField(mostBytes(width * height), cells);
  const costs = kind
    ? generated({
        kind,
        width,
        height,
        seed: Number(seed),
        density: density ? Number(density) : undefined,
        terrain: Boolean(terrain),
      })
    : floor(width * height);
  return unpackCells(bytes, { width, height, costs });
}
