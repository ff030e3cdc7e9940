// Gives a program the mazes, a round at a time, and tells a slow program from one that never ends.
import type { Maze } from '../../../model/types.js';
import { fitted, hasSameEnds, type Way } from '../ways.js';
import type { BareTrial, Bench } from './bench.js';
import { trapMazes, USUAL_SIDE } from './mazes.js';

/** No program passes on fewer mazes. */
export const LEAST_MAZES = 300;
export const MOST_HUNG = 3;
const [FIRST_ROUND, LONGEST_ROUND] = [20, 300];
const SAME_ENDS = 10;
const MOST_PRICED = 500;
/** Mazes of no more cells are tried however slow the program is. */
const ALWAYS_TRIED = 42;

/** A size that is written in the code is one that the program is meant for, however large. */
export const isLargeTrial = ({ width, height }: Maze, { frame }: Way): boolean =>
  !frame.fixed && Math.max(width, height) > USUAL_SIDE;

export class Rounds {
  trials: BareTrial[] = [];
  /** Whether mazes were left out for their size. */
  isSlow = false;
  readonly total: number;
  /** The mazes that were tried before these rounds. */
  readonly #earlier: number;
  readonly #bench: Bench;
  #waiting: Maze[];
  /** Those that there was no time for. */
  #late: Maze[] = [];
  /** A start on its goal comes last, so that it hides no fault that teaches more. */
  #last: Maze[];
  /** The numbers of cells of the mazes that needed patience. */
  readonly #slowOn: number[] = [];

  constructor(
    bench: Bench,
    public way: Way,
  ) {
    const count = Math.min(bench.mostMazes, way.prices ? MOST_PRICED : Infinity);
    const mazes = (bench.options.mazesFor?.(way) ?? trapMazes(way, count)).filter(
      (maze) => (bench.given.sizes !== 'small' && !way.prices) || !isLargeTrial(maze, way),
    );
    this.#bench = bench;
    this.#earlier = way.prices ? bench.tried : 0;
    this.#waiting = mazes.filter((maze) => !hasSameEnds(maze));
    this.#last = mazes.filter(hasSameEnds).slice(0, SAME_ENDS);
    this.total = this.#waiting.length + this.#last.length;
  }

  /** A caller that asks for few mazes in all needs most of those. */
  get hasEnough(): boolean {
    return this.trials.length >= Math.min(LEAST_MAZES, this.total / 2);
  }

  get isOver(): boolean {
    return this.#waiting.length + this.#last.length === 0;
  }

  /** Tries more mazes, and returns those trials. */
  async next(): Promise<BareTrial[]> {
    if (this.trials.length > 0 && this.#bench.isLate) this.#late.push(...this.#waiting.splice(0));
    const size = Math.min(Math.max(FIRST_ROUND, this.trials.length), LONGEST_ROUND);
    const isLast = this.#waiting.length === 0;
    const mazes = isLast ? this.#last.splice(0) : this.#waiting.slice(0, size);
    const tried = await this.#bench.attempt(this.way, mazes, 'brief', 1);
    this.#waiting = this.#waiting.slice(tried.length);
    const round: BareTrial[] = [];
    for (const trial of tried) round.push(...(await this.#settled(trial)));
    this.trials.push(...round);
    this.#bench.tried = this.#earlier + this.trials.length;
    return round;
  }

  /** Nothing, for a maze that never reached the search, or a large one that it lacks the time or the stack for. */
  async #settled(trial: BareTrial): Promise<BareTrial[]> {
    const { bare, outcome } = trial;
    if (outcome.unreached) return [];
    const isOutOfStack = /RecursionError|call stack|too much recursion|StackOverflow/.test(
      outcome.thrown?.message ?? '',
    );
    if (!outcome.hung && !isOutOfStack) return [trial];
    const [again] = outcome.hung ? await this.#bench.attempt(this.way, [bare], 'patient') : [trial];
    if (isLargeTrial(bare, this.way) && (again.outcome.hung || isOutOfStack)) {
      this.leaveOut(bare.costs.length);
      return [];
    }
    if (!again.outcome.hung && bare.costs.length > ALWAYS_TRIED && this.#slowOn.push(bare.costs.length) >= 3)
      this.leaveOut(Math.max(...this.#slowOn.splice(0)));
    return [again];
  }

  /** Spends the rest of the time on mazes of fewer cells. */
  leaveOut(cells: number): void {
    this.isSlow = true;
    [this.#waiting, this.#late] = [this.#waiting, this.#late].map((mazes) =>
      mazes.filter(({ costs }) => costs.length < cells),
    );
  }

  /** Goes on with another way to call the program. The mazes that it has not had in that way come first. */
  restart(way: Way, trials: BareTrial[]): void {
    const redone = new Set(trials.map(({ bare }) => bare));
    this.#waiting.unshift(...this.trials.map(({ bare }) => bare).filter((maze) => !redone.has(maze)));
    this.#waiting = [...this.#waiting, ...this.#late.splice(0)].filter((maze) => fitted(maze, way));
    [this.way, this.trials] = [way, trials];
    this.#bench.tried = trials.length;
  }

  forget(trials: BareTrial[]): void {
    this.trials = this.trials.filter((trial) => !trials.includes(trial));
    this.#bench.tried = this.#earlier + this.trials.length;
  }
}
