import { nothing } from 'lit/html.js';
import { factsBeside } from '../../ui/facts-box.js';
import { factsOf } from '../cell-facts.js';
import type { Context } from './context.js';

/** Beside the cell under the pointer. */
export function factsBox(context: Context, board: number): unknown {
  const { stage, session } = context;
  const lens = stage.lensUnderPointer(board);
  const facts = lens && stage.hover && !session.editor.inGesture && factsOf(context, stage.hover, board);
  return facts && stage.hover ? factsBeside(lens.cover(stage.hover), lens, facts) : nothing;
}
