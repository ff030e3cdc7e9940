/// <reference lib="esnext.disposable" preserve="true" />

import type { Options } from './options/schema.js';
import type { Bookmark } from './scene/bookmark.js';
import type { View } from './scene/view.js';

/** `x` is the column and `y` the row; (0, 0) is the top left. */
export type Point = { x: number; y: number };

export type Maze = {
  width: number;
  height: number;
  /** Row by row: 0 is a wall, 1 to 255 the price of entering the cell. */
  costs: Uint8Array;
  start?: Point;
  goals: Point[];
};

export { ALGORITHMS, COST_MODELS, DIAGONALS, HEURISTICS, MISTAKES, TIE_BREAKS } from './options/schema.js';
export type { Options };

export type Algorithm = Required<Options>['algorithm'];
export type Diagonal = Required<Options>['diagonal'];
export type CostModel = Required<Options>['costModel'];
export type Heuristic = Required<Options>['heuristic'];
export type TieBreak = Required<Options>['tieBreak'];
export type Revisit = Required<Options>['revisit'];
export type Direction = Required<Options>['order'][number];
export type Mistake = Required<Options>['mistakes'][number];

/** A game's rules, for one query. The page, links and scene files don't have them. */
export type GameRules = {
  /** Cells that are walls for this query alone. Those under the unit at its start are not. */
  blocked?: readonly Point[];
  /** What a cell of each value costs, to a thousandth. Infinity is a wall; other values keep their own. */
  prices?: Readonly<Record<number, number>>;
  /** Added at each change of direction. The first move is no turn. */
  turnCost?: number;
  /** Without a path within these, the status is `limit`, or with `nearest` it is `partial`. */
  maxCost?: number;
  maxExpanded?: number;
};

/** How to search, and between which cells. The ends default to the maze's. */
export type Query = Options & GameRules & { start?: Point; goal?: Point; goals?: readonly Point[] };

/** `limit`: it was stopped, with no answer, at the most steps or the highest cost that it may have. */
export type Status = 'found' | 'partial' | 'unreachable' | 'start-blocked' | 'goal-blocked' | 'limit';

export type Result = {
  status: Status;
  /** The true cost of `path`, or for `theta` of the legs between `waypoints`; Infinity without one. */
  cost: number;
  /** Every cell, both ends included. */
  path: Point[];
  /** The ends, the turning points, and both ends of each portal. */
  waypoints: Point[];
  /** Cells taken from the open list, the goal included. */
  expanded: number;
  /** Whether these options guarantee a shortest path on this maze. */
  guaranteed: boolean;
};

/** `h` is the estimate before weighting: f = g + weight × h (greedy search leaves g out). */
export type Scores = { g: number; h: number; f: number };
export type OpenCell = Point & Scores;
/** An unseen cell has an infinite g and f. */
export type CellInfo = Scores & { state: 'unseen' | 'open' | 'closed'; parent: Point | null };

/** A search, a step at a time. After `setCost` it shows the same step on the changed maze. */
export interface Search {
  /** Expansions so far. */
  readonly step: number;
  readonly done: boolean;
  /** Undefined until `done`. */
  readonly result: Result | undefined;
  /** Goes to the state after `step` expansions, or to the end if that comes first. */
  seek(step: number): void;
  cell(x: number, y: number): CellInfo;
  /** Open cells in the order they would be taken. */
  open(limit?: number): OpenCell[];
  /** What has been taken so far, in order. */
  taken(): Point[];
}

/** D* Lite: repairs its last answer after `setCost` and `moveTo`. */
export interface Replanner {
  /** `expanded` counts this call's work alone. */
  solve(): Result;
  moveTo(point: Point): void;
  dispose(): void;
  [Symbol.dispose](): void;
}

/** A moment of a search: what links, saved files, exports and undo are made from. */
export type Scene = Bookmark & {
  maze: Maze;
  options: Options;
  /** One to three more settings shown beside `options`, each holding what differs from it. */
  compare?: Options[];
  /** How it is shown: the fields that differ from their defaults. */
  view?: Partial<View>;
};
