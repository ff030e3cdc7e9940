// What the board and the panels see of a search. None of it is exported from the package.
import type { NodeId, Space } from '../../model/space.js';
import type { CellInfo, Heuristic, Options, Point, Result, Scores } from '../../model/types.js';

/** A rectangle of cells that lies inside the maze. */
export type Area = { x: number; y: number; width: number; height: number };

/** Bidirectional search has both sides, D* Lite only the one that grows from the goals. */
export type Side = 'forward' | 'backward';

/** The bytes of `GridTrace.view`. */
export const LOOK = { unseen: 0, closed: 1, open: 2, closedBackward: 3, openBackward: 4 } as const;

export type ListedNode = Scores & { node: NodeId; side: Side };
/** An unseen node has an infinite g and f. */
export type SeenNode = ListedNode & { state: CellInfo['state']; parent: NodeId | undefined };
export type Ending = Pick<Result, 'status' | 'cost' | 'expanded' | 'guaranteed'>;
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
  /** A closed node went back to the open list, with a cheaper parent. */
  'reopen',
  /** Tree search: the node is already on this path. */
  'skip-loop',
  /** Iterative deepening: it lies past this round's bound. */
  'skip-bound',
  /** Iterative deepening that remembers: it knows a way there that is as good. */
  'skip-dearer',
] as const;

/** The scores are those offered to the node; `oldG` is what it had (Infinity if unseen). */
export type StepEvent = ListedNode & {
  kind: (typeof EVENT_KINDS)[number];
  from: NodeId;
  oldG: number;
  /** In a tree search, the number within its round of the path that was taken or added; otherwise -1. */
  path: number;
};

/** The structure that an algorithm searches over, inside an area. Empty where it has none. */
export type Structure = {
  /** `rsr`: the merged rectangles. */
  rectangles: Area[];
  /** `hpa`: the side of a chunk, or 0. */
  chunkSize: number;
  /** `hpa`: cells where the search may cross into the next chunk. */
  entrances: Point[];
};

export type TracedRoutes = {
  /** Turning points from an end to the cell last taken; two lines for bidirectional search. */
  soFar: Point[][];
  /** `hpa`: the entrances that `soFar` refines. */
  abstract: Point[];
  /** `bidirectional`: the best meeting so far. */
  meeting: Point | undefined;
};

/** A setting that stands between a query and a guaranteed shortest path. */
export const DOUBTS = [
  'algorithm',
  'diagonal',
  'terrain',
  'heuristic',
  'weight',
  'mistakes',
  'revisit',
] as const;
export type Doubt = (typeof DOUBTS)[number];

/**
 * A search of any space, on show. Traces on one finder are independent, up to 64 at once. Seeking backwards runs one again from the start,
 * and so does reading it after `setCost`. Slice long seeks: `seek(0)`, then forwards.
 */
export interface Trace {
  readonly space: Space;
  readonly start: NodeId;
  /** Expansions so far. */
  readonly step: number;
  readonly done: boolean;
  /** Undefined until `done`. */
  readonly result: Ending | undefined;
  /** Where the path ends, once there is one. */
  readonly reached: NodeId | undefined;
  /** Every option filled in. */
  readonly options: Required<Options>;
  /** The estimate in use: `zero` for algorithms that have none. Only a graph's own h stays `auto`. */
  readonly heuristic: Heuristic;
  /** Empty exactly when the result is guaranteed. */
  readonly doubts: Doubt[];
  /** True while `nearest` has fallen back on A* because the chosen algorithm found no path. */
  readonly seekingNearest: boolean;
  readonly openCount: number;
  /** The most moves, or the highest f, in this round of iterative deepening. Otherwise Infinity. */
  readonly bound: number;
  /**
   * With `neighbours`, stops inside the last step after that many `add`, `improve` and `skip-*`
   * events: 0 is just after the `take`.
   */
  seek(step: number, neighbours?: number): void;
  /**
   * Makes one expansion, of this node in place of the first. False, and nothing changes, unless it is open and
   * the algorithm can be driven. Going back forgets every such choice.
   */
  take(node: NodeId): boolean;
  /** What the rules allow from a node, wherever the search has got to. */
  moves(node: NodeId): { to: NodeId; cost: number }[];
  /** The cost of each beginning of a path, up to its first step that is no move. */
  walk(path: readonly NodeId[]): number[];
  node(node: NodeId): SeenNode;
  /** In the order they would be taken. */
  open(limit?: number): ListedNode[];
  /** As `open`, with each entry's own parent: in a tree search, the paths to one node have different ones. */
  openWays(limit: number): SeenNode[];
  /** The nodes taken most recently, latest first; at most 256. */
  closed(limit: number): ListedNode[];
  /** Every node taken so far, in order. It runs the search again. */
  history(): NodeId[];
  /** What the last step did, in order. Empty at step 0. */
  events(): StepEvent[];
  /** Gives its memory back to the finder, for the next search. Reading it afterwards runs it again. */
  dispose(): void;
}

/** With what only a grid has: areas, a picture at any scale, and a structure. */
export interface GridTrace extends Trace {
  readonly result: Result | undefined;
  readonly heuristic: Exclude<Heuristic, 'auto'>;
  /** Those that the estimate uses: eight for each large part of the maze in turn. */
  readonly landmarks: Point[];
  /** Whether all the cells that its unit can stand on have one price. */
  readonly onEvenGround: boolean;
  cell(x: number, y: number): CellInfo;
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
  routes(): TracedRoutes;
  structure(area: Area): Structure;
}

/** The true cost from every cell to a goal, beside the estimate of it. */
export interface CostField {
  /** Settles up to `cells` more cells; true once all are. */
  advance(cells: number): boolean;
  /** Sampled like `GridTrace.view`. `estimate` is weight × h; `remaining` is Infinity where unsettled. */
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
