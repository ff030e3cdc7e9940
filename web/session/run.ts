import { searchesPaths } from '../model/algorithms.js';
import { type Deadline, inSlices } from '../model/slices.js';
import type { Options } from '../model/types.js';
import type { AnyDrawing, ResultOf, TraceOf } from './any-drawing.js';
import type { Drawing, Unit } from './drawing.js';
import type { GraphDrawing } from './graph-drawing.js';

/** A search that takes nodes again can go on for a million steps, however small its space. These take a moment. */
const BRIEF_STEPS = 10_000;
/** A trace that ends within a longer leap has to run again, in one piece, to tell of its last steps. */
const REMEMBERED_STEPS = 256;

/** One search of one revision: run to its end to learn the result, then moved to the step on show. */
export class Run<Drawn extends AnyDrawing = AnyDrawing> {
  trace: TraceOf<Drawn> | undefined;
  result: ResultOf<Drawn> | undefined;
  /** Why it was given up: a refused combination, a missing end, or too little memory. */
  error: unknown;
  #neighbours: number | undefined;

  constructor(
    readonly drawing: Drawn,
    readonly options: Options,
  ) {}

  onMaze(): this is Run<Drawing> {
    return this.drawing.kind === 'maze';
  }

  onGraph(): this is Run<GraphDrawing> {
    return this.drawing.kind === 'graph';
  }

  get measured(): boolean {
    return this.result !== undefined || this.error !== undefined;
  }

  /** The length of the search, or as much of it as is known. */
  get steps(): number {
    return this.result?.expanded ?? this.trace?.step ?? 0;
  }

  /** Undefined until the search has been accepted, and where the unit is one cell. */
  get unit(): Unit | undefined {
    const drawing: AnyDrawing = this.drawing;
    return this.trace && drawing.kind === 'maze' ? drawing.unit(this.options.size) : undefined;
  }

  /** Whether it may take a node more than once. */
  get repeats(): boolean {
    return searchesPaths(this.options) || this.options.revisit === 'reopen' || this.onGraph();
  }

  /** Gives up where the search outgrows its space. True if it ends before that. */
  measureBriefly(): boolean {
    if (this.error) return true;
    const most = this.repeats
      ? BRIEF_STEPS + (searchesPaths(this.options) ? 0 : this.drawing.nodeCount)
      : Infinity;
    return this.measure(Infinity, most) && this.steps <= most;
  }

  measure(deadline: Deadline, mostSteps = Infinity): boolean {
    if (this.measured) return true;
    return this.#attempt(deadline, (trace) => {
      const leap = this.repeats ? REMEMBERED_STEPS : Infinity;
      if (trace.step < mostSteps)
        inSlices(deadline, (amount) => {
          trace.seek(Math.min(trace.step + Math.min(amount, leap), mostSteps));
          return trace.done || trace.step >= mostSteps;
        });
      this.result = trace.result as ResultOf<Drawn> | undefined;
      return trace.done;
    });
  }

  seek(step: number, neighbours: number | undefined, deadline: Deadline): boolean {
    return this.#attempt(deadline, (trace) => {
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
    this.#attempt(Infinity, (trace) => {
      if ('keepOrder' in trace) trace.keepOrder();
      return true;
    });
  }

  /** Frees the memory and keeps the result. The trace comes back when it is next sought. */
  release(): void {
    this.trace?.dispose();
    this.trace = this.#neighbours = undefined;
  }

  /** True once there is nothing left to do, even if that is because of an error. */
  #attempt(deadline: Deadline, work: (trace: TraceOf<AnyDrawing>) => boolean): boolean {
    if (this.error) return true;
    try {
      const drawing: AnyDrawing = this.drawing;
      if (!this.trace && drawing.kind === 'maze' && !drawing.ready(this.options, deadline)) return false;
      this.trace ??= this.drawing.search(this.options) as TraceOf<Drawn>;
      return work(this.trace);
    } catch (error) {
      this.release();
      this.result = undefined;
      this.error = error;
      return true;
    }
  }
}
