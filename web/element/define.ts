// The element with every part at hand, so that nothing is fetched or awaited once a figure is ready.
import { loadAllFeatures } from '../features/features.js';
import { LANGUAGES } from '../language/catalogue.js';
import { loadLanguage } from '../language/lazy.js';
import { loadReader } from './host/source.js';
import { defineElement } from './star-maze.js';

/** A figure's maze may be its own text, which is not all there before. */
function documentParsed(): Promise<unknown> | undefined {
  if (document.readyState !== 'loading') return undefined;
  return new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

defineElement(() =>
  Promise.all([documentParsed(), loadAllFeatures(), loadReader(), ...LANGUAGES.map(loadLanguage)]),
);
