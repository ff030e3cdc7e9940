import { html, nothing } from 'lit/html.js';
import { factsOf } from '../cell-facts.js';
import type { Context } from './context.js';

const GAP = 6;
/** A box needs about this many pixels over a cell. */
const HEADROOM = 56;

/** Beside the cell under the pointer. Screen readers get the same from the keyboard cursor. */
export function factsBox(context: Context, board: number): unknown {
  const { stage, session } = context;
  const lens = stage.lensUnderPointer(board);
  const facts = lens && stage.hover && !session.editor.inGesture && factsOf(context, stage.hover, board);
  if (!facts || !stage.hover) return nothing;
  const { x, y, width, height } = lens.cover(stage.hover);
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
