import type { FeatureEntry } from '../feature.js';

export const breaker: FeatureEntry = {
  wanted: ({ panels, session }) =>
    panels.includes('result') && session.runs.main?.result?.guaranteed === false,
  load: async () => (await import('./breaker.js')).Breaker,
};
