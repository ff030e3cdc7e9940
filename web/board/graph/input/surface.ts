import type { Point } from '../../../model/types.js';
import type { Movable } from '../../input/surface.js';
import type { GraphFrame, PlaneView } from '../frame.js';
import type { Spot } from './spots.js';

/** Points lie on the layout's plane. A gesture is `drag` calls, then one `finish`. */
export type GraphListener = {
  /** A click, a tap or Enter. `again`: a double click's second, or a held key's repeat. */
  tap(spot: Spot | undefined, at: Point, how: { again: boolean; keyboard?: boolean }): void;
  /** The node's middle would lie `at`. `pointer` is undefined from the keyboard. */
  drag(node: number, at: Point, pointer?: Point): void;
  finish(cancelled: boolean): void;
  remove(spot: Spot): void;
  /** Escape was pressed. True if there was something to let go of. */
  escape(): boolean;
  /** What lies under the mouse or the keyboard cursor. */
  hover(spot: Spot | undefined): void;
  /** The keyboard cursor moved: for screen readers. */
  cursor(spot: Spot): void;
  /** The whole graph is asked for. */
  fit(): void;
  /** The view was panned, zoomed or resized. */
  view(): void;
};

/** What pointer and keyboard input need of a graph's board. It is edited where its abilities let the ends be moved. */
export interface GraphSurface extends Movable {
  readonly listener: GraphListener;
  /** Undefined until it has drawn. */
  readonly shown: (GraphFrame & { to: PlaneView }) | undefined;
  reveal(spot: Spot): void;
}
