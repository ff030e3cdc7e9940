import { parseArgs } from 'node:util';
import { optionsFromText } from '../model/options/options.js';
import { kebabCase, OPTION_NAMES, OPTIONS } from '../model/options/schema.js';
import { VIEW_FIELDS, type View, viewFromText } from '../model/scene/view.js';
import type { Options, Point } from '../model/types.js';

/** Bad input that is the command's own concern, where a MazeError is the library's. */
export class UsageError extends Error {}

const text = { type: 'string' } as const;
const toggle = { type: 'boolean' } as const;

const texts = { ...text, multiple: true };

const FLAG_OF_KIND = { choice: text, number: text, flag: toggle, list: texts, sequence: texts };

export const SEARCH_FLAGS = Object.fromEntries(
  OPTION_NAMES.map((name) => [kebabCase(name), FLAG_OF_KIND[OPTIONS[name].kind]]),
);

export const MAZE_FLAGS = {
  start: text,
  goal: { ...text, multiple: true },
  wall: text,
  unknown: text,
  'map-layer': text,
  encoding: text,
  'as-written': toggle,
  graph: toggle,
  edges: text,
} as const;

/** The fields of the view that a picture shows. */
export const FLAGGED_VIEW = ['coordinates', 'labels', 'rulers', 'layer'] as const;

/** A field that is on or off has a flag for each, so that either can override a link. */
export const VIEW_FLAGS = Object.fromEntries(
  FLAGGED_VIEW.flatMap((name): [string, typeof text | typeof toggle][] =>
    VIEW_FIELDS[name][0] === false
      ? [
          [name, toggle],
          [`no-${name}`, toggle],
        ]
      : [[name, text]],
  ),
);

/** Corrections to what is inferred of a program, beside those that searches and mazes have too. */
const CONVENTION_FLAGS = {
  board: text,
  surcharge: text,
  time: text,
  call: text,
  floor: text,
  result: text,
  sizes: text,
  border: text,
  promise: text,
  layout: text,
  'input-cases': text,
  'input-size': text,
  'input-fixed': text,
  'input-cells': text,
  'input-ends': text,
  'input-order': text,
  'input-from': text,
  'input-marks': text,
};

const CLASSROOM_FLAGS = {
  kind: text,
  width: text,
  height: text,
  seed: text,
  density: text,
  terrain: toggle,
  'no-terrain': toggle,
  count: text,
  level: text,
  'name-column': text,
  'sheet-column': text,
  'steps-column': text,
  'keep-column': { ...text, multiple: true },
};

const FLAGS = {
  ...CLASSROOM_FLAGS,
  ...CONVENTION_FLAGS,
  run: text,
  compare: text,
  program: text,
  terrain: toggle,
  ...VIEW_FLAGS,
  narration: toggle,
  'open-list': toggle,
  tree: toggle,
  ...SEARCH_FLAGS,
  ...MAZE_FLAGS,
  json: toggle,
  step: text,
  base: text,
  output: { ...text, short: 'o' },
  format: text,
  animated: toggle,
  lang: text,
  theme: text,
  map: text,
  prepared: toggle,
  path: text,
  steps: text,
  port: text,
  help: { ...toggle, short: 'h' },
  version: { ...toggle, short: 'v' },
} as const;

export function readArguments(args: string[]) {
  // parseArgs takes any value that begins with a dash for a forgotten one, but `--wall -1` is meant.
  const joined = args.flatMap((arg, index) => {
    const takesNext = (at: number) => /^--[a-z-]+$/.test(args[at] ?? '') && /^-\d/.test(args[at + 1] ?? '');
    if (takesNext(index - 1)) return [];
    return takesNext(index) ? `${arg}=${args[index + 1]}` : arg;
  });
  const given = parseArgs({ args: joined, options: FLAGS, strict: false, tokens: true }).tokens;
  const seen = new Set<string>();
  for (const token of given) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(FLAGS, token.name))
      throw new UsageError(`There is no flag ${token.rawName}. See starmaze --help.`);
    if (seen.has(token.name)) throw new UsageError(`${token.rawName} is given twice.`);
    if (!('multiple' in FLAGS[token.name as keyof typeof FLAGS])) seen.add(token.name);
  }
  try {
    return parseArgs({ args: joined, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export type Flags = ReturnType<typeof readArguments>['values'];

export function checkFlags(flags: Flags, takes: string[], purpose: string): void {
  const stray = Object.keys(flags).find((name) => !takes.includes(name));
  if (stray) throw new UsageError(`--${stray} does not apply to ${purpose}. See starmaze --help.`);
}

export function searchOptions(flags: Flags): Options {
  const given = Object.entries(flags).filter(([name]) => name in SEARCH_FLAGS);
  return optionsFromText(given.map(([name, value]) => [name, String(value)]));
}

export function viewOptions(flags: Record<string, unknown>): Partial<View> {
  const fields = FLAGGED_VIEW.map((name) => {
    const [given, off] = [flags[name], flags[`no-${name}`]];
    if (given && off) throw new UsageError(`Give --${name} or --no-${name}, not both.`);
    return given === undefined && !off ? {} : viewFromText(name, String(given ?? false));
  });
  return Object.assign({}, ...fields);
}

export function toPoint(flag: string, value: string): Point {
  const match = /^\(?(-?\d+)[,，] ?(-?\d+)\)?$/.exec(value.trim());
  if (!match)
    throw new UsageError(
      `--${flag} takes X,Y, the column and the row from 0, not "${value}". For a graph's node, give --graph.`,
    );
  return { x: Number(match[1]), y: Number(match[2]) };
}

export function toWholeNumber(name: string, value: string, most = Number.MAX_SAFE_INTEGER): number {
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
  const range = most === Number.MAX_SAFE_INTEGER ? 'from 0 up' : `from 0 to ${most}`;
  throw new UsageError(`${name} must be a whole number ${range}, not "${value}".`);
}
