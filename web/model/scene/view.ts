// How a scene is shown. None of it changes a search. Attributes, links, files and flags all come from here.
import { checkChoice, checkKeys } from '../validate.js';

/** Each field's values, the default first. One that may be false is a flag, which alone means its second value. */
export const VIEW_FIELDS = {
  /** How cells are written for people. A `Point` is always x and y. */
  coordinates: ['xy', 'row-col'],
  labels: ['auto', 'none', 'f', 'g-h', 'order'],
  rulers: [false, true],
  layer: ['none', 'h', 'field'],
  neighbours: [false, true],
  quiz: [false, true],
  walker: [false, 'walk', 'drift'],
  /** The search tree. `auto` leaves it to the figure's `panels`. */
  tree: ['auto', 'on', 'off'],
  /** The code panel's language. */
  code: ['pseudocode', 'python', 'cpp'],
} as const;

export type View = { -readonly [Name in keyof typeof VIEW_FIELDS]: (typeof VIEW_FIELDS)[Name][number] };
export type Coordinates = View['coordinates'];

export const VIEW_NAMES = Object.keys(VIEW_FIELDS) as (keyof View)[];

export const DEFAULT_VIEW = Object.fromEntries(
  VIEW_NAMES.map((name) => [name, VIEW_FIELDS[name][0]]),
) as Readonly<View>;

/** Checks a view, and returns the fields that differ from their defaults. */
export function trimView(view: Partial<View>): Partial<View> {
  checkKeys(view, VIEW_NAMES);
  const set = VIEW_NAMES.filter((name) => view[name] !== undefined && view[name] !== DEFAULT_VIEW[name]);
  return Object.fromEntries(
    set.map((name) => [name, checkChoice<unknown>(name, view[name], VIEW_FIELDS[name])]),
  );
}

/** The `view` of a scene, which is left out where it says nothing. */
export function viewField(view: Partial<View>): { view?: Partial<View> } {
  const trimmed = trimView(view);
  return Object.keys(trimmed).length > 0 ? { view: trimmed } : {};
}

/** Reads a field as attributes, flags and links spell it. */
export function viewFromText(name: keyof View, text: string): Partial<View> {
  const values: readonly unknown[] = VIEW_FIELDS[name];
  const flag = values[0] === false ? [/^(false|0)$/, /^(true|1|)$/].findIndex((word) => word.test(text)) : -1;
  return { [name]: checkChoice(name, flag < 0 ? text : values[flag], values) };
}
