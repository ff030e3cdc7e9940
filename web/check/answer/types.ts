import type { Coordinates } from '../../model/scene/view.js';
import type { Diagonal, OpenCell, Point, Query } from '../../model/types.js';

/** Text as a program or a person writes it, or the cells themselves. */
export type Answer = string | readonly (Point | readonly number[] | { row: number; col: number })[];

/** Without `coordinates`, pairs of numbers are read in the order that fits the maze. */
export type CheckQuery = Query & { coordinates?: Coordinates };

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
  | 'unit';

/** One way to read an answer. */
export type AnswerReading = {
  /** From the start onwards, however they were written. They may lie outside the maze. */
  cells: Point[];
  /** How to write cells back to the answer's author. */
  coordinates: Coordinates;
  assumed: Assumption[];
};

type Judged = AnswerReading & {
  /** The place in `cells` of the first cell at fault. */
  index: number | null;
  /** The same place in the answer as it was written. */
  at: number | null;
};

export type MoveFault = 'outside' | 'wall' | 'repeat' | 'jump' | 'diagonal' | 'corner' | 'squeeze';
export type PathFault = MoveFault | 'start' | 'start-wall' | 'end';
export type PathVerdict = 'shortest' | 'longer' | 'illegal' | 'missed';

/** In a longer path, `index` is the first cell that no shortest path reaches by way of the cells before it. */
export type JudgedPath = Judged & {
  verdict: PathVerdict;
  cost: number;
  best: number;
  /** Beside a longer path, one that keeps with it for as long as any does. Empty if there is no path. */
  shortest: Point[];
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
export type JudgedSteps = Judged & {
  verdict: StepsVerdict;
  slip?: Slip;
  allowed: Point[];
  /** The open list at `index`, the best first. */
  open: OpenCell[];
};
