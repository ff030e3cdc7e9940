// "Run it and judge it", for the element, the exports and the command alike.
import { isAnyAngle } from '../lib/algorithms.js';
import { fillOptions } from '../lib/options.js';
import type { Deadline } from '../lib/slices.js';
import type { Options, Result } from '../lib/types.js';
import type { Drawing } from './drawing.js';
import { Run } from './run.js';
import { sameScore } from './same-score.js';

/**
 * A result beside Dijkstra's under the same rules. `excess` is 0 unless the path is longer, and
 * `saving` unless it is shorter, as one at any angle can be.
 */
export type Truth = { best: Result; excess: number; saving: number };

/** The options that decide what a shortest path along the grid is. */
export function rulesOf(options: Options): Options {
  const { algorithm, diagonal, costModel, size } = fillOptions(options);
  return {
    algorithm: 'dijkstra',
    diagonal: isAnyAngle(algorithm) ? 'no-corners' : diagonal,
    costModel,
    size,
  };
}

export function excessOver(best: Result, result: Result): number {
  return sameScore(result.cost, best.cost) ? 0 : Math.max(0, result.cost - best.cost);
}

const keyOf = (options: Options) => JSON.stringify(rulesOf(options));

/** The searches of one revision of a drawing, one to a board. Each method is true once its work is done. */
export class Runs {
  readonly all: Run[];
  #reference: Run | undefined;

  constructor(drawing?: Drawing, lineUp: Options[] = []) {
    this.all = drawing ? lineUp.map((options) => new Run(drawing, options)) : [];
  }

  get main(): Run | undefined {
    return this.all[0];
  }

  get measured(): boolean {
    return this.all.every((run) => run.measured);
  }

  /** Compared searches share one clock, which runs until the slowest is done. */
  get steps(): number {
    return Math.max(0, ...this.all.map((run) => run.steps));
  }

  get error(): unknown {
    return this.all.find((run) => run.error)?.error ?? this.#reference?.error;
  }

  measure(deadline: Deadline): boolean {
    return this.all.every((run) => run.measure(deadline));
  }

  seek(step: number, neighbours: number | undefined, deadline: Deadline): boolean {
    return this.all.every((run, place) => run.seek(step, place === 0 ? neighbours : undefined, deadline));
  }

  /** Runs Dijkstra for the paths without a guarantee, or for `every` path. */
  judge(every: boolean, deadline: Deadline): boolean {
    return this.all.every(({ drawing, options, result }) => {
      const key = keyOf(options);
      if (result?.status !== 'found' || (result.guaranteed && !every) || drawing.shortest.has(key))
        return true;
      if (!this.#reference || keyOf(this.#reference.options) !== key) {
        this.#reference?.release();
        this.#reference = new Run(drawing, rulesOf(options));
      }
      if (!this.#reference.measure(deadline)) return false;
      if (this.#reference.result) drawing.shortest.set(key, this.#reference.result);
      this.#reference.release();
      return true;
    });
  }

  truth({ drawing, options, result }: Run): Truth | undefined {
    const best = drawing.shortest.get(keyOf(options));
    if (!best || result?.status !== 'found') return undefined;
    return { best, excess: excessOver(best, result), saving: excessOver(result, best) };
  }

  release(): void {
    for (const run of [...this.all, this.#reference]) run?.release();
  }
}
