import type { GridTrace as CoreTrace, Moment } from '#core';
import type { CheckedQuery, FinderState, Slot } from './finder-state.js';
import { MAX_COUNT } from './limits.js';
import {
  type Area,
  DOUBTS,
  type Doubt,
  type ListedCell,
  type Routes,
  type SeenCell,
  type StepEvent,
  type Structure,
  type Trace,
} from './trace-types.js';
import type { CellInfo, Options, Point, Result } from './types.js';
import { checkInteger, checkPoint } from './validate.js';
import { core } from './wasm.js';
import {
  edgesOf,
  nodeAt,
  readCells,
  readEvents,
  readHeuristic,
  readResult,
  readRoutes,
  readStructure,
} from './wire.js';

/** Infinity and anything too large for the core mean "all". */
function checkCount(name: string, value: number): number {
  return value === Infinity ? MAX_COUNT : Math.min(checkInteger(name, value, 0, Infinity), MAX_COUNT);
}

const listed = ({ x, y, g, h, f, side }: ListedCell): ListedCell => ({ x, y, g, h, f, side });

export class SearchTrace implements Trace {
  readonly options: Required<Options>;
  readonly heuristic: Trace['heuristic'];
  readonly #state: FinderState;
  readonly #query: CheckedQuery;
  readonly #mostKept: number;
  readonly #slot: Slot<CoreTrace> = {};
  readonly #lines: Point[][] = [[], [], []];
  #moment: Moment | undefined;
  #neighbours = MAX_COUNT;
  #keepsOrder = false;
  #result: Result | undefined;

  constructor(state: FinderState, query: CheckedQuery, mostKept: number) {
    this.#state = state;
    this.#query = query;
    this.#mostKept = mostKept;
    this.options = query.options;
    this.heuristic = readHeuristic(this.#read((trace) => trace.heuristic())) as Trace['heuristic'];
  }

  get step(): number {
    return this.#now.step;
  }

  get done(): boolean {
    return this.#now.done;
  }

  get openCount(): number {
    return this.#now.openCount;
  }

  get seekingNearest(): boolean {
    return this.#read((trace) => trace.isSeekingNearest());
  }

  get doubts(): Doubt[] {
    const doubts = this.#read((trace) => trace.doubts());
    return DOUBTS.filter((name) => doubts[name]);
  }

  get result(): Result | undefined {
    if (this.done) this.#result ??= readResult(this.#read((trace) => trace.result()));
    return this.#result;
  }

  seek(step: number, neighbours = Infinity): void {
    const target = checkCount('step', step);
    const cut = checkCount('neighbours', neighbours);
    this.#use((trace) => this.#goTo(trace, target, cut));
  }

  cell(x: number, y: number): CellInfo {
    checkPoint('cell', { x, y }, this.#state);
    const [{ state, g, h, f, parent }] = readCells(this.#read((trace) => trace.node(nodeAt({ x, y }))));
    return { state, g, h, f, parent };
  }

  cells(area: Area): SeenCell[] {
    return readCells(this.#read((trace) => trace.cells(edgesOf(area))));
  }

  keepOrder(): void {
    if (this.#keepsOrder) return;
    this.#renewWithOrder();
    this.seek(0);
  }

  takenAt(area: Area): Int32Array {
    if (!this.#keepsOrder) this.#renewWithOrder();
    return this.#read((trace) => trace.takenAt(edgesOf(area)));
  }

  open(limit = Infinity): ListedCell[] {
    const count = checkCount('limit', limit);
    return readCells(this.#read((trace) => trace.open(count))).map(listed);
  }

  closed(limit: number): ListedCell[] {
    const count = checkCount('limit', limit);
    return readEvents(this.#read((trace) => trace.closed(count))).map(listed);
  }

  events(): StepEvent[] {
    return readEvents(this.#read((trace) => trace.events()));
  }

  view(area: Area, stride: number): Uint8Array {
    return this.#read((trace) => trace.view(edgesOf(area), stride));
  }

  routes(): Routes {
    return this.#read((trace) => readRoutes(trace.routes(), this.#lines));
  }

  structure(area: Area): Structure {
    return readStructure(this.#read((trace) => trace.structure(edgesOf(area))));
  }

  dispose(): void {
    this.#state.empty(this.#slot);
  }

  get #now(): Moment {
    return (this.#slot.kept ? this.#moment : this.#read(() => this.#moment)) as Moment;
  }

  #renewWithOrder(): void {
    this.#keepsOrder = true;
    this.dispose();
  }

  #goTo(trace: CoreTrace, step: number, neighbours: number): void {
    this.#moment = trace.seek(step, neighbours);
    this.#neighbours = this.#moment.step === step ? neighbours : MAX_COUNT;
    this.#result = undefined;
  }

  #use<T>(call: (trace: CoreTrace, isNew: boolean) => T): T {
    const state = this.#state;
    const make = () => {
      state.send(this.#query);
      return new (core().GridTrace)(state.finder);
    };
    return state.use(this.#slot, this.#mostKept, make, (trace, isNew) => {
      if (isNew && this.#keepsOrder) trace.keepOrder();
      return call(trace, isNew);
    });
  }

  /** At the step that it was at, even if it has to run again to get there. */
  #read<T>(call: (trace: CoreTrace) => T): T {
    return this.#use((trace, isNew) => {
      if (isNew) this.#goTo(trace, this.#moment?.step ?? 0, this.#neighbours);
      return call(trace);
    });
  }
}
