import { MODES } from '../../features/modes.js';
import { MAX_COMPARED } from '../../model/limits.js';
import { comparedFromText, optionsFromText, optionsToText } from '../../model/options/options.js';
import { kebabCase, OPTION_NAMES, type SpaceKind } from '../../model/options/schema.js';
import { DEFAULT_VIEW, VIEW_FIELDS, VIEW_NAMES, type View, viewFromText } from '../../model/scene/view.js';
import type { Options } from '../../model/types.js';
import { checkChoice, checkKeys, checkStep } from '../../model/validate.js';
import type { Speed } from '../../session/activity.js';
import { changedView, modeOf } from '../../session/modes.js';
import type { Setup } from '../../session/session.js';
import { PANELS } from '../panels.js';
import { Problem, type ProblemKey } from '../problem.js';
import { END_ATTRIBUTES, endsFromAttributes } from './ends.js';

export type Panel = (typeof PANELS)[number];
export type Settings = ReturnType<typeof readSettings>;

const words = (text: string) => text.split(/[\s,]+/).filter(Boolean);

export const SETTING_ATTRIBUTES = [
  ...OPTION_NAMES.map(kebabCase),
  ...END_ATTRIBUTES,
  ...VIEW_NAMES,
  ...words('step autoplay speed editable compare theme lang panels standalone bare'),
];

/** Infinity stands for the end, wherever that turns out to be. */
export function parseStep(step: number | string): number {
  if (step === 'end' || step === Infinity) return Infinity;
  const value = typeof step === 'string' && /^\s*\d+\s*$/.test(step) ? Number(step) : step;
  return checkStep(value);
}

function parseSpeed(text: string): Speed {
  if (text === 'auto' || text === 'instant') return text;
  if (Number(text) > 0) return Number(text);
  throw new Problem('problem.speed', { value: text });
}

function parseCompare(text: string): Options[] {
  const compare = comparedFromText(text);
  if (compare.length > MAX_COMPARED) throw new Problem('problem.compare', { most: MAX_COMPARED });
  return compare;
}

/** Before there is a maze or a graph, an option is kept if it differs from the default of either. */
const textsOf = (options: Options, kind?: SpaceKind) =>
  (kind ? [kind] : (['maze', 'graph'] as const)).flatMap((each) => optionsToText(options, each));

/** The attributes that hold a scene's options; null for those to remove. Throws on bad options. */
export function setupAttributes({ options, compare }: Setup, kind?: SpaceKind): Map<string, string | null> {
  checkKeys(options, OPTION_NAMES);
  const attributes = new Map<string, string | null>(OPTION_NAMES.map((name) => [kebabCase(name), null]));
  for (const [name, text] of textsOf(options, kind)) attributes.set(kebabCase(name), text);
  const entries = compare.map((changes) => {
    // Defaults are kept: here they differ from the element's own options.
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const pairs = given.length > 0 ? given : [['algorithm', options.algorithm ?? 'astar']];
    return pairs.map(([name, value]) => `${name}=${encodeURI(String(value)).replace('+', '')}`).join('&');
  });
  const text = entries.join('; ');
  parseCompare(text);
  return attributes.set('compare', text || null);
}

/** The attribute's text for a value of the view; null to remove it. */
export function viewAttribute(name: keyof View, value: View[keyof View]): string | null {
  const [unset, bare] = VIEW_FIELDS[name];
  if (value === unset) return null;
  return unset === false && value === bare ? '' : String(value);
}

/**
 * Attributes win over the options that came with a link or a file. A bad attribute falls back on its
 * default, so that the figure can be drawn around the message, and is returned as `error`. Defaults and ends
 * depend on the `kind` of space, which is undefined until one is given.
 */
export function readSettings(
  element: Element,
  inherited: Setup,
  inheritedView: Partial<View> = {},
  kind?: SpaceKind,
) {
  let error: unknown;
  function attempt<T>(read: () => T, fallback: T): T {
    try {
      return read();
    } catch (thrown) {
      error ??= thrown;
      return fallback;
    }
  }
  function read<T>(name: string, parse: (text: string) => T, fallback: T): T {
    const text = element.getAttribute(name);
    return text === null ? fallback : attempt(() => parse(text.trim()), fallback);
  }
  const choice = <T extends string>(name: string, allowed: readonly T[]) =>
    read(name, (text) => checkChoice(name, text, allowed), allowed[0]);
  // Frameworks write a false property as the text "false".
  const flag = (name: string) => read(name, (text) => text !== 'false', false);

  const given = OPTION_NAMES.flatMap((name): [string, string][] => {
    const text = element.getAttribute(kebabCase(name));
    return text === null ? [] : [[name, text]];
  });
  const options: Options = attempt(
    () => optionsFromText(optionsToText({ ...inherited.options, ...optionsFromText(given) }, kind)),
    {},
  );
  const panels = read<Panel[]>(
    'panels',
    (text) => words(text).map((word) => checkChoice('panels', word, PANELS)),
    ['controls', 'narration', ...(flag('editable') ? (['tools'] as const) : [])],
  );
  const parseView = (name: keyof View) => (text: string) => {
    const field = VIEW_FIELDS[name][1] === true ? { [name]: flag(name) } : viewFromText(name, text);
    if (modeOf(MODES, field)?.suits(options, kind) === false)
      throw new Problem(kind === 'graph' ? 'problem.needs-maze' : (`problem.${name}` as ProblemKey), {
        name,
      });
    return field;
  };
  const own: Partial<View> = Object.assign({}, ...VIEW_NAMES.map((name) => read(name, parseView(name), {})));
  // Of two modes that attributes ask for, the session keeps the one that was asked for last.
  const view = { ...changedView(MODES, { ...DEFAULT_VIEW, ...inheritedView }, own, options, kind), ...own };
  read('step', parseStep, 0);
  const compare = read('compare', parseCompare, inherited.compare);
  const ends = attempt(() => endsFromAttributes(element, kind), {});
  const speed = read('speed', parseSpeed, 'auto');
  const theme = choice('theme', ['auto', 'light', 'dark']);

  return {
    kind,
    setup: { options, compare },
    view,
    ends,
    // The other panels are all about a search.
    panels: flag('bare') ? panels.filter((panel) => panel === 'tools') : panels,
    searches: !flag('bare') && !error,
    editable: flag('editable') || panels.includes('tools'),
    autoplay: flag('autoplay'),
    standalone: flag('standalone'),
    speed,
    theme,
    error,
  };
}
