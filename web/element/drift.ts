import { contains, samePoint } from '../board/geometry.js';
import { indexOf } from '../lib/maze.js';
import type { Maze, Point } from '../lib/types.js';
import { isEnd, seededRandom } from './cells.js';

const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const CELLS_PER_OBSTACLE = 24;
const MOST_OBSTACLES = 400;

type Obstacle = { at: Point; heading: Point };

/** Walls that wander over `world`, the walker's copy of `ground`. The user's maze is left as it was. */
export class Drift {
  readonly #random = seededRandom();
  readonly #obstacles: Obstacle[] = [];

  constructor(
    readonly ground: Maze,
    readonly world: Maze,
  ) {
    const count = Math.min(MOST_OBSTACLES, Math.ceil(world.costs.length / CELLS_PER_OBSTACLE));
    for (let tries = 10 * count; tries > 0 && this.#obstacles.length < count; tries--) {
      const at = { x: this.#random(world.width), y: this.#random(world.height) };
      if (!this.#isFree(at)) continue;
      world.costs[indexOf(world, at)] = 0;
      this.#obstacles.push({ at, heading: this.#anyHeading() });
    }
  }

  covers(cell: Point): boolean {
    return this.#obstacles.some(({ at }) => samePoint(at, cell));
  }

  /** Moves about half of the obstacles one cell, never onto `walker`, and returns the cells changed. */
  move(walker: Point[]): Point[] {
    const { world, ground } = this;
    return this.#obstacles.flatMap((obstacle) => {
      if (this.#random(2) === 0) return [];
      const from = obstacle.at;
      const to = { x: from.x + obstacle.heading.x, y: from.y + obstacle.heading.y };
      if (!this.#isFree(to) || walker.some((cell) => samePoint(cell, to))) {
        obstacle.heading = this.#anyHeading();
        return [];
      }
      world.costs[indexOf(world, from)] = ground.costs[indexOf(world, from)];
      world.costs[indexOf(world, to)] = 0;
      obstacle.at = to;
      return [from, to];
    });
  }

  #anyHeading(): Point {
    return HEADINGS[this.#random(HEADINGS.length)];
  }

  #isFree(cell: Point): boolean {
    const { world } = this;
    return contains(world, cell) && world.costs[indexOf(world, cell)] !== 0 && !isEnd(world, cell);
  }
}
