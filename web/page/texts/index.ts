import { lazyTranslator } from '../../language/lazy.js';
import type { en } from './en.js';

export type SiteKey = keyof typeof en;

export const siteText = lazyTranslator({
  en: async () => (await import('./en.js')).en,
  'zh-Hans': async () => (await import('./zh-Hans.js')).zhHans,
  'zh-Hant': async () => (await import('./zh-Hant.js')).zhHant,
});
