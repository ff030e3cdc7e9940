// Chooses the answer among the lists of cells in a text. Every other list must be known to be something else.

import { lineAt } from '../../../formats/source.js';
import { cellsOfLeg, movesOfLeg } from '../../paths/cells.js';
import { answerError, checkAnswerSize } from '../errors.js';
import { accountFor } from './account.js';
import { NO_PATH, SUBJECTS } from './headings.js';
import { type CellList, findLists, notACell } from './lists.js';
import { toUsualNotation } from './notations.js';
import { hasKind, isCaption, ofKind } from './tokens.js';
import {
  type AnswerSetting,
  type EndTest,
  endTestOf,
  type Pair,
  type Wanted,
  type Written,
} from './written.js';

const WAYPOINTS = /(?:waypoints|corners|拐[点點]|[转轉]折[点點])(?:xy|rowcol(?:umn)?)?$/i;
const FROM = /(?:\bfrom|\bbetween|[从從])(?: \w{1,6})? ?$/i;
const PATH_HEADING = new RegExp(`(?:${SUBJECTS.path.source}) ?:(?! ?\\d)`, 'i');

const same = (a?: Pair, b?: Pair) => String(a) === String(b);
/** "The path from (0, 0) to (3, 1)" */
const isFromTo = ({ pairs, heading }: CellList) => pairs.length <= 2 && FROM.test(heading);

/** Whether it may do no more than name the ends. */
const mayBeMention = (list: CellList, isEnd: EndTest) =>
  isFromTo(list) || (list.pairs.length <= 2 && list.pairs.every((pair) => isEnd(pair)));

function notOneList(text: string, one: CellList, other: CellList): Error {
  const [first, second] = one.gaps[0].at < other.gaps[0].at ? [one, other] : [other, one];
  const [gap] = second.gaps;
  const words = ofKind(gap.tokens, 'word');
  if (words.length > 0 && !second.subject && !hasKind(gap.tokens, 'break', 'colon'))
    return notACell(text, gap.at, gap.text.slice(words[0].at).replace(/[\s,>→-]{1,9}$/, ''));
  const lineOf = ({ gaps: [{ at, text: between }] }: CellList) => lineAt(text, at + between.length);
  return answerError('two-answers', { first: lineOf(first), line: lineOf(second) });
}

/** The lists that are likeliest to be the answer. More than one is a question. */
function candidatesOf(lists: CellList[], wanted: Wanted, isEnd: EndTest): CellList[] {
  const full = lists.filter((list) => !mayBeMention(list, isEnd));
  const short = lists.filter((list) => mayBeMention(list, isEnd) && !isFromTo(list));
  const tiers = [
    full.filter(({ subject }) => subject === wanted),
    full.filter(({ subject }) => !subject),
    short.filter(({ subject }) => subject === wanted),
    full.filter(({ subject }) => subject !== 'aside'),
    short.filter(({ subject, gaps }) => subject !== 'aside' && !gaps[0].tokens.some(isCaption)),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

/** Whether leaving a list out cannot change the answer. */
function isBeside(list: CellList, answer: CellList, isEnd: EndTest): boolean {
  const [first, last] = [answer.pairs[0], answer.pairs[answer.pairs.length - 1]];
  const [gap] = list.gaps;
  if (mayBeMention(list, isEnd)) {
    const isAbove = gap.at < answer.gaps[0].at;
    const hasHeading = hasKind(gap.tokens, 'word', 'sign');
    const namesBoth =
      list.pairs.length === 2 && isEnd(list.pairs[0], 'start') && isEnd(list.pairs[1], 'goal');
    if (namesBoth || list.pairs.every((pair) => same(pair, first) || same(pair, last))) return true;
    if (
      isAbove &&
      list.pairs.length === 1 &&
      hasHeading &&
      (isEnd(first, 'start') || isEnd(list.pairs[0], 'start'))
    )
      return true;
    // "Goal: (3, 1)" beside an answer that has gone astray.
    if (gap.tokens.some(isCaption)) return true;
  }
  if (list.subject) return true;
  const isWhole = isEnd(first) && isEnd(last) && answer.pairs.length > 1;
  return (
    isWhole && answer.subject !== undefined && hasKind(gap.tokens, 'colon') && hasKind(gap.tokens, 'word')
  );
}

/** Every cell of the straight and diagonal legs. Any other leg stays a jump. */
function joinWaypoints(waypoints: Pair[]): Pair[] {
  const pairs = waypoints.slice(0, 1);
  for (const [x, y] of waypoints.slice(1)) {
    const [a, b] = pairs[pairs.length - 1];
    const [from, to] = [
      { x: a, y: b },
      { x, y },
    ];
    checkAnswerSize(pairs.length + movesOfLeg(from, to));
    for (const cell of cellsOfLeg(from, to)) pairs.push([cell.x, cell.y]);
  }
  return pairs;
}

/** A sign counts as on the line of the cell before it. */
function linesOf(text: string, { pairs, gaps }: CellList, signed: Written['pairs']): number[] {
  let [line, place] = [lineAt(text, gaps[0].at), 0];
  return signed.map((pair) => {
    if (pair === pairs[place]) line += gaps[place++].text.split('\n').length - 1;
    return line;
  });
}

/** Undefined if the text has no list that may be the answer. */
export function readCells(given: string, wanted: Wanted, setting: AnswerSetting): Written | undefined {
  const { text, isSkipping, ...naming } = toUsualNotation(given, wanted);
  const isEnd = endTestOf(setting);
  const lists = findLists(text, isEnd);
  // "The path from (0, 0) to (3, 1) is …" is one heading.
  lists.forEach((list, place) => {
    if (place > 0 && !list.subject && isFromTo(lists[place - 1])) list.subject = lists[place - 1].subject;
  });
  const [list, rival] = candidatesOf(lists, wanted, isEnd);
  if (!list) return undefined;
  const others = lists.filter((each) => each !== list);
  const stray = rival ?? others.find((other) => !isBeside(other, list, isEnd));
  if (stray) throw notOneList(text, list, stray);
  // The cells that were visited are not the path, where the text has that in another form.
  if (wanted === 'path' && list.subject === 'steps') {
    const around = `${list.gaps[0].text.slice(0, -list.heading.length)} ${list.gaps[list.pairs.length].text}`;
    if (PATH_HEADING.test(around) || NO_PATH.test(around)) return undefined;
  }

  const pairs = accountFor({ text, list, maze: setting.maze, isEnd });
  const skips = isSkipping || others.some((other) => !isFromTo(other));
  const written: Written = { ...naming, pairs, form: 'numbers', assumed: skips ? ['skipped'] : [] };
  if (wanted === 'steps' || !WAYPOINTS.test(list.heading.replace(/\P{L}/gu, '')))
    return { ...written, lines: () => linesOf(text, list, pairs) };
  if (pairs.length > list.pairs.length)
    throw answerError('answer-elided', { line: lineAt(text, list.gaps[1].at) });
  return { ...written, pairs: joinWaypoints(list.pairs), assumed: [...written.assumed, 'waypoints'] };
}
