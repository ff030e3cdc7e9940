import { translator } from '../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export type DialogKey = keyof typeof en;

export const dialogText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

export type DialogText = ReturnType<typeof dialogText>;
