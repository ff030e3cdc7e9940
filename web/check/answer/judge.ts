// An answer is judged alike on a maze and on a graph.
import { type Graph, isGraph } from '../../model/graph.js';
import type { Maze } from '../../model/types.js';
import { judgeGraphPath, judgeGraphSteps } from './graph.js';
import { judgePath } from './path.js';
import { judgeSteps } from './steps.js';
import type {
  Answer,
  AnswerPlace,
  CheckQuery,
  GraphAnswer,
  GraphCheckQuery,
  JudgedPath,
  JudgedSteps,
} from './types.js';

type Asked = [space: Maze | Graph, answer: Answer | GraphAnswer, query?: CheckQuery | GraphCheckQuery];

// Each judge checks what it is given.
export const judgeAnyPath = (...[space, answer, query]: Asked): JudgedPath<AnswerPlace> =>
  isGraph(space)
    ? judgeGraphPath(space, answer as GraphAnswer, query as GraphCheckQuery)
    : judgePath(space, answer as Answer, query as CheckQuery);

export const judgeAnySteps = (...[space, answer, query]: Asked): JudgedSteps<AnswerPlace> =>
  isGraph(space)
    ? judgeGraphSteps(space, answer as GraphAnswer, query as GraphCheckQuery)
    : judgeSteps(space, answer as Answer, query as CheckQuery);
