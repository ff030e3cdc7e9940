import { lazyTranslator } from '../languages.js';
import type { en } from './en.js';

export type SiteKey = keyof typeof en;

// Apart from the other catalogues, so that the element does not carry the page's texts.
const CHUNKS = {
  en: async () => (await import('./en.js')).en,
  'zh-Hans': async () => (await import('./zh-Hans.js')).zhHans,
  'zh-Hant': async () => (await import('./zh-Hant.js')).zhHant,
};

export const siteText = lazyTranslator<SiteKey>((language) => CHUNKS[language]());
