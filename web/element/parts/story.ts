import { html } from 'lit/html.js';
import { type Sentences, tellStep } from '../../session/narration.js';
import { verdictOf } from '../../session/verdict.js';
import { stressed } from '../../ui/controls.js';
import type { Figure } from '../figure.js';

/** What there is to say of the figure as it stands. */
export function storyOf(figure: Figure): Sentences {
  const { features } = figure;
  const { runs, player } = figure.session;
  const run = runs.main;
  const told = tellStep(run?.trace, player.byNeighbour, figure);
  const truth = run?.trace?.done ? runs.truth(run) : undefined;
  if (run?.trace && truth?.excess) {
    const { headline, reasons } = verdictOf(run.trace, truth, figure);
    told.push(`<b>${headline}</b>`, ...reasons);
  }
  return features.reduce((story, feature) => feature.story?.(story) ?? story, told);
}

export function narration(figure: Figure): unknown {
  const [main = '', ...details] = storyOf(figure);
  return html`${stressed(main)} <span class="detail">${stressed(details.join(' '))}</span>`;
}
