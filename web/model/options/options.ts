import { isAnyAngle, traitsOf } from '../algorithms.js';
import { MazeError } from '../errors.js';
import type { Algorithm, Direction, Options } from '../types.js';
import { checkChoice, checkInteger, checkList, quote } from '../validate.js';
import { DIRECTIONS, entryOf, OPTION_NAMES, OPTIONS, type OptionName, type SpaceKind } from './schema.js';

export { OPTION_NAMES };

function checkValue(name: OptionName, value: unknown): unknown {
  const entry = entryOf(name);
  switch (entry.kind) {
    case 'choice':
      return checkChoice(name, value, entry.values);
    case 'flag':
      return checkChoice(name, value, [false, true]);
    case 'number':
      if (entry.whole) return checkInteger(name, value, ...entry.whole);
      if (Number.isFinite(value) && (value as number) >= 0) return value;
      throw new MazeError('bad-number', { name, value: quote(value) });
    case 'list':
    case 'sequence': {
      const given = Array.from(checkList(name, value), (member) => checkChoice(name, member, entry.values));
      if (entry.kind === 'list') return entry.values.filter((member) => given.includes(member));
      // In "N, W, N, E" another direction was meant.
      const repeated = given.find((member, place) => given.indexOf(member) < place);
      if (repeated) throw new MazeError('repeated-value', { name, value: repeated });
      return given;
    }
  }
}

/**
 * The defaults that are not the schema's. A graph's h may be inconsistent. Iterative deepening keeps no closed
 * list, as in the textbooks; but a maze has so many paths to each cell that there it must remember the cheapest.
 */
function usualOptions(kind: SpaceKind, algorithm: Algorithm): Options {
  const deepens = traitsOf(algorithm).bound !== 'none';
  if (kind === 'graph') return { tieBreak: 'name', revisit: deepens ? 'tree' : 'reopen' };
  return deepens ? { revisit: 'reopen' } : {};
}

/** Checks each value and fills in the defaults. Other properties are left for the caller to judge. */
export function fillOptions(options: Options, kind: SpaceKind = 'maze'): Required<Options> {
  const { algorithm = OPTIONS.algorithm.default } = options;
  const usual = usualOptions(kind, checkChoice('algorithm', algorithm, OPTIONS.algorithm.values));
  const filled: Record<string, unknown> = {};
  for (const name of OPTION_NAMES) {
    const value = options[name];
    filled[name] = checkValue(name, value === undefined ? (usual[name] ?? OPTIONS[name].default) : value);
  }
  return filled as Required<Options>;
}

export const DEFAULT_OPTIONS: Readonly<Required<Options>> = fillOptions({});

/** The options in which two settings differ, once their defaults are filled in. */
export function differingOptions(one: Options, other: Options, kind?: SpaceKind): OptionName[] {
  const [left, right] = [fillOptions(one, kind), fillOptions(other, kind)];
  return OPTION_NAMES.filter((name) => String(left[name]) !== String(right[name]));
}

/** The options that are not what they would be if they were left out. */
export function unusualOptions(options: Options, kind?: SpaceKind): OptionName[] {
  const { algorithm = DEFAULT_OPTIONS.algorithm } = options;
  const others = differingOptions(options, { algorithm }, kind);
  return algorithm === DEFAULT_OPTIONS.algorithm ? others : ['algorithm', ...others];
}

/** The directions that a search can move in, in the order that it tries them. */
export function triedDirections({ algorithm, order = [], diagonal = 'never' }: Options): Direction[] {
  const slants = diagonal !== 'never' || isAnyAngle(algorithm);
  return [...new Set([...order, ...DIRECTIONS])].filter((name) => slants || name.length === 1);
}

type Given = { name: string; isOption: boolean; value: unknown }[];

const MOST_RECALLED = 4;
/** The latest first. */
const recalled: { given: Given; filled: Required<Options> }[] = [];

/** Walks the properties that are there: looking up each option by its name costs a tenth of a short search. */
function isAsGiven(query: Record<string, unknown>, given: Given): boolean {
  let count = 0;
  for (const name in query) {
    const last = given[count++];
    if (last?.name !== name) return false;
    // A list could have been changed in place.
    if (last.isOption && (query[name] !== last.value || typeof last.value === 'object')) return false;
  }
  return count === given.length;
}

/**
 * `fillOptions`, giving the same object again for the same options. Programs ask many queries with a
 * few settings, and until the engine has optimised this module, checking it takes as long as a short search.
 */
export function recallOptions(options: Options): Readonly<Required<Options>> {
  // The walk would miss a class's getters.
  if (Object.getPrototypeOf(options) !== Object.prototype) return fillOptions(options);
  for (const { given, filled } of recalled) if (isAsGiven(options, given)) return filled;
  const filled = fillOptions(options);
  const given = Object.entries(options).map(([name, value]) => ({ name, isOption: name in OPTIONS, value }));
  if (recalled.unshift({ given, filled }) > MOST_RECALLED) recalled.pop();
  return filled;
}

const FLAGS: Record<string, boolean> = { '': true, true: true, 1: true, false: false, 0: false };

/** Text that spells no value is passed on, for `fillOptions` to quote. */
function valueFromText(name: OptionName, text: string): unknown {
  const { kind } = OPTIONS[name];
  if (kind === 'list' || kind === 'sequence') {
    return (kind === 'list' ? text : text.toUpperCase()).split(/[\s,，、]+/).filter(Boolean);
  }
  if (kind === 'flag') return Object.hasOwn(FLAGS, text) ? FLAGS[text] : text === name || text;
  if (kind === 'number') return text !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
  return text;
}

/** Reads options as attributes, flags and links spell them. Names may be in camel or kebab case. */
export function optionsFromText(entries: Iterable<readonly [string, string]>): Options {
  const options: Record<string, unknown> = {};
  for (const [spelled, text] of entries) {
    const name = OPTION_NAMES.find((each) => each.toLowerCase() === spelled.replace('-', '').toLowerCase());
    if (!name) {
      throw new MazeError('unknown-option', { name: spelled.slice(0, 40), allowed: OPTION_NAMES.join(', ') });
    }
    options[name] = valueFromText(name, text.trim());
  }
  fillOptions(options);
  return options;
}

/** Reads `compare` as the attribute and the flag spell it. Each entry is in link syntax, or is just the names of algorithms. */
export const comparedFromText = (text: string): Options[] =>
  text
    .split(';')
    .flatMap((entry) =>
      entry.includes('=')
        ? [entry.trim()]
        : (entry.match(/[^\s,]+/g) ?? []).map((name) => `algorithm=${name}`),
    )
    .map((entry) => optionsFromText(new URLSearchParams(entry)));

/** The options that differ from their defaults. */
export function optionsToText(options: Options, kind?: SpaceKind): [keyof Options, string][] {
  const filled = fillOptions(options, kind);
  return unusualOptions(filled, kind).map((name) => [name, String(filled[name])]);
}
