import type { CheckedQuery, FinderState } from './finder-state.js';
import { MAX_COUNT } from './limits.js';
import { edges } from './trace.js';
import type { Area, CostField } from './trace-types.js';
import { guarded } from './wasm.js';

export class GoalCostField implements CostField {
  readonly #state: FinderState;
  readonly #query: CheckedQuery;
  #settled = 0;

  constructor(state: FinderState, query: CheckedQuery) {
    this.#state = state;
    this.#query = query;
  }

  advance(cells: number): boolean {
    const state = this.#state;
    const target = Math.min(this.#settled + cells, MAX_COUNT);
    if (state.holder !== this) {
      this.#settled = 0;
      state.run(this.#query, (finder) => {
        finder.startField();
        return true;
      });
    }
    state.holder = undefined;
    const done = guarded(() => state.finder.advanceField(target - this.#settled));
    state.holder = this;
    this.#settled = target;
    return done;
  }

  dispose(): void {
    if (this.#state.holder === this) this.#state.holder = undefined;
  }

  sample(area: Area, stride: number): { estimate: Float64Array; remaining: Float64Array } {
    this.advance(0);
    const pairs: Float64Array = guarded(() => this.#state.finder.sampleField(...edges(area), stride));
    const estimate = new Float64Array(pairs.length / 2);
    const remaining = new Float64Array(pairs.length / 2);
    for (let at = 0; at < estimate.length; at++) {
      estimate[at] = this.#query.options.weight * pairs[2 * at];
      remaining[at] = pairs[2 * at + 1];
    }
    return { estimate, remaining };
  }
}
