import { html, nothing } from 'lit/html.js';
import { describeError } from '../../model/describe-error.js';
import { download } from '../../page/download.js';
import { runJob } from '../../page/work/run-job.js';
import { button } from '../../ui/controls.js';
import { filesOf } from '../sheets/files.js';
import { PAPER_CSS, type PaperKind, pagesToPrint, paperPage, type SheetSet } from '../sheets/paper.js';
import { checkHomework, freshSeed, type Homework, makeSheets } from '../sheets/sheets.js';
import { canKeepSets, keepSet } from './made-sets.js';
import { earlierSets, settingsFields } from './settings.js';
import { teachText } from './texts/index.js';
import { gatherInSlices, type HomeworkBench } from './workbench.js';

/** Pages in a shadow root: the security policy allows an adopted sheet, but no frame with a <style>. */
function paperHost(className: string): HTMLElement {
  const host = Object.assign(document.createElement('div'), { className });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PAPER_CSS);
  host.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
  return host;
}

const fill = (host: HTMLElement, pages: string[]) => {
  (host.shadowRoot as ShadowRoot).innerHTML = pages.join('');
};

export class WorksheetsTab {
  readonly #preview = paperHost('paper-preview');
  /** Unseen but in print, where it takes the page's place. It stays, since phones print after `print()` returns. */
  readonly #printed = paperHost('paper');
  #previewed: { homework: unknown; error?: unknown } | undefined;
  #canKeep = canKeepSets();

  constructor(
    private readonly bench: HomeworkBench,
    private readonly onMade: (homework: Homework) => void,
  ) {
    Object.assign(this.#preview, { tabIndex: 0 }).setAttribute('role', 'group');
    this.#preview.setAttribute('aria-label', teachText(bench.language)('preview'));
  }

  close(): void {
    this.#printed.remove();
    document.documentElement.classList.remove('has-paper');
  }

  template(): unknown {
    const { bench } = this;
    const t = teachText(bench.language);
    const error = this.#updatePreview();
    const action = (label: string, press: () => void, look?: 'primary') =>
      button(label, press, { look, disabled: Boolean(error) });
    return html`${earlierSets(bench, t('newSet'))} ${settingsFields(bench)}
      ${this.#canKeep ? nothing : html`<p class="warning" role="alert">${t('cannotKeep')}</p>`}
      <div class="row">
        ${action(t('printSheets'), () => this.#print('sheets'), 'primary')} ${action(t('printKey'), () => this.#print('key'))}
        ${action(t('saveFiles'), () => this.#save())} <span class="grow"></span>
        ${bench.homework.maze ? nothing : button(t(bench.homework.kind ? 'otherGraphs' : 'otherMazes'), () => bench.change({ seed: freshSeed() }), { look: 'quiet' })}
      </div>
      ${bench.progress()}
      ${error ? html`<p class="error" role="alert">${describeError(error, bench.language)}</p>` : this.#preview}`;
  }

  /** Returns what is wrong with the settings, if anything. */
  #updatePreview(): unknown {
    const { homework, language } = this.bench;
    if (this.#previewed?.homework === homework) return this.#previewed.error;
    this.#previewed = { homework };
    try {
      checkHomework(homework);
      const sheets = [...makeSheets({ ...homework, count: 1 })];
      fill(this.#preview, [paperPage({ ...homework, language, sheets }, 'sheets', 0)]);
    } catch (error) {
      this.#previewed.error = error;
    }
    return this.#previewed.error;
  }

  #withSet(use: (set: SheetSet, signal: AbortSignal) => unknown): void {
    const { homework, language } = this.bench;
    this.bench.run(async (signal) => {
      const sheets = await gatherInSlices(makeSheets(homework), signal);
      const isWarned = !this.#canKeep;
      this.#canKeep = keepSet(homework);
      // The warning comes before the paper; a second press goes on.
      if (!this.#canKeep && !isWarned) return;
      this.onMade(homework);
      await use({ ...homework, language, sheets }, signal);
    });
  }

  #print(kind: PaperKind): void {
    this.#withSet(async (set, signal) => {
      fill(
        this.#printed,
        await gatherInSlices(pagesToPrint(set, kind), signal, (index) => paperPage(set, kind, index)),
      );
      document.body.append(this.#printed);
      document.documentElement.classList.add('has-paper');
      print();
    });
  }

  #save(): void {
    this.#withSet(async (set, signal) =>
      download(
        `starmaze-sheets-${set.maze ? 'own' : set.seed}.zip`,
        await runJob('zip', filesOf(set), { signal }),
      ),
    );
  }
}
