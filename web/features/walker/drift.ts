import { contains } from '../../board/paint/geometry.js';
import { isEnd, samePoint } from '../../model/cells.js';
import { indexOf } from '../../model/maze.js';
import { seededRandom } from '../../model/random.js';
import type { Maze, Point } from '../../model/types.js';

const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const CELLS_PER_OBSTACLE = 24;
const MOST_OBSTACLES = 400;

/** Walls that wander over the floor of a maze, which they leave as it is. */
export class Drift {
  readonly #random = seededRandom();
  readonly obstacles: { at: Point; heading: Point }[] = [];

  constructor(
    private readonly ground: Maze,
    isUnderWalker: (cell: Point) => boolean,
  ) {
    const count = Math.min(MOST_OBSTACLES, Math.ceil(ground.costs.length / CELLS_PER_OBSTACLE));
    for (let tries = 10 * count; tries > 0 && this.obstacles.length < count; tries--) {
      const at = { x: this.#random(ground.width), y: this.#random(ground.height) };
      if (this.#isFree(at) && !isUnderWalker(at)) this.obstacles.push({ at, heading: this.#anyHeading() });
    }
  }

  covers(cell: Point): boolean {
    return this.obstacles.some(({ at }) => samePoint(at, cell));
  }

  /** Moves about half of the obstacles one cell, never onto the walker, and returns the cells changed. */
  move(isUnderWalker: (cell: Point) => boolean): Point[] {
    return this.obstacles.flatMap((obstacle) => {
      if (this.#random(2) === 0) return [];
      const from = obstacle.at;
      const to = { x: from.x + obstacle.heading.x, y: from.y + obstacle.heading.y };
      if (!this.#isFree(to) || isUnderWalker(to)) {
        obstacle.heading = this.#anyHeading();
        return [];
      }
      obstacle.at = to;
      return [from, to];
    });
  }

  #anyHeading(): Point {
    return HEADINGS[this.#random(HEADINGS.length)];
  }

  #isFree(cell: Point): boolean {
    const { ground } = this;
    const isFloor = contains(ground, cell) && ground.costs[indexOf(ground, cell)] !== 0;
    return isFloor && !isEnd(ground, cell) && !this.covers(cell);
  }
}
