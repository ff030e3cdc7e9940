import { traitsOf } from '../lib/algorithms.js';
import { fillOptions } from '../lib/options.js';
import type { Options } from '../lib/types.js';
import type { View } from '../lib/view.js';

/** Who moves the figure on: the player, the reader by answering, or the mode's own pilot. */
export type Pace = 'player' | 'reader' | 'pilot';

/** The fields of a view of which at most one is on. */
const MODES = {
  quiz: { pace: 'reader', suits: () => true },
  walker: { pace: 'pilot', suits: (options) => traitsOf(fillOptions(options).algorithm).replans },
} satisfies Partial<Record<keyof View, { pace: Pace; suits(options: Options): boolean }>>;

export type Mode = keyof typeof MODES;

const MODE_NAMES = Object.keys(MODES) as Mode[];

export const modeOf = (view: Partial<View>): Mode | undefined =>
  MODE_NAMES.filter((name) => view[name]).at(-1);
export const suits = (mode: Mode, options: Options): boolean => MODES[mode].suits(options);

export function paceOf(view: View): Pace {
  const mode = modeOf(view);
  return mode ? MODES[mode].pace : 'player';
}

/** A mode that is turned on ends the one before it, and so do options that it cannot work with. */
export function changedView(view: View, changes: Partial<View>, options: Options): View {
  const next = { ...view, ...changes };
  const mode = modeOf(changes) ?? modeOf(next);
  for (const name of MODE_NAMES) if (name !== mode || !suits(name, options)) next[name] = false;
  return next;
}
