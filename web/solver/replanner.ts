import type { Replanner as Handle } from '#core';
import { traitsOf } from '../model/algorithms.js';
import { MazeError } from '../model/errors.js';
import { MAX_COUNT } from '../model/limits.js';
import type { Point, Query, Replanner, Result } from '../model/types.js';
import { checkPoint } from '../model/validate.js';
import type { FinderState } from './finder-state.js';
import type { RepairTrace } from './trace/types.js';
import { core } from './wasm/wasm.js';
import { readResult } from './wasm/wire.js';

export class DStarLiteReplanner implements Replanner {
  readonly #state: FinderState;
  /** Embind frees it by itself if this object is forgotten. */
  #handle: Handle | undefined;

  constructor(state: FinderState, query: Query) {
    const checked = state.check(query);
    const { algorithm = 'dstar-lite' } = query;
    if (!traitsOf(algorithm).replans) throw new MazeError('replanner-algorithm', { algorithm });
    if (checked.rules && checked.rules.maxExpanded !== Infinity)
      throw new MazeError('unsupported-rule', { name: 'maxExpanded', algorithm: 'replanner' });
    checked.options = { ...checked.options, algorithm };
    this.#state = state;
    this.#handle = state.attempt(() => {
      state.send(checked);
      return core().replanner(state.finder);
    });
    state.adopt(this);
  }

  solve(): Result {
    const live = this.#live;
    this.#state.refuseSetMoves('dstar-lite');
    return readResult(this.#state.attempt(() => live.solve()));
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

  // compat-ignore: where the symbol is missing, so is `using`.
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
      advance: (expansions) => own.#state.attempt(() => own.#live.advance(Math.min(expansions, MAX_COUNT))),
      repaired: () => new Uint32Array(own.#live.repaired().buffer),
    };
  }
}
