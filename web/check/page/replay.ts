import type { LegendEntry } from '../../board/legend.js';
import type { ReplayFrames } from '../../board/replay.js';
import type { Feature } from '../../features/feature.js';
import type { Page } from '../../page/page.js';
import type { Pilot, Speed, Track } from '../../session/activity.js';
import type { Sentences } from '../../session/narration.js';
import { checkText } from './texts/index.js';

const AUTO_SECONDS = 5;
const SLOWEST_AUTO_RATE = 3;

/** A learner's work as the board shows it, step by step. The last step shows the verdict. */
export type Exhibit = ReplayFrames & {
  story(step: number): Sentences;
  legend(): LegendEntry[];
};

/** Moves through an exhibit's steps for the player's buttons and slider. */
class Reel implements Pilot, Track {
  readonly waiting = false;
  step: number;
  /** The fraction of a step that time has paid for. */
  #credit = 0;

  constructor(
    readonly steps: number,
    private readonly player: Pilot,
  ) {
    this.step = steps;
  }

  get track(): Track {
    return this;
  }

  get atStart(): boolean {
    return this.step === 0;
  }

  get atEnd(): boolean {
    return this.step === this.steps;
  }

  get result() {
    return this.player.result;
  }

  goTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.steps));
  }

  forward(): void {
    this.goTo(this.step + 1);
  }

  back(): void {
    this.goTo(this.step - 1);
  }

  tick(seconds: number, speed: Speed): boolean {
    const rate = speed === 'auto' ? Math.max(SLOWEST_AUTO_RATE, this.steps / AUTO_SECONDS) : speed;
    this.#credit += rate === 'instant' ? this.steps : seconds * rate;
    const due = Math.floor(this.#credit);
    this.#credit -= due;
    this.goTo(this.step + due);
    return due > 0;
  }
}

/** Puts an exhibit in place of the first board's search. `changed` hears of another maze or other rules. */
export function replayOf(exhibit: Exhibit, page: Page, changed: () => void): Feature {
  const reel = new Reel(exhibit.steps, page.session.player);
  const bare = { trace: undefined, considered: undefined, best: undefined };
  return {
    pilot: reel,
    changed,
    frame: (board) => (board === 0 ? { ...bare, ...exhibit.frame?.(reel.step) } : undefined),
    graphFrame: (board) => (board === 0 ? { ...bare, ...exhibit.graphFrame?.(reel.step) } : undefined),
    story: () => exhibit.story(reel.step),
    get caption() {
      return checkText(page.language)('yours');
    },
    get legend() {
      return exhibit.legend();
    },
  };
}
