// The element with every part at hand, so that nothing is fetched or awaited once a figure is ready.
import { loadAllFeatures } from '../features/features.js';
import { LANGUAGES } from '../language/catalogue.js';
import { loadLanguage } from '../language/lazy.js';
import { loadReader } from './host/source.js';
import { defineElement } from './star-maze.js';

defineElement(() => Promise.all([loadAllFeatures(), loadReader(), ...LANGUAGES.map(loadLanguage)]));
