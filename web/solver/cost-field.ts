import type { CostField as CoreField, Finder } from '#core';
import { MAX_COUNT } from '../model/limits.js';
import type { CheckedQuery, FinderState } from './finder-state.js';
import type { Area, CostField } from './trace/types.js';
import { MOST_KEPT, type Slot } from './wasm/keeper.js';
import { core } from './wasm/wasm.js';
import { edgesOf, sendQuery } from './wasm/wire.js';

export class GoalCostField implements CostField {
  readonly #state: FinderState;
  readonly #query: CheckedQuery;
  readonly #slot: Slot<CoreField> = {};
  #settled = 0;

  constructor(state: FinderState, query: CheckedQuery) {
    this.#state = state;
    this.#query = query;
  }

  advance(cells: number): boolean {
    const target = Math.min(this.#settled + cells, MAX_COUNT);
    const done = this.#read((field) => field.advance(target - this.#settled));
    this.#settled = target;
    return done;
  }

  sample(area: Area, stride: number): { estimate: Float64Array; remaining: Float64Array } {
    return this.#read((field) => ({
      estimate: field.sample(edgesOf(area), stride, true),
      remaining: field.sample(edgesOf(area), stride, false),
    }));
  }

  directions(area: Area, stride: number): Uint8Array {
    return this.#read((field) => field.directions(edgesOf(area), stride));
  }

  dispose(): void {
    this.#state.empty(this.#slot);
  }

  #read<T>(call: (field: CoreField) => T): T {
    const make = (finder: Finder) => {
      sendQuery(this.#query.options, this.#query.ends);
      return new (core().CostField)(finder);
    };
    return this.#state.use(this.#slot, MOST_KEPT, make, (field, isNew) => {
      if (isNew) field.advance(this.#settled);
      return call(field);
    });
  }
}
