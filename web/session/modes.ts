import type { SpaceKind } from '../model/options/schema.js';
import type { View } from '../model/scene/view.js';
import type { Options } from '../model/types.js';

/** Who moves the figure on: the player, the reader by answering, or the mode's own pilot. */
export type Pace = 'player' | 'reader' | 'pilot';

/** A field of the view that changes who moves the figure on. At most one is on. The features bring them. */
export type Mode = {
  field: keyof View;
  pace: Exclude<Pace, 'player'>;
  /** An attribute that asks for it under other options is answered by the element's text `problem.FIELD`. */
  suits(options: Options, kind?: SpaceKind): boolean;
};

export const modeOf = <Known extends Mode>(modes: readonly Known[], view: Partial<View>): Known | undefined =>
  modes.filter(({ field }) => view[field]).at(-1);

/** The changes to a view that end these modes. */
export const turnedOff = (modes: readonly Mode[]): Partial<View> =>
  Object.fromEntries(modes.map(({ field }) => [field, false]));

/** A mode that is turned on ends the one before it, and so do options or a space that it cannot work with. */
export function changedView(
  modes: readonly Mode[],
  view: View,
  changes: Partial<View>,
  options: Options,
  kind?: SpaceKind,
): View {
  const next = { ...view, ...changes };
  const kept = modeOf(modes, changes) ?? modeOf(modes, next);
  return { ...next, ...turnedOff(modes.filter((mode) => mode !== kept || !mode.suits(options, kind))) };
}
