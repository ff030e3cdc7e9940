import { isAnyAngle } from '../../model/algorithms.js';
import { isInside, movesApart, samePoint } from '../../model/cells.js';
import { MAX_COUNT } from '../../model/limits.js';
import { DIAGONALS } from '../../model/options/schema.js';
import { sameScore } from '../../model/same-score.js';
import type { Maze, Point, Query } from '../../model/types.js';
import { rulesOf } from '../../session/runs.js';
import { costField } from '../../solver/pathfinder.js';
import { answerError } from './errors.js';
import { type Question, withQuestion } from './question.js';
import { readAnswer } from './read/index.js';
import { bestOf, judgeBestReading, reversed, type Tried, withStart, writtenAt } from './readings.js';
import { among, Moves, priceAt } from './rules.js';
import type { Answer, AnswerReading, CheckQuery, JudgedPath, PathFault } from './types.js';

/** Beyond this many goals, estimating the way to each costs more than it saves. */
const MOST_ESTIMATED = 16;
/** A reading with this many faults is not what was meant, however many more it has. */
const MOST_COUNTED = 10_000;

type Truth = { query: Query; isGoal: (cell: Point) => boolean; best: number; shortest: Point[] };

/** Every cell that is as near a goal as `reached`. */
function equallyNear({ maze, goals }: Question, reached: Point): Point[] {
  const gap = goals.reduce(
    (least, { x, y }) => Math.min(least, (x - reached.x) ** 2 + (y - reached.y) ** 2),
    Infinity,
  );
  const ring: Point[] = [];
  for (let x = -Math.floor(Math.sqrt(gap)); x * x <= gap; x++) {
    const y = Math.sqrt(gap - x * x);
    if (Number.isInteger(y)) ring.push({ x, y }, { x, y: -y });
  }
  return goals
    .flatMap((goal) => ring.map(({ x, y }) => ({ x: goal.x + x, y: goal.y + y })))
    .filter((cell) => isInside(maze, cell));
}

function truthOf(question: Question): Truth {
  const { maze, start, finder, trace } = question;
  const algorithm = question.goals.length > MOST_ESTIMATED ? 'dijkstra' : 'astar';
  const rules: Query = { ...rulesOf(trace.options), algorithm, start, goals: question.goals };
  const { status, cost, path } = finder.solve({ ...rules, nearest: trace.options.nearest });
  const goals = status === 'partial' ? equallyNear(question, path[path.length - 1]) : question.goals;
  return { query: { ...rules, goals }, isGoal: among(maze, goals), best: cost, shortest: path };
}

/** The first fault, and how many there are. */
function faultsOf(cells: Point[], moves: Moves, start: Point, { isGoal }: Truth) {
  let first: { index: number; fault: PathFault } | undefined;
  let count = 0;
  const note = (index: number, fault: PathFault) => {
    first ??= { index, fault };
    count++;
  };
  if (!samePoint(cells[0], start)) note(0, 'start');
  else if (priceAt(moves.maze, start) === 0) note(0, 'start-wall');
  for (const [index, fault] of moves.faultsAlong(cells)) {
    note(index, fault);
    if (count === MOST_COUNTED) break;
  }
  if (!isGoal(cells[cells.length - 1])) note(cells.length - 1, 'end');
  return { first, count };
}

/** The verdict, without what takes another search to explain. */
function tryReading(
  reading: AnswerReading,
  { moves, start }: Question,
  truth: Truth,
  isSigned: boolean,
): Tried<JudgedPath> {
  const { cells } = reading;
  const { best, shortest } = truth;
  const base = {
    ...reading,
    cost: Infinity,
    best,
    shortest,
    index: null,
    at: null,
    legalUnder: [],
    shortestUnder: [],
  };
  if (cells.length === 0) {
    const verdict = best < Infinity ? 'missed' : 'shortest';
    return { judged: { ...base, verdict }, fit: 0, isClear: verdict === 'shortest', joins: false };
  }
  const last = cells.length - 1;
  const touches = (end: number, next: number) =>
    !isSigned || last === 0 || movesApart(cells[end], cells[next]) <= 1;
  const joins =
    samePoint(cells[0], start) && truth.isGoal(cells[last]) && touches(0, 1) && touches(last, last - 1);
  const { first, count } = faultsOf(cells, moves, start, truth);
  if (first) return { judged: { ...base, ...first, verdict: 'illegal' }, fit: -count, isClear: false, joins };
  const cost = moves.costsAlong(cells)[last];
  const isClear = sameScore(cost, best);
  const judged: JudgedPath = isClear
    ? { ...base, verdict: 'shortest', cost: best }
    : { ...base, verdict: 'longer', cost };
  return { judged, fit: 0, isClear, joins };
}

/** Where a legal path first leaves every shortest one, and a shortest one that keeps with it until there. */
function parting(cells: Point[], { finder, moves }: Question, { query, best }: Truth) {
  const field = costField(finder, query);
  field.advance(MAX_COUNT);
  const remaining = (cell: Point) => field.sample({ ...cell, width: 1, height: 1 }, 1).remaining[0];
  const index = moves
    .costsAlong(cells)
    .findIndex((cost, at) => !sameScore(cost + remaining(cells[at]), best));
  const rest = finder.solve({ ...query, start: cells[index - 1] }).path;
  return { index, shortest: [...cells.slice(0, index - 1), ...rest] };
}

function explain(judged: JudgedPath, question: Question, truth: Truth): JudgedPath {
  const { moves, start, trace, finder } = question;
  const { verdict, cells, cost } = judged;
  if (verdict !== 'longer' && verdict !== 'illegal') return judged;
  const legalUnder = DIAGONALS.filter((diagonal) => {
    const other = new Moves(finder, moves.maze, { ...trace.options, diagonal });
    const { first } = faultsOf(cells, other, start, truth);
    other.dispose();
    return !first;
  });
  if (verdict === 'illegal') return { ...judged, legalUnder };
  const stricter = legalUnder.slice(0, legalUnder.indexOf(trace.options.diagonal));
  const shortestUnder = stricter.filter((diagonal) =>
    sameScore(finder.solve({ ...truth.query, diagonal }).cost, cost),
  );
  return { ...judged, ...parting(cells, question, truth), shortestUnder };
}

/** `checkPath`, with all that the page shows. */
export function judgePath(maze: Maze, answer: Answer, query: CheckQuery = {}): JudgedPath {
  return withQuestion(maze, query, (question) => {
    const { algorithm } = question.trace.options;
    if (isAnyAngle(algorithm)) throw answerError('path-at-any-angle', { algorithm });
    const written = readAnswer(answer, 'path', question);
    const truth = truthOf(question);
    const { start } = question;
    const isSigned = written.pairs.some((pair) => typeof pair === 'string');
    const tryBothWays = (reading: AnswerReading) => {
      const { cells } = reading;
      if (cells.length === 0) return tryReading(reading, question, truth, isSigned);
      const mayBeReversed = truth.isGoal(cells[0]) || samePoint(cells.at(-1), start);
      const ways = mayBeReversed && !samePoint(cells[0], start) ? [reading, reversed(reading)] : [reading];
      return bestOf(
        ways
          .map((way) => (movesApart(way.cells[0], start) === 1 ? withStart(way, start) : way))
          .map((way) => tryReading(way, question, truth, isSigned)),
      );
    };
    const judged = explain(judgeBestReading(written, question, tryBothWays), question, truth);
    return { ...judged, at: judged.index === null ? null : writtenAt(judged, judged.index) };
  });
}
