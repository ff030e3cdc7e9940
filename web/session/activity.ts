import type { GraphResult } from '../model/graph.js';
import type { Deadline } from '../model/slices.js';
import type { Point, Result } from '../model/types.js';

/** Steps a second. */
export type Speed = number | 'auto' | 'instant';

/** Steps that the slider can move through. */
export type Track = { readonly step: number; readonly steps: number; goTo(step: number): void };

/** What the play and step buttons move: the player, unless a mode brings its own. */
export interface Pilot {
  readonly atStart: boolean;
  readonly atEnd: boolean;
  /** Time passing would change nothing, so no frames are needed. */
  readonly waiting: boolean;
  readonly result: Result | GraphResult | undefined;
  /** Without one it only goes forward, and `back` starts it again. */
  readonly track?: Track;
  forward(): void;
  back(): void;
  /** True if it moved. */
  tick(seconds: number, speed: Speed): boolean;
}

/** How a feature takes part in a session. Work returns true once none is left, and may throw. */
export interface Activity {
  readonly pilot?: Pilot;
  /** Work that comes before the searches. */
  prepare?(deadline: Deadline): boolean;
  /** Work that comes after them. */
  work?(deadline: Deadline): boolean;
  /** The share of `work` that is done. */
  readonly progress?: number;
  /** Drops its `work`. Without this, Cancel stops all work until the next change. */
  cancel?(): void;
  /** These cells were redrawn. With none, the ends, the options or the whole maze changed. */
  changed?(cells: Point[]): void;
  /** The player was sent to a step, or has played on. */
  moved?(): void;
  occupies?(cell: Point): boolean;
  /** Frees its wasm memory. It may be asked to work again later. */
  release?(): void;
}
