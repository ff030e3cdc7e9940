import { html, nothing } from 'lit/html.js';
import type { Language } from '../../language/catalogue.js';
import { COST_MODELS } from '../../model/options/schema.js';
import type { NodeId } from '../../model/space.js';
import type { Page } from '../../page/page.js';
import { button } from '../../ui/controls.js';
import {
  describeConvention,
  describeReport,
  type GraphFault,
  type GraphReport,
  informedIn,
} from '../program/index.js';
import { describeExchange, layoutWordsFor } from '../program/piped/describe.js';
import type { Choice, Conventions, Fault, Pass, Report } from '../program/types.js';
import { routeExhibit } from './exhibits.js';
import { graphRouteExhibit } from './graph-exhibits.js';
import { lookedCellsTemplate } from './looked-cells.js';
import { paragraphs, selectField, verdictCard } from './parts.js';
import type { Exhibit } from './replay.js';
import { ReplaySaver } from './replay-saver.js';
import { SandboxError } from './sandbox/failure.js';
import type { Showcase } from './showcase.js';
import { checkText } from './texts/index.js';

type Actions = {
  /** Those that the report was made with. */
  corrections: Partial<Conventions>;
  /** Checks again with these. */
  correct(corrections: Partial<Conventions>): void;
  goToLine(line: number): void;
  addAdapter(adapter: string): void;
};

export const isFault = (report: Report | GraphReport): report is Fault | GraphFault => 'lesson' in report;

/** The checker's report, in words and on the board. */
export class ReportView {
  readonly #exhibit: Exhibit | undefined;
  readonly #saver: ReplaySaver;

  constructor(
    readonly report: Report | GraphReport,
    private readonly page: Page,
    private readonly showcase: Showcase,
    private readonly actions: Actions,
  ) {
    this.#saver = new ReplaySaver(report, page);
    const headline = () => describeReport(report, page.language).headline;
    if ('graph' in report) {
      const { graph, path, shortest, at } = report;
      const numberOf = (name: string) => graph.nodes.findIndex((node) => node.name === name) as NodeId;
      this.#exhibit = graphRouteExhibit(
        page,
        { state: { nodeNamed: numberOf } },
        { cells: path, index: at ?? null, shortest },
        headline,
      );
    }
    if (!('maze' in report)) return;
    const route = isFault(report) ? report : { ...report, shortest: [] };
    this.#exhibit = routeExhibit(page, route, headline);
  }

  /** Of the exception, or of the loop that was stopped. */
  get line(): number | undefined {
    return 'thrown' in this.report ? this.report.thrown?.line : undefined;
  }

  /** Opens the report's maze, under the program's own rules as far as the board has them. */
  show(): void {
    if (!this.#exhibit) return;
    if ('graph' in this.report) {
      this.showcase.show(this.#exhibit, {}, { graph: this.report.graph, options: {} });
      return;
    }
    const { maze, conventions } = this.report as Pass | Fault;
    const { diagonal, coordinates } = conventions;
    const costModel = COST_MODELS.find((model) => model === conventions.costModel);
    this.showcase.show(
      this.#exhibit,
      { coordinates, rulers: true },
      { maze, options: { diagonal, costModel } },
    );
  }

  /** `isStale`: the code has changed since, perhaps by the adapter. */
  template(isStale: boolean) {
    const { report, page } = this;
    const t = checkText(page.language);
    const { headline, details, cause, looks = [] } = describeReport(report, page.language);
    const isClean = report.verdict === 'passes' && informedIn(report) !== false;
    const tone = isClean ? 'good' : isFault(report) ? 'bad' : 'unsure';
    const lesson =
      isFault(report) &&
      html`<p><b>${t('cause')}</b> ${cause} <a href="#lesson=${report.lesson}">${t('readLesson')}\u00a0→</a></p>`;
    const pictures = 'looks' in report && report.looks;
    const compared = pictures
      ? [
          paragraphs(looks.slice(0, 1)),
          lookedCellsTemplate(pictures, page.language),
          html`<p class="hint">${looks[1]}</p>`,
        ]
      : nothing;
    // What a pass has to add is about its search. A fault comes first.
    const content = html`${isFault(report) ? nothing : compared} ${paragraphs(details)} ${lesson || nothing}
      ${this.#exchange()}
      <div class="row">${'question' in report && report.question ? this.#answers(report.question) : this.#buttons()}</div>
      ${this.#saver.template()}
      ${isStale ? nothing : this.#adapter()} ${isFault(report) ? compared : nothing}`;
    return [
      verdictCard(tone, headline, content),
      'choices' in report ? this.#conventions(report.choices) : nothing,
      this.#forget(),
    ];
  }

  #correct({ name }: Choice, value: string): void {
    this.actions.correct({ ...this.actions.corrections, [name]: value });
  }

  #answers(question: Choice) {
    return question.values.map((value) =>
      button(describeConvention(question.name, value, this.page.language).value, () =>
        this.#correct(question, value),
      ),
    );
  }

  /** Beside a fault, the maze on the board says more, so this is folded away. */
  #exchange() {
    const parts = describeExchange(this.report, this.page.language);
    if (parts.length === 0) return nothing;
    const texts = parts.map(({ label, text }) => html`<p>${label}</p><pre>${text}</pre>`);
    return html`<details class="exchange" ?open=${!isFault(this.report)}>
      <summary>${layoutWordsFor('exchange', this.page.language)}</summary>
      <div class="stack">${texts}</div>
    </details>`;
  }

  #adapter() {
    const adapter = 'adapter' in this.report && this.report.adapter;
    if (!adapter) return nothing;
    const look = this.report.verdict === 'uncallable' ? 'primary' : undefined;
    const label = checkText(this.page.language)('adapter.add');
    return html`<div class="row">${button(label, () => this.actions.addAdapter(adapter), { look })}</div>`;
  }

  #buttons() {
    const { report, page, showcase, line } = this;
    const t = checkText(page.language);
    const isShown = showcase.exhibit === this.#exhibit;
    const replay = () => {
      this.show();
      page.session.play();
    };
    return [
      line && button(t('goToLine', { line }), () => this.actions.goToLine(line)),
      this.#exhibit && this.#exhibit.steps > 1 && button(t('replay'), replay),
      isFault(report) && !isShown && button(t('show'), () => this.show()),
      showcase.coversOwnMaze && button(t('ownMaze'), () => showcase.returnToOwnMaze()),
    ].filter(Boolean);
  }

  #conventions(choices: Choice[]) {
    const { language } = this.page;
    const t = checkText(language);
    const words = ({ name }: Choice, value: string) => describeConvention(name, value, language);
    const field = (choice: Choice) =>
      selectField(
        words(choice, choice.value).name,
        choice.values.map((value) => [value, words(choice, value).value]),
        this.actions.corrections[choice.name] ?? choice.value,
        (value) => this.#correct(choice, value),
        `${choice.name === 'call' ? 'whole' : ''} ${choice.name in this.actions.corrections ? 'corrected' : ''}`,
      );
    const gist = choices
      .filter(({ name }) => ['call', 'inputSize', 'coordinates', 'diagonal'].includes(name))
      .map((choice) => words(choice, choice.value).value);
    return html`<details>
      <summary>${t('conventions')} <span class="hint">${gist.join(' · ')}</span></summary>
      <div class="stack">
        <p class="hint">${t('conventions.hint')}</p>
        <div class="fields">${choices.map(field)}</div>
      </div>
    </details>`;
  }

  /** Outside the form, since a wrong correction may leave no conventions to show. */
  #forget() {
    const { corrections, correct } = this.actions;
    if (Object.keys(corrections).length === 0) return nothing;
    return html`<div>${button(checkText(this.page.language)('conventions.forget'), () => correct({}))}</div>`;
  }
}

/** For a check that failed through no fault of the program's. */
export function failureCard(error: unknown, language: Language) {
  const t = checkText(language);
  const reason = error instanceof SandboxError ? error.reason : 'stopped';
  const command = reason === 'python-absent' || reason === 'start' ? 'starmaze check astar.py' : '';
  const detail = reason === 'stopped' ? String(error) : command;
  return verdictCard(
    'unsure',
    t('failure'),
    html`<p>${t(`failure.${reason}`)}</p>${detail ? html`<pre>${detail}</pre>` : nothing}`,
  );
}
