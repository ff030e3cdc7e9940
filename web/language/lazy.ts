// The catalogues that are always needed. A reader needs one language, so each is fetched on its first use.
import { fill, type Language, type Translate } from './catalogue.js';

type Messages = Record<string, string>;
type Catalogue = { fetch: (language: Language) => Promise<Messages>; held: Map<Language, Messages> };

const catalogues: Catalogue[] = [];

/** Like `translator`, after `loadLanguage`. Until then a language that is loaded stands in, or else a blank. */
export function lazyTranslator<Key extends string>(
  chunks: Record<Language, () => Promise<Record<Key, string>>>,
) {
  const held = new Map<Language, Messages>();
  catalogues.push({ fetch: (language) => chunks[language](), held });
  const messages = (language: Language) =>
    held.get(language) ?? held.get('en') ?? [...held.values()][0] ?? {};
  const translate =
    (language: Language): Translate<Key> =>
    (key, values) =>
      fill(messages(language)[key] ?? '', values);
  return Object.assign(translate, { has: (key: string): key is Key => key in messages('en') });
}

export const isLoaded = (language: Language): boolean => catalogues.every(({ held }) => held.has(language));

/** Rejects if the language cannot be fetched. */
export async function loadLanguage(language: Language): Promise<void> {
  await Promise.all(catalogues.map(async ({ fetch, held }) => held.set(language, await fetch(language))));
}
