import { lazyTranslator } from '../languages.js';
import { en } from './en.js';

export type SiteKey = keyof typeof en;

// Apart from the other catalogues, so that the element does not carry the page's texts.
export const siteText = lazyTranslator(en, async (language) =>
  language === 'zh-Hans' ? (await import('./zh-Hans.js')).zhHans : (await import('./zh-Hant.js')).zhHant,
);
