import { traitsOf } from '../../model/algorithms.js';
import { isInside, movesApart, samePoint } from '../../model/cells.js';
import { cellOf, nodeAt, openCell } from '../../model/grid-space.js';
import type { Maze, Point } from '../../model/types.js';
import { isRight, Turns } from '../../session/turns.js';
import type { ListedNode } from '../../solver/trace/types.js';
import { answerError } from './errors.js';
import { type Question, withQuestion } from './question.js';
import { readAnswer } from './read/index.js';
import { bestOf, judgeBestReading, reversed, type Tried, withStart, writtenAt } from './readings.js';
import { among, priceAt } from './rules.js';
import type { Answer, AnswerReading, CheckQuery, JudgedSteps, Slip } from './types.js';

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

function slipOf(turns: Turns, next: ListedNode, maze: Maze, cell: Point, isFixed: boolean): Slip | undefined {
  if (priceAt(maze, cell) === 0) return isInside(maze, cell) ? 'wall' : 'outside';
  const judgement = turns.judge(nodeAt(cell), next);
  if (judgement === 'tied') return isFixed ? 'tie' : undefined;
  return judgement === 'right' ? undefined : judgement;
}

function follow(reading: AnswerReading, question: Question, isFixed: boolean): JudgedSteps {
  const { goals, trace } = question;
  const { maze } = question.moves;
  const { cells } = reading;
  const turns = new Turns(trace, !isFixed);
  trace.seek(0);
  for (let index = 0; ; index++) {
    const { next } = turns;
    const cell = cells.at(index);
    const place = { ...reading, index, at: writtenAt(reading, index) };
    if (!next) {
      if (!cell) return { ...reading, verdict: 'right', index: null, at: null, allowed: [], open: [] };
      const open = trace.open().map(openCell);
      const arrived = open.length > 0 || among(maze, goals)(cells[index - 1]);
      return {
        ...place,
        verdict: 'wrong',
        slip: arrived ? 'past-goal' : lateSlip(cells, index, maze),
        allowed: [],
        open,
      };
    }
    const slip = cell ? slipOf(turns, next, maze, cell, isFixed) : 'unfinished';
    if (!slip) {
      // Not every algorithm can be driven, but any can take the cell that it would have taken.
      if (isFixed) trace.seek(trace.step + 1);
      else trace.take(nodeAt(cells[index]));
      continue;
    }
    const listed = trace.open();
    const open = listed.map(openCell);
    const allowed = (isFixed ? [next] : listed.filter(({ node }) => isRight(turns.judge(node, next)))).map(
      ({ node }) => cellOf(node),
    );
    if (!cell) return { ...place, verdict: 'unfinished', slip, allowed, open };
    return { ...place, verdict: 'wrong', slip: index === 0 ? 'not-start' : slip, allowed, open };
  }
}

/** What is wrong with a cell that is taken after the open list has run out. */
function lateSlip(cells: Point[], index: number, maze: Maze): Slip {
  const cell = cells[index];
  if (priceAt(maze, cell) === 0) return isInside(maze, cell) ? 'wall' : 'outside';
  return cells.findIndex((each) => samePoint(each, cell)) < index ? 'closed' : 'unseen';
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
    return judgeBestReading(written, question, (reading) => {
      const { cells } = reading;
      const ways = [reading];
      if (cells.length > 0 && !cells.some((cell) => samePoint(cell, start)))
        ways.push(withStart(reading, start));
      else if (!samePoint(cells[0], start) && samePoint(cells.at(-1), start)) ways.push(reversed(reading));
      return bestOf(ways.map((way) => tryReading(way, question, isFixed || isBlocked, isSigned)));
    });
  });
}
