// "Run it and judge it", for the element, the exports and the command alike.
import { searchesPaths } from '../model/algorithms.js';
import { MazeError } from '../model/errors.js';
import { fillOptions } from '../model/options/options.js';
import { sameScore } from '../model/same-score.js';
import type { Deadline } from '../model/slices.js';
import type { Options } from '../model/types.js';
import type { Ending } from '../solver/trace/types.js';
import { comparableDiagonal } from './any-angle.js';
import type { AnyDrawing, ResultOf } from './any-drawing.js';
import { type Blame, findBlame } from './blame.js';
import { Run } from './run.js';

/**
 * A result beside Dijkstra's under the same rules. `excess` is 0 unless the path is longer, and
 * `saving` unless it is shorter, as one at any angle can be. A longer path gets its `blame` last.
 */
export type Truth<Drawn extends AnyDrawing = AnyDrawing> = {
  best: ResultOf<Drawn>;
  excess: number;
  saving: number;
  blame?: Blame;
};

/** The options that decide what a shortest path along the grid is. */
export function rulesOf(options: Options): Options {
  const filled = fillOptions(options);
  const { costModel, size } = filled;
  return { algorithm: 'dijkstra', diagonal: comparableDiagonal(filled), costModel, size };
}

export function excessOver(best: Ending, result: Ending): number {
  return sameScore(result.cost, best.cost) ? 0 : Math.max(0, result.cost - best.cost);
}

const keyOf = (options: Options) => JSON.stringify(rulesOf(options));

/** The searches of one revision of a drawing, one to a board. Each method is true once its work is done. */
export class Runs<Drawn extends AnyDrawing = AnyDrawing> {
  readonly all: Run<Drawn>[];
  #reference: Run | undefined;
  readonly #blames = new Map<Run, Blame>();
  #inquiry: ReturnType<typeof findBlame> | undefined;

  constructor(drawing?: Drawn, lineUp: Options[] = []) {
    this.all = drawing ? lineUp.map((options) => new Run(drawing, options)) : [];
  }

  get main(): Run<Drawn> | undefined {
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

  /** As far as each goes in a moment. True if all end that soon. */
  measureBriefly(): boolean {
    return this.all.every((run) => run.measureBriefly());
  }

  seek(step: number, neighbours: number | undefined, deadline: Deadline): boolean {
    return this.all.every((run, place) => run.seek(step, place === 0 ? neighbours : undefined, deadline));
  }

  /**
   * Runs Dijkstra for the paths without a guarantee, or for `every` path, and finds out why any is longer.
   * That tries other settings, under which a search of paths may go on for long: those stop at `forPaths`.
   */
  judge(every: boolean, deadline: Deadline, forPaths = deadline): boolean {
    const inquire = (run: Run<Drawn>) => this.#inquire(run, searchesPaths(run.options) ? forPaths : deadline);
    return this.#findShortest(every, deadline) && this.all.every(inquire);
  }

  truth<Searched extends Drawn>(run: Run<Searched>): Truth<Searched> | undefined {
    const { drawing, options, result } = run;
    const best = drawing.shortest.get(keyOf(options)) as ResultOf<Searched> | undefined;
    if (!best || result?.status !== 'found') return undefined;
    return {
      best,
      excess: excessOver(best, result),
      saving: excessOver(result, best),
      blame: this.#blames.get(run),
    };
  }

  release(): void {
    this.#inquiry?.return({ culprits: [] });
    this.#inquiry = undefined;
    for (const run of [...this.all, this.#reference]) run?.release();
  }

  #findShortest(every: boolean, deadline: Deadline): boolean {
    return this.all.every(({ drawing, options, result }) => {
      const key = keyOf(options);
      if (result?.status !== 'found' || (result.guaranteed && !every) || drawing.shortest.has(key))
        return true;
      if (!this.#reference || keyOf(this.#reference.options) !== key) {
        this.#reference?.release();
        this.#reference = new Run(drawing, rulesOf(options));
      }
      if (!this.#reference.measure(deadline)) return false;
      const shortest: Map<string, Ending> = drawing.shortest;
      if (this.#reference.result) shortest.set(key, this.#reference.result);
      this.#reference.release();
      return true;
    });
  }

  #inquire(run: Run<Drawn>, deadline: Deadline): boolean {
    const { drawing, trace, result: found } = run;
    const truth = this.truth(run);
    if (!trace || !found || !truth?.excess || truth.blame) return true;
    this.#inquiry ??= findBlame({
      drawing,
      options: trace.options,
      doubts: trace.doubts,
      found,
      best: truth.best,
    });
    try {
      let next = this.#inquiry.next(deadline);
      while (!next.done && performance.now() < deadline) next = this.#inquiry.next(deadline);
      if (!next.done) return false;
      this.#blames.set(run, next.value);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      // With no memory to test a cause, the verdict stands without one.
      this.#blames.set(run, { culprits: [] });
    }
    this.#inquiry = undefined;
    return true;
  }
}
