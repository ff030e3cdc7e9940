import type { FeatureEntry } from '../feature.js';

export const code: FeatureEntry = {
  // Not before there is a search to list, which its download would only hold up.
  wanted: ({ panels, session }) => panels.includes('code') && session.drawing !== undefined,
  load: async () => (await import('./code.js')).Code,
};
