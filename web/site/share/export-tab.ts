import { html } from 'lit/html.js';
import { PICTURE_PANELS, type PicturePanel } from '../../export/picture-panels.js';
import { treeText } from '../../features/tree/words.js';
import type { Language } from '../../language/catalogue.js';
import { checkbox } from '../../page/controls.js';
import { download } from '../../page/download.js';
import type { Supervision } from '../../page/work/run-job.js';
import { Task } from '../../page/work/task.js';
import { dialogText } from '../texts/index.js';
import { elementScript, FILE_NAMES, type OfferedFormat } from './exports.js';

type Make = (
  format: OfferedFormat,
  panels: PicturePanel[],
  supervision: Supervision,
) => Promise<Uint8Array | string>;

/** The others show the whole search. */
const FORMATS_OF_QUIZ: OfferedFormat[] = ['png', 'svg', 'html'];

/** The formats on offer, and the exports under way. Each waits for those before it, and can be cancelled alone. */
export class ExportTab {
  readonly #panels = new Set<PicturePanel>();
  readonly #tasks: Task[] = [];
  #turn: Promise<void> = Promise.resolve();

  constructor(
    private readonly language: Language,
    private readonly withholding: boolean,
    private readonly redraw: () => void,
    private readonly make: Make,
  ) {}

  save(format: OfferedFormat): void {
    const panels = [...this.#panels];
    this.#queue(FILE_NAMES[format], (supervision) => this.make(format, panels, supervision));
  }

  saveScript(): void {
    this.#queue('starmaze.js', ({ signal }) => elementScript(signal));
  }

  #queue(name: string, make: (supervision: Supervision) => ReturnType<Make>): void {
    const [task, before] = [new Task(this.redraw), this.#turn];
    this.#tasks.push(task);
    const file = task.run('busy.exporting', async (supervision) => {
      await before;
      return make(supervision);
    });
    this.#turn = file.then((data) => (data === undefined ? undefined : download(name, data)));
  }

  cancel(): void {
    for (const task of this.#tasks) task.cancel();
  }

  progress(): unknown {
    return html`<div class="queue stack">${this.#tasks.map((task) => task.template(this.language))}</div>`;
  }

  template(): unknown {
    const t = dialogText(this.language);
    const choice = (panel: PicturePanel) =>
      checkbox(
        panel === 'tree' ? treeText(this.language)('title') : t(`export.with.${panel}`),
        this.#panels.has(panel),
        (on) => this.#panels[on ? 'add' : 'delete'](panel),
      );
    const tile = (
      format: OfferedFormat,
    ) => html`<button type="button" class="item" @click=${() => this.save(format)}>
      ${t(`export.${format}`)} <span class="hint">${t(`export.${format}.about`)}</span>
    </button>`;
    if (this.withholding) return html`<div class="tiles">${FORMATS_OF_QUIZ.map(tile)}</div>`;
    return html`<div class="row" role="group" aria-label=${t('export.with')}>
        <span class="hint">${t('export.with')}</span> ${PICTURE_PANELS.map(choice)}
      </div>
      <div class="tiles">${(Object.keys(FILE_NAMES) as OfferedFormat[]).map(tile)}</div>`;
  }
}
