import type { Finder } from '#core';
import { traitsOf } from './algorithms.js';
import type { CheckedQuery, FinderState } from './finder-state.js';
import { MAX_COUNT } from './limits.js';
import { readResult } from './result.js';
import {
  type Area,
  DOUBTS,
  type Doubt,
  EVENT_KINDS,
  type ListedCell,
  type Routes,
  type SeenCell,
  type Side,
  type StepEvent,
  type Structure,
  type Trace,
} from './trace-types.js';
import { type CellInfo, HEURISTICS, type Options, type Point, type Result, type Scores } from './types.js';
import { checkInteger, checkPoint } from './validate.js';
import { guarded } from './wasm.js';

const STATES = ['unseen', 'closed', 'open'] as const;
const ROW_LENGTH = 9;

/** A cell or an event, as wasm/search.cpp writes both. */
type Row = Point & Scores & { kind: number; side: Side; from: Point; oldG: number };

/** Infinity and anything too large for the core mean "all". */
function checkCount(name: string, value: number): number {
  return value === Infinity ? MAX_COUNT : Math.min(checkInteger(name, value, 0, Infinity), MAX_COUNT);
}

export function edges({ x, y, width, height }: Area): [number, number, number, number] {
  return [x, y, x + width - 1, y + height - 1];
}

/** Reads lists of points, each after its length. */
function readPointLists(numbers: Float64Array): Point[][] {
  const lists: Point[][] = [];
  for (let at = 0; at < numbers.length; ) {
    lists.push(Array.from({ length: numbers[at++] }, () => ({ x: numbers[at++], y: numbers[at++] })));
  }
  return lists;
}

function infoOf({ kind, x, y, g, h, f, from }: Row): CellInfo {
  return { state: STATES[kind], g, h, f, parent: from.x === x && from.y === y ? null : from };
}

function listed({ x, y, g, h, f, side }: Row): ListedCell {
  return { x, y, g, h, f, side };
}

export class SearchTrace implements Trace {
  readonly options: Required<Options>;
  readonly #state: FinderState;
  readonly #query: CheckedQuery;
  #step = 0;
  #neighbours = MAX_COUNT;
  #progress: number[] = [];
  #result: Result | undefined;

  constructor(state: FinderState, query: CheckedQuery) {
    this.#state = state;
    this.#query = query;
    this.options = query.options;
    this.#hold();
  }

  get step(): number {
    return this.#read(0);
  }

  get done(): boolean {
    return this.#read(1) === 1;
  }

  get openCount(): number {
    return this.#read(2);
  }

  get seekingNearest(): boolean {
    return this.#read(3) === 1;
  }

  get heuristic(): Trace['heuristic'] {
    return HEURISTICS[this.#progress[4]] as Trace['heuristic'];
  }

  get doubts(): Doubt[] {
    return DOUBTS.filter((_, index) => this.#read(5 + index) === 1);
  }

  get result(): Result | undefined {
    if (this.done) this.#result ??= readResult(this.#call((finder) => finder.result()));
    return this.#result;
  }

  seek(step: number, neighbours = Infinity): void {
    const target = checkCount('step', step);
    const cut = checkCount('neighbours', neighbours);
    this.#take();
    this.#goTo(target, cut);
  }

  cell(x: number, y: number): CellInfo {
    checkPoint('cell', { x, y }, this.#state);
    return infoOf(this.#rows((finder) => finder.cell(x, y))[0]);
  }

  cells(area: Area): SeenCell[] {
    const rows = this.#rows((finder) => finder.cells(...edges(area)));
    return rows.map((row) => ({ x: row.x, y: row.y, side: row.side, ...infoOf(row) }));
  }

  open(limit = Infinity): ListedCell[] {
    const count = checkCount('limit', limit);
    return this.#rows((finder) => finder.open(count)).map(listed);
  }

  closed(limit: number): ListedCell[] {
    const count = checkCount('limit', limit);
    return this.#rows((finder) => finder.closed(count)).map(listed);
  }

  events(): StepEvent[] {
    return this.#rows((finder) => finder.events()).map((row) => ({ ...row, kind: EVENT_KINDS[row.kind] }));
  }

  view(area: Area, stride: number): Uint8Array {
    return this.#call((finder) => finder.view(...edges(area), stride)).slice();
  }

  routes(): Routes {
    const [forward, backward, abstract, [meeting]] = readPointLists(this.#call((finder) => finder.routes()));
    return { soFar: [forward, backward].filter((line) => line.length > 0), abstract, meeting };
  }

  structure(area: Area): Structure {
    const reply: Float64Array = this.#call((finder) => finder.structure(...edges(area)));
    const [entrances, corners] = readPointLists(reply.subarray(1));
    const rectangles = Array.from({ length: corners.length / 2 }, (_, index) => {
      const [{ x, y }, far] = [corners[2 * index], corners[2 * index + 1]];
      return { x, y, width: far.x - x + 1, height: far.y - y + 1 };
    });
    return { rectangles, chunkSize: reply[0], entrances };
  }

  dispose(): void {
    if (this.#state.holder === this) this.#state.holder = undefined;
  }

  /** Makes the core hold this search, at step 0 if it held another. True if it did. */
  #take(): boolean {
    const { finder } = this.#state;
    if (this.#state.holder === this) return false;
    this.#state.run(this.#query, () => finder.startTrace());
    return true;
  }

  #goTo(step: number, neighbours: number): void {
    const state = this.#state;
    // Should memory run out halfway, the next read starts again.
    state.holder = undefined;
    this.#progress = guarded(() => {
      state.finder.seek(step, neighbours);
      return Array.from<number>(state.finder.progress());
    });
    state.holder = this;
    this.#step = this.#progress[0];
    this.#neighbours = this.#step === step ? neighbours : MAX_COUNT;
    this.#result = undefined;
  }

  #hold(): void {
    if (this.#take()) this.#goTo(this.#step, this.#neighbours);
  }

  #read(index: number): number {
    this.#hold();
    return this.#progress[index];
  }

  #call<T>(call: (finder: Finder) => T): T {
    this.#hold();
    this.#state.holder = undefined;
    const reply = guarded(() => call(this.#state.finder));
    this.#state.holder = this;
    return reply;
  }

  #rows(call: (finder: Finder) => Float64Array): Row[] {
    const numbers = this.#call(call);
    const { algorithm, weight } = this.options;
    const ignoresG = traitsOf(algorithm).ranking === 'h';
    const rows: Row[] = [];
    for (let at = 0; at < numbers.length; at += ROW_LENGTH) {
      const g = numbers[at + 6];
      const h = numbers[at + 7];
      rows.push({
        kind: numbers[at],
        side: numbers[at + 1] === 0 ? 'forward' : 'backward',
        x: numbers[at + 2],
        y: numbers[at + 3],
        from: { x: numbers[at + 4], y: numbers[at + 5] },
        g,
        h,
        f: (ignoresG && g !== Infinity ? 0 : g) + weight * h,
        oldG: numbers[at + 8],
      });
    }
    return rows;
  }
}
