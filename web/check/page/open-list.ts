import { html, nothing } from 'lit/html.js';
import { elementText } from '../../element/texts/index.js';
import { samePoint } from '../../model/cells.js';
import { formatCount, formatPoint, formatScore } from '../../model/numbers.js';
import type { OpenCell } from '../../model/types.js';
import type { Page } from '../../page/page.js';
import type { JudgedSteps } from '../answer/types.js';
import { checkText } from './texts/index.js';

const ROWS = 8;
const SCORES = ['g', 'h', 'f'] as const;

/** The head of the open list at the first wrong step, and the cell that was taken, however far down it is. */
export function openList({ language }: Page, { open, allowed, cells, index, coordinates }: JudgedSteps) {
  if (index === null || open.length === 0) return nothing;
  const [t, words] = [checkText(language), elementText(language)];
  const isTaken = (cell: OpenCell) => samePoint(cell, cells[index]);
  const listed = open.filter((cell, place) => place < ROWS || isTaken(cell));
  const row = (cell: OpenCell) => {
    const kind = isTaken(cell) ? 'mistaken' : allowed.some((each) => samePoint(each, cell)) && 'allowed';
    return html`<tr class=${kind || ''}>
      <td>${formatPoint(cell, coordinates)} ${kind ? html`<small>${t(`list.${kind}`)}</small>` : nothing}</td>
      ${SCORES.map((score) => html`<td>${formatScore(cell[score])}</td>`)}
    </tr>`;
  };
  const more = open.length - listed.length;
  return html`<table>
      <caption>${t('list', { step: formatCount(index + 1) })}</caption>
      <thead><tr>${[words('list.cell'), ...SCORES].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${listed.map(row)}</tbody>
    </table>
    ${more > 0 ? html`<p class="hint">${words('list.more', { count: formatCount(more) })}</p>` : nothing}`;
}
