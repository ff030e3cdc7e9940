import { nameFailedAllocation } from '../../model/out-of-memory.js';
import type { Maze } from '../../model/types.js';
import { buildRoutes } from './prepare.js';
import type { PrepareOptions, Routes } from './types.js';

export type { PrepareOptions, Routes };

/**
 * Indexes a maze, so that a shortest path takes microseconds. It works in slices of a few
 * milliseconds, and needs no `init()`.
 */
export function prepare(maze: Maze, options: PrepareOptions = {}): Promise<Routes> {
  return buildRoutes(maze, options).catch((error) => Promise.reject(nameFailedAllocation(error)));
}
