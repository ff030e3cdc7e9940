import { html } from 'lit/html.js';
import type { Figure } from '../figure.js';
import { type Sentences, tellQuiz, tellStep, tellWalk } from '../narration.js';
import { judgePath } from '../verdict.js';
import { stressed } from './controls.js';
import type { View } from './view.js';

/** What there is to say of the figure as it stands. */
export function storyOf({ searches, maze, player, quiz, walker, surroundings }: Figure): Sentences {
  const { language } = surroundings;
  if (walker) return tellWalk(walker, language);
  const run = searches.main;
  const trace = run?.trace;
  if (!trace || !maze?.start) return [];
  const story = tellStep(trace, maze.start, player.byNeighbour, language);
  const truth = trace.done ? searches.truth(run) : undefined;
  if (truth?.excess) {
    const { headline, reasons } = judgePath(trace, truth, language);
    story.push(`<b>${headline}</b>`, ...reasons);
  }
  return quiz ? tellQuiz(quiz, story, trace.done, language) : story;
}

export function narration({ figure }: View): unknown {
  const [main = '', ...details] = storyOf(figure);
  return html`${stressed(main)} <span class="detail">${stressed(details.join(' '))}</span>`;
}
