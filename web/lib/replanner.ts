import type { Replanner as Handle } from '#core';
import { MazeError } from './errors.js';
import type { FinderState } from './finder-state.js';
import { MAX_COUNT } from './limits.js';
import { readResult } from './result.js';
import type { RepairTrace } from './trace-types.js';
import type { Point, Query, Replanner, Result } from './types.js';
import { checkPoint } from './validate.js';
import { guarded } from './wasm.js';

export class DStarLiteReplanner implements Replanner {
  readonly #state: FinderState;
  /** Embind frees it by itself if this object is forgotten. */
  #handle: Handle | undefined;
  readonly #nearest: boolean;

  constructor(state: FinderState, query: Query) {
    const checked = state.check(query);
    const { algorithm = 'dstar-lite' } = query;
    if (algorithm !== 'dstar-lite') throw new MazeError('replanner-algorithm', { algorithm });
    checked.options = { ...checked.options, algorithm };
    this.#state = state;
    this.#nearest = checked.options.nearest;
    this.#handle = state.run(checked, (finder) => finder.refusal() === 0 && finder.replanner()) as Handle;
    state.adopt(this);
  }

  solve(): Result {
    // The nearest cell is found by the finder's own search.
    if (this.#nearest) this.#state.holder = undefined;
    return readResult(guarded(() => this.#live.solve()));
  }

  moveTo(point: Point): void {
    const { x, y } = checkPoint('point', point, this.#state);
    this.#live.moveTo(x, y);
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
    this.#state.release(this);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  get #live(): Handle {
    if (!this.#handle) throw new MazeError('disposed', { what: 'replanner' });
    return this.#handle;
  }

  static trace(replanner: Replanner): RepairTrace {
    const own = replanner as DStarLiteReplanner;
    return {
      advance: (expansions) => guarded(() => own.#live.advance(Math.min(expansions, MAX_COUNT))),
      repaired: () => new Uint32Array(own.#live.repaired()),
    };
  }
}
