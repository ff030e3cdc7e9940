import type { Note } from '../../features/feature.js';
import type { Figure } from '../figure.js';
import type { Stage } from '../stage.js';

/** Where the player's menu opens, and how many pixels it has there. */
export type MenuPlace = { side: 'above' | 'below'; room: number };

/** The state that matters only to the layout. */
export type Opened = { list: 'open' | 'closed'; menu: MenuPlace | undefined; keys: boolean };

/** What each part of the layout is drawn from. */
export interface Context extends Figure {
  readonly root: ShadowRoot;
  readonly stage: Stage;
  readonly error: unknown;
  readonly note: Note | undefined;
  readonly opened: Readonly<Opened>;
  open(changes: Partial<Opened>): void;
}
