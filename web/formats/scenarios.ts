import type { Maze, Point } from '../model/types.js';
import { checkPoint } from '../model/validate.js';
import { readScenariosInCore } from '../solver/wasm/wire.js';
import { readError } from './errors.js';
import { checkMazeText } from './source.js';

/** A Moving AI query with its published answer, which is for `diagonal: 'no-corners'`. */
export type Scenario = {
  line: number;
  bucket: number;
  /** As the file names it, perhaps with folders that do not exist. */
  map: string;
  /** The map's size; 0 in a file without a version line. */
  width: number;
  height: number;
  start: Point;
  goal: Point;
  /** Infinity where the goal cannot be reached. */
  length: number;
  /** How far the true length may lie from `length`, given the digits that were printed. */
  tolerance: number;
};

/** Reads a Moving AI `.scen` file. */
export function parseScenarios(text: string): Scenario[] {
  checkMazeText(text);
  return readScenariosInCore(text);
}

/** `cost` is a result's: Infinity without a path. */
export function matchesPublished({ length, tolerance }: Scenario, cost: number): boolean {
  return cost === length || Math.abs(cost - length) <= tolerance;
}

/** The last part of a path written on any system. */
export const baseName = (path: string): string => path.replace(/^.*[/\\]/s, '');

export function checkScenarioFits({ line, width, height, start, goal }: Scenario, maze: Maze): void {
  if (width > 0 && (width !== maze.width || height !== maze.height)) {
    throw readError('scenario-size', {
      line,
      size: `${width} × ${height}`,
      width: maze.width,
      height: maze.height,
    });
  }
  checkPoint(`Line ${line}: start`, start, maze);
  checkPoint(`Line ${line}: goal`, goal, maze);
}
