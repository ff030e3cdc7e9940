import { translator } from '../../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export type QuizKey = keyof typeof en;

export const quizText = Object.assign(translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant }), {
  has: (key: string): key is QuizKey => key in en,
});
