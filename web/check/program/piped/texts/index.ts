import { translator } from '../../../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export const pipedText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
