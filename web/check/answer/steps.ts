import { traitsOf } from '../../model/algorithms.js';
import { isInside, movesApart, samePoint } from '../../model/cells.js';
import { cellOf, nodeAt, openCell } from '../../model/grid-space.js';
import type { Maze } from '../../model/types.js';
import { answerError } from './errors.js';
import { followSteps, isStrained, mayOmitFirstRound, refuseDoubt, type WrittenStep } from './follow.js';
import { placeName } from './places.js';
import { type Question, withQuestion } from './question.js';
import { readAnswer } from './read/index.js';
import { bestOf, judgeBestReading, reversed, type Tried, withStart, writtenAt } from './readings.js';
import { among, priceAt } from './rules.js';
import type { Answer, AnswerReading, CheckQuery, JudgedSteps } from './types.js';

/** In choosing a reading, a cell that cannot be meant counts for as much as this many right steps. */
const MISFIT = 2;

/** Whether the query leaves no choice. A queue or a stack has no tie rule but the order of the neighbours. */
function isOrderFixed({ query, trace }: Question): boolean {
  const { algorithm, nearest, order } = trace.options;
  const { ranking, successors, direction } = traitsOf(algorithm);
  const ordersNeighbours = order.length > 0;
  const isFixed = query.tieBreak !== undefined || (ordersNeighbours && ['queue', 'stack'].includes(ranking));
  const isPlain = successors === 'neighbours' && direction === 'forward';
  if (!isPlain && (!isFixed || nearest)) throw answerError('steps-need-tie-break', { algorithm });
  return isFixed;
}

function follow(
  reading: AnswerReading,
  { goals, trace, moves: { maze } }: Question,
  isFixed: boolean,
): JudgedSteps {
  const isGoal = among(maze, goals);
  const steps = reading.cells.map((cell): WrittenStep => {
    if (priceAt(maze, cell) > 0) return nodeAt(cell);
    return isInside(maze, cell) ? 'wall' : 'outside';
  });
  const followed = followSteps(trace, steps, { isFixed, isGoal: (node) => isGoal(cellOf(node)) });
  return {
    ...reading,
    ...followed,
    at: followed.index === null ? null : writtenAt(reading, followed.index),
    allowed: followed.allowed.map(cellOf),
    open: followed.open.map(openCell),
  };
}

function tryReading(
  reading: AnswerReading,
  question: Question,
  isFixed: boolean,
  isSigned: boolean,
): Tried<JudgedSteps> {
  const { maze, goals } = question;
  const { cells, assumed } = reading;
  const judged = follow(reading, question, isFixed);
  const right = (judged.index ?? cells.length) - Number(assumed.includes('start-added'));
  const misfits = cells.filter((cell) => priceAt(maze, cell) === 0).length;
  const endsWell = cells.length > 0 && among(maze, goals)(cells[cells.length - 1]);
  // A wrong cell that is at least open is a likelier slip than one from nowhere.
  const isNearMiss = judged.open.some((cell) => samePoint(cell, cells[judged.index ?? -1]));
  const fit = right + Number(isNearMiss) / 2 - MISFIT * (misfits + Number(!endsWell));
  // Signs join the ends in either order, so the numbers must lead there within the maze.
  const goal = cells[cells.length - 1];
  const isReached =
    !isSigned ||
    (cells.some((cell) => movesApart(cell, goal) === 1) && cells.every((cell) => isInside(maze, cell)));
  const joins = samePoint(cells[0], question.start) && endsWell && isReached;
  return { judged, fit, isClear: judged.verdict !== 'wrong', joins };
}

/** `checkSteps`, with all that the page and the marking show. */
export function judgeSteps(maze: Maze, answer: Answer, query: CheckQuery = {}): JudgedSteps {
  return withQuestion(maze, query, (question) => {
    const { start, trace } = question;
    const isFixed = isOrderFixed(question);
    const written = readAnswer(answer, 'steps', question);
    // The core does not begin a search from a wall, or towards one.
    const isBlocked = trace.done;
    if (isBlocked && written.pairs.length > 0) throw answerError('steps-blocked');
    const isSigned = written.pairs.some((pair) => typeof pair === 'string');
    const judged = judgeBestReading(written, question, (reading) => {
      const { cells } = reading;
      const ways = [reading];
      if (cells.length > 0 && (mayOmitFirstRound(trace) || !cells.some((cell) => samePoint(cell, start))))
        ways.push(withStart(reading, start));
      else if (!samePoint(cells[0], start) && samePoint(cells.at(-1), start)) ways.push(reversed(reading));
      const tried = ways.map((way) => tryReading(way, question, isFixed || isBlocked, isSigned));
      return bestOf(tried.filter(({ judged }) => !isStrained(judged, trace, isFixed)));
    });
    refuseDoubt(judged, placeName(judged.cells[judged.index ?? 0], judged.coordinates));
    return judged;
  });
}
