import { withTwins } from '../../check/answer/describe.js';
import { type Language, translator } from '../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export type ClassKey = keyof typeof en;

export const classText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

export const classTextFor = (kind: 'graph' | undefined, language: Language) =>
  withTwins(kind, en, classText(language));
