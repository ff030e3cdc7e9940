// From an answer in any of its forms to pairs of numbers.
import { notInEncoding } from '../../../lib/encodings.js';
import { MazeError } from '../../../lib/errors.js';
import { excerpt, foldWidth, withoutFence } from '../../../lib/read/source.js';
import { INVISIBLE } from '../../../lib/read/vocabulary.js';
import { quote } from '../../../lib/validate.js';
import { answerError, checkAnswerSize } from '../errors.js';
import type { Question } from '../question.js';
import type { Answer } from '../types.js';
import { readCells } from './cells.js';
import { readDrawn } from './drawn.js';
import { readMoves } from './moves.js';
import { CELL } from './notations.js';
import { fromPoints, type Pair, type Wanted, type Written } from './written.js';

/** What programs print, and people write, where there is no path. */
const NOTHING =
  /^(?:[^:=\n]{0,40}[:=])?[\s"'()[\]{}]*(?:none|null|nil|false|undefined|-1|无|無)?[\s"'()[\]{}.;]*$/i;
const NO_PATH = new RegExp(
  [
    /\bno (?:\w+ )?(?:path|route|solution|way)\b|\b(?:unreachable|impossible|unsolvable)\b|^not found/,
    /\b(?:path|route|solution|goal) (?:\w+ )?not (?:be )?(?:found|reach|exist)/,
    /(?:not|n't|unable to|failed to) (?:find|reach) (?:\w+ ){0,2}(?:path|route|solution|goal|destination)/,
    /(?:path|route|路[径徑]) ?[:=] ?(?:none|null|\[\])/,
    /[无無][解路]|不可[达達]|[无無]法到[达達]|(?:不存在|找不到|未找到|[没沒]有?).{0,6}路|路[径徑]不存在/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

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
  return { pairs, form: Array.isArray(first) ? 'numbers' : 'points', assumed: [] };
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

function readText(given: string, wanted: Wanted, question: Question): Written {
  checkAnswerSize(0, given.length);
  if (given.includes('\0')) throw notInEncoding();
  const text = withoutFence(foldWidth(given)).replace(INVISIBLE, '').replace(/\r\n?/g, '\n');
  const listed = attempt(() => readCells(text, wanted));
  const isListed = listed !== undefined && !(listed instanceof MazeError);
  // One or two cells may only name the ends, above a drawing or moves or the news that there is no path.
  if (isListed && (listed.pairs.length > 2 || !/\p{L}/u.test(text))) return listed;
  const rest = isListed ? text.replace(CELL, '') : text;
  const other = attempt(() => readDrawn(rest, question) ?? readMoves(rest, question));
  if (other && !(other instanceof MazeError)) {
    if (wanted === 'path') return other;
    if (!isListed) throw answerError('steps-need-cells');
  }
  const squeezed = text.trim().replace(/\s+/g, ' ');
  if (
    !(listed instanceof MazeError) &&
    (NO_PATH.test(squeezed) || (squeezed.length < 200 && NOTHING.test(squeezed)))
  )
    return fromPoints([]);
  if (isListed && (wanted === 'steps' || !other)) return listed;
  throw (isListed ? other : (listed ?? other)) ?? answerError('no-answer', { text: excerpt(squeezed) });
}

export function readAnswer(answer: Answer, wanted: Wanted, question: Question): Written {
  if (typeof answer === 'string') return readText(answer, wanted, question);
  if (Array.isArray(answer)) return readList(answer);
  throw answerError('bad-answer', { value: quote(answer) });
}
