import { LANGUAGES, type Language, translator } from '../../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export type GradingKey = keyof typeof en;

export const gradingText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** Grades are stored as words, and the teacher may change the page's language afterwards. */
export type InEachLanguage<Words> = Record<Language, Words>;

export const inEachLanguage = <Words>(word: (language: Language) => Words) =>
  Object.fromEntries(LANGUAGES.map((language) => [language, word(language)])) as InEachLanguage<Words>;
