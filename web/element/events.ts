import type { Feature } from '../features/feature.js';
import type { Session } from '../session/session.js';

/** Tells the page what has changed since it was last told: `change`, then `step`, then `finish` and `score`. */
export class Events {
  readonly #element: HTMLElement;
  readonly #session: Session;
  #changed = false;
  /** Undefined until the first maze is on show, which is no news. */
  #told: { step: number; finished: boolean } | undefined;

  constructor(element: HTMLElement, session: Session) {
    this.#element = element;
    this.#session = session;
    session.on(({ type }) => {
      this.#changed ||= type === 'open' || type === 'edit' || type === 'setup';
    });
  }

  fire(features: readonly Feature[]): void {
    const { drawing, player, pilot, workload, finished, autoplay } = this.#session;
    if (!drawing) return;
    const changed = this.#changed && this.#told;
    const old = this.#told ?? { step: player.step, finished: finished && !autoplay };
    const now = workload.settled ? { step: player.step, finished } : old;
    this.#told = now;
    this.#changed = false;
    if (changed) this.#dispatch('change');
    if (now.step !== old.step) this.#dispatch('step', { step: now.step });
    if (!now.finished || old.finished) return;
    const score = features.find((feature) => feature.score)?.score;
    this.#dispatch('finish', { result: pilot.result });
    if (score) this.#dispatch('score', score);
  }

  /** A search too short to have a middle still finishes each time that it is played. */
  expectFinish(): void {
    if (this.#told) this.#told.finished = false;
  }

  #dispatch(type: string, detail?: object): void {
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
