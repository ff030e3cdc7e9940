import type { Deadline } from '../lib/slices.js';
import { Breaker } from './breaker.js';
import type { Figure } from './figure.js';

export type Task = 'search' | 'seek' | 'layer' | 'check' | 'break';

const PROGRESS_AFTER_MS = 200;
/** Mazes up to this size are searched in one piece, so the answer never lags behind the pointer. */
const SMALL_CELLS = 128 * 128;

/** Does what stands between the figure's state and its picture, most urgent first, a slice at a time. */
export class Workload {
  /** What is left to do. */
  task: Task | undefined;
  /** The user cancelled: only seeking goes on, until something changes. */
  stopped = false;
  breaker: Breaker | undefined;
  readonly #figure: Figure;
  #since = 0;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  /** The traces stand where the player does, or as near as they were allowed to get. */
  get settled(): boolean {
    return this.stopped ? this.task !== 'seek' : this.task !== 'search' && this.task !== 'seek';
  }

  get pending(): boolean {
    return this.task !== undefined && (!this.stopped || this.task === 'seek');
  }

  get slow(): boolean {
    return this.pending && performance.now() - this.#since > PROGRESS_AFTER_MS;
  }

  /** From 0 to 1, where it can be known. */
  get progress(): number | undefined {
    const { searches, player, maze } = this.#figure;
    if (this.task === 'break') return this.breaker?.progress;
    const step = searches.main?.trace?.step ?? 0;
    if (this.task === 'seek') return step / Math.max(1, player.step);
    return this.task === 'search' && maze ? step / maze.costs.length : undefined;
  }

  invalidate(): void {
    this.stopped = false;
    this.breaker = undefined;
  }

  findBreakingMaze(): void {
    this.stopped = false;
    this.breaker = new Breaker(this.#figure.settings.options);
  }

  cancel(): void {
    const { player, searches } = this.#figure;
    if (this.task === 'seek') player.goTo(searches.main?.trace?.step ?? 0);
    else if (this.task !== 'break') this.stopped = true;
    player.playing = false;
    this.breaker = undefined;
  }

  advance(deadline: Deadline): void {
    const task = this.#firstUnfinished(deadline);
    if (!this.pending) this.#since = performance.now();
    this.task = task;
  }

  #firstUnfinished(deadline: Deadline): Task | undefined {
    const { searches, player, settings, walker, editor, maze } = this.#figure;
    const small = (maze?.costs.length ?? 0) <= SMALL_CELLS;
    const urgent = small ? Infinity : deadline;
    if (this.stopped && (!searches.measured || (walker && this.task === 'search'))) return 'search';
    if (walker && !walker.advance(urgent)) return 'search';
    // A repair is quick, and the walker should not wait for the whole search to be run again.
    if (!small && player.playing && walker?.total.repairs) return undefined;
    if (!searches.measure(urgent)) return 'search';
    do {
      if (!searches.seek(player.step, player.neighbours, urgent)) return 'seek';
    } while (player.carry());
    if (this.stopped) return 'check';
    if (!searches.advanceLayer(settings.layer === 'h', urgent)) return 'layer';
    // On a large maze the check waits, so that it takes no time from an animation or a stroke.
    const mayCheck = small || !(player.playing || editor.inGesture);
    if (mayCheck && !searches.check(settings.panels.includes('result'), urgent)) return 'check';
    return this.breaker && !this.breaker.advance(deadline) ? 'break' : undefined;
  }
}
