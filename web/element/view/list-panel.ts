import { html, nothing, type TemplateResult } from 'lit/html.js';
import { samePoint } from '../../board/geometry.js';
import { formatScore } from '../../board/numbers.js';
import type { ListedCell } from '../../lib/trace-types.js';
import { formatPoint } from '../cells.js';
import { formatCount } from '../narration.js';
import { button } from './controls.js';
import type { View } from './view.js';

const ROWS = 100;
/** Nobody scrolls a list that changes every frame. */
const ROWS_WHILE_PLAYING = 8;
const SCORES = ['g', 'h', 'f'] as const;

function row({ stage, figure, list }: View, cell: ListedCell, first: boolean): TemplateResult {
  const backward = cell.side === 'backward' && figure.settings.options.algorithm === 'bidirectional';
  return html`<tr
    class="${first ? 'first' : ''} ${samePoint(cell, stage.hover) ? 'pointed' : ''}"
    @pointerenter=${() => stage.point(cell)}
    @pointerleave=${(event: PointerEvent) => event.pointerType === 'touch' || stage.point(undefined)}
    @click=${() => stage.board?.reveal(cell)}
  >
    <td>
      ${formatPoint(cell)} ${first && list === 'open' ? html`<small>${figure.t('list.next')}</small>` : nothing}
      ${backward ? html`<i class="closed-backward" role="img" aria-label=${figure.t('list.backward')}></i>` : nothing}
    </td>
    ${SCORES.map((score) => html`<td>${formatScore(cell[score])}</td>`)}
  </tr>`;
}

export function listPanel(view: View): unknown {
  const { figure, list } = view;
  const { t, player, quiz, walker } = figure;
  const trace = figure.searches.main?.trace;
  if (!trace || walker) return nothing;
  const cells = trace[list](player.playing ? ROWS_WHILE_PLAYING : ROWS);
  const count = list === 'open' ? trace.openCount : trace.step;
  // The true order would give the quiz away.
  const shuffled = quiz !== undefined && list === 'open';
  if (shuffled) cells.sort((a, b) => a.y - b.y || a.x - b.x);
  const tab = (name: View['list']) =>
    button(t(`list.${name}`), () => view.set({ list: name }), { pressed: list === name });
  const unlisted = count - cells.length;
  return html`<div class="card list ${list}">
    <div class="heading">
      <div class="tabs">${tab('open')}${tab('closed')}</div>
      <span>${count === 1 ? t('list.one') : t('list.count', { count: formatCount(count) })}</span>
    </div>
    <div class="scroll" tabindex="0" role="group" aria-label=${t(`list.${list}`)}>
      <table>
        <thead>
          <tr>${[t('list.cell'), ...SCORES].map((name) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>${cells.map((cell, place) => row(view, cell, place === 0 && !shuffled))}</tbody>
      </table>
      <p class="detail">
        ${count === 0 ? t('list.empty') : unlisted > 0 ? t('list.more', { count: formatCount(unlisted) }) : nothing}
      </p>
    </div>
  </div>`;
}
