// A teacher's own maze on a sheet.

import { samePoint } from '../../model/cells.js';
import type { Maze, Options } from '../../model/types.js';
import { solve } from '../../solver/pathfinder.js';
import { ClassroomError } from '../errors.js';

/** With cells that a pencil can write in, no more fit on a page. */
export const LARGEST_OWN_MAZE = { width: 16, height: 16 };

export const fitsOnPaper = ({ width, height }: Maze): boolean =>
  width <= LARGEST_OWN_MAZE.width && height <= LARGEST_OWN_MAZE.height;

export const tooLargeForPaper = () => new ClassroomError('maze-too-large', LARGEST_OWN_MAZE);

/** The printed rules speak of one goal, which the search takes. */
export function checkOwnMaze(maze: Maze, options: Options): void {
  const { start, goals } = maze;
  if (!fitsOnPaper(maze)) throw tooLargeForPaper();
  if (!start || goals.length !== 1 || samePoint(start, goals[0])) throw new ClassroomError('one-goal');
  if (solve(maze, options).status !== 'found') throw new ClassroomError('no-path');
}
