import { between, contains } from '../../board/paint/geometry.js';
import type { Frame } from '../../board/types.js';
import { type Ends, sameEnds } from '../../model/cells.js';
import { copyMaze, indexOf } from '../../model/maze.js';
import { type Deadline, inSlices } from '../../model/slices.js';
import type { Maze, Options, Point, Replanner, Result } from '../../model/types.js';
import type { Pilot, Speed } from '../../session/activity.js';
import { Drawing } from '../../session/drawing.js';
import { Run } from '../../session/run.js';
import { traceRepairs } from '../../solver/pathfinder.js';
import { Drift } from './drift.js';
import { walkerMarks } from './marks.js';

const AUTO_SECONDS = 12;
const SLOWEST_AUTO_RATE = 2;

/** Follows D* Lite's plan while the maze changes, and counts each repair against a fresh A*. */
export class Walk implements Pilot {
  /** The plan, from where it was last made. */
  result: Result | undefined;
  /** Expansions by D* Lite and by A*: for the last plan, and over all the repairs. */
  last = { repair: 0, fresh: 0 };
  readonly total = { repairs: 0, repair: 0, fresh: 0 };
  /** The ground with the drifting obstacles on it. Its start is wherever the plan was last made. */
  readonly #world: Drawing;
  /** The world's cells with the ground's ends: what the board shows, and lets the reader drag. */
  readonly #shown: Maze;
  readonly #drift: Drift | undefined;
  readonly #trail: Point[];
  #replanner: Replanner | undefined;
  #fresh: Run<Drawing> | undefined;
  #repaired: Uint32Array | undefined;
  #stage: 'repair' | 'count' | 'walk' = 'repair';
  #plans = 0;
  /** The walker's place in the plan's path. */
  #place = 0;
  /** How much of the last move has been shown, from 0 to 1. */
  #stride = 1;
  #moved = false;
  #autoRate = SLOWEST_AUTO_RATE;

  constructor(
    private readonly ground: Maze,
    start: Point,
    private readonly options: Options,
    drifting: boolean,
    readonly back: () => void,
  ) {
    this.#world = new Drawing(copyMaze(ground));
    this.#shown = { ...this.#world.maze };
    this.#trail = [start];
    this.#drift = drifting ? new Drift(ground, (cell) => this.covers(cell)) : undefined;
    this.follow(this.#drift?.obstacles.map(({ at }) => at) ?? []);
  }

  get at(): Point {
    return this.#trail[this.#trail.length - 1];
  }

  get moves(): number {
    return this.#trail.length - 1;
  }

  get state(): 'walking' | 'arrived' | 'approaching' | 'walled' {
    if (this.result && this.result.status !== 'found') return this.#next ? 'approaching' : 'walled';
    return this.#stage === 'walk' && !this.#next && this.#stride >= 1 ? 'arrived' : 'walking';
  }

  get atStart(): boolean {
    return this.moves === 0;
  }

  get atEnd(): boolean {
    return this.state === 'arrived';
  }

  get waiting(): boolean {
    return this.state === 'walled' && !this.#drift && this.#stride >= 1;
  }

  get #next(): Point | undefined {
    return this.result?.path[this.#place + 1];
  }

  joins(ends: Ends): boolean {
    return sameEnds(this.#shown, ends);
  }

  /** Whether the cell lies under the walker's square, placed `at`. */
  covers({ x, y }: Point, at = this.at): boolean {
    const { size = 1 } = this.options;
    return contains({ width: size, height: size }, { x: x - at.x, y: y - at.y });
  }

  /** Takes in these cells as they now are. Where Undo or Redo has put a wall under it, the walker steps back. */
  follow(cells: Point[]): void {
    const costAt = (cell: Point) =>
      this.#drift?.covers(cell) ? 0 : this.ground.costs[indexOf(this.ground, cell)];
    const walls = cells.filter((cell) => costAt(cell) === 0);
    const isStuck = () => costAt(this.at) === 0 || walls.some((cell) => this.covers(cell));
    for (; this.moves > 0 && isStuck(); this.#moved = false) this.#trail.pop();
    const costs = new Map(cells.map((cell) => [indexOf(this.ground, cell), costAt(cell)]));
    this.#world.apply({ costs, ends: { start: this.at, goals: this.ground.goals } });
    this.#replanner?.moveTo(this.at);
    this.#stage = 'repair';
  }

  /** Brings the plan up to date. */
  plan(deadline: Deadline): boolean {
    return this.#repair(deadline) && this.#count(deadline);
  }

  tick(seconds: number, speed: Speed): boolean {
    const rate = speed === 'auto' ? this.#autoRate : speed;
    this.#stride += rate === 'instant' ? this.ground.costs.length : seconds * rate;
    const mayMove = () => this.#stage === 'walk' && (this.#next || (this.state === 'walled' && this.#drift));
    for (; this.#stride > 1 && mayMove(); this.#stride--) this.#move();
    this.#stride = Math.min(this.#stride, 1);
    return true;
  }

  forward(): void {
    if (this.#stage === 'walk' && !this.atEnd) this.#move();
    this.#stride = 1;
  }

  /** `gliding` shows the walker between cells. */
  frame(gliding: boolean): Partial<Frame> {
    const at = between((gliding && this.#moved && this.#trail.at(-2)) || this.at, this.at, this.#stride);
    const trail = [...this.#trail.slice(0, -1), at];
    const ahead = this.result?.path.slice(this.#place) ?? [];
    return {
      maze: this.#shown,
      pyramid: this.#world.pyramid,
      unit: this.result && this.#world.unit(this.options.size),
      ...walkerMarks({ at, trail, ahead, repaired: this.#repaired }),
    };
  }

  /** The finder takes its replanner and its searches with it. */
  release(): void {
    this.#world.release();
  }

  #move(): void {
    const [from, next] = [this.at, this.#next];
    this.#moved = next !== undefined;
    if (next) {
      this.#trail.push(next);
      this.#place++;
    }
    const cells = this.#drift?.move((cell) => this.covers(cell, from) || this.covers(cell)) ?? [];
    if (cells.length > 0) this.follow(cells);
  }

  #repair(deadline: Deadline): boolean {
    if (this.#stage !== 'repair') return true;
    this.#replanner ??= this.#world.finder.replanner(this.#world.query(this.options));
    const repairs = traceRepairs(this.#replanner);
    if (!inSlices(deadline, (expansions) => repairs.advance(expansions))) return false;
    this.result = this.#replanner.solve();
    this.#repaired = repairs.repaired();
    this.#place = 0;
    this.#autoRate = Math.max(this.#autoRate, this.result.path.length / AUTO_SECONDS);
    this.#fresh?.release();
    this.#fresh = new Run(this.#world, { ...this.options, algorithm: 'astar' });
    this.#stage = 'count';
    return true;
  }

  #count(deadline: Deadline): boolean {
    if (this.#stage !== 'count' || !this.#fresh) return true;
    if (!this.#fresh.measure(deadline)) return false;
    if (this.#fresh.error) throw this.#fresh.error;
    this.last = { repair: this.result?.expanded ?? 0, fresh: this.#fresh.steps };
    if (this.#plans++ > 0) {
      this.total.repairs++;
      this.total.repair += this.last.repair;
      this.total.fresh += this.last.fresh;
    }
    this.#stage = 'walk';
    return true;
  }
}
