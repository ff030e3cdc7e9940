import { html, nothing, type TemplateResult } from 'lit/html.js';
import { comparedNames } from '../../model/options/words.js';
import type { Maze } from '../../model/types.js';
import type { Context } from './context.js';
import { factsBox } from './facts.js';

/** On a phone, two mazes of this shape are larger stacked than side by side. */
const WIDE = 1.5;

export const runNames = ({ session, language }: Context): string[] =>
  comparedNames(
    session.runs.all.map((run) => run.options),
    language,
  );

export function boards(context: Context, { width, height }: Maze): TemplateResult {
  const { t, session, root } = context;
  const names = session.runs.all.length > 1 ? runNames(context) : [''];
  if (names.length > 1) names[0] = context.features.find(({ caption }) => caption)?.caption ?? names[0];
  const label = (name: string) =>
    [name, t('board', { width, height }), t('board.keys')].filter(Boolean).join('. ');
  // Whatever a stroke makes the panels say, the cells must stay under the pointer.
  const drawnOn = session.editor.inGesture && root.querySelector('.boards');
  const held = drawnOn ? `flex:none;height:${getComputedStyle(drawnOn).height}` : '';
  const shape = width > WIDE * height ? 'wide' : '';
  // Set through the CSSOM: a strict security policy forbids the style attribute.
  return html`<div class="boards of-${names.length} ${shape}" .style=${`--columns:${width};--rows:${height};${held}`}>
    ${names.map(
      (name, place) => html`<div class="board" part="board">
        ${name ? html`<div class="name" title=${name}>${name}</div>` : nothing}
        <div class="surface">
          <canvas tabindex="0" role="application" aria-label=${label(name)}></canvas>${factsBox(context, place)}
        </div>
      </div>`,
    )}
  </div>`;
}
