import { traitsOf } from '../../lib/algorithms.js';
import type { Trace } from '../../lib/trace-types.js';
import type { Maze, Point } from '../../lib/types.js';
import { samePoint } from '../../session/cells.js';
import { judgeNext, type Turn, turnOf } from '../../session/next-cell.js';
import { answerError } from './errors.js';
import { Follower, type Stepper } from './follower.js';
import { type Question, withQuestion } from './question.js';
import { readAnswer } from './read/index.js';
import { bestOf, judgeBestReading, reversed, type Tried, withStart, writtenAt } from './readings.js';
import { among, isInside, movesApart, priceAt } from './rules.js';
import type { Answer, CheckQuery, JudgedSteps, Reading, Slip } from './types.js';

/** In choosing a reading, a cell that cannot be meant counts for as much as this many right steps. */
const MISFIT = 2;

/** The core's own search, for an answer that has to keep to its order. */
function replay(trace: Trace): Stepper {
  trace.seek(0);
  return {
    turn: () => (trace.done || trace.openCount === 0 ? undefined : turnOf(trace)),
    take: () => trace.seek(trace.step + 1),
    open: () => trace.open().map(({ x, y, g, h, f }) => ({ x, y, g, h, f })),
  };
}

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

function slipOf(turn: Turn, maze: Maze, cell: Point, isFixed: boolean): Slip | undefined {
  if (!isInside(maze, cell)) return 'outside';
  const judgement = judgeNext(turn, maze, cell);
  if (judgement === 'tied') return isFixed ? 'tie' : undefined;
  return judgement === 'right' ? undefined : judgement;
}

function follow(reading: Reading, question: Question, isFixed: boolean): JudgedSteps {
  const { goals, trace } = question;
  const { maze } = question.moves;
  const { cells } = reading;
  const search = isFixed ? replay(trace) : new Follower(question);
  for (let index = 0; ; index++) {
    const turn = search.turn();
    const cell = cells.at(index);
    const place = { ...reading, index, at: writtenAt(reading, index) };
    if (!turn) {
      if (!cell) return { ...reading, verdict: 'right', index: null, at: null, allowed: [], open: [] };
      const open = search.open();
      const arrived = open.length > 0 || among(maze, goals)(cells[index - 1]);
      return {
        ...place,
        verdict: 'wrong',
        slip: arrived ? 'past-goal' : lateSlip(cells, index, maze),
        allowed: [],
        open,
      };
    }
    const slip = cell ? slipOf(turn, maze, cell, isFixed) : 'unfinished';
    if (!slip) {
      search.take(cells[index]);
      continue;
    }
    const open = search.open();
    const allowed = (isFixed ? [turn.next] : open.filter(turn.ties)).map(({ x, y }) => ({ x, y }));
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
  reading: Reading,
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
