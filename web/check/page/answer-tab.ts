import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { describeError } from '../../model/describe-error.js';
import { MazeError } from '../../model/errors.js';
import { fillOptions } from '../../model/options/options.js';
import type { Coordinates } from '../../model/scene/view.js';
import type { Options, Point } from '../../model/types.js';
import { chosen } from '../../page/controls.js';
import type { Page } from '../../page/page.js';
import { withFirstBoard } from '../../session/comparison.js';
import { button } from '../../ui/controls.js';
import { describePath, describeSteps } from '../answer/describe.js';
import { judgeAnyPath, judgeAnySteps } from '../answer/judge.js';
import type { AnswerPlace, Assumption, CheckQuery, JudgedPath, JudgedSteps } from '../answer/types.js';
import { routeExhibit, stepsExhibit } from './exhibits.js';
import { graphRouteExhibit, graphStepsExhibit } from './graph-exhibits.js';
import { openList } from './open-list.js';
import { paragraphs, readFile, revealOutcome, selectField, verdictCard } from './parts.js';
import type { Exhibit } from './replay.js';
import type { Showcase } from './showcase.js';
import { keep, recall } from './storage.js';
import { type CheckKey, checkText } from './texts/index.js';

const KEYS = { text: 'starmaze.v1.check.answer', kind: 'starmaze.v1.check.kind' };
const KINDS = ['path', 'steps'] as const;
const ORDERS = ['xy', 'row-col'] as const;
const ORDERLESS: Assumption[] = ['either', 'moves', 'drawn'];
const LARGEST_FILE = 2 ** 21;

type Judged<Place = AnswerPlace> =
  ({ wanted: 'path' } & JudgedPath<Place>) | ({ wanted: 'steps' } & JudgedSteps<Place>);

const hasCode = (error: unknown, code: string) => error instanceof MazeError && error.code === code;

/** Another rule, under which the answer would be right or legal. */
function ruleThatFits(judged: Judged): Options | undefined {
  if (judged.wanted === 'steps') return judged.rightUnder && { revisit: judged.rightUnder };
  const [diagonal] = [...judged.legalUnder, ...judged.shortestUnder];
  return diagonal && { diagonal };
}

/** A path or a list of steps, for the maze or the graph on the board. */
export class AnswerTab {
  readonly #page: Page;
  readonly #showcase: Showcase;
  #text = recall('sessionStorage', KEYS.text) ?? '';
  #kind = KINDS.find((kind) => kind === recall('sessionStorage', KEYS.kind)) ?? KINDS[0];
  #order: Coordinates | 'auto' = 'auto';
  #outcome: { judged: Judged } | { error: unknown } | { refusal: CheckKey } | undefined;

  constructor(page: Page, showcase: Showcase) {
    this.#page = page;
    this.#showcase = showcase;
    page.session.on(({ type }) => {
      // The same answer under other rules is worth a verdict; for another maze it is not.
      if (type === 'setup' && this.#outcome) page.figure.ready.then(() => this.#outcome && this.#check());
      if (type === 'open' || type === 'edit') this.leave();
    });
  }

  leave(): void {
    this.#outcome = undefined;
  }

  async openFile(file: File): Promise<void> {
    const read = await readFile(file, LARGEST_FILE);
    if ('text' in read) this.#write(read.text);
    else this.#outcome = read;
    this.#page.redraw();
  }

  template() {
    const t = checkText(this.#page.language);
    const onGraph = this.#page.session.kind === 'graph';
    const about = `${onGraph ? 'graph.' : ''}${this.#kind}` as const;
    const chooseKind = (kind: (typeof KINDS)[number]) => {
      this.#kind = kind;
      keep('sessionStorage', KEYS.kind, kind);
      this.#forget();
    };
    const submit = (event: KeyboardEvent) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.#submit();
    };
    return html`<div class="fields">
        ${selectField(
          t('kind'),
          KINDS.map((kind) => [kind, t(`kind.${kind}`)]),
          this.#kind,
          chooseKind,
        )}
        ${
          onGraph
            ? nothing
            : selectField(
                t('order'),
                (['auto', ...ORDERS] as const).map((order) => [order, t(`order.${order}`)]),
                this.#order,
                (order) => this.#chooseOrder(order),
              )
        }
      </div>
      <textarea rows="5" aria-label=${t('answer')} aria-describedby="answer-hint" spellcheck="false" autocapitalize="off"
        placeholder=${t(`placeholder.${about}`)} .value=${live(this.#text)}
        @input=${(event: Event) => this.#write(chosen(event))} @keydown=${submit}></textarea>
      <div class="desk-tools row">
        <span id="answer-hint" class="hint grow">${t(`hint.${about}`)}</span>
        ${button(t('run'), () => this.#submit(), { look: 'primary' })}
      </div>
      <div class="outcome stack" tabindex="-1" ?hidden=${!this.#outcome}>${this.#outcomeTemplate()}</div>`;
  }

  #write(text: string): void {
    this.#text = text;
    keep('sessionStorage', KEYS.text, text);
    // A verdict is about the text that was checked.
    if (this.#outcome) this.#forget();
  }

  #forget(): void {
    this.leave();
    this.#showcase.clear();
    this.#page.redraw();
  }

  #chooseOrder(order: Coordinates | 'auto'): void {
    this.#order = order;
    if (this.#outcome) this.#submit();
  }

  async #submit(): Promise<void> {
    const { unchanged, figure } = this.#page;
    // The figure may be fetching the core that these rules need.
    await figure.ready;
    if (unchanged.aborted || !this.#page.checking) return;
    this.#check();
    revealOutcome();
  }

  #check(): void {
    try {
      const judged = this.#judge();
      this.#outcome = { judged };
      this.#showcase.show(
        this.#exhibitOf(judged),
        judged.kind ? {} : { coordinates: judged.coordinates, rulers: true },
      );
    } catch (error) {
      this.#forget();
      this.#outcome = { error };
    }
    this.#page.redraw();
  }

  #judge(): Judged {
    const { scene, session } = this.#page;
    const space = 'graph' in scene ? scene.graph : scene.maze;
    const judge = (more: CheckQuery): Judged => {
      const query = { ...scene.options, ...more };
      if (this.#kind === 'path') return { wanted: 'path', ...judgeAnyPath(space, this.#text, query) };
      try {
        return { wanted: 'steps', ...judgeAnySteps(space, this.#text, query) };
      } catch (error) {
        // The page cannot tell the usual tie rule from none, and some algorithms need one.
        if (!hasCode(error, 'steps-need-tie-break') || query.tieBreak) throw error;
        return judge({ ...more, tieBreak: fillOptions(query).tieBreak });
      }
    };
    if ('graph' in scene) return judge({});
    if (this.#order !== 'auto') return judge({ coordinates: this.#order });
    const judged = judge({});
    // An answer that has no order of its own gets the board's.
    const { coordinates } = session.view;
    const hasNone = judged.cells.length === 0 || judged.assumed.some((note) => ORDERLESS.includes(note));
    return hasNone && judged.coordinates !== coordinates ? judge({ coordinates }) : judged;
  }

  #describe(judged: Judged) {
    const { language } = this.#page;
    return judged.wanted === 'path' ? describePath(judged, language) : describeSteps(judged, language);
  }

  #exhibitOf(judged: Judged): Exhibit {
    const page = this.#page;
    const headline = () => this.#describe(judged).headline;
    const { graphDrawing } = page.session;
    if (graphDrawing) {
      const named = judged as Judged<string>;
      return named.wanted === 'path'
        ? graphRouteExhibit(page, graphDrawing, named, headline)
        : graphStepsExhibit(page, graphDrawing, named, headline);
    }
    const placed = judged as Judged<Point>;
    if (placed.wanted === 'steps') return stepsExhibit(page, placed, headline);
    const shortest = placed.verdict === 'shortest' ? [] : placed.shortest;
    return routeExhibit(page, { path: placed.cells, shortest, at: placed.index }, headline);
  }

  #outcomeTemplate() {
    const { language, session } = this.#page;
    const t = checkText(language);
    const outcome = this.#outcome;
    if (!outcome) return nothing;
    if ('refusal' in outcome) return html`<p class="error" role="alert">${t(outcome.refusal)}</p>`;
    if ('error' in outcome) {
      if (!hasCode(outcome.error, 'which-coordinates'))
        return html`<p class="error" role="alert">${describeError(outcome.error, language)}</p>`;
      const choices = ORDERS.map((order) => button(t(`order.${order}`), () => this.#chooseOrder(order)));
      return verdictCard('unsure', t('order.question'), html`<div class="row">${choices}</div>`);
    }
    const { judged } = outcome;
    const { headline, details, assumed } = this.#describe(judged);
    const isRight = judged.verdict === 'shortest' || judged.verdict === 'right';
    const rule = ruleThatFits(judged);
    const useRule = () =>
      session.configure(withFirstBoard(session.setup, { ...session.setup.options, ...rule }));
    const actions = [
      rule && button(t('useRule'), useRule),
      !this.#showcase.exhibit && button(t('again'), () => this.#submit()),
    ].filter(Boolean);
    return [
      verdictCard(
        isRight ? 'good' : judged.verdict === 'unfinished' ? 'unsure' : 'bad',
        headline,
        html`${paragraphs(details)}
          ${assumed.length > 0 ? html`<p class="hint">${assumed.join(' ')}</p>` : nothing}
          ${actions.length > 0 ? html`<div class="row">${actions}</div>` : nothing}`,
      ),
      judged.wanted === 'steps' ? openList(this.#page, judged) : nothing,
    ];
  }
}
