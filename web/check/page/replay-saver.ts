import { html, nothing } from 'lit/html.js';
import { REPLAY_FORMATS, type ReplayFormat } from '../../export/replay.js';
import { download } from '../../page/download.js';
import type { Page } from '../../page/page.js';
import { resolveTheme } from '../../page/preferences.js';
import { runJob } from '../../page/work/run-job.js';
import { Task } from '../../page/work/task.js';
import { button } from '../../ui/controls.js';
import type { GraphReport, Report } from '../program/index.js';
import { pictureOfReport } from '../program/replay.js';
import { checkText } from './texts/index.js';

/** The buttons under a verdict that save the program's own search. */
export class ReplaySaver {
  readonly #task: Task;

  constructor(
    private readonly report: Report | GraphReport,
    private readonly page: Page,
  ) {
    this.#task = new Task(page.redraw);
  }

  template() {
    const { language } = this.page;
    const picture = pictureOfReport(this.report, language);
    if (!picture) return nothing;
    const save = (format: ReplayFormat) =>
      this.#task.run('busy.exporting', async (supervision) => {
        const { scene, replay } = picture;
        const settings = { replay, language, theme: resolveTheme(this.page.theme) };
        download(
          `starmaze-replay.${format}`,
          await runJob('export', { scene, format, settings }, supervision),
        );
      });
    const label = checkText(language)('replay.save');
    return html`<div class="row save-replay" role="group" aria-label=${label}>
        <span class="hint">${label}</span>
        ${REPLAY_FORMATS.map((format) => button(format.toUpperCase(), () => save(format), { look: 'chip' }))}
      </div>
      ${this.#task.template(language)}`;
  }
}
