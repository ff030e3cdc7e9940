import { lazyTranslator } from '../../../language/lazy.js';

export const codeText = lazyTranslator({
  en: async () => (await import('./en.js')).en,
  'zh-Hans': async () => (await import('./zh-Hans.js')).zhHans,
  'zh-Hant': async () => (await import('./zh-Hant.js')).zhHant,
});
