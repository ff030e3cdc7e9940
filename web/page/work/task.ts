import { html, nothing } from 'lit/html.js';
import type { Language } from '../../language/catalogue.js';
import { button } from '../../ui/controls.js';
import { noticeRow } from '../controls.js';
import { type SiteKey, siteText } from '../texts/index.js';
import { describeFailure, loaded } from './failure.js';
import type { Supervision } from './run-job.js';

const PATIENCE_MS = 200;

/** One piece of slow work at a time, with its progress bar, its Cancel button and its failure. */
export class Task {
  readonly #redraw: () => void;
  readonly #describe: typeof describeFailure;
  #controller: AbortController | undefined;
  #shown: { label: SiteKey; share?: number } | undefined;
  #failure: unknown;

  constructor(redraw: () => void, describe = describeFailure) {
    this.#redraw = redraw;
    this.#describe = describe;
  }

  /** Cancels the work before it. Resolves undefined if this work fails or is cancelled. */
  async run<T>(label: SiteKey, work: (supervision: Required<Supervision>) => Promise<T>) {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    const state: { label: SiteKey; share?: number } = { label };
    this.#controller = controller;
    const timer = setTimeout(() => {
      if (signal.aborted) return;
      this.#shown = state;
      this.#redraw();
    }, PATIENCE_MS);
    const onProgress = (share: number) => {
      state.share = share;
      this.#redraw();
    };
    try {
      const answer = await work({ signal, onProgress });
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (!signal.aborted) this.#failure = error;
      return undefined;
    } finally {
      clearTimeout(timer);
      if (this.#shown === state) this.#shown = undefined;
      this.#redraw();
    }
  }

  /** Waits for a part of the page that is fetched on first use. */
  load<Part>(part: Promise<Part>): Promise<Part | undefined> {
    return this.run('busy.loading', () => loaded(part));
  }

  /** Also clears the last failure. */
  cancel(): void {
    this.#controller?.abort();
    this.#shown = undefined;
    this.#failure = undefined;
    this.#redraw();
  }

  template(language: Language) {
    const t = siteText(language);
    const cancel = (label: SiteKey) => button(t(label), () => this.cancel(), { look: 'quiet' });
    if (this.#failure) return noticeRow('error', this.#describe(this.#failure, language), cancel('close'));
    if (!this.#shown) return nothing;
    const label = t(this.#shown.label);
    return html`<div class="note notice row">
      <span role="status">${label}</span>
      <progress aria-label=${label} value=${this.#shown.share ?? nothing}></progress>
      ${cancel('cancel')}
    </div>`;
  }
}
