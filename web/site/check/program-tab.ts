import { html, nothing } from 'lit/html.js';
import { checkProgram } from '../../check/program/index.js';
import type { Conventions, Progress, Report } from '../../check/program/types.js';
import { formatCount } from '../../session/numbers.js';
import { button, noticeRow } from '../controls.js';
import type { Page } from '../page.js';
import { Editor } from './editor.js';
import { readFile, revealOutcome } from './parts.js';
import { EXAMPLE_PROGRAMS, isExample, programMenu } from './program-menu.js';
import { ProgramStore } from './program-store.js';
import { failureCard, isFault, ReportView } from './report-view.js';
import { dropSpare, sandboxRunner, warmPython } from './sandbox/runner.js';
import type { Showcase } from './showcase.js';
import { isProgramFile, languageOf, PROGRAM_EXTENSIONS } from './source.js';
import { type CheckKey, checkText } from './texts/index.js';

const LARGEST_FILE = 2 ** 20;

type Running = { controller: AbortController; progress?: Progress; downloaded?: number };
type Notice = { text: CheckKey; undoTo?: string };

/** A whole program: its editor, the check while it runs, and the report. */
export class ProgramTab {
  readonly #page: Page;
  readonly #showcase: Showcase;
  readonly #editor: Editor;
  readonly #store = new ProgramStore();
  #earlier;
  #corrections: Partial<Conventions> = {};
  #running: Running | undefined;
  /** `source` is the text that it is about. */
  #outcome: ({ source: string } & ({ view: ReportView } | { error: unknown })) | undefined;
  #notice: Notice | undefined;

  constructor(page: Page, showcase: Showcase) {
    this.#page = page;
    this.#showcase = showcase;
    this.#editor = new Editor((this.#store.resume() ?? EXAMPLE_PROGRAMS.python).source, {
      changed: (anew) => this.#changed(anew),
      submit: () => this.#check(),
    });
    this.#earlier = this.#store.others();
    // A verdict must not put its maze over a lesson, or over one that the learner has moved on to.
    addEventListener('popstate', () => this.#cancel());
  }

  leave(): void {
    this.#cancel();
    dropSpare();
  }

  async openFile(file: File): Promise<void> {
    const read = isProgramFile(file)
      ? await readFile(file, LARGEST_FILE)
      : { refusal: 'file.notProgram' as const };
    if ('text' in read) this.#replace(read.text);
    else this.#notice = { text: read.refusal };
    this.#page.redraw();
  }

  /** A whole program replaces the example wherever it is pasted, and the learner's own from outside the editor. */
  takesPaste(text: string, event: Event): boolean {
    const isInEditor = event.composedPath().includes(this.#editor.element);
    const isWhole =
      /^(async +)?def |^class |\bfunction\b|=>|^#include/m.test(text) && text.trim().split('\n').length > 8;
    if (!isWhole || (isInEditor && !this.#isExample)) return false;
    this.#replace(text);
    return true;
  }

  template() {
    const t = checkText(this.#page.language);
    const pick = (event: Event) => (event.target as Element).parentElement?.querySelector('input')?.click();
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) this.openFile(input.files[0]);
      input.value = '';
    };
    this.#editor.label = t('program');
    return html`<div class="desk-tools row">
        ${button(t('openFile'), pick)}
        <input type="file" hidden accept=${PROGRAM_EXTENSIONS.join()} @change=${picked}>
        ${programMenu(this.#earlier, this.#page.language, (program) => this.#replace(program.source))}
        ${button(this.#running ? this.#page.t('cancel') : t('run'), () => (this.#running ? this.#cancel() : this.#check()), 'primary')}
      </div>
      <div class="status">${this.#statusTemplate()}</div>
      ${this.#editor.element}
      <div class="outcome stack" tabindex="-1" ?hidden=${!this.#outcome} ?inert=${!!this.#running}>${this.#outcomeTemplate()}</div>`;
  }

  get #isExample(): boolean {
    return isExample(this.#editor.text);
  }

  #replace(text: string): void {
    const own = !this.#isExample && this.#editor.text.trim() !== '' ? this.#editor.text : undefined;
    this.#editor.text = text;
    if (own !== undefined && own !== this.#editor.text) this.#notice ??= { text: 'replaced', undoTo: own };
  }

  #changed(anew: boolean): void {
    const { text } = this.#editor;
    this.#cancel();
    if (anew) this.#store.beginAnother();
    this.#notice =
      isExample(text) || this.#store.save({ source: text, files: {} }) ? undefined : { text: 'notKept' };
    this.#earlier = this.#store.others();
    if (languageOf(text) === 'python') warmPython();
    if (!anew) return;
    this.#corrections = {};
    this.#outcome = undefined;
    this.#showcase.clear();
  }

  #cancel(): void {
    this.#running?.controller.abort();
    this.#running = undefined;
    this.#page.redraw();
  }

  async #check(corrections = this.#corrections): Promise<void> {
    const source = this.#editor.text;
    const language = languageOf(source);
    this.#cancel();
    this.#notice = language === 'other' ? { text: 'otherLanguage' } : undefined;
    if (language === 'other') return;
    const running: Running = { controller: new AbortController() };
    const { signal } = running.controller;
    const note = (news: Partial<Running>) => {
      Object.assign(running, news);
      this.#page.redraw();
    };
    this.#running = running;
    const outcome = await checkProgram({
      source,
      language,
      signal,
      conventions: corrections,
      runner: sandboxRunner(language, { signal, onDownload: (downloaded) => note({ downloaded }) }),
      onProgress: (progress) => note({ progress }),
    }).then(
      (report) => ({ view: this.#viewOf(report, corrections) }),
      (error: unknown) => ({ error }),
    );
    if (signal.aborted) return;
    this.#cancel();
    this.#showcase.clear();
    this.#corrections = corrections;
    this.#outcome = { source, ...outcome };
    const view = 'view' in outcome ? outcome.view : undefined;
    if (view && isFault(view.report)) view.show();
    revealOutcome();
    // Once the verdict has taken its share of the editor's height.
    requestAnimationFrame(() => this.#editor.blame(view?.line));
  }

  #viewOf(report: Report, corrections: Partial<Conventions>): ReportView {
    return new ReportView(report, this.#page, this.#showcase, {
      corrections,
      correct: (changed) => this.#check(changed),
      goToLine: (line) => this.#editor.goTo(line),
    });
  }

  /** One line of one height, so that the editor stays where it is. */
  #statusTemplate() {
    const page = this.#page;
    const t = checkText(page.language);
    if (this.#running) {
      const { progress, downloaded } = this.#running;
      const stage = downloaded === undefined ? (progress?.stage ?? 'starting') : 'downloading';
      const share = stage === 'starting' ? undefined : (downloaded ?? progress?.share);
      const tried = progress?.tried ? t('tried', { count: formatCount(progress.tried) }) : '';
      return html`<span role="status">${t(`stage.${stage}`)}</span>
        <progress aria-label=${t(`stage.${stage}`)} value=${share ?? nothing}></progress>
        <span class="hint">${tried}</span>`;
    }
    if (this.#notice) {
      const { text, undoTo } = this.#notice;
      if (undoTo === undefined) return noticeRow('warning', t(text), nothing);
      const undo = () => {
        this.#editor.text = undoTo;
      };
      return noticeRow('note', t(text), button(page.t('undo'), undo, 'quiet'));
    }
    const isStale = this.#outcome && this.#outcome.source !== this.#editor.text;
    return html`<span class="hint">${t(isStale ? 'stale' : this.#isExample ? 'hint.example' : 'hint.program')}</span>`;
  }

  #outcomeTemplate() {
    const outcome = this.#outcome;
    if (!outcome) return nothing;
    return 'view' in outcome ? outcome.view.template() : failureCard(outcome.error, this.#page.language);
  }
}
