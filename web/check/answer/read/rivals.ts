// What else an answer may mean. A fault stands only if none of these readings is a better answer.
import { movesApart, samePoint } from '../../../model/cells.js';
import type { Coordinates } from '../../../model/scene/view.js';
import type { Point } from '../../../model/types.js';
import { answerError } from '../errors.js';
import { priceAt } from '../rules.js';
import {
  type AnswerSetting,
  type EndName,
  type EndTest,
  endTestOf,
  type Pair,
  type RivalReading,
  type Wanted,
  type Written,
} from './written.js';

/** A program prints few lines of numbers around its list, and people paste few lists. */
const MOST_TRIED = 3;
/** Before a pair without brackets, as an arrow or a bullet: 0,0 -1,0 */
const DASH = /(?<=^|\d {0,9})-{1,3}(?=\d{1,9} ?[, ] ?\d)/gm;

const isSame = (a: unknown, b: unknown) => String(a) === String(b);
const areNeighbours = (one: Pair | EndName, other: Pair | EndName) =>
  typeof one === 'object' &&
  typeof other === 'object' &&
  movesApart({ x: one[0], y: one[1] }, { x: other[0], y: other[1] }) === 1;

/** Lines of two numbers above or below the list: a size, a count and a cost, or a mark of the end. */
function* withoutOuterLines(
  written: Written,
  lines: number[],
  wanted: Wanted,
  { maze: { width, height } }: AnswerSetting,
  isEnd: EndTest,
): Generator<RivalReading> {
  const { pairs } = written;
  const doubtOf = (place: number) =>
    answerError('answer-extra-pair', { line: lines[place], pair: String(pairs[place]).replace(',', ', ') });
  const isAt = (place: number, end: 'start' | 'goal') =>
    typeof pairs[place] === 'string' ? pairs[place] === end : isEnd(pairs[place], end);
  const cuts = Array.from({ length: Math.min(MOST_TRIED, pairs.length - 2) }, (_, count) => count + 1);
  const heads = cuts.filter(
    (cut) => lines[cut] > lines[cut - 1] && isAt(cut, 'start') && !isSame(pairs[0], pairs[cut]),
  );
  const tails = cuts
    .map((count) => pairs.length - count)
    .filter((cut) => {
      const [last, extra] = [pairs[cut - 1], pairs[cut]];
      if (lines[cut] === lines[cut - 1] || !isAt(cut - 1, 'goal') || typeof extra === 'string') return false;
      // To go on after the goal is a common slip: in a path to a neighbour, and in steps to any cell.
      if (wanted === 'steps') return Math.min(...extra) < 0 || Math.max(...extra) >= Math.min(width, height);
      return Math.max(...extra) < 0 || !(areNeighbours(last, extra) || isSame(last, extra));
    });
  const isSize = isSame(pairs[0], [width, height]) || isSame(pairs[0], [height, width]);
  if (isSize && heads[0] === 1)
    yield { written: { ...written, pairs: pairs.slice(1), assumed: [...written.assumed, 'size'] } };
  for (const from of [0, ...heads])
    for (const to of from ? [pairs.length, ...tails] : tails)
      yield { written: { ...written, pairs: pairs.slice(from, to) }, doubt: doubtOf(from ? 0 : to) };
}

/** One list ends and another begins with nothing between them, as when it is pasted twice. */
function* oneOfTwo(written: Written, isEnd: EndTest): Generator<RivalReading> {
  const { pairs } = written;
  const isAnEnd = (pair: Pair | EndName) => typeof pair === 'string' || isEnd(pair);
  const isSeam = (at: number) =>
    (!areNeighbours(pairs[at - 1], pairs[at]) && isAnEnd(pairs[at - 1]) && isAnEnd(pairs[at])) ||
    (at * 2 === pairs.length &&
      [pairs.slice(at), pairs.slice(at).reverse()].some((rest) => isSame(rest, pairs.slice(0, at))));
  // Cells near an end may be that end in another convention, so the middle is tried first.
  const seams = [pairs.length / 2].filter((at) => Number.isInteger(at) && at > 1 && isSeam(at));
  for (let at = 2; at < pairs.length - 1 && seams.length <= MOST_TRIED; at++) if (isSeam(at)) seams.push(at);
  for (const at of seams)
    for (const part of [pairs.slice(0, at), pairs.slice(at)])
      yield { written: { ...written, pairs: part }, doubt: answerError('answer-twice') };
}

/** Every line has as many pairs, and the others may be scores: (1, 0) (1, 3). */
function* oneColumn(written: Written, lines: number[]): Generator<RivalReading> {
  const width = lines.lastIndexOf(lines[0]) + 1;
  const isTable = lines.every((line, place) => (line === lines[place - 1]) === place % width > 0);
  if (!isTable || width < 2 || width > MOST_TRIED || lines.length < 2 * width) return;
  for (let column = 0; column < width; column++) {
    const pairs = written.pairs.filter((_, place) => place % width === column);
    yield { written: { ...written, pairs }, doubt: answerError('answer-columns', { line: lines[0] }) };
  }
}

/** The readings of a text other than `written`. `read` gives undefined for a text that it refuses. */
export function* rivalsOfText(
  text: string,
  written: Written,
  wanted: Wanted,
  setting: AnswerSetting,
  read: (text: string) => Written | undefined,
): Generator<RivalReading> {
  const lines = written.lines?.();
  if (!lines) {
    const [once, again, more] = text.trim().split(/\n+/, 3);
    const half = once === again && !more && read(once);
    if (half) yield { written: half, doubt: answerError('answer-twice') };
    return;
  }
  const isEnd = endTestOf(setting);
  yield* withoutOuterLines(written, lines, wanted, setting, isEnd);
  yield* oneOfTwo(written, isEnd);
  yield* oneColumn(written, lines);
  const signed = written.pairs.findIndex((pair) => typeof pair === 'object' && pair[0] < 0);
  const dashed = signed >= 0 && read(text.replace(DASH, '; '));
  if (dashed) {
    const [a, b] = written.pairs[signed] as Pair;
    yield { written: dashed, doubt: answerError('answer-dash', { line: lines[signed], pair: `${a},${b}` }) };
  }
}

/** The cells as they would be if y counted upwards, as in mathematics, or if they counted from the start. */
export function* rivalsByOrigin(
  written: Written,
  { maze, start }: AnswerSetting,
  orders: readonly Coordinates[],
): Generator<RivalReading> {
  const origins: ((written: Point, before: Point) => Point)[] = [
    ({ x, y }) => ({ x, y: maze.height - 1 - y }),
    ({ x, y }) => ({ x: x - 1, y: maze.height - y }),
    ({ x, y }) => ({ x, y: -y }),
    ({ x, y }) => ({ x: start.x + x, y: start.y + y }),
    ({ x, y }) => ({ x: start.x + x, y: start.y - y }),
    ({ x, y }, before) => ({ x: before.x + x, y: before.y + y }),
  ];
  for (const toCell of origins) {
    for (const order of written.order ? [written.order] : orders) {
      let [cell, isMoved] = [start, false];
      const pairs: Written['pairs'] = [];
      for (const pair of written.pairs) {
        if (typeof pair === 'object') {
          const point = order === 'xy' ? { x: pair[0], y: pair[1] } : { x: pair[1], y: pair[0] };
          cell = toCell(point, cell);
          isMoved ||= !samePoint(cell, point);
        }
        if (priceAt(maze, cell) === 0 || (pairs.length === 0 && movesApart(cell, start) > 1)) break;
        pairs.push(typeof pair === 'object' ? [cell.x, cell.y] : pair);
      }
      if (isMoved && pairs.length === written.pairs.length)
        yield { written: { pairs, form: 'points', assumed: [] }, doubt: answerError('answer-origin') };
    }
  }
}
