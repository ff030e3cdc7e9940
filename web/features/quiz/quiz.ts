import type { Mark } from '../../board/types.js';
import type { Point } from '../../lib/types.js';
import type { Values } from '../../locales/catalogue.js';
import { translator } from '../../locales/catalogue.js';
import { type Sentences, tellStep } from '../../session/narration.js';
import { isRight, type Judgement, judgeNext, turnOf } from '../../session/next-cell.js';
import { formatPoint, formatScore } from '../../session/numbers.js';
import type { Feature, Host, Score } from '../feature.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** `step` is the one on show after the answer: the feedback stands for as long as that does. */
type Answer = { judgement: Judgement; values: Values; mark: Mark; board: number; step: number };

/** "Tap the cell that is taken next." In a comparison, an answer is about the board that it is given on. */
export class Quiz implements Feature {
  readonly list = 'unordered';
  #wrong = 0;
  /** The right answers that counted. A cell scores once, and so does a step. */
  #scored: Answer[] = [];
  #latest: Answer | undefined;

  constructor(private readonly host: Host) {}

  get #answer(): Answer | undefined {
    return this.#latest?.step === this.host.session.player.step ? this.#latest : undefined;
  }

  get score(): Score {
    const right = this.#scored.length;
    return { right, asked: right + this.#wrong, steps: this.host.session.runs.steps };
  }

  tap(cell: Point, board: number): void {
    const { session, coordinates } = this.host;
    const run = session.runs.all.at(board);
    if (!run?.trace || run.trace.done || !session.workload.settled) return;
    const { trace } = run;
    const [next] = trace.open(1);
    if (!next) {
      // All that is left is for the search to find its list empty.
      session.stepBy('forward');
      return;
    }
    const judgement = judgeNext(turnOf(trace), run.drawing.maze, cell);
    const right = isRight(judgement);
    const values = {
      cell: formatPoint(cell, coordinates),
      next: formatPoint(next, coordinates),
      f: formatScore(trace.cell(cell.x, cell.y).f),
      lowest: formatScore(next.f),
    };
    if (right) session.stepBy('forward');
    else session.pause();
    const { step } = session.player;
    this.#latest = { judgement, values, board, step, mark: { ...cell, kind: right ? 'right' : 'wrong' } };
    const repeats = (old: Answer) =>
      old.step === step || (old.board === board && old.values.cell === values.cell);
    if (!right) this.#wrong++;
    else if (!this.#scored.some(repeats)) this.#scored.push(this.#latest);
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
      answer.board === 0 ? told : tellStep(session.runs.all[answer.board], false, this.host);
    const verdict = t(answer.judgement, answer.values);
    const main = over || answer.judgement === 'right' ? `${verdict} ${step}` : verdict;
    return [main, ...(over ? details : [t('ask')]), ...score];
  }

  changed(): void {
    this.#wrong = 0;
    this.#scored = [];
    this.#latest = undefined;
  }
}
