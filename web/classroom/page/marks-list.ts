// The marks: their tally, the commonest slips, and each answer, which opens on its first wrong step.

import { html, nothing } from 'lit/html.js';
import { isDrawable } from '../../board/graph/limits.js';
import type { Theme } from '../../board/paint/palette.js';
import type { Mark } from '../../board/types.js';
import { retakeSteps } from '../../check/answer/follow.js';
import { placeName } from '../../check/answer/places.js';
import type { JudgedSteps } from '../../check/answer/types.js';
import { elementText } from '../../element/texts/index.js';
import type { Language } from '../../language/catalogue.js';
import type { AnyScene, GraphScene } from '../../model/graph.js';
import { nodeAt } from '../../model/grid-space.js';
import { formatScore } from '../../model/numbers.js';
import type { NodeId } from '../../model/space.js';
import type { Scene } from '../../model/types.js';
import { button } from '../../ui/controls.js';
import { type Marked, summarise } from '../marking/mark.js';
import { withGraphTrace } from '../sheets/graphs.js';
import { graphSvg, mazeSvg } from '../sheets/picture.js';
import { hasScores } from '../sheets/rules.js';
import { withTrace } from '../sheets/sheets.js';
import { classText } from '../texts/index.js';
import { teachText } from './texts/index.js';

export type MarksView = {
  language: Language;
  theme: Theme;
  opened: Marked | undefined;
  open(mark: Marked | undefined): void;
  showOnBoard(scene: AnyScene): void;
};
type Reading = NonNullable<Marked['reading']>;

const SIGNS = { right: '✓', wrong: '✗', unfinished: '…', unreadable: '?' };
const PICTURE_WIDTH = 360;
const MOST_LISTED = 12;

/** The search just before the step at fault, with a cross on the cell taken and a tick on the right one. */
function mazePicture(scene: Scene, judged: JudgedSteps, { language, theme }: MarksView): string {
  const { maze } = scene;
  const { cells, index, allowed } = judged;
  const wrong = index === null ? [] : cells.slice(index, index + 1);
  const marks: Mark[] = [
    ...allowed.map((cell) => ({ ...cell, kind: 'right' as const })),
    ...wrong.map((cell) => ({ ...cell, kind: 'wrong' as const })),
  ];
  return withTrace(scene, (trace) => {
    const isInStep = retakeSteps(trace, cells.slice(0, index ?? undefined).map(nodeAt));
    const view = { ...scene.view, rulers: true, labels: 'auto' } as const;
    const cell = PICTURE_WIDTH / Math.max(maze.width, maze.height);
    return mazeSvg(
      { maze, theme, language, view, marks, trace: isInStep ? trace : undefined },
      Math.floor(cell) || cell,
      '',
    );
  });
}

function graphPicture(
  { graph, options }: GraphScene,
  judged: JudgedSteps<string>,
  { theme }: MarksView,
): string {
  const { cells, index, allowed } = judged;
  const nodeOf = (name: string) => graph.nodes.findIndex((node) => node.name === name) as NodeId;
  const marks = [
    ...allowed.map((name) => ({ node: nodeOf(name), kind: 'right' as const })),
    ...(index === null ? [] : cells.slice(index, index + 1)).map((name) => ({
      node: nodeOf(name),
      kind: 'wrong' as const,
    })),
  ];
  return withGraphTrace(graph, options, (trace) => {
    const isInStep = retakeSteps(trace, cells.slice(0, index ?? undefined).map(nodeOf));
    return graphSvg({ graph, theme, marks, trace: isInStep ? trace : undefined }, '');
  });
}

function pictureOf({ scene, judged }: Reading, view: MarksView) {
  if ('graph' in scene && !isDrawable(scene.graph)) return nothing;
  const svg =
    'graph' in scene
      ? graphPicture(scene, judged as JudgedSteps<string>, view)
      : mazePicture(scene, judged as JudgedSteps, view);
  return html`<img src=${`data:image/svg+xml,${encodeURIComponent(svg)}`} alt=${teachText(view.language)('faultPicture')}>`;
}

function openList({ scene, judged }: Reading, language: Language) {
  const { open, coordinates, index } = judged;
  if (index === null || open.length === 0) return nothing;
  const scores = hasScores(scene.options) ? (['g', 'h', 'f'] as const) : [];
  return html`<table>
    <caption>${teachText(language)('openBefore', { step: index + 1 })}</caption>
    <thead><tr>${[judged.kind ? classText(language)('graph.node') : elementText(language)('list.cell'), ...scores].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${open
      .slice(0, MOST_LISTED)
      .map(
        (cell) =>
          html`<tr><td>${placeName(cell, coordinates)}</td>${scores.map((score) => html`<td>${formatScore(cell[score])}</td>`)}</tr>`,
      )}</tbody>
  </table>`;
}

function details({ steps, reading }: Marked, view: MarksView) {
  const t = teachText(view.language);
  const written = html`<p class="written"><b>${t('handedIn')}</b> ${steps}</p>`;
  if (!reading) return written;
  const { scene, judged } = reading;
  return html`${written}
    <div class="fault">
      ${pictureOf(reading, view)}
      <div class="stack">
        ${openList(reading, view.language)}
        ${button(t('showOnBoard'), () => view.showOnBoard({ ...scene, step: judged.index ?? judged.cells.length }))}
      </div>
    </div>`;
}

export function marksList(marks: Marked[], view: MarksView) {
  const t = classText(view.language);
  const { tally, slips, shared, warning } = summarise(marks, view.language);
  const row = (mark: Marked) => {
    const isOpen = mark === view.opened;
    const kept = mark.kept?.flatMap(({ value }) => (value && value !== mark.name ? value : [])).join(' · ');
    return html`<li class=${mark.verdict}>
      <button type="button" class="item" aria-expanded=${isOpen} @click=${() => view.open(isOpen ? undefined : mark)}>
        <bdi class="who">${mark.name}</bdi>
        <span class="which">${teachText(view.language)('sheet', { sheet: mark.sheet })}</span>
        <b class="verdict"><span aria-hidden="true">${SIGNS[mark.verdict]}</span> ${t(`verdict.${mark.verdict}`)}</b>
        ${kept ? html`<bdi class="hint kept">${kept}</bdi>` : nothing}
        <span class="hint">${mark.why}</span>
      </button>
      ${isOpen ? details(mark, view) : nothing}
    </li>`;
  };
  return html`${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${shared.length > 0 ? html`<div class="warning shared" role="group" tabindex="0">${shared.map((line) => html`<p>${line}</p>`)}</div>` : nothing}
    <div class="note">
      <p role="status"><b>${tally}</b></p>
      ${
        slips.length > 0
          ? html`<p class="heading">${t('commonest')}</p>
            <ul class="slips">${slips.map(([slip, count]) => html`<li><b>${count}</b> ${slip}</li>`)}</ul>`
          : nothing
      }
    </div>
    <ul class="marks">${marks.map(row)}</ul>`;
}
