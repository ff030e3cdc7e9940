// What the board and the panels see of a search. None of it is exported from the package.
import type { CellInfo, Heuristic, OpenCell, Options, Point, Scores, Search } from './types.js';

/** A rectangle of cells that lies inside the maze. */
export type Area = { x: number; y: number; width: number; height: number };

/** Bidirectional search has both sides, D* Lite only the one that grows from the goals. */
export type Side = 'forward' | 'backward';

/** The bytes of `Trace.view`. */
export const LOOK = { unseen: 0, closed: 1, open: 2, closedBackward: 3, openBackward: 4 } as const;

export type ListedCell = OpenCell & { side: Side };
export type SeenCell = Point & CellInfo & { side: Side };

export const EVENT_KINDS = [
  /** The cell left the open list. Always a step's first event; `from` is its parent, or itself. */
  'take',
  'add',
  /** An open cell got a new parent: a cheaper one, or in depth-first search the latest. */
  'improve',
  'skip-closed',
  /** An open cell kept its parent. With g < oldG, that is breadth-first search or `no-reparent`. */
  'skip-open',
  'skip-wall',
  /** The movement rule forbids this diagonal. */
  'skip-corner',
  /** Jump point search scanned from `from` to the cell. The scores mean nothing. */
  'scan',
  /** The two sides met at the cell, on the cheapest route so far; g is that route's cost. */
  'meet',
] as const;

/** The scores are those offered to the cell; `oldG` is what it had (Infinity if unseen). */
export type StepEvent = Point &
  Scores & { kind: (typeof EVENT_KINDS)[number]; from: Point; oldG: number; side: Side };

/** The structure that an algorithm searches over, inside an area. Empty where it has none. */
export type Structure = {
  /** `rsr`: the merged rectangles. */
  rectangles: Area[];
  /** `hpa`: the side of a chunk, or 0. */
  chunkSize: number;
  /** `hpa`: cells where the search may cross into the next chunk. */
  entrances: Point[];
};

export type Routes = {
  /** Turning points from an end to the cell last taken; two lines for bidirectional search. */
  soFar: Point[][];
  /** `hpa`: the entrances that `soFar` refines. */
  abstract: Point[];
  /** `bidirectional`: the best meeting so far. */
  meeting: Point | undefined;
};

/** A setting that stands between a query and a guaranteed shortest path. */
export const DOUBTS = ['algorithm', 'diagonal', 'terrain', 'heuristic', 'weight', 'mistakes'] as const;
export type Doubt = (typeof DOUBTS)[number];

/**
 * Traces on one finder are independent, up to 64 at once. Seeking backwards runs one again from the start,
 * and so does reading it after `setCost`. Slice long seeks: `seek(0)`, then forwards.
 */
export interface Trace extends Search {
  /** Every option filled in. */
  readonly options: Required<Options>;
  /** The estimate in use: `auto` resolved, and `zero` for algorithms that have none. */
  readonly heuristic: Exclude<Heuristic, 'auto'>;
  /** Empty exactly when the result is guaranteed. */
  readonly doubts: Doubt[];
  /** True while `nearest` has fallen back on A* because the chosen algorithm found no path. */
  readonly seekingNearest: boolean;
  readonly openCount: number;
  /**
   * With `neighbours`, stops inside the last step after that many `add`, `improve` and `skip-*`
   * events: 0 is just after the `take`.
   */
  seek(step: number, neighbours?: number): void;
  open(limit?: number): ListedCell[];
  /** The cells taken most recently, latest first; at most 256. */
  closed(limit: number): ListedCell[];
  /** What the last step did, in order. Empty at step 0. */
  events(): StepEvent[];
  /**
   * One LOOK for each `stride` × `stride` block of `area`, row by row, ceil(width / stride) to a row.
   * Open cells and jump points are never lost between samples.
   */
  view(area: Area, stride: number): Uint8Array;
  /** Every open and closed cell in `area`: for areas small enough to show numbers or arrows. */
  cells(area: Area): SeenCell[];
  /** Readies `takenAt`, at four bytes for each cell of the maze. The first call goes back to step 0. */
  keepOrder(): void;
  /** The step at which each cell of `area` was last taken, or 0. Runs again unless the order was kept. */
  takenAt(area: Area): Int32Array;
  /** The next call changes these lists in place, and keeps the points that they begin with. */
  routes(): Routes;
  structure(area: Area): Structure;
  /** Gives its memory back to the finder, for the next search. Reading it afterwards runs it again. */
  dispose(): void;
}

/** The true cost from every cell to a goal, beside the estimate of it. */
export interface CostField {
  /** Settles up to `cells` more cells; true once all are. */
  advance(cells: number): boolean;
  /** Sampled like `Trace.view`. `estimate` is weight × h; `remaining` is Infinity where unsettled. */
  sample(area: Area, stride: number): { estimate: Float64Array; remaining: Float64Array };
  /** Each sampled cell's first move, as an index into DIRECTIONS; past its end where there is none. */
  directions(area: Area, stride: number): Uint8Array;
  /** As `Trace.dispose`. */
  dispose(): void;
}

/** What the walker shows of a replanner. */
export interface RepairTrace {
  /** Does up to `expansions` of the next `solve`'s work; true once none is left. */
  advance(expansions: number): boolean;
  /** Row-major indices of the cells that the last `solve` expanded. */
  repaired(): Uint32Array;
}
