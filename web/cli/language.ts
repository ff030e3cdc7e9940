import { checkChoice } from '../lib/validate.js';
import { LANGUAGES, type Language } from '../locales/catalogue.js';
import { loadLanguage } from '../locales/languages.js';
import type { Flags } from './flags.js';

/** That of `--lang`, loaded. */
export async function askedLanguage(flags: Flags): Promise<Language> {
  const language = checkChoice('--lang', flags.lang ?? 'en', LANGUAGES);
  await loadLanguage(language);
  return language;
}
