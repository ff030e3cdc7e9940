import { MazeError } from '../model/errors.js';
import { checkSize } from '../model/limits.js';
import { indexOf, withRecipe } from '../model/maze.js';
import { seededRandom } from '../model/random.js';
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
  /** A whole number from 0 to 2³² − 1; 1 by default. A warehouse's walls are the same whatever the seed. */
  seed?: number;
  /** From 0 to 1. For `random`, the share of walls (0.25); for `caves`, of rock before smoothing (0.48). */
  density?: number;
  /** Gives the floor prices from 1 to 9. The walls stay as they are without it. */
  terrain?: boolean;
};

function checkDensity(kind: MazeKind, density: unknown): void {
  if (density === undefined) return;
  if (!(kind in DEFAULT_DENSITY)) throw new MazeError('unsupported-density', { kind });
  if (typeof density !== 'number' || !(density >= 0 && density <= 1)) {
    throw new MazeError('bad-density', { value: quote(density) });
  }
}

/** About half of the floor stays at 1, so that a way round the dear cells can pay. So do the start and the goal. */
function addTerrain(costs: Uint8Array, seed: number, goal: number): void {
  // Seeds next to each other would otherwise begin with the same numbers.
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  for (let cell = 1; cell < costs.length; cell++) costs[cell] *= Math.max(1, random(16) - 6);
  costs[goal] = 1;
}

/**
 * The same options give the same maze, everywhere and in every version. The start is top left and the
 * goal bottom right, and a path joins them in every kind but `random`.
 */
export function generateMaze(options: GenerateOptions): Maze {
  checkKeys(options, ['kind', 'width', 'height', 'seed', 'density', 'terrain']);
  const { kind, width, height, seed = 1, terrain = false } = options;
  checkChoice('kind', kind, MAZE_KINDS);
  checkSize(width, height);
  checkInteger('seed', seed, 0, MAX_SEED);
  checkDensity(kind, options.density);
  checkChoice('terrain', terrain, [false, true]);
  const density = options.density ?? DEFAULT_DENSITY[kind];

  const costs = new Uint8Array(width * height);
  const recipe = { kind, width, height, seed, density, terrain };
  const goal = generateInCore(costs, recipe);
  if (terrain) addTerrain(costs, seed, indexOf(recipe, goal));
  return {
    width,
    height,
    costs: withRecipe(costs, recipe),
    start: { x: 0, y: 0 },
    goals: [goal],
  };
}
