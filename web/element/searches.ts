import { fillOptions } from '../lib/options.js';
import type { Deadline } from '../lib/slices.js';
import type { Maze, Options, Point, Result } from '../lib/types.js';
import { sameScore } from './cells.js';
import { type Job, Layer, Run } from './run.js';

/** A result beside Dijkstra's under the same rules. `excess` is 0 for a shortest path. */
export type Truth = { best: Result; excess: number };

/** The options that decide what a shortest path is. */
export function rulesOf(options: Options): Options {
  const { diagonal, costModel } = fillOptions(options);
  return { algorithm: 'dijkstra', diagonal, costModel };
}

export function excessOver(best: Result, result: Result): number {
  return sameScore(result.cost, best.cost) ? 0 : result.cost - best.cost;
}

/** The searches on show, one to a board, and the work that is done about them. */
export class Searches {
  runs: Run[] = [];
  layer: Layer | undefined;
  readonly #checks = new Map<string, Run>();

  get main(): Run | undefined {
    return this.runs[0];
  }

  get measured(): boolean {
    return this.runs.every((run) => run.measured);
  }

  /** Compared searches share one clock, which runs until the slowest is done. */
  get steps(): number {
    return Math.max(0, ...this.runs.map((run) => run.steps));
  }

  get #jobs(): Job[] {
    return [...this.runs, ...this.#checks.values(), ...(this.layer ? [this.layer] : [])];
  }

  /** Keeps the finders if the maze is the same one: a huge one is slow to copy. */
  arrange(maze: Maze, lineUp: Options[]): void {
    if (this.main?.maze !== maze) {
      this.release();
      this.runs = [];
    }
    for (const run of this.runs.splice(lineUp.length)) run.dispose();
    this.runs = lineUp.map((options, place) =>
      Object.assign(this.runs[place] ?? new Run(maze, options), { options }),
    );
    for (const run of this.runs) run.restart();
    this.#dropLayer();
    const needed = lineUp.map((options) => JSON.stringify(rulesOf(options)));
    for (const [rules, check] of this.#checks) {
      if (needed.includes(rules)) continue;
      check.dispose();
      this.#checks.delete(rules);
    }
  }

  restart(cells: readonly Point[]): void {
    for (const job of this.#jobs) job.restart(cells);
  }

  measure(deadline: Deadline): boolean {
    return this.runs.every((run) => run.measure(deadline));
  }

  seek(step: number, neighbours: number | undefined, deadline: Deadline): boolean {
    return this.runs.every((run, place) => run.seek(step, place === 0 ? neighbours : undefined, deadline));
  }

  advanceLayer(wanted: boolean, deadline: Deadline): boolean {
    if (!wanted || !this.main) this.#dropLayer();
    else this.layer ??= new Layer(this.main.maze, this.main.options);
    return this.layer?.advance(deadline) ?? true;
  }

  /** Runs Dijkstra for the paths without a guarantee, or for `all` of them. */
  check(all: boolean, deadline: Deadline): boolean {
    return this.runs.every(({ maze, options, result }) => {
      if (result?.status !== 'found' || (result.guaranteed && !all)) return true;
      const rules = rulesOf(options);
      const check = this.#checks.get(JSON.stringify(rules)) ?? new Run(maze, rules);
      this.#checks.set(JSON.stringify(rules), check);
      return check.measure(deadline);
    });
  }

  truth({ options, result }: Run): Truth | undefined {
    const best = this.#checks.get(JSON.stringify(rulesOf(options)))?.result;
    return best && result?.status === 'found' ? { best, excess: excessOver(best, result) } : undefined;
  }

  get error(): unknown {
    return this.#jobs.find((job) => job.error)?.error;
  }

  /** Frees the finders. Results stay, and the traces come back when they are next sought. */
  release(): void {
    for (const job of this.#jobs) job.dispose();
    this.#checks.clear();
    this.layer = undefined;
  }

  #dropLayer(): void {
    this.layer?.dispose();
    this.layer = undefined;
  }
}
