import { translator } from '../../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export type CheckKey = keyof typeof en;

export const checkText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
