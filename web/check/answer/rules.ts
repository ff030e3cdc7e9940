// Which moves are legal, and what they cost. The core is asked, so the two cannot drift apart.

import { isInside, movesApart } from '../../model/cells.js';
import { nodeAt } from '../../model/grid-space.js';
import { indexOf } from '../../model/maze.js';
import type { Maze, Options, Point } from '../../model/types.js';
import { type Pathfinder, traceSearch } from '../../solver/pathfinder.js';
import type { Trace } from '../../solver/trace/types.js';
import type { MoveFault } from './types.js';

/** 0 for a wall, and outside the maze. */
export const priceAt = (maze: Maze, cell: Point): number =>
  isInside(maze, cell) ? maze.costs[indexOf(maze, cell)] : 0;

/** Tells whether a cell is one of these, at once however many they are. */
export function among(maze: Maze, cells: readonly Point[]): (cell: Point) => boolean {
  const indices = new Set(cells.map((cell) => indexOf(maze, cell)));
  return (cell) => isInside(maze, cell) && indices.has(indexOf(maze, cell));
}

/** The moves of one finder's maze under some rules. `maze` is as the unit finds it. */
export class Moves {
  readonly hasDiagonals: boolean;
  readonly #trace: Trace;

  constructor(
    finder: Pathfinder,
    readonly maze: Maze,
    { diagonal = 'never', costModel, size }: Options,
  ) {
    const anywhere = { x: 0, y: 0 };
    this.#trace = traceSearch(finder, { diagonal, costModel, size, start: anywhere, goal: anywhere });
    this.hasDiagonals = diagonal !== 'never';
  }

  /** The core says whether it is a move. This only names the reason why not. */
  fault(from: Point, to: Point): MoveFault | undefined {
    const { maze } = this;
    if (priceAt(maze, to) === 0) return isInside(maze, to) ? 'wall' : 'outside';
    const apart = movesApart(from, to);
    if (apart !== 1) return apart === 0 ? 'repeat' : 'jump';
    // The step that left the maze has had the blame.
    if (!isInside(maze, from) || this.#trace.moves(nodeAt(from)).some((move) => move.to === nodeAt(to)))
      return undefined;
    if (!this.hasDiagonals) return 'diagonal';
    return priceAt(maze, { x: to.x, y: from.y }) || priceAt(maze, { x: from.x, y: to.y })
      ? 'corner'
      : 'squeeze';
  }

  /** Each bad move, with the place of the cell that it leads to. */
  *faultsAlong(path: Point[]): Generator<[index: number, fault: MoveFault]> {
    // A call to the core costs more than many moves, so it walks a stretch that doubles while all is legal.
    let stretch = 1;
    for (let at = 0; at < path.length - 1; ) {
      const isPlain = (to: number) =>
        priceAt(this.maze, path[to]) > 0 && (to === at || movesApart(path[to - 1], path[to]) === 1);
      let end = at;
      while (end < path.length && end <= at + stretch && isPlain(end)) end++;
      const walked = end > at + 1 ? this.costsAlong(path.slice(at, end)).length - 1 : 0;
      const fault = walked === 0 && this.fault(path[at], path[at + 1]);
      if (fault) yield [at + 1, fault];
      at += Math.max(walked, 1);
      stretch = walked === stretch ? 2 * stretch : 1;
    }
  }

  /** Of each beginning of a legal path. */
  costsAlong(path: Point[]): number[] {
    return this.#trace.walk(path.map(nodeAt));
  }

  dispose(): void {
    this.#trace.dispose();
  }
}
