import { searchesPaths } from '../../model/algorithms.js';
import { indexOf } from '../../model/maze.js';
import { seededRandom } from '../../model/random.js';
import { shrink } from '../../model/shrink.js';
import type { Deadline } from '../../model/slices.js';
import type { Maze, Options, Result } from '../../model/types.js';
import { Drawing } from '../../session/drawing.js';
import { Run } from '../../session/run.js';
import { excessOver, rulesOf } from '../../session/runs.js';
import { solve } from '../../solver/pathfinder.js';
import { refusal } from '../../solver/refusal.js';

type Kind = { terrain: boolean; goals: number };

/** The plainest kind comes first, as it makes the clearest example. */
const KINDS: Kind[] = [
  { terrain: false, goals: 1 },
  { terrain: true, goals: 1 },
  { terrain: false, goals: 2 },
  { terrain: true, goals: 2 },
];
const TRIES_PER_KIND = 2500;
const SMALLEST_SIDE = 4;
const LARGEST_SIDE = 20;

function randomMaze(random: (limit: number) => number, side: number, kind: Kind): Maze {
  const [width, height] = [side + random(3), side];
  const wallPercent = 10 + random(25);
  const costs = Uint8Array.from({ length: width * height }, () => {
    if (random(100) < wallPercent) return 0;
    return kind.terrain && random(4) === 0 ? 2 + random(8) : 1;
  });
  const [start, ...goals] = Array.from({ length: 1 + kind.goals }, () => ({
    x: random(width),
    y: random(height),
  }));
  const maze = { width, height, costs, start, goals };
  for (const end of [start, ...goals]) costs[indexOf(maze, end)] ||= 1;
  return maze;
}

/** Looks for a small maze on which some options give a longer path than Dijkstra's. */
export class Hunt {
  tried = 0;
  found: Maze | undefined;
  readonly #options: Options;
  readonly #kinds: Kind[];
  readonly #work = this.#hunt();

  constructor(options: Options) {
    this.#options = { ...options, nearest: false };
    this.#kinds = KINDS.filter(({ terrain }) => !refusal(options, !terrain));
  }

  get progress(): number {
    return this.tried / (this.#kinds.length * TRIES_PER_KIND);
  }

  advance(deadline: Deadline): boolean {
    while (!this.#work.next().done) if (performance.now() >= deadline) return false;
    return true;
  }

  /** A search of paths can take a million steps on the smallest maze, which would make no example. */
  #search(maze: Maze): Result | undefined {
    if (!searchesPaths(this.#options)) return solve(maze, this.#options);
    const run = new Run(new Drawing(maze), this.#options);
    run.measureBriefly();
    run.drawing.release();
    return run.result;
  }

  #breaks(maze: Maze): boolean {
    const result = this.#search(maze);
    if (result?.status !== 'found' || result.guaranteed) return false;
    return excessOver(solve(maze, rulesOf(this.#options)), result) > 0;
  }

  *#hunt(): Generator<void> {
    const random = seededRandom();
    for (const kind of this.#kinds) {
      for (let attempt = 0; attempt < TRIES_PER_KIND; attempt++, this.tried++) {
        const side = SMALLEST_SIDE + Math.floor((attempt / TRIES_PER_KIND) * (LARGEST_SIDE - SMALLEST_SIDE));
        const maze = randomMaze(random, side, kind);
        if (this.#breaks(maze)) {
          this.found = yield* this.#shrink(maze);
          return;
        }
        yield;
      }
    }
  }

  *#shrink(maze: Maze): Generator<void, Maze> {
    const shrinking = shrink(maze);
    let next = shrinking.next();
    for (; !next.done; next = shrinking.next(this.#breaks(next.value))) yield;
    return next.value;
  }
}
