import { isAnyAngle } from '../../lib/algorithms.js';
import type { FeatureEntry } from '../feature.js';

export const breaker: FeatureEntry = {
  // The hunt judges by Dijkstra, which knows no shortest path at any angle.
  wanted: ({ panels, session }) =>
    panels.includes('result') &&
    session.runs.main?.result?.guaranteed === false &&
    !isAnyAngle(session.setup.options.algorithm),
  load: async () => (await import('./breaker.js')).Breaker,
};
