// A subject, with the clock and the learner's corrections: what every stage of a check works on.
import type { Maze } from '../../../lib/types.js';
import type { Trial } from '../judge/judge.js';
import type { CheckOptions, Conventions, Progress } from '../types.js';
import { type Effort, fitted, type Job, type Subject, type Way } from '../ways.js';
import type { Outcome } from '../wire.js';

/** The share of the time by which each stage gives up. What is left is for one last patient call. */
const DEADLINES = { starting: 0, inferring: 0.4, testing: 0.55, shrinking: 0.72 };
const BATCH = 100;

/** `bare` is the maze before it was fitted to the program's frame. */
export type BareTrial = Trial & { bare: Maze };

export class Bench {
  tried = 0;
  readonly subject: Subject;
  readonly given: Partial<Conventions>;
  readonly mostMazes: number;
  readonly #options: CheckOptions;
  readonly #timeUsed: () => number;
  #stage: Progress['stage'] = 'inferring';
  #share = 0;

  constructor(subject: Subject, options: CheckOptions, seconds: () => number) {
    this.subject = subject;
    this.given = Object.fromEntries(
      Object.entries(options.conventions ?? {}).filter(([, value]) => value !== undefined),
    );
    this.#options = options;
    this.#timeUsed = () => seconds() / (options.seconds ?? 10);
    this.mostMazes = options.mazes ?? 3000;
  }

  get isLate(): boolean {
    return this.#timeUsed() > DEADLINES[this.#stage];
  }

  /** Too late even to look for a reason not to accuse. */
  get isOverdue(): boolean {
    return this.#timeUsed() > DEADLINES.shrinking;
  }

  enter(stage: Progress['stage'], share: number): void {
    this.#stage = stage;
    this.#share = Math.min(1, Math.max(this.#share, share, this.#timeUsed()));
    this.#options.onProgress?.({ stage, tried: this.tried, share: this.#share });
  }

  /** The outcomes of the first jobs: all of them, unless time runs out or `mostHung` calls hang. */
  async run(jobs: Job[], effort: Effort = 'brief', mostHung = Infinity): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    while (outcomes.length < jobs.length) {
      this.#options.signal?.throwIfAborted();
      outcomes.push(
        ...(await this.subject.run(jobs.slice(outcomes.length, outcomes.length + BATCH), effort)),
      );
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
