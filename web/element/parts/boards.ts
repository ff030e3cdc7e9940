import { html, nothing } from 'lit/html.js';
import { comparedNames } from '../../model/options/words.js';
import type { Context } from './context.js';
import { factsBox } from './facts.js';

/** On a phone, two mazes of this shape are larger stacked than side by side. */
const WIDE = 1.5;

export const runNames = ({ session, language }: Context): string[] =>
  comparedNames(
    session.runs.all.map((run) => run.options),
    language,
    session.kind,
  );

export function boards(context: Context): unknown {
  const { t, session, root } = context;
  const { ground } = context.stage;
  if (ground?.excuse) return html`<p class="card no-board" part="board">${ground.excuse}</p>`;
  const size = ground?.shape ?? session.mazeDrawing?.maze;
  if (!size) return nothing;
  const { width, height } = size;
  const names = session.runs.all.length > 1 ? runNames(context) : [''];
  if (names.length > 1) names[0] = context.features.find(({ caption }) => caption)?.caption ?? names[0];
  const label = (name: string) =>
    [name, ground?.label ?? t('board', { width, height }), t('board.keys')].filter(Boolean).join('. ');
  // Whatever a stroke makes the panels say, the cells must stay under the pointer.
  const drawnOn = session.editor.inGesture && root.querySelector('.boards');
  const held = drawnOn ? `flex:none;height:${getComputedStyle(drawnOn).height}` : '';
  const shape = `${ground ? 'on-graph' : ''} ${width > WIDE * height ? 'wide' : ''}`;
  // Set through the CSSOM: a strict security policy forbids the style attribute.
  return html`<div class="boards of-${names.length} ${shape}" .style=${`--columns:${width};--rows:${height};${held}`}>
    ${names.map(
      (name, place) => html`<div class="board" part="board">
        ${name ? html`<div class="name" title=${name}>${name}</div>` : nothing}
        <div class="surface">
          <canvas tabindex="0" role="application" aria-label=${label(name)}></canvas>${ground ? ground.factsBox(place) : factsBox(context, place)}
        </div>
      </div>`,
    )}
    ${ground?.form()}
  </div>`;
}
