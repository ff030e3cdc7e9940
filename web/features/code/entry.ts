import type { FeatureEntry } from '../feature.js';
import { PROGRAMS } from './fetched.js';
// So that the panel's texts are fetched with each language.
import './texts/index.js';

export const code: FeatureEntry = {
  // Not before there is a search to list, which its download would only hold up.
  wanted: ({ panels, session }) => panels.includes('code') && session.drawing !== undefined,
  load: async () => (await import('./code.js')).Code,
};

/** Only brings the programs. The panel stays meanwhile, so that its list of languages keeps the focus. */
export const programs: FeatureEntry = {
  wanted: (host) => code.wanted(host) && host.session.view.code !== 'pseudocode',
  async load() {
    Object.assign(PROGRAMS, await import('./programs.js'));
    return class {};
  },
};
