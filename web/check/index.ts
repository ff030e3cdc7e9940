// The public `starmaze/check`.
import type { Graph } from '../model/graph.js';
import type { Maze, Point } from '../model/types.js';
import { describePath, describeSteps, plainMessage } from './answer/describe.js';
import { judgeAnyPath, judgeAnySteps } from './answer/judge.js';
import type {
  Answer,
  AnswerPlace,
  CheckQuery,
  GraphAnswer,
  GraphCheckQuery,
  PathVerdict,
  StepsVerdict,
} from './answer/types.js';

export type { Answer, CheckQuery, GraphAnswer, GraphCheckQuery };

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

export type StepsCheck<Place = Point> = {
  verdict: StepsVerdict;
  /** The index, in the answer as it was given, of the first wrong or missing cell. */
  at: number | null;
  /** The cells, or the nodes' names, that were right at `at`. */
  allowed: Place[];
  message: string;
};

/** Whether a path is legal and shortest. Needs the library's `init()`. */
export function checkPath(maze: Maze, answer: Answer, query?: CheckQuery): PathCheck;
export function checkPath(graph: Graph, answer: GraphAnswer, query?: GraphCheckQuery): PathCheck;
export function checkPath(...asked: Parameters<typeof judgeAnyPath>): PathCheck {
  const judged = judgeAnyPath(...asked);
  const { verdict, cost, best, at } = judged;
  return { verdict, cost, best, at, message: plainMessage(describePath(judged, 'en', true)) };
}

/** Whether the search takes these cells, or nodes, in this order. Without a `tieBreak`, any lowest f is right. */
export function checkSteps(maze: Maze, answer: Answer, query?: CheckQuery): StepsCheck;
export function checkSteps(graph: Graph, answer: GraphAnswer, query?: GraphCheckQuery): StepsCheck<string>;
export function checkSteps(...asked: Parameters<typeof judgeAnySteps>): StepsCheck<AnswerPlace> {
  const judged = judgeAnySteps(...asked);
  const { verdict, at, allowed } = judged;
  return { verdict, at, allowed, message: plainMessage(describeSteps(judged, 'en')) };
}
