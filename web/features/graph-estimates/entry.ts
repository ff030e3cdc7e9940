import type { FeatureEntry } from '../feature.js';

/** What the layer `h` shows of a graph. The true costs would give a quiz away. */
export const graphEstimates: FeatureEntry = {
  wanted: ({ session }) => session.kind === 'graph' && session.view.layer === 'h' && !session.withholding,
  load: async () => (await import('./graph-estimates.js')).GraphEstimates,
};
