import { LANGUAGES, type Language } from '../language/catalogue.js';
import { loadLanguage } from '../language/lazy.js';
import { checkChoice } from '../model/validate.js';
import type { Flags } from './flags.js';

/** That of `--lang`, loaded. */
export async function askedLanguage(flags: Flags): Promise<Language> {
  const language = checkChoice('--lang', flags.lang ?? 'en', LANGUAGES);
  await loadLanguage(language);
  return language;
}
