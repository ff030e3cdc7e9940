import type { FeatureEntry } from '../feature.js';

export const graphBoard: FeatureEntry = {
  wanted: ({ session }) => session.kind === 'graph',
  load: async () => (await import('./graph-boards.js')).GraphBoards,
};
