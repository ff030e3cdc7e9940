import { isSame } from '../../session/session.js';
import { newId } from './drafts.js';

// Safari throws after 100 history writes in 30 seconds. These allow at most 85 replacements.
const SPACING_MS = 400;
const BURST = 10;

const NOTES_KEY = 'starmaze.v1.entries';
const MOST_NOTES = 8;

export type Browser = Pick<Window, 'history' | 'location' | 'addEventListener' | 'sessionStorage'>;

/** What a history entry should hold. */
type Entry<State> = { fragment: string; state: State };
type Note<State> = Entry<State> & { id: string };

/**
 * Writes history entries as often as browsers allow. What each should hold is also noted in the tab's
 * storage at once, so that a reload, or Back and Forward, finds the last edit even if its write never came.
 */
export class HistoryWriter<State extends object> {
  readonly #browser: Browser;
  #paidUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void) | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** The present entry, as it was last meant to be. One that the page has not written has an empty state. */
  read(): Entry<Partial<State>> {
    const { location, history } = this.#browser;
    const { id, ...state } = history.state ?? {};
    return this.#notes().find((note) => note.id === id) ?? { fragment: location.hash.slice(1), state };
  }

  push(fragment: string, state: State): void {
    this.#waiting?.();
    this.#write('pushState', { id: newId(), fragment, state });
  }

  replace(fragment: string, state: State): void {
    const { location, history } = this.#browser;
    const known = history.state?.id;
    const note = { id: known ?? newId(), fragment, state };
    this.forget();
    this.#keep(note);
    if (location.hash.slice(1) === fragment && isSame(history.state, { ...state, id: known })) return;
    const wait = this.#paidUntil - performance.now() - (BURST - 1) * SPACING_MS;
    this.#waiting = () => this.#write('replaceState', note);
    // Until an entry has its id, its note cannot be found.
    if (known && wait > 0) this.#timer = setTimeout(this.#waiting, wait);
    else this.#waiting();
  }

  /** Like `replace`, for what is about to be replaced again: it spends none of the writes. */
  note(fragment: string, state: State): void {
    const id = this.#browser.history.state?.id;
    if (id) this.#keep({ id, fragment, state });
  }

  /** Drops a write that is still waiting: it belongs to an entry that has been left. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
  }

  #write(method: 'pushState' | 'replaceState', { id, fragment, state }: Note<State>): void {
    const { location, history } = this.#browser;
    this.forget();
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + SPACING_MS;
    history[method]({ ...state, id }, '', fragment ? `#${fragment}` : location.pathname + location.search);
  }

  /** The latest first. Even naming the storage throws where the browser blocks it. */
  #notes(): Note<State>[] {
    try {
      return [...JSON.parse(this.#browser.sessionStorage.getItem(NOTES_KEY) ?? '[]')];
    } catch {
      return [];
    }
  }

  #keep(note: Note<State>): void {
    const notes = [note, ...this.#notes().filter(({ id }) => id !== note.id)].slice(0, MOST_NOTES);
    try {
      // Should the storage be full, no older note may stay to overrule the entry.
      this.#browser.sessionStorage.removeItem(NOTES_KEY);
      this.#browser.sessionStorage.setItem(NOTES_KEY, JSON.stringify(notes));
    } catch {
      // The entries themselves are at most one write behind.
    }
  }
}
