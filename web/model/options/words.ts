// Options in words, for captions and for the names of compared boards.

import type { Language } from '../../language/catalogue.js';
import { isAnyAngle } from '../algorithms.js';
import { terms } from '../texts/terms/index.js';
import { DEFAULT_OPTIONS, differingOptions, fillOptions, unusualOptions } from './options.js';
import { entryOf, OPTION_NAMES, type OptionName, type Options, type SpaceKind } from './schema.js';

type Term = Parameters<ReturnType<typeof terms>>[0];

export const valueName = (name: OptionName, value: string, language: Language): string =>
  terms(language)(`${name}.${value}` as Term);

/** One option's value as phrases. `labelled` puts the option's name before a value that needs it. */
export function optionWords(
  name: OptionName,
  options: Options,
  language: Language,
  labelled = false,
): string[] {
  const term = terms(language);
  const { kind, selfEvident } = entryOf(name);
  const value = options[name] ?? DEFAULT_OPTIONS[name];
  const label = term(`option.${name}`);
  if (name === 'diagonal' && isAnyAngle(options.algorithm)) return [term('anyAngle')];
  if (kind === 'flag') return value ? [label] : [];
  const each = [value]
    .flat()
    .map(String)
    .map((text) => (kind === 'number' ? text : valueName(name, text, language)));
  const words = kind === 'sequence' && each.length > 0 ? [each.join(' ')] : each;
  if (labelled && !selfEvident) return [term('setting', { name: label, value: words.join(', ') })];
  return kind === 'number' ? [term(`${name}.value` as Term, { value: words[0] })] : words;
}

export const algorithmName = (options: Options, language: Language): string =>
  optionWords('algorithm', options, language)[0];

/** The options that are not defaults, the algorithm aside: "8 directions", "Weight: 2". */
export function settingNames(options: Options, language: Language, kind?: SpaceKind): string[] {
  return unusualOptions(options, kind)
    .filter((name) => name !== 'algorithm')
    .flatMap((name) => optionWords(name, options, language, true));
}

/** Each search's algorithm, and whatever else sets it apart from the others: "A* · 2 × h". */
export function comparedNames(all: readonly Options[], language: Language, kind?: SpaceKind): string[] {
  const apart = new Set(all.flatMap((options) => differingOptions(options, all[0], kind)));
  // A mistake is named even if every board makes it: a plain name would promise the real algorithm.
  apart.add('algorithm').add('mistakes');
  return all.map((given) => {
    const [options, set] = [fillOptions(given, kind), unusualOptions(given, kind)];
    return OPTION_NAMES.filter((name) => apart.has(name) && (entryOf(name).basic || set.includes(name)))
      .flatMap((name) => optionWords(name, options, language))
      .join(' · ');
  });
}
