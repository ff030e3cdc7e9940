import type { FeatureEntry } from '../feature.js';

export const code: FeatureEntry = {
  wanted: ({ panels }) => panels.includes('code'),
  load: async () => (await import('./code.js')).Code,
};
