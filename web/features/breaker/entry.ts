import { dijkstraVouchesFor } from '../../session/any-angle.js';
import type { FeatureEntry } from '../feature.js';

export const breaker: FeatureEntry = {
  wanted: ({ panels, session }) =>
    panels.includes('result') &&
    session.kind === 'maze' &&
    session.runs.main?.result?.guaranteed === false &&
    dijkstraVouchesFor(session.setup.options),
  load: async () => (await import('./breaker.js')).Breaker,
};
