import { between } from '../board/geometry.js';
import { Pyramid } from '../board/pyramid.js';
import type { Frame } from '../board/types.js';
import { copyMaze, indexOf } from '../lib/maze.js';
import { traceRepairs } from '../lib/pathfinder.js';
import { type Deadline, inSlices } from '../lib/slices.js';
import type { Maze, Options, Point, Replanner, Result } from '../lib/types.js';
import { Drift } from './drift.js';
import { Job, Run } from './run.js';
import type { Speed } from './settings.js';

const AUTO_SECONDS = 12;
const SLOWEST_AUTO_RATE = 2;

/** Follows D* Lite's plan while the maze changes, and counts each repair against a fresh A*. */
export class Walker extends Job {
  plan: Result | undefined;
  /** Expansions by D* Lite and by A*: for the last plan, and over all the repairs. */
  last = { repair: 0, fresh: 0 };
  readonly total = { repairs: 0, repair: 0, fresh: 0 };
  readonly #ground: Maze;
  readonly #drift: Drift | undefined;
  readonly #fresh: Run;
  readonly #trail: Point[];

  #replanner: Replanner | undefined;
  #repaired: Uint32Array | undefined;
  #stage: 'repair' | 'count' | 'walk' = 'repair';
  #plans = 0;
  /** The walker's place in the plan's path. */
  #place = 0;
  /** How much of the last move has been shown, from 0 to 1. */
  #stride = 1;
  #moved = false;
  #autoRate = SLOWEST_AUTO_RATE;

  constructor(ground: Maze, options: Options, drifting: boolean) {
    super(copyMaze(ground), options);
    this.#ground = ground;

    this.#drift = drifting ? new Drift(ground, this.maze) : undefined;
    this.#trail = ground.start ? [ground.start] : [];
    this.#fresh = new Run({ ...this.maze }, { ...options, algorithm: 'astar' });
  }

  get at(): Point {
    return this.#trail[this.#trail.length - 1];
  }

  get moves(): number {
    return this.#trail.length - 1;
  }

  get walledIn(): boolean {
    return this.plan !== undefined && this.plan.status !== 'found';
  }

  get arrived(): boolean {
    return this.#stage === 'walk' && !this.walledIn && !this.#next && this.#stride >= 1;
  }

  /** Nothing will happen until the user frees it, so no frames are needed. */
  get waiting(): boolean {
    return this.walledIn && !this.#next && !this.#drift && this.#stride >= 1;
  }

  get #next(): Point | undefined {
    return this.plan?.path[this.#place + 1];
  }

  /** Follows an edit to the user's maze. */
  edited(cells: Point[]): void {
    for (const cell of cells) {
      const index = indexOf(this.maze, cell);
      if (!this.#drift?.covers(cell)) this.maze.costs[index] = this.#ground.costs[index];
    }
    this.#changed(cells);
  }

  /** Brings the plan up to date. */
  advance(deadline: Deadline): boolean {
    return this.attempt(() => this.#repair(deadline) && this.#count(deadline));
  }

  tick(seconds: number, speed: Speed): void {
    const rate = speed === 'auto' ? this.#autoRate : speed === 'instant' ? Infinity : speed;
    this.#stride += rate === Infinity ? this.maze.costs.length : seconds * rate;
    for (; this.#stride > 1 && this.#stage === 'walk' && (this.#next || this.walledIn); this.#stride--) {
      if (this.waiting) break;
      this.#move();
    }
    this.#stride = Math.min(this.#stride, 1);
  }

  step(): void {
    if (this.#stage === 'walk' && !this.arrived) this.#move();
    this.#stride = 1;
  }

  /** `gliding` shows the walker between cells. */
  frame(gliding: boolean): Pick<Frame, 'maze' | 'path' | 'walker'> {
    if (!this.at) return { maze: this.maze };
    const from = (gliding && this.#moved && this.#trail.at(-2)) || this.at;
    const at = between(from, this.at, this.#stride);
    return {
      maze: this.maze,
      path: this.plan?.path.slice(this.#place) ?? [],
      walker: { at, trail: [...this.#trail.slice(0, -1), at], repaired: this.#repaired },
    };
  }

  override dispose(): void {
    this.#replanner?.dispose();
    this.#replanner = undefined;
    this.#fresh.dispose();
    super.dispose();
  }

  #move(): void {
    const next = this.#next;
    const from = this.at;
    this.#moved = next !== undefined;
    if (next) {
      this.#trail.push(next);
      this.#place++;
    }
    const cells = this.#drift?.move([from, this.at]) ?? [];
    if (cells.length > 0) this.#changed(cells);
  }

  #changed(cells: Point[]): void {
    this.copyCosts(cells);
    Pyramid.of(this.maze).patch(cells);
    this.#replanner?.moveTo(this.at);
    this.#fresh.maze.start = this.at;
    this.#fresh.restart(cells);
    this.#stage = 'repair';
  }

  #repair(deadline: Deadline): boolean {
    if (this.#stage !== 'repair') return true;
    this.#replanner ??= this.finder.replanner({ ...this.query, start: this.at });
    const repairs = traceRepairs(this.#replanner);
    if (!inSlices(deadline, (expansions) => repairs.advance(expansions))) return false;
    this.plan = this.#replanner.solve();
    this.#repaired = repairs.repaired();
    this.#place = 0;
    this.#autoRate = Math.max(this.#autoRate, this.plan.path.length / AUTO_SECONDS);
    this.#stage = 'count';
    return true;
  }

  #count(deadline: Deadline): boolean {
    if (this.#stage !== 'count') return true;
    if (!this.#fresh.measure(deadline)) return false;
    if (this.#fresh.error) throw this.#fresh.error;
    this.last = { repair: this.plan?.expanded ?? 0, fresh: this.#fresh.steps };
    if (this.#plans++ > 0) {
      this.total.repairs++;
      this.total.repair += this.last.repair;
      this.total.fresh += this.last.fresh;
    }
    this.#stage = 'walk';
    return true;
  }
}
