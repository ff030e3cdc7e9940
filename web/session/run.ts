import { type Deadline, inSlices } from '../model/slices.js';
import type { Options, Query, Result } from '../model/types.js';
import { traceSearch } from '../solver/pathfinder.js';
import type { GridTrace } from '../solver/trace/types.js';
import type { Drawing, Unit } from './drawing.js';

export const queryOf = ({ maze: { start, goals } }: Drawing, options: Options): Query => ({
  ...options,
  start,
  goals,
});

/** One search of one revision: run to its end to learn the result, then moved to the step on show. */
export class Run {
  trace: GridTrace | undefined;
  result: Result | undefined;
  /** Why it was given up: a refused combination, a missing end, or too little memory. */
  error: unknown;
  #neighbours: number | undefined;

  constructor(
    readonly drawing: Drawing,
    readonly options: Options,
  ) {}

  get measured(): boolean {
    return this.result !== undefined || this.error !== undefined;
  }

  /** The length of the search, or as much of it as is known. */
  get steps(): number {
    return this.result?.expanded ?? this.trace?.step ?? 0;
  }

  /** Undefined until the search has been accepted, and where the unit is one cell. */
  get unit(): Unit | undefined {
    return this.trace && this.drawing.unit(this.options.size);
  }

  measure(deadline: Deadline): boolean {
    if (this.measured) return true;
    return this.#attempt((trace) => {
      const done = inSlices(deadline, (amount) => {
        trace.seek(trace.step + amount);
        return trace.done;
      });
      this.result = trace.result;
      return done;
    });
  }

  seek(step: number, neighbours: number | undefined, deadline: Deadline): boolean {
    return this.#attempt((trace) => {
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

  /** Has the trace note when each cell is taken, so that drawing those numbers never runs it again. */
  keepOrder(): void {
    this.#attempt((trace) => {
      trace.keepOrder();
      return true;
    });
  }

  /** Frees the memory and keeps the result. The trace comes back when it is next sought. */
  release(): void {
    this.trace?.dispose();
    this.trace = this.#neighbours = undefined;
  }

  /** True once there is nothing left to do, even if that is because of an error. */
  #attempt(work: (trace: GridTrace) => boolean): boolean {
    if (this.error) return true;
    try {
      this.trace ??= traceSearch(this.drawing.finder, queryOf(this.drawing, this.options));
      return work(this.trace);
    } catch (error) {
      this.release();
      this.result = undefined;
      this.error = error;
      return true;
    }
  }
}
