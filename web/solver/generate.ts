import { MazeError } from '../model/errors.js';
import { checkSize } from '../model/limits.js';
import { withRecipe } from '../model/maze.js';
import type { Maze } from '../model/types.js';
import { checkChoice, checkInteger, checkKeys, quote } from '../model/validate.js';
import { generateInCore } from './wasm/wire.js';

export const MAZE_KINDS = [
  'random',
  'backtracker',
  'prim',
  'division',
  'rooms',
  'caves',
  'warehouse',
] as const;
export type MazeKind = (typeof MAZE_KINDS)[number];

/** The kinds that take a density. */
export const DEFAULT_DENSITY: Partial<Record<MazeKind, number>> = { random: 0.25, caves: 0.48 };
export const MAX_SEED = 0xffff_ffff;

export type GenerateOptions = {
  kind: MazeKind;
  width: number;
  height: number;
  /** A whole number from 0 to 2³² − 1; 1 by default. There is one warehouse of each size, whatever the seed. */
  seed?: number;
  /** From 0 to 1. For `random`, the share of walls (0.25); for `caves`, of rock before smoothing (0.48). */
  density?: number;
};

function checkDensity(kind: MazeKind, density: unknown): void {
  if (density === undefined) return;
  if (!(kind in DEFAULT_DENSITY)) throw new MazeError('unsupported-density', { kind });
  if (typeof density !== 'number' || !(density >= 0 && density <= 1)) {
    throw new MazeError('bad-density', { value: quote(density) });
  }
}

/**
 * The same options give the same maze, everywhere and in every version. The start is top left and the
 * goal bottom right, and a path joins them in every kind but `random`.
 */
export function generateMaze(options: GenerateOptions): Maze {
  checkKeys(options, ['kind', 'width', 'height', 'seed', 'density']);
  const { kind, width, height, seed = 1 } = options;
  checkChoice('kind', kind, MAZE_KINDS);
  checkSize(width, height);
  checkInteger('seed', seed, 0, MAX_SEED);
  checkDensity(kind, options.density);
  const density = options.density ?? DEFAULT_DENSITY[kind];

  const costs = new Uint8Array(width * height);
  const recipe = { kind, width, height, seed, density };
  const goal = generateInCore(costs, recipe);
  return {
    width,
    height,
    costs: withRecipe(costs, recipe),
    start: { x: 0, y: 0 },
    goals: [goal],
  };
}
