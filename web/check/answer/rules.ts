// Which moves are legal, and what they cost. The core is asked, so the two cannot drift apart.
import { indexOf } from '../../lib/maze.js';
import { solve } from '../../lib/pathfinder.js';
import type { CostModel, Diagonal, Maze, Point } from '../../lib/types.js';
import type { MoveFault } from './types.js';

/** The straight ones first. */
const OFFSETS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export const neighboursOf = ({ x, y }: Point): Point[] =>
  OFFSETS.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));

export const movesApart = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const isInside = ({ width, height }: Maze, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** 0 for a wall, and outside the maze. */
export const priceAt = (maze: Maze, cell: Point): number =>
  isInside(maze, cell) ? maze.costs[indexOf(maze, cell)] : 0;

/** Tells whether a cell is one of these, at once however many they are. */
export function among(maze: Maze, cells: readonly Point[]): (cell: Point) => boolean {
  const indices = new Set(cells.map((cell) => indexOf(maze, cell)));
  return (cell) => isInside(maze, cell) && indices.has(indexOf(maze, cell));
}

export class Moves {
  readonly straight: number;
  readonly #diagonal: number;
  /** Whether a diagonal move is legal, by the number of walls beside it. */
  readonly #passes: boolean[];

  constructor(
    readonly maze: Maze,
    { diagonal, costModel }: { diagonal: Diagonal; costModel: CostModel },
  ) {
    const across = (costs: number[], goal: Point) =>
      solve(
        { width: 2, height: 2, costs: Uint8Array.from(costs), start: { x: 0, y: 0 }, goals: [goal] },
        { diagonal, costModel },
      );
    const corners = [0, 1, 2].map((walls) => across([1, +(walls < 1), +(walls < 2), 1], { x: 1, y: 1 }));
    this.straight = across([1, 1, 1, 1], { x: 1, y: 0 }).cost;
    this.#diagonal = corners[0].cost;
    this.#passes = corners.map(({ path }) => path.length === 2);
  }

  get hasDiagonals(): boolean {
    return this.#passes[0];
  }

  fault(from: Point, to: Point): MoveFault | undefined {
    const { maze } = this;
    if (!isInside(maze, to)) return 'outside';
    if (priceAt(maze, to) === 0) return 'wall';
    const apart = movesApart(from, to);
    if (apart !== 1) return apart === 0 ? 'repeat' : 'jump';
    if (from.x === to.x || from.y === to.y) return undefined;
    if (!this.hasDiagonals) return 'diagonal';
    const walls = +!priceAt(maze, { x: to.x, y: from.y }) + +!priceAt(maze, { x: from.x, y: to.y });
    if (this.#passes[walls]) return undefined;
    return walls === 1 ? 'corner' : 'squeeze';
  }

  /** Of a legal move. */
  cost(from: Point, to: Point): number {
    return this.#priced(from.x === to.x || from.y === to.y, priceAt(this.maze, to));
  }

  /** Of each beginning of a legal path. Whole prices are summed first, so a long path gathers no rounding. */
  costsAlong(path: Point[]): number[] {
    const prices = { straight: 0, diagonal: 0 };
    return path.map((to, index) => {
      const from = path[index - 1];
      if (from)
        prices[from.x === to.x || from.y === to.y ? 'straight' : 'diagonal'] += priceAt(this.maze, to);
      return this.#priced(true, prices.straight) + this.#priced(false, prices.diagonal);
    });
  }

  #priced(isStraight: boolean, price: number): number {
    return price * (isStraight ? this.straight : this.#diagonal);
  }
}
