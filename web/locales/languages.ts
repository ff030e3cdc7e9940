// The catalogues that are always needed hold only English, and get each other language on its first use.
import { fill, type Language, type Translate, type Translation } from './catalogue.js';
import { en as element } from './element/en.js';
import { en as errors } from './errors/en.js';
import { en as narration } from './narration/en.js';
import { en as names } from './terms/en.js';

type Foreign = Exclude<Language, 'en'>;

const CHUNKS = { 'zh-Hans': () => import('./zh-Hans.js'), 'zh-Hant': () => import('./zh-Hant.js') };

const catalogues: {
  fetch: (language: Foreign) => Promise<object>;
  held: Partial<Record<Language, object>>;
}[] = [];

/** Like `translator`, but English stands in for a language until `loadLanguage` has fetched it. */
export function lazyTranslator<Key extends string>(
  en: Record<Key, string>,
  fetch: (language: Foreign) => Promise<Translation<typeof en>>,
): (language: Language) => Translate<Key> {
  const held: Partial<Record<Language, typeof en>> = { en };
  catalogues.push({ fetch, held });
  return (language) => (key, values) => fill((held[language] ?? en)[key], values);
}

export const isLoaded = (language: Language): boolean => catalogues.every(({ held }) => held[language]);

/** Rejects if the language cannot be fetched. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language === 'en') return;
  await Promise.all(
    catalogues.map(async ({ fetch, held }) => {
      held[language] ??= await fetch(language);
    }),
  );
}

export const elementText = lazyTranslator(element, async (language) => (await CHUNKS[language]()).element);
export const errorText = lazyTranslator(errors, async (language) => (await CHUNKS[language]()).errors);
export const narrationText = lazyTranslator(
  narration,
  async (language) => (await CHUNKS[language]()).narration,
);
export const terms = lazyTranslator(names, async (language) => (await CHUNKS[language]()).terms);
