// A subject, with the clock and the learner's corrections: what every stage of a check works on.
import type { Maze } from '../../../model/types.js';
import type { Trial } from '../judge/judge.js';
import type { CheckOptions, Conventions, Progress } from '../types.js';
import { type Effort, fitted, type Job, type Subject, type Way } from '../ways.js';
import type { Outcome } from '../wire.js';

type Stage = Progress['stage'];

/**
 * Each stage's time, in parts of `CheckOptions.seconds`. The program may `work` that long, starting up apart.
 * Starting up, or too little evidence, may stretch a stage until that much has `elapsed` in all.
 */
const ALLOWANCES: Record<Stage, { work: number; elapsed: number }> = {
  starting: { work: 0, elapsed: 0 },
  inferring: { work: 0.6, elapsed: 6 },
  testing: { work: 0.5, elapsed: 2 },
  shrinking: { work: 0.3, elapsed: 1.5 },
};
const ELAPSED_WHILE_SHORT = 6;
const FACTORS: Record<Conventions['time'], number> = { usual: 1, tenfold: 10 };
const BATCH = 100;

/** `bare` is the maze before it was fitted to the program's frame. */
export type BareTrial = Trial & { bare: Maze };

export class Bench {
  tried = 0;
  /** Whether a report still lacks what it needs: a fault or enough evidence, or a small maze. The stage then gets more time. */
  isShort = false;
  readonly subject: Subject;
  readonly given: Partial<Conventions>;
  readonly mostMazes: number;
  readonly options: CheckOptions;
  readonly #worked: () => number;
  readonly #unit: number;
  #stage: Stage = 'inferring';
  /** The seconds that each stage has taken, up to the last reading of the clocks. */
  readonly #spent = new Map<Stage, { work: number; elapsed: number }>();
  #lastRead: { work: number; elapsed: number };
  #hasReallyHung = false;
  #share = 0;

  /** `worked` tells the seconds so far, without those spent on starting the program. */
  constructor(subject: Subject, options: CheckOptions, worked: () => number) {
    this.subject = subject;
    this.given = Object.fromEntries(
      Object.entries(options.conventions ?? {}).filter(([, value]) => value !== undefined),
    );
    this.options = options;
    this.#worked = worked;
    this.#unit = (options.seconds ?? 10) * (FACTORS[this.given.time ?? 'usual'] ?? 1);
    this.#lastRead = this.#clocks();
    this.mostMazes = options.mazes ?? 3000;
  }

  #clocks() {
    return { work: this.#worked(), elapsed: performance.now() / 1000 };
  }

  /** Charges the time since the last reading to the present stage, and says what that has taken. */
  #charge() {
    const [now, spent] = [this.#clocks(), this.#spent.get(this.#stage) ?? { work: 0, elapsed: 0 }];
    spent.work += now.work - this.#lastRead.work;
    spent.elapsed += now.elapsed - this.#lastRead.elapsed;
    this.#spent.set(this.#stage, spent);
    this.#lastRead = now;
    return { work: spent.work / this.#unit, elapsed: spent.elapsed / this.#unit };
  }

  /** The share of the stage's time that is gone. */
  get #used(): number {
    const [{ work, elapsed }, allowed] = [this.#charge(), ALLOWANCES[this.#stage]];
    if (this.isShort) return elapsed / ELAPSED_WHILE_SHORT;
    return Math.max(work / allowed.work, elapsed / allowed.elapsed);
  }

  get isLate(): boolean {
    return this.#used > 1;
  }

  /** Too late even for a last look before giving up. */
  get isOverdue(): boolean {
    return this.#used > 1.5;
  }

  /** Gives a stage its whole time again. */
  renew(stage: Stage): void {
    this.enter(stage, 0);
    this.#spent.delete(stage);
  }

  enter(stage: Stage, share: number): void {
    this.#charge();
    this.#stage = stage;
    this.#share = Math.min(
      1,
      Math.max(this.#share, share, stage === 'testing' ? 0.8 * Math.min(1, this.#used) : 0),
    );
    this.options.onProgress?.({ stage, tried: this.tried, share: this.#share });
  }

  /** A stall of the machine looks like an endless loop, so a call is repeated until one has hung twice. */
  async #answer(jobs: Job[], effort: Effort): Promise<Outcome[]> {
    this.#charge();
    const outcomes = await this.subject.run(jobs, effort);
    const at = outcomes.findIndex(({ hung }) => hung);
    if (at < 0 || this.#hasReallyHung) return outcomes;
    const [again = outcomes[at]] = await this.subject.run([jobs[at]], effort);
    this.#hasReallyHung = !!again.hung;
    // The time that a stall took is not the program's.
    if (!again.hung) this.#lastRead = this.#clocks();
    return [...outcomes.slice(0, at), again];
  }

  /** The outcomes of the first jobs: all of them, unless time runs out or `mostHung` calls hang. */
  async run(jobs: Job[], effort: Effort = 'brief', mostHung = Infinity): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    while (outcomes.length < jobs.length) {
      this.options.signal?.throwIfAborted();
      outcomes.push(...(await this.#answer(jobs.slice(outcomes.length, outcomes.length + BATCH), effort)));
      this.enter(this.#stage, 0);
      if (
        (this.isLate && outcomes.length > 0) ||
        outcomes.at(-1)?.silent ||
        outcomes.filter(({ hung }) => hung).length >= mostHung
      )
        break;
    }
    return outcomes;
  }

  /** Leaves out the mazes that the way is not meant for. */
  async attempt(way: Way, mazes: Maze[], effort?: Effort, mostHung?: number): Promise<BareTrial[]> {
    const jobs = mazes.flatMap((bare) => {
      const maze = fitted(bare, way);
      return maze ? { way, maze, bare } : [];
    });
    const outcomes = await this.run(jobs, effort, mostHung);
    return outcomes.map((outcome, at) => ({ ...jobs[at], outcome }));
  }
}
