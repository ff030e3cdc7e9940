// Offers the ends that a text gives as bare pairs, such as `start = (0, 2)`, in the order that the user picks.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { contains } from '../../board/paint/geometry.js';
import type { DeclaredEnds, DeclaredPair } from '../../formats/text/declared-ends.js';
import type { ImportText } from '../../formats/texts/index.js';
import type { Maze } from '../../model/types.js';
import { checkbox, chosen } from '../../page/controls.js';
import type { Candidate } from './source.js';

const ORDERS = ['row-column', 'xy', 'unused'] as const;
export type PairOrder = (typeof ORDERS)[number];
/** How bare pairs are read. Until the user says, they count as the text seems to. */
export type PairReading = { order: PairOrder; firstIndex?: 0 | 1 };
type End = 'start' | 'goal';

/** The pairs of the ends that the maze lacks. */
const pairsFor = ({ pairs }: DeclaredEnds, has: (end: End) => boolean) =>
  (['start', 'goal'] as const).flatMap((end) => (pairs[end] && !has(end) ? [{ end, pair: pairs[end] }] : []));

const describe = (end: End, pair: DeclaredPair, t: ImportText) => `${t(`role.${end}`)} (${pair.join(', ')})`;

export function placePairs(maze: Maze, ends: DeclaredEnds, reading: PairReading, t: ImportText): Candidate {
  const { order, firstIndex = ends.firstIndex } = reading;
  if (order === 'unused') return { maze };
  const placed = { ...maze };
  const offGrid: string[] = [];
  for (const { end, pair } of pairsFor(ends, (end) =>
    end === 'start' ? !!maze.start : maze.goals.length > 0,
  )) {
    const [x, y] = (order === 'xy' ? pair : [pair[1], pair[0]]).map((index) => index - firstIndex);
    if (!contains(maze, { x, y })) {
      const { width, height } = maze;
      offGrid.push(
        t('pair-off-grid', { end: describe(end, pair, t), order: t(`pairs.${order}`), width, height }),
      );
    } else if (end === 'start') placed.start = { x, y };
    else placed.goals = [{ x, y }];
  }
  return { maze: placed, offGrid };
}

export function pairChoice(
  ends: DeclaredEnds,
  isMarked: (end: End) => boolean,
  { order, firstIndex = ends.firstIndex }: PairReading,
  set: (change: Partial<PairReading>) => void,
  t: ImportText,
) {
  const pairs = pairsFor(
    ends,
    (end) => isMarked(end) || (end === 'start' ? !!ends.start : ends.goals.length > 0),
  );
  if (pairs.length === 0) return nothing;
  return html`<label class="field">${t('pairs', { ends: pairs.map(({ end, pair }) => describe(end, pair, t)).join(', ') })}
    <select @change=${(event: Event) => set({ order: chosen(event) as PairOrder })}>
      ${ORDERS.map((one) => html`<option value=${one} .selected=${live(one === order)}>${t(`pairs.${one}`)}</option>`)}
    </select></label>
    ${order === 'unused' ? nothing : checkbox(t('pairs.from-one'), firstIndex === 1, (isOn) => set({ firstIndex: isOn ? 1 : 0 }))}`;
}
