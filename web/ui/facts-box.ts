import { html, type TemplateResult } from 'lit/html.js';
import type { Lens } from '../board/paint/lens.js';
import type { Area } from '../solver/trace/types.js';

/** The name comes first in `what`. */
export type Facts = { what: string[]; scores: string[] };

const GAP = 6;
/** A box needs about this many pixels over its subject. */
const HEADROOM = 56;

/** Beside what is under the pointer, which covers these pixels. Screen readers get the same from the keyboard cursor. */
export function factsBeside({ x, y, width, height }: Area, lens: Lens, facts: Facts): TemplateResult {
  const across = Math.max(0, Math.min(100, (100 * (x + width / 2)) / lens.bounds.width));
  const above = y / lens.unit > HEADROOM;
  const top = above ? y / lens.unit - GAP : (y + height) / lens.unit + GAP;
  // Shifted by the same share of its own width, it never leaves the board's sides.
  const style = `left:${across}%;top:${top}px;translate:-${across}% ${above ? '-100%' : 0}`;
  const [name, ...rest] = facts.what;
  return html`<div class="facts" aria-hidden="true" .style=${style}>
    <div><b>${name}</b> ${rest.join(' · ')}</div>
    <div>${facts.scores.join(' · ')}</div>
  </div>`;
}
