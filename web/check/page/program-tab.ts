import { html, nothing } from 'lit/html.js';
import { formatCount } from '../../model/numbers.js';
import { checkbox } from '../../page/controls.js';
import type { Page } from '../../page/page.js';
import { button } from '../../ui/controls.js';
import { isCompiled } from '../program/compiled/types.js';
import { graphCheckText } from '../program/graph/texts/index.js';
import { checkProgram, type GraphReport } from '../program/index.js';
import { programText } from '../program/texts/index.js';
import type { Conventions, Progress, Report } from '../program/types.js';
import { offerProgram } from './current-program.js';
import { revealOutcome } from './parts.js';
import { failureCard, isFault, ReportView } from './report-view.js';
import { dropSpare, sandboxRunner, warmPython } from './sandbox/runner.js';
import type { Showcase } from './showcase.js';
import { checkText } from './texts/index.js';
import { modulesOf } from './workbench/files.js';
import { isExample } from './workbench/menu.js';
import type { LearnerProgram } from './workbench/store.js';
import { Workbench } from './workbench/workbench.js';

type Running = { controller: AbortController; progress?: Progress; downloaded?: number };

/** A whole program: its editor, the check while it runs, and the report. */
export class ProgramTab {
  readonly #page: Page;
  readonly #showcase: Showcase;
  readonly workbench: Workbench;
  #corrections: Partial<Conventions> = {};
  /** Until the learner chooses, the program's own demo does. */
  #terrain: boolean | undefined;
  #running: Running | undefined;
  /** `program` is the version that it is about. */
  #outcome: ({ program: LearnerProgram } & ({ view: ReportView } | { error: unknown })) | undefined;

  constructor(page: Page, showcase: Showcase) {
    this.#page = page;
    this.#showcase = showcase;
    this.workbench = new Workbench(page, {
      changed: (anew) => this.#changed(anew),
      submit: () => this.#check(),
    });
    offerProgram(() => ({ program: this.workbench.program, conventions: this.#corrections }));
    // A verdict must not put its maze over a lesson, or over one that the learner has moved on to.
    addEventListener('popstate', () => this.#cancel());
  }

  leave(): void {
    this.#cancel();
    dropSpare();
  }

  template() {
    const t = checkText(this.#page.language);
    return html`<div class="desk-tools row">
        ${this.workbench.toolsTemplate()}
        ${button(this.#running ? this.#page.t('cancel') : t('run'), () => (this.#running ? this.#cancel() : this.#check()), { look: 'primary' })}
      </div>
      <div class="status">${this.#statusTemplate()}</div>
      ${this.workbench.editorTemplate()}
      ${this.#terrainTemplate()}
      <div class="outcome stack" tabindex="-1" ?hidden=${!this.#outcome} ?inert=${!!this.#running}>${this.#outcomeTemplate()}</div>`;
  }

  get #isStale(): boolean {
    const [checked, now] = [this.#outcome?.program, this.workbench.program];
    return !!checked && (checked.source !== now.source || checked.files !== now.files);
  }

  #changed(anew: boolean): void {
    this.#cancel();
    if (this.workbench.language === 'python') warmPython();
    if (!anew) return;
    this.#corrections = {};
    this.#terrain ||= undefined;
    this.#outcome = undefined;
    this.#showcase.clear();
  }

  #cancel(): void {
    this.#running?.controller.abort();
    this.#running = undefined;
    this.#page.redraw();
  }

  async #check(corrections = this.#corrections): Promise<void> {
    this.workbench.findLanguage();
    const { program, language } = this.workbench;
    this.#cancel();
    this.workbench.notice = language === 'other' ? { warning: 'otherLanguage' } : undefined;
    if (language === 'other') return;
    const running: Running = { controller: new AbortController() };
    const { signal } = running.controller;
    const note = (news: Partial<Running>) => {
      Object.assign(running, news);
      this.#page.redraw();
    };
    this.#running = running;
    const outcome = await checkProgram({
      source: program.source,
      files: modulesOf(program),
      language,
      locale: this.#page.language,
      signal,
      conventions: corrections,
      terrain: this.#terrain,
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
    this.#outcome = { program, ...outcome };
    const view = 'view' in outcome ? outcome.view : undefined;
    if (view && isFault(view.report)) view.show();
    revealOutcome();
    // Once the verdict has taken its share of the editor's height.
    const further = view && 'furtherErrors' in view.report ? (view.report.furtherErrors ?? []) : [];
    const lines = [view?.line, ...further.map(({ line }) => line)].flatMap((line) => line ?? []);
    requestAnimationFrame(() => this.workbench.editor.blame(lines));
  }

  #viewOf(report: Report | GraphReport, corrections: Partial<Conventions>): ReportView {
    return new ReportView(report, this.#page, this.#showcase, {
      corrections,
      correct: (changed) => this.#check(changed),
      goToLine: (line) => this.workbench.editor.goTo(line),
      addAdapter: (adapter) => {
        // They were about a call that the adapter replaces.
        this.#corrections = {};
        this.workbench.addAdapter(adapter);
      },
    });
  }

  #terrainTemplate() {
    const report = this.#outcome && 'view' in this.#outcome ? this.#outcome.view.report : {};
    return checkbox(
      programText(this.#page.language)('terrain'),
      this.#terrain ?? 'terrain' in report,
      (terrain) => {
        this.#terrain = terrain;
        if (this.#outcome || this.#running) this.#check();
        this.#page.redraw();
      },
    );
  }

  /** One line of one height, so that the editor stays where it is. */
  #statusTemplate() {
    const page = this.#page;
    const t = checkText(page.language);
    if (this.#running) {
      const { progress, downloaded } = this.#running;
      const stage = downloaded === undefined ? (progress?.stage ?? 'starting') : 'downloading';
      const share = stage === 'starting' ? undefined : (downloaded ?? progress?.share);
      const isOfGraph = progress?.space === 'graph' && (stage === 'testing' || stage === 'shrinking');
      const isOfClang =
        isCompiled(this.workbench.language) && (stage === 'starting' || stage === 'downloading');
      const doing = isOfGraph
        ? graphCheckText(page.language)(`stage.${stage}`)
        : t(isOfClang ? `stage.${stage}.clang` : `stage.${stage}`);
      const tried = progress?.tried ? t('tried', { count: formatCount(progress.tried) }) : '';
      return html`<span role="status">${doing}</span>
        <progress aria-label=${doing} value=${share ?? nothing}></progress>
        <span class="hint">${tried}</span>`;
    }
    const hint = this.#isStale
      ? 'stale'
      : isExample(this.workbench.program.source)
        ? 'hint.example'
        : 'hint.program';
    return this.workbench.noticeTemplate() ?? html`<span class="hint">${t(hint)}</span>`;
  }

  #outcomeTemplate() {
    const outcome = this.#outcome;
    if (!outcome) return nothing;
    return 'view' in outcome
      ? outcome.view.template(this.#isStale)
      : failureCard(outcome.error, this.#page.language);
  }
}
