// The public `starmaze/check`.
import type { Maze, Point } from '../model/types.js';
import { describePath, describeSteps, plainMessage } from './answer/describe.js';
import { judgePath } from './answer/path.js';
import { judgeSteps } from './answer/steps.js';
import type { Answer, CheckQuery, PathVerdict, StepsVerdict } from './answer/types.js';

export type { Answer, CheckQuery };

export type PathCheck = {
  verdict: PathVerdict;
  /** The answer's cost; Infinity if it is illegal or empty. */
  cost: number;
  /** The cost of a shortest path; Infinity without one. */
  best: number;
  /** The index, in the answer as it was given, of the first cell at fault. */
  at: number | null;
  /** In English: the verdict, its reason, and what was assumed in reading the answer. */
  message: string;
};

export type StepsCheck = {
  verdict: StepsVerdict;
  /** The index, in the answer as it was given, of the first wrong or missing cell. */
  at: number | null;
  /** The cells that were right at `at`. */
  allowed: Point[];
  message: string;
};

/** Whether a path is legal and shortest. Needs the library's `init()`. */
export function checkPath(maze: Maze, answer: Answer, query: CheckQuery = {}): PathCheck {
  const judged = judgePath(maze, answer, query);
  const { verdict, cost, best, at } = judged;
  return { verdict, cost, best, at, message: plainMessage(describePath(judged, 'en', true)) };
}

/** Whether the search takes these cells in this order. Without a `tieBreak`, any lowest f is right. */
export function checkSteps(maze: Maze, answer: Answer, query: CheckQuery = {}): StepsCheck {
  const judged = judgeSteps(maze, answer, query);
  const { verdict, at, allowed } = judged;
  return { verdict, at, allowed, message: plainMessage(describeSteps(judged, 'en')) };
}
