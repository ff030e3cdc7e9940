// Safari throws after 100 history writes in 30 seconds. These allow at most 85.
const SPACING_MS = 400;
const BURST = 10;

/** Replaces the current history entry: at once when it can, so that a quick reload finds the last edit. */
export class HistoryWriter {
  #paidUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  replace(fragment: string, draft: string): void {
    this.forget();
    if (location.hash === `#${fragment}` && history.state?.draft === draft) return;
    const now = performance.now();
    const wait = this.#paidUntil - now - (BURST - 1) * SPACING_MS;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.replace(fragment, draft), wait);
      return;
    }
    this.#paidUntil = Math.max(this.#paidUntil, now) + SPACING_MS;
    history.replaceState({ draft }, '', `#${fragment}`);
  }

  /** Drops a write that is still waiting: it belongs to an entry that has been left. */
  forget(): void {
    clearTimeout(this.#timer);
  }
}
