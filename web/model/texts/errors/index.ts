import { lazyTranslator } from '../../../language/lazy.js';
import { en } from './en.js';

export const errorText = lazyTranslator({
  // A MazeError's own message is in English, so that is always at hand.
  en: async () => en,
  'zh-Hans': async () => (await import('./zh-Hans.js')).zhHans,
  'zh-Hant': async () => (await import('./zh-Hant.js')).zhHant,
});
