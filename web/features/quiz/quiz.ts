import { html } from 'lit/html.js';
import type { LegendEntry } from '../../board/legend.js';
import type { Mark } from '../../board/types.js';
import type { Values } from '../../language/catalogue.js';
import { translator } from '../../language/catalogue.js';
import { nodeAt } from '../../model/grid-space.js';
import { indexOf } from '../../model/maze.js';
import { formatPoint, formatScore } from '../../model/numbers.js';
import { triedDirections } from '../../model/options/options.js';
import type { Point } from '../../model/types.js';
import { type Sentences, tellStep } from '../../session/narration.js';
import { isRight, type Judgement, Turns } from '../../session/turns.js';
import { button } from '../../ui/controls.js';
import type { Feature, Host, Score } from '../feature.js';
import css from './quiz.css?raw';
import { Tally } from './tally.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** `step` is the one on show after the answer: the feedback stands for as long as that does. */
type Answer = {
  judgement: Judgement;
  values: Values;
  mark: Mark;
  board: number;
  step: number;
  counted: boolean;
};

/** "Tap the cell that is taken next." In a comparison, an answer is about the board that it is given on. */
export class Quiz implements Feature {
  readonly css = css;
  readonly list = 'unordered';
  #tally: Tally;
  #latest: Answer | undefined;

  constructor(private readonly host: Host) {
    this.#tally = new Tally(host.session.player.step);
  }

  get #answer(): Answer | undefined {
    return this.#latest?.step === this.host.session.player.step ? this.#latest : undefined;
  }

  get score(): Score {
    const { right, asked } = this.#tally;
    return { right, asked, steps: this.host.session.runs.steps };
  }

  get addedLegend(): LegendEntry[] {
    const t = text(this.host.language);
    return (['right', 'wrong'] as const).map((swatch) => ({
      swatch,
      text: t(`legend.${swatch}`),
      minor: true,
    }));
  }

  get withheld(): string {
    return text(this.host.language)('withheld');
  }

  lock(place: 'tools' | 'player'): unknown {
    const { session, language, element } = this.host;
    const t = text(language);
    const leave = button(t('leave'), () => {
      // The button is about to go, and the focus with it.
      element.shadowRoot?.querySelector('canvas')?.focus({ preventScroll: true });
      session.changeView({ quiz: false });
    });
    return place === 'tools'
      ? html`<div class="lock"><span>${t('locked')}</span>${leave}</div>`
      : html`<div class="way-out">${leave}</div>`;
  }

  tap(cell: Point, board: number): void {
    const { session, coordinates } = this.host;
    const run = session.runs.all.at(board);
    if (!run?.onMaze() || !run.trace || run.trace.done || !session.workload.settled) return;
    const { trace } = run;
    const turns = new Turns(trace);
    const { next } = turns;
    if (!next) {
      // All that is left is for the search to find its list empty.
      session.stepBy('forward');
      return;
    }
    const { maze } = run.drawing;
    const judgement = maze.costs[indexOf(maze, cell)] === 0 ? 'wall' : turns.judge(nodeAt(cell), next);
    const right = isRight(judgement);
    const values = {
      cell: formatPoint(cell, coordinates),
      next: trace.space.nameOf(next.node, coordinates),
      f: formatScore(trace.cell(cell.x, cell.y).f),
      lowest: formatScore(next.f),
    };
    this.moved();
    const counted = this.#tally.count(right);
    if (right) session.stepBy('forward');
    else session.pause();
    const { step } = session.player;
    const mark: Mark = { ...cell, kind: right ? 'right' : 'wrong' };
    this.#latest = { judgement, values, board, step, mark, counted };
  }

  frame(board: number) {
    return this.#answer?.board === board ? { marks: [this.#answer.mark] } : undefined;
  }

  story(told: Sentences): Sentences {
    const { session, language } = this.host;
    const t = text(language);
    const answer = this.#answer;
    const score = this.score.asked > 0 ? [t('score', this.score)] : [];
    const over = session.player.atEnd;
    if (!answer) return [...(over ? told : [t('ask')]), ...score];
    const [step, ...details] =
      answer.board === 0 ? told : tellStep(session.runs.all[answer.board].trace, false, this.host);
    const order = triedDirections(session.runs.all[answer.board].options).map((name) =>
      t(`direction.${name}`),
    );
    const verdict = t(answer.judgement, { ...answer.values, order: order.join(t('comma')) });
    const main = over || answer.judgement === 'right' ? `${verdict} ${step}` : verdict;
    return [main, ...(over ? details : [t('ask')]), ...(answer.counted ? [] : [t('uncounted')]), ...score];
  }

  moved(): void {
    const { step } = this.host.session.player;
    this.#tally.moveTo(step);
    if (this.#latest?.step !== step) this.#latest = undefined;
  }

  changed(): void {
    this.#tally = new Tally(0);
    this.#latest = undefined;
  }
}
