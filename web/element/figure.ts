import type { Theme } from '../board/paint/palette.js';
import type { Feature, Host } from '../features/feature.js';
import type { Translate } from '../language/catalogue.js';
import type { Settings } from './host/settings.js';
import type { en } from './texts/en.js';

export type ElementKey = keyof typeof en;

/** A `<star-maze>` as its boards and panels see it. */
export interface Figure extends Host {
  readonly settings: Settings;
  readonly features: Feature[];
  readonly theme: Theme;
  readonly t: Translate<ElementKey>;
}
