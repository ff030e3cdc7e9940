import { html, nothing } from 'lit/html.js';
import { fillOptions } from '../lib/options.js';
import { terms } from '../locales/languages.js';
import type { Page } from './page.js';
import { isLarge } from './state/links.js';
import type { Lap } from './work/race.js';
import { runJob } from './work/run-job.js';

/** Real times for a comparison on a large maze. The animation's pace says nothing about them. */
export class RaceStrip {
  readonly #page: Page;
  /** Times belong to the scene they were measured on. */
  #measured: { laps: Lap[]; revision: number } | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

  show(laps: Lap[], revision = this.#page.revision): void {
    this.#measured = { laps, revision };
    this.#page.redraw();
  }

  async #measure(): Promise<void> {
    const { figure, task, setup, revision } = this.#page;
    figure.pause();
    const laps = await task.run('busy.racing', (supervision) => runJob('race', setup, supervision));
    if (laps) this.show(laps, revision);
  }

  template() {
    if (!this.#page.hasMaze) return nothing;
    const { t, language, revision, setup } = this.#page;
    if (!setup.compare?.length || !isLarge(setup.maze)) return nothing;
    const number = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });
    const laps = this.#measured?.revision === revision ? this.#measured.laps : [];
    const slowest = Math.max(...laps.map((lap) => lap.milliseconds));
    const lapTemplate = ({ options, milliseconds }: Lap) => html`<span class="lap">
      ${terms(language)(`algorithm.${fillOptions(options).algorithm}`)}
      <b>${t('race.time', { time: number.format(milliseconds) })}</b>
      ${slowest > 1.5 * milliseconds ? t('race.faster', { times: number.format(slowest / milliseconds) }) : nothing}
    </span>`;
    return html`<div class="note notice row">
      <div class="race" role="status">
        ${laps.map(lapTemplate)} <span class="hint">${t(laps.length > 0 ? 'race.measured' : 'race.offer')}</span>
      </div>
      <button type="button" class="button quiet" @click=${() => this.#measure()}>
        ${t(laps.length > 0 ? 'race.again' : 'race.measure')}
      </button>
    </div>`;
  }
}
