import { MOST_STEPS } from '../model/limits.js';
import type { Deadline } from '../model/slices.js';
import type { Activity } from './activity.js';
import type { Player } from './player.js';

export type Chore = 'search' | 'seek' | 'check' | Activity;

const PROGRESS_AFTER_MS = 200;
/** Up to this size a maze is searched in one piece even during a stroke, so the answer never lags. */
const SMALL_CELLS = 128 * 128;
/** Up to this size it is searched in one piece after a change, so the result can be read at once. */
const AT_ONCE_CELLS = 512 * 512;

/** Does what stands between a session's state and its picture, most urgent first, a slice at a time. */
export class Workload {
  /** What is left to do. */
  task: Chore | undefined;
  /** The user cancelled: only seeking goes on, until something changes. */
  stopped = false;
  /** Whether guaranteed paths are set beside Dijkstra's too. */
  judgesEvery = false;
  /** Whether the boards show the step at which each cell was taken. */
  keepsOrder = false;
  /** The activities whose work threw. They rest until something changes. */
  readonly failures = new Map<Activity, unknown>();
  readonly #player: Player;
  readonly #activities: Set<Activity>;
  #since = 0;

  constructor(player: Player, activities: Set<Activity>) {
    this.#player = player;
    this.#activities = activities;
  }

  /** The traces stand where the player does, or as near as they were allowed to get. */
  get settled(): boolean {
    return this.task !== 'seek' && (this.stopped || this.task !== 'search');
  }

  get pending(): boolean {
    return this.task !== undefined && (!this.stopped || this.task === 'seek');
  }

  get slow(): boolean {
    return this.pending && performance.now() - this.#since > PROGRESS_AFTER_MS;
  }

  /** From 0 to 1, where it can be known. */
  get progress(): number | undefined {
    const { runs, step } = this.#player;
    if (this.task === 'seek') return (runs.main?.trace?.step ?? 0) / Math.max(1, step);
    if (this.task === 'search') {
      const run = runs.all.find(({ measured }) => !measured) ?? runs.main;
      return (run?.trace?.step ?? 0) / Math.max(run?.repeats ? MOST_STEPS : 1, this.#cells);
    }
    return this.task === 'check' ? undefined : this.task?.progress;
  }

  get #cells(): number {
    return this.#player.runs.main?.drawing.nodeCount ?? 0;
  }

  resume(): void {
    this.stopped = false;
    this.failures.clear();
  }

  cancel(): void {
    const player = this.#player;
    if (this.task === 'seek') player.goTo(player.runs.main?.trace?.step ?? 0);
    else if (typeof this.task === 'object' && this.task.cancel) this.task.cancel();
    else this.stopped = true;
    player.playing = false;
  }

  /** Finishes the searches now, unless the maze is too large or a search too long for that to pass unnoticed. */
  measureAtOnce(): void {
    if (!this.stopped && this.#cells <= AT_ONCE_CELLS) this.#player.runs.measureBriefly();
  }

  advance(deadline: Deadline, inGesture: boolean): void {
    if (!inGesture) this.measureAtOnce();
    const task = this.#firstUnfinished(deadline, inGesture);
    if (!this.pending) this.#since = performance.now();
    this.task = task;
  }

  #firstUnfinished(deadline: Deadline, inGesture: boolean): Chore | undefined {
    const player = this.#player;
    const { runs } = player;
    if (!runs.main) return undefined;
    const small = this.#cells <= SMALL_CELLS && (runs.measured || !this.stopped) && runs.measureBriefly();
    const urgent = small ? Infinity : deadline;
    const pilot = [...this.#activities].find((activity) => activity.pilot)?.pilot;
    if (this.stopped && (!runs.measured || (pilot && this.task === 'search'))) return 'search';
    if (this.#unfinished('prepare', urgent)) return 'search';
    // A pilot under way should not wait for searches that are not on show.
    if (!small && player.playing && pilot && !pilot.atStart) return undefined;
    if (this.keepsOrder) for (const run of runs.all) run.keepOrder();
    if (!runs.measure(urgent)) return 'search';
    do {
      if (!runs.seek(player.step, player.neighbours, urgent)) return 'seek';
    } while (player.carry());
    if (this.stopped) return 'check';
    const busy = this.#unfinished('work', deadline);
    if (player.runs !== runs) return 'search';
    // On a large maze the check waits, so that it takes no time from an animation or a stroke.
    const mayJudge = small || !(busy || player.playing || inGesture);
    return mayJudge && !runs.judge(this.judgesEvery, urgent, deadline) ? 'check' : busy;
  }

  #unfinished(stage: 'prepare' | 'work', deadline: Deadline): Activity | undefined {
    return [...this.#activities].find((activity) => {
      try {
        return !this.failures.has(activity) && activity[stage]?.(deadline) === false;
      } catch (error) {
        activity.release?.();
        this.failures.set(activity, error);
        return false;
      }
    });
  }
}
