import { MazeError } from '../../model/errors.js';
import type { Maze, Point, Result } from '../../model/types.js';
import { checkKeys, checkPoint } from '../../model/validate.js';
import { destroyJob, type JobAddress, solveJob } from './wire.js';

const END_NAMES = ['start', 'goal'];

const forgotten = new FinalizationRegistry<JobAddress>(destroyJob);

/** The `Routes` of a job that is ready. It owns the job. */
export class PreparedRoutes {
  #job: JobAddress | undefined;
  readonly #maze: Omit<Maze, 'costs'>;

  constructor(job: JobAddress, { width, height, start, goals }: Maze) {
    this.#job = job;
    this.#maze = { width, height, start, goals };
    forgotten.register(this, job, this);
  }

  solve(ends: { start?: Point; goal?: Point } = {}): Result {
    checkKeys(ends, END_NAMES);
    const maze = this.#maze;
    const { start = maze.start, goal } = ends;
    if (start === undefined) throw new MazeError('no-start');
    const from = checkPoint('start', start, maze);
    if (goal !== undefined) return this.#between(from, checkPoint('goal', goal, maze));
    return this.#toNearestGoal(from);
  }

  #between(start: Point, goal: Point): Result {
    if (this.#job === undefined) throw new MazeError('disposed', { what: 'prepared map' });
    return solveJob(this.#job, start, goal);
  }

  /** As in any search, a goal in a wall is passed over unless all are. */
  #toNearestGoal(start: Point): Result {
    let best: Result | undefined;
    let expanded = 0;
    for (const goal of this.#maze.goals) {
      const result = this.#between(start, goal);
      expanded += result.expanded;
      if (!best || best.status === 'goal-blocked' || result.cost < best.cost) best = result;
    }
    if (!best) throw new MazeError('no-goal');
    best.expanded = expanded;
    return best;
  }

  dispose(): void {
    forgotten.unregister(this);
    if (this.#job !== undefined) destroyJob(this.#job);
    this.#job = undefined;
  }

  // compat-ignore: where the symbol is missing, so is `using`.
  [Symbol.dispose](): void {
    this.dispose();
  }
}
