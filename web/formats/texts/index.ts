import { translator } from '../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export const importText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
export type ImportText = ReturnType<typeof importText>;
