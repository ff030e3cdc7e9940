import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, render } from 'lit/html.js';
import type { StarMaze } from '../../element/index.js';
import { screenOf } from '../../element/star-maze.js';
import { formatCount, formatScore } from '../../model/numbers.js';
import type { Page } from '../../page/page.js';
import { resolveTheme } from '../../page/preferences.js';
import { describeFailure } from '../../page/work/failure.js';
import { adoptStyles } from '../../ui/adopt-styles.js';
import { button } from '../../ui/controls.js';
import styles from '../styles/lessons.css?raw';
import { BASICS } from './basics.js';
import { BEYOND } from './beyond.js';
import { type Lesson, sceneOf, shapeOf } from './cue.js';
import { GRAPHS } from './graphs.js';
import { LESSONS, type ProsePiece, paragraphsOf, textOf } from './prose.js';
import { lessonText } from './texts/index.js';

adoptStyles(document, styles);

const IDS = Object.keys(LESSONS);
/** The attributes that outlast a phrase. */
const PREFERENCES = ['theme', 'code'];

const isCramped = () => matchMedia('(max-width: 480px), (max-height: 520px)').matches;
const sidePanelOf = ({ sidePanel, needsRoom }: Lesson) => (needsRoom && isCramped() ? undefined : sidePanel);
/** A phone has room beside the prose for the side panel or the narration, but not both. */
const narrates = (lesson: Lesson) => !sidePanelOf(lesson) || !isCramped();

/** Over the prose, one height suits all of a lesson's cues, so that no phrase moves when it is tapped. */
function figureStyle(lesson: Lesson): string {
  const { cues, tools } = lesson;
  const all = Object.values(cues);
  const shape = Math.max(...all.map(shapeOf));
  const more = sidePanelOf(lesson) || all.some(({ compare }) => compare) ? 100 : tools ? 48 : 0;
  return `--shape:${shape};--more:${more}px`;
}

/** The list of lessons, or one of them. A lesson has its own figure and never touches the page's. */
export class Lessons {
  readonly #page: Page;
  readonly #container: HTMLElement;
  #id: string | undefined;
  #cue = '';
  #figure: StarMaze | undefined;
  #prose: { key: string; paragraphs: ProsePiece[][] } | undefined;

  constructor(page: Page, container: HTMLElement) {
    this.#page = page;
    this.#container = container;
    page.redraw();
  }

  draw(): void {
    const { address, theme } = this.#page;
    const id = address.lesson;
    const known = id !== undefined && IDS.includes(id);
    const arrived = id !== this.#id;
    this.#id = id;
    if (arrived) this.#figure = known ? this.#newFigure(LESSONS[id]) : undefined;
    if (arrived && known) this.#show(id, Object.keys(LESSONS[id].cues)[0]);
    this.#figure?.setAttribute('theme', resolveTheme(theme));

    if (id === undefined) render(nothing, this.#container);
    else render(keyed(id, known ? this.#lessonTemplate(id) : this.#contentsTemplate(id)), this.#container);
    if (known) document.title = `${textOf(`${id}.title`, this.#page.language)} · starmaze`;
    if (arrived && id !== undefined) {
      this.#container.querySelector('h2')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }

  #newFigure(lesson: Lesson): StarMaze {
    const figure = document.createElement('star-maze');
    // The prose scrolls beside or beneath the figure, so a finger on the maze can be left to draw.
    if (lesson.tools) screenOf(figure).admit({ ownsTouch: true });
    if (lesson.sidePanel) figure.addEventListener('step', this.#page.redraw);
    return figure;
  }

  /** Where there is no room for the narration, one line gives the numbers that the prose quotes. */
  #outcomeTemplate(lesson: Lesson) {
    if (!this.#figure || narrates(lesson)) return nothing;
    const { runs, finished, kind } = screenOf(this.#figure).session;
    const result = finished ? runs.main?.result : undefined;
    const truth = runs.main && runs.truth(runs.main);
    const plain = kind === 'graph' ? 'outcome.graph' : 'outcome';
    const words =
      result &&
      lessonText(this.#page.language)(truth?.excess ? 'outcome.longer' : plain, {
        cost: formatScore(result.cost),
        best: formatScore(truth?.best.cost ?? result.cost),
        expanded: formatCount(result.expanded),
      });
    return html`<p class="outcome ${words ? '' : 'blank'}">${words}</p>`;
  }

  #show(id: string, name: string): void {
    const figure = this.#figure as StarMaze;
    const { cues, tools, rulers } = LESSONS[id];
    const cue = cues[name];
    const { step, attributes } = cue;
    const about = 'graph' in cue ? cue.node : cue.cell;
    const panels = [
      tools && 'tools',
      'controls',
      sidePanelOf(LESSONS[id]),
      narrates(LESSONS[id]) && 'narration',
    ];
    this.#cue = name;
    // The figure writes the reader's switches to its attributes, so this clears those too.
    for (const old of figure.getAttributeNames()) if (!PREFERENCES.includes(old)) figure.removeAttribute(old);
    figure.scene = sceneOf(cue);
    // Undo is for the reader's own strokes, and must not bring back another phrase's figure.
    screenOf(figure).session.history.clear();
    figure.setAttribute('panels', panels.filter(Boolean).join(' '));
    figure.toggleAttribute('rulers', rulers === true);
    for (const attribute of Object.entries(attributes ?? {})) figure.setAttribute(...attribute);
    figure.step = step ?? 0;
    figure.highlight(about ? [about] : []);
    if (step === undefined) figure.play();
    void figure.ready.then(this.#page.redraw);
  }

  #pieceTemplate(id: string, piece: ProsePiece) {
    if (piece.kind === 'term') return html`<strong>${piece.text}</strong>`;
    if (piece.kind === 'code') return html`<code>${piece.text}</code>`;
    if (piece.kind !== 'cue') return piece.text;
    const follow = (event: Event) => {
      if (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.#show(id, piece.cue);
      this.#figure?.scrollIntoView({ block: 'nearest' });
      this.#page.redraw();
    };
    // A real button could not break across lines.
    return html`<span class="cue" role="button" tabindex="0" aria-current=${piece.cue === this.#cue}
      @click=${follow} @keydown=${follow}><span>${piece.text}</span></span>`;
  }

  #lessonTemplate(id: string) {
    const { language } = this.#page;
    const t = lessonText(language);
    const key = `${id} ${language}`;
    try {
      if (this.#prose?.key !== key) this.#prose = { key, paragraphs: paragraphsOf(id, language) };
    } catch (error) {
      return html`<p class="error" role="alert">${describeFailure(error, language)}</p>`;
    }
    const index = IDS.indexOf(id);
    const next = IDS[index + 1];
    const experiment = () => {
      const scene = this.#figure?.scene;
      const { session } = this.#page;
      // The maze comes as the lesson shows it, whatever mode or layer the page was left in.
      if (scene) session.open({ ...scene, view: { coordinates: session.view.coordinates, ...scene.view } });
      scrollTo(0, 0);
    };
    const onGraph = 'graph' in LESSONS[id].cues[this.#cue];
    const check = () => {
      this.#page.checking = true;
      this.#page.address.returnToMaze();
    };
    return html`<article class="lesson" id=${id}>
      <div class="lesson-title">
        <a class="crumb" href="#lessons">← ${t('all')} · ${index + 1} / ${IDS.length}</a>
        <h2 tabindex="-1">${textOf(`${id}.title`, language)}</h2>
      </div>
      <div class="figure" .style=${figureStyle(LESSONS[id])}>
        ${this.#outcomeTemplate(LESSONS[id])} ${this.#figure}
      </div>
      <div class="prose stack">
        ${index === 0 ? html`<p class="hint">${t('howTo')}</p>` : nothing}
        ${this.#prose.paragraphs.map((pieces) => html`<p>${pieces.map((piece) => this.#pieceTemplate(id, piece))}</p>`)}
        <nav class="row" aria-label=${t('title')}>
          ${LESSONS[id].opensCheck ? button(t('openCheck'), check) : button(t(onGraph ? 'experiment.graph' : 'experiment'), experiment)}
          ${next ? html`<a class="button primary" href="#lesson=${next}">${t('next')} →</a>` : nothing}
        </nav>
      </div>
    </article>`;
  }

  #contentsTemplate(asked: string) {
    const { language } = this.#page;
    const t = lessonText(language);
    const entry = (id: string) => html`<li>
      <a class="card" href="#lesson=${id}">
        <span class="number">${IDS.indexOf(id) + 1}</span>
        <span>${textOf(`${id}.title`, language)} <span class="hint">${textOf(`${id}.about`, language)}</span></span>
      </a>
    </li>`;
    return html`<div class="stack">
      ${asked ? html`<p class="error" role="alert">${t('unknown')}</p>` : nothing}
      <h2 tabindex="-1">${t('title')}</h2>
      <p>${t('intro')}</p>
      <h3>${t('basics')}</h3>
      <ol class="tiles contents">${Object.keys(BASICS).map(entry)}</ol>
      <h3>${t('beyond')}</h3>
      <ol class="tiles contents">${Object.keys(BEYOND).map(entry)}</ol>
      <h3>${t('part.graphs')}</h3>
      <ol class="tiles contents">${Object.keys(GRAPHS).map(entry)}</ol>
    </div>`;
  }
}
