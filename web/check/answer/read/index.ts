// From an answer in any of its forms to pairs of numbers.

import { notInEncoding } from '../../../formats/encodings.js';
import { excerpt, foldWidth, withoutFence } from '../../../formats/source.js';
import { INVISIBLE } from '../../../formats/text/vocabulary.js';
import { MazeError } from '../../../model/errors.js';
import { quote } from '../../../model/validate.js';
import { CELL } from '../../paths/cells.js';
import { answerError, checkAnswerSize } from '../errors.js';
import type { Answer } from '../types.js';
import { readCells } from './cells.js';
import { readDrawn } from './drawn.js';
import { NO_PATH } from './headings.js';
import { readMoves } from './moves.js';
import { rivalsOfText } from './rivals.js';
import {
  type AnswerSetting,
  endTestOf,
  fromPoints,
  type Pair,
  type Wanted,
  type Written,
} from './written.js';

/** What programs print in place of a path. */
const NOTHING =
  /^(?:[^:=\n]{0,40}[:=])?[\s"'()[\]{}]*(?:none|null|nil|false|undefined|-1|无|無)?[\s"'()[\]{}.;]*$/i;

/** With its sign, which is no move: S(0, 0). */
const NAMED_CELL = new RegExp(`(?:\\b[SEG](?: ?[:=] ?)?)?${CELL.source}`, 'g');

function readList(list: readonly unknown[]): Written {
  checkAnswerSize(list.length);
  const first = Object(list[0]);
  const keys = Array.isArray(first) ? [0, 1] : 'row' in first ? ['col', 'row'] : ['x', 'y'];
  const pairs = Array.from(list, (cell, index): Pair => {
    const [a, b] = keys.map((key) => Object(cell)[key]);
    if (Number.isInteger(a) && Number.isInteger(b) && (!Array.isArray(cell) || cell.length === 2))
      return [a, b];
    throw new MazeError('bad-point', { name: `answer[${index}]`, value: quote(cell) });
  });
  return { pairs, form: Array.isArray(first) ? 'numbers' : 'points', isTurned: 'row' in first, assumed: [] };
}

/** The result, or the MazeError to throw if no other form fits. */
function attempt(read: () => Written | undefined): Written | MazeError | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError && error.code !== 'answer-too-long') return error;
    throw error;
  }
}

const isWritten = (result: Written | MazeError | undefined): result is Written =>
  result !== undefined && !(result instanceof MazeError);

function plainText(given: string): string {
  checkAnswerSize(0, given.length);
  if (given.includes('\0')) throw notInEncoding();
  // Folded to a bare comma or point, 、 and 。 would run the numbers of 0,0、1,0 together.
  return withoutFence(
    foldWidth(given.replaceAll('、', ', ').replace(/(?<=[,，]\d{1,9})。(?=\d{1,9}[,，])/g, '; ')),
  )
    .replace(INVISIBLE, '')
    .replace(/\r\n?/g, '\n');
}

function readText(text: string, wanted: Wanted, setting: AnswerSetting): Written {
  const isEnd = endTestOf(setting);
  const listed = attempt(() => readCells(text, wanted, setting));
  // One or two cells may only name the ends, above a drawing or moves or the news that there is no path.
  const namesEnds = ({ pairs }: Written) =>
    pairs.length <= 2 &&
    pairs.every((pair) => typeof pair === 'string' || isEnd(pair)) &&
    /\p{L}/u.test(text);
  if (isWritten(listed) && !namesEnds(listed)) return listed;

  const rest = text.replace(NAMED_CELL, (cell, a, b) => (isEnd([+a, +b]) ? '' : cell));
  // Other cells may be left out only once their lists have been read, and found to be no answer.
  if (listed instanceof MazeError && rest.search(CELL) >= 0) throw listed;
  const bare = rest
    .split('\n')
    .map((line) => (line.search(CELL) < 0 ? line : ''))
    .join('\n');
  const mayBeMoves = !(
    listed instanceof MazeError &&
    (/\d ?, ?\d/.test(rest) || (text.match(CELL)?.length ?? 0) > 2)
  );
  const other = attempt(
    () => readDrawn(bare, setting) ?? (mayBeMoves ? readMoves(bare, setting) : undefined),
  );
  // The arrow between two cells is no move.
  if (isWritten(other) && !(isWritten(listed) && other.pairs.length <= 2)) {
    if (wanted === 'path') return other;
    if (!isWritten(listed)) throw answerError('steps-need-cells');
  }
  const squeezed = text.trim().replace(/\s+/g, ' ');
  const saysNone = NO_PATH.test(squeezed) || (squeezed.length < 200 && NOTHING.test(squeezed));
  if (isWritten(listed) && (wanted === 'steps' || !(saysNone || other instanceof MazeError))) return listed;
  if (saysNone) return fromPoints([]);
  throw (
    (isWritten(listed) ? other : (listed ?? other)) ?? answerError('no-answer', { text: excerpt(squeezed) })
  );
}

/** Text in, and out the cells of a list, of moves or of a drawing. Throws a MazeError for what it cannot account for. */
export function readAnswer(answer: Answer, wanted: Wanted, setting: AnswerSetting): Written {
  if (Array.isArray(answer)) return readList(answer);
  if (typeof answer !== 'string') throw answerError('bad-answer', { value: quote(answer) });
  const text = plainText(answer);
  const written = readText(text, wanted, setting);
  const reread = (other: string) => [attempt(() => readText(other, wanted, setting))].find(isWritten);
  return { ...written, rivals: () => rivalsOfText(text, written, wanted, setting, reread) };
}
