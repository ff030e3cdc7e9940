import { html } from 'lit/html.js';
import type { LegendEntry } from '../../board/legend.js';
import { cellOf, nodeAt } from '../../model/grid-space.js';
import { indexOf } from '../../model/maze.js';
import type { NodeId } from '../../model/space.js';
import type { Point } from '../../model/types.js';
import { type Sentences, tellStep } from '../../session/narration.js';
import { isRight } from '../../session/turns.js';
import { textsFor } from '../../session/wording.js';
import { button } from '../../ui/controls.js';
import type { Feature, Host, Score } from '../feature.js';
import { type Feedback, feedbackOn } from './feedback.js';
import css from './quiz.css?raw';
import { Tally } from './tally.js';
import { quizText } from './texts/index.js';

/** `step` is the one on show after the answer: the feedback stands for as long as that does. */
type Answer = Feedback & { node: NodeId; board: number; step: number; counted: boolean };

/** "Tap the cell that is taken next", or the node. In a comparison, an answer is about the board that it is given on. */
export class Quiz implements Feature {
  readonly css = css;
  readonly list = 'unordered';
  #tally: Tally;
  #latest: Answer | undefined;

  constructor(private readonly host: Host) {
    this.#tally = new Tally(host.session.player.step);
  }

  get #t() {
    return textsFor(quizText, this.host.language, this.host.session.kind);
  }

  get #answer(): Answer | undefined {
    return this.#latest?.step === this.host.session.player.step ? this.#latest : undefined;
  }

  get score(): Score {
    const { right, asked } = this.#tally;
    return { right, asked, steps: this.host.session.runs.steps };
  }

  get addedLegend(): LegendEntry[] {
    const t = this.#t;
    return (['right', 'wrong'] as const).map((swatch) => ({
      swatch,
      text: t(`legend.${swatch}`),
      minor: true,
    }));
  }

  get withheld(): string {
    return this.#t('withheld');
  }

  lock(place: 'tools' | 'player'): unknown {
    const { session, element } = this.host;
    const t = this.#t;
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
    const maze = this.host.session.mazeDrawing?.maze;
    this.tapNode(nodeAt(cell), board, maze?.costs[indexOf(maze, cell)] === 0);
  }

  tapNode(node: NodeId, board: number, isWall = false): void {
    const { session } = this.host;
    const trace = session.runs.all.at(board)?.trace;
    if (!trace || trace.done || !session.workload.settled) return;
    const feedback = feedbackOn(trace, node, isWall);
    if (!feedback) {
      // All that is left is for the search to find its list empty.
      session.stepBy('forward');
      return;
    }
    const right = isRight(feedback.judgement);
    this.moved();
    const counted = this.#tally.count(right);
    if (right) session.stepBy('forward');
    else session.pause();
    this.#latest = { ...feedback, node, board, step: session.player.step, counted };
  }

  frame(board: number) {
    const mark = this.#markOn(board);
    return mark && { marks: [{ ...cellOf(mark.node), kind: mark.kind }] };
  }

  graphFrame(board: number) {
    const mark = this.#markOn(board);
    return mark && { marks: [mark] };
  }

  story(told: Sentences): Sentences {
    const { session } = this.host;
    const t = this.#t;
    const answer = this.#answer;
    const score = this.score.asked > 0 ? [t('score', this.score)] : [];
    const over = session.player.atEnd;
    if (!answer) return [...(over ? told : [t('ask')]), ...score];
    const [step, ...details] =
      answer.board === 0 ? told : tellStep(session.runs.all[answer.board].trace, false, this.host);
    const verdict = answer.tell(this.host);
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

  #markOn(board: number): { node: NodeId; kind: 'right' | 'wrong' } | undefined {
    const answer = this.#answer;
    if (answer?.board !== board) return undefined;
    return { node: answer.node, kind: isRight(answer.judgement) ? 'right' : 'wrong' };
  }
}
