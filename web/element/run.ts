import { indexOf } from '../lib/maze.js';
import { costField, Pathfinder, traceSearch } from '../lib/pathfinder.js';
import { type Deadline, inSlices } from '../lib/slices.js';
import type { CostField, Trace } from '../lib/trace-types.js';
import type { Maze, Options, Point, Query, Result } from '../lib/types.js';

/** Sliced work on a finder of its own, which follows the maze as it is edited. */
export abstract class Job {
  /** Why the work was given up: a refused combination, a missing end, or too little memory. */
  error: unknown;
  #finder: Pathfinder | undefined;

  constructor(
    readonly maze: Maze,
    public options: Options,
  ) {}

  protected get finder(): Pathfinder {
    // The ends move, so they come with each query.
    this.#finder ??= new Pathfinder({ ...this.maze, start: undefined, goals: [] });
    return this.#finder;
  }

  protected get query(): Query {
    return { ...this.options, start: this.maze.start, goals: this.maze.goals };
  }

  /** True once there is nothing left to do, even if that is because of an error. */
  protected attempt(work: () => boolean): boolean {
    if (this.error) return true;
    try {
      return work();
    } catch (error) {
      this.restart();
      this.dispose();
      this.error = error;
      return true;
    }
  }

  protected copyCosts(cells: readonly Point[]): void {
    for (const cell of cells)
      this.#finder?.setCost(cell.x, cell.y, this.maze.costs[indexOf(this.maze, cell)]);
  }

  /** Forgets the work so far, after a change to the options, the ends or these cells. */
  restart(cells: readonly Point[] = []): void {
    this.error = undefined;
    this.copyCosts(cells);
  }

  dispose(): void {
    this.#finder?.dispose();
    this.#finder = undefined;
  }
}

/** One search: run to its end to learn the result, then moved to whichever step is on show. */
export class Run extends Job {
  trace: Trace | undefined;
  result: Result | undefined;
  #neighbours: number | undefined;

  get measured(): boolean {
    return this.result !== undefined || this.error !== undefined;
  }

  /** The length of the search, or as much of it as is known. */
  get steps(): number {
    return this.result?.expanded ?? this.trace?.step ?? 0;
  }

  measure(deadline: Deadline): boolean {
    if (this.measured) return true;
    return this.attempt(() => {
      const trace = this.#open();
      const done = inSlices(deadline, (amount) => {
        trace.seek(trace.step + amount);
        return trace.done;
      });
      this.result = trace.result;
      return done;
    });
  }

  seek(step: number, neighbours: number | undefined, deadline: Deadline): boolean {
    return this.attempt(() => {
      const trace = this.#open();
      const target = Math.min(step, this.steps);
      if (trace.step === target && this.#neighbours === neighbours) return true;
      // Going back is running again, which the trace would otherwise do in one piece.
      if (trace.step >= target || this.#neighbours !== undefined) trace.seek(0);
      this.#neighbours = undefined;
      return inSlices(deadline, (amount) => {
        const arriving = trace.step + amount >= target;
        if (arriving) this.#neighbours = neighbours;
        trace.seek(Math.min(trace.step + amount, target), this.#neighbours);
        return arriving;
      });
    });
  }

  override restart(cells?: readonly Point[]): void {
    super.restart(cells);
    this.trace = this.result = this.#neighbours = undefined;
  }

  /** Frees the memory and keeps the result. */
  override dispose(): void {
    super.dispose();
    this.trace = this.#neighbours = undefined;
  }

  #open(): Trace {
    this.trace ??= traceSearch(this.finder, this.query);
    return this.trace;
  }
}

/** h beside the true remaining cost, for every cell. */
export class Layer extends Job {
  field: CostField | undefined;
  #done = false;

  advance(deadline: Deadline): boolean {
    this.#done ||= this.attempt(() => {
      const field = this.field ?? costField(this.finder, this.query);
      this.field = field;
      return inSlices(deadline, (cells) => field.advance(cells));
    });
    return this.#done;
  }

  override restart(cells?: readonly Point[]): void {
    super.restart(cells);
    this.field = undefined;
    this.#done = false;
  }
}
