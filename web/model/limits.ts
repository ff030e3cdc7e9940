import { MazeError } from './errors.js';

export const MAX_CELLS = 16_777_216;
export const MAX_SIDE = 16_384;
export const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** In a text or a file: every cell of a 512 × 512 map. Each goal becomes an object, so they need a limit. */
export const MAX_GOALS = 262_144;
/** Settings compared with a scene's own. */
export const MAX_COMPARED = 3;
/** The largest count that the core takes. */
export const MAX_COUNT = 2 ** 31 - 1;
/** Chat apps cut links at about this length. */
export const LONGEST_FOR_CHAT = 2000;

/** Call before allocating anything of the maze's size. */
export function checkSize(width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new MazeError('bad-size', { width: String(width), height: String(height) });
  }
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_CELLS) {
    throw new MazeError('too-large', { width, height, side: MAX_SIDE, cells: MAX_CELLS });
  }
}

export function checkGoalCount(count: number): void {
  if (count > MAX_GOALS) throw new MazeError('too-many-goals', { most: MAX_GOALS });
}

/** Where a search that takes nodes again stops, with the status `limit`: `kMostSteps` in the core. */
export const MOST_STEPS = 1_000_000;
