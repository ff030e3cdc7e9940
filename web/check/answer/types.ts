import type { GraphQuery } from '../../model/graph.js';
import type { Coordinates } from '../../model/scene/view.js';
import type { Diagonal, GameRules, OpenCell, Options, Point, Query, Scores } from '../../model/types.js';

/** Text as a program or a person writes it, or the cells themselves. */
export type Answer = string | readonly (Point | readonly number[] | { row: number; col: number })[];

/** Without `coordinates`, pairs of numbers are read in the order that fits the maze. */
export type CheckQuery = Omit<Query, keyof GameRules> & { coordinates?: Coordinates };

/** Text as people write it, or the nodes' names themselves. */
export type GraphAnswer = string | readonly (string | number)[];
/** `coordinates` means nothing on a graph. */
export type GraphCheckQuery = GraphQuery & { coordinates?: Coordinates };

/** A cell, or a node's name. */
export type AnswerPlace = Point | string;
export type OpenPlace<Place = AnswerPlace> = Place extends string ? Scores & { name: string } : OpenCell;

export type Assumption =
  | Coordinates
  | 'either'
  | 'x-is-row'
  | 'from-one'
  | 'reversed'
  | 'start-added'
  | 'moves'
  | 'drawn'
  | 'waypoints'
  | 'skipped'
  | 'size'
  | 'unit';

/** One way to read an answer. */
export type AnswerReading<Place = Point> = {
  kind?: 'graph';
  /** From the start onwards, however they were written. They may lie outside the maze. */
  cells: Place[];
  /** How to write cells back to the answer's author. */
  coordinates: Coordinates;
  assumed: Assumption[];
};

type Judged<Place> = AnswerReading<Place> & {
  /** The place in `cells` of the first cell at fault. */
  index: number | null;
  /** The same place in the answer as it was written. */
  at: number | null;
};

export type MoveFault = 'outside' | 'wall' | 'repeat' | 'jump' | 'diagonal' | 'corner' | 'squeeze';
export type PathFault = MoveFault | 'start' | 'start-wall' | 'end' | 'no-edge' | 'against-edge';
export type PathVerdict = 'shortest' | 'longer' | 'illegal' | 'missed';

/** In a longer path, `index` is the first cell that no shortest path reaches by way of the cells before it. */
export type JudgedPath<Place = Point> = Judged<Place> & {
  verdict: PathVerdict;
  cost: number;
  best: number;
  /** Beside a longer path, one that keeps with it for as long as any does. Empty if there is no path. */
  shortest: Place[];
  fault?: PathFault;
  /** The movement rules that would make an illegal path legal, the strictest first. */
  legalUnder: Diagonal[];
  /** Those that would make a longer path a shortest one. */
  shortestUnder: Diagonal[];
};

export type Slip =
  | 'not-start'
  | 'outside'
  | 'wall'
  | 'unseen'
  | 'closed'
  | 'not-reopened'
  | 'not-open'
  | 'past-bound'
  | 'higher-f'
  | 'higher-h'
  | 'queue'
  | 'stack'
  | 'other-side'
  | 'tie'
  | 'past-goal'
  | 'unfinished';

export type StepsVerdict = 'right' | 'wrong' | 'unfinished';

/** The cells before `index` are the closed list. People count steps from 1, so theirs is `index` + 1. */
export type JudgedSteps<Place = Point> = Judged<Place> & {
  verdict: StepsVerdict;
  slip?: Slip;
  allowed: Place[];
  /** The open list at `index`, the best first. */
  open: OpenPlace<Place>[];
  /** In iterative deepening, that of the round with the step at fault. */
  bound?: number;
  /** The step at fault may be right by a convention that the search cannot follow. */
  doubt?: 'steps-tie-in-tree' | 'steps-past-bound';
  /** On a graph, another rule under which every step would be right. */
  rightUnder?: Options['revisit'];
};
