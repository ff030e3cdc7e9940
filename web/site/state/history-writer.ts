import { isSame } from '../../session/session.js';

// Safari throws after 100 history writes in 30 seconds. These allow at most 85 replacements.
const SPACING_MS = 400;
const BURST = 10;

export type Browser = Pick<Window, 'history' | 'location' | 'addEventListener'>;

/** Writes history entries: at once when it can, so that a quick reload finds the last edit. */
export class HistoryWriter {
  readonly #browser: Browser;
  #paidUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void) | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  push(fragment: string, state: object): void {
    this.#waiting?.();
    this.#write('pushState', fragment, state);
  }

  replace(fragment: string, state: object): void {
    const { location, history } = this.#browser;
    this.forget();
    if (location.hash.slice(1) === fragment && isSame(history.state, state)) return;
    const wait = this.#paidUntil - performance.now() - (BURST - 1) * SPACING_MS;
    this.#waiting = () => this.#write('replaceState', fragment, state);
    if (wait > 0) this.#timer = setTimeout(this.#waiting, wait);
    else this.#waiting();
  }

  /** Drops a write that is still waiting: it belongs to an entry that has been left. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
  }

  #write(method: 'pushState' | 'replaceState', fragment: string, state: object): void {
    const { location, history } = this.#browser;
    this.forget();
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + SPACING_MS;
    history[method](state, '', fragment ? `#${fragment}` : location.pathname + location.search);
  }
}
