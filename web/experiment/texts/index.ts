import { translator } from '../../language/catalogue.js';
import { en } from './en.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export type ExperimentKey = keyof typeof en;

export const experimentText = translator<ExperimentKey>({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
