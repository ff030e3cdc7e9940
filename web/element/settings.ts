import { MazeError } from '../lib/errors.js';
import { MAX_COMPARED } from '../lib/limits.js';
import { OPTION_NAMES, optionsFromText, optionsToText } from '../lib/options.js';
import type { Maze, Options, Point, Scene } from '../lib/types.js';
import { checkChoice, checkKeys, checkStep } from '../lib/validate.js';
import { PANELS } from './panels.js';
import { Problem } from './problem.js';

export const CODE_LANGUAGES = ['pseudocode', 'python', 'cpp'] as const;
export const END_ATTRIBUTES = ['start', 'goal', 'goals'];

export type Panel = (typeof PANELS)[number];
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
export type Speed = number | 'auto' | 'instant';
export type Ends = Pick<Maze, 'start' | 'goals'>;
export type SceneOptions = Pick<Scene, 'options' | 'compare'>;
export type Settings = ReturnType<typeof readSettings>['settings'];

const kebabCase = (name: string) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const words = (text: string) => text.split(/[\s,]+/).filter(Boolean);

export const SETTING_ATTRIBUTES = [
  ...OPTION_NAMES.map(kebabCase),
  ...END_ATTRIBUTES,
  ...words('step autoplay speed editable compare theme lang panels'),
  ...words('standalone layer quiz neighbours walker code'),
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

function parsePoints(name: string, text: string): Point[] {
  const pair = /(-?\d+)\s*[,，]\s*(-?\d+)/g;
  const points = [...text.matchAll(pair)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  const countFits = name === 'goals' ? points.length > 0 : points.length === 1;
  if (countFits && /^[\s;,()]*$/.test(text.replace(pair, ''))) return points;
  throw new Problem('problem.point', { name, value: text });
}

function readEnds(element: Element): Partial<Ends> {
  const [start, goal, goals] = END_ATTRIBUTES.map((name) => {
    const text = element.getAttribute(name);
    return text === null ? undefined : parsePoints(name, text);
  });
  if (goal && goals) throw new MazeError('goal-and-goals');
  const targets = goal ?? goals;
  return { ...(start && { start: start[0] }), ...(targets && { goals: targets }) };
}

/** Each entry is in link syntax, or is just the names of algorithms. */
export function parseCompare(text: string): Options[] {
  const compare = text
    .split(';')
    .flatMap((entry) =>
      entry.includes('=') ? [entry.trim()] : words(entry).map((name) => `algorithm=${name}`),
    )
    .map((entry) => optionsFromText(new URLSearchParams(entry)));
  if (compare.length > MAX_COMPARED) throw new Problem('problem.compare', { most: MAX_COMPARED });
  return compare;
}

/** The attributes that hold a scene's options; null for those to remove. Throws on bad options. */
export function toAttributes({ options, compare = [] }: SceneOptions): Map<string, string | null> {
  checkKeys(options, OPTION_NAMES);
  const attributes = new Map<string, string | null>(OPTION_NAMES.map((name) => [kebabCase(name), null]));
  for (const [name, text] of optionsToText(options)) attributes.set(kebabCase(name), text);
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

/**
 * Attributes win over the options that came with a link or a file. A bad attribute falls back on its
 * default, so that the figure can be drawn around the message, and is returned as `error`.
 */
export function readSettings(element: Element, inherited: SceneOptions) {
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
    () => optionsFromText(optionsToText({ ...inherited.options, ...optionsFromText(given) })),
    {},
  );
  const panels = read<Panel[]>(
    'panels',
    (text) => words(text).map((word) => checkChoice('panels', word, PANELS)),
    ['controls', 'narration', ...(flag('editable') ? (['tools'] as const) : [])],
  );
  const walker = flag('walker')
    ? read(
        'walker',
        (text) => checkChoice('walker', text.replace(/^(true)?$/, 'walk'), ['walk', 'drift'] as const),
        undefined,
      )
    : undefined;
  if (walker && options.algorithm !== 'dstar-lite') error ??= new Problem('problem.walker');
  read('step', parseStep, 0);

  const settings = {
    options,
    compare: read('compare', parseCompare, inherited.compare ?? []),
    ends: attempt(() => readEnds(element), {}),
    panels,
    walker,
    editable: flag('editable') || panels.includes('tools'),
    autoplay: flag('autoplay'),
    standalone: flag('standalone'),
    quiz: flag('quiz'),
    neighbours: flag('neighbours'),
    speed: read('speed', parseSpeed, 'auto'),
    theme: choice('theme', ['auto', 'light', 'dark']),
    layer: choice('layer', ['none', 'h']),
    code: choice('code', CODE_LANGUAGES),
  };
  return { settings, error };
}
