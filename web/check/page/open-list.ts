import { html, nothing } from 'lit/html.js';
import { elementText } from '../../element/texts/index.js';
import { formatCount, formatScore } from '../../model/numbers.js';
import type { Page } from '../../page/page.js';
import { answerText } from '../answer/describe.js';
import { placeName } from '../answer/places.js';
import type { AnswerPlace, JudgedSteps, OpenPlace } from '../answer/types.js';
import { checkText } from './texts/index.js';

const ROWS = 8;
const SCORES = ['g', 'h', 'f'] as const;

/** The head of the open list at the first wrong step, and the cell that was taken, however far down it is. */
export function openList({ language }: Page, judged: JudgedSteps<AnswerPlace>) {
  const { open, allowed, cells, index, coordinates } = judged;
  if (index === null || open.length === 0) return nothing;
  const [t, words] = [checkText(language), elementText(language)];
  const name = (place?: AnswerPlace | OpenPlace) => placeName(place, coordinates);
  // A tree search lists a node once for each path to it, and the first is the one that is meant.
  const meant = (place?: AnswerPlace) => open.find((each) => name(each) === name(place));
  const taken = meant(cells[index]);
  const listed = open.filter((cell, place) => place < ROWS || cell === taken);
  const row = (cell: OpenPlace) => {
    const kind =
      cell === taken
        ? 'mistaken'
        : allowed.some((each) => name(each) === name(cell) && meant(each) === cell) && 'allowed';
    return html`<tr class=${kind || ''}>
      <td>${name(cell)} ${kind ? html`<small>${t(`list.${kind}`)}</small>` : nothing}</td>
      ${SCORES.map((score) => html`<td>${formatScore(cell[score])}</td>`)}
    </tr>`;
  };
  const more = open.length - listed.length;
  return html`<table>
      <caption>${t('list', { step: formatCount(index + 1) })}</caption>
      <thead><tr>${[judged.kind ? answerText(language)('graph.open.cell') : words('list.cell'), ...SCORES].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${listed.map(row)}</tbody>
    </table>
    ${more > 0 ? html`<p class="hint">${words('list.more', { count: formatCount(more) })}</p>` : nothing}`;
}
