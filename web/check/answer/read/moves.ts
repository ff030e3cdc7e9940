// Moves from the start: R R D, RRD, R2 D, up left, N NE, 右→下, →→↓.

import { excerpt } from '../../../formats/source.js';
import { samePoint } from '../../../model/cells.js';
import type { Point } from '../../../model/types.js';
import { alphabetOf, asLetters, cellsAlong, stepOfLetters, unslanted } from '../../paths/moves.js';
import { answerError, checkAnswerSize } from '../errors.js';
import { type AnswerSetting, fromPoints, type Written } from './written.js';

type Stray = { line: number; text: string };
type Word = Stray & { letters: string; count: number; isOneMove?: boolean };

function isDiagonal(letters: string): boolean {
  const alphabet = letters.length === 2 && alphabetOf(letters);
  return alphabet ? (alphabet.indexOf(letters[0]) + alphabet.indexOf(letters[1])) % 2 === 1 : false;
}

/** The moves in what stands between two separators; none if it is anything else. */
function wordsOf(field: string, line: number): Word[] {
  const spelled = asLetters(field);
  const word = (letters: string, count = 1) => ({ letters, count, line, text: field });
  if (/^[→↓←↑↘↙↖↗]+$/.test(spelled))
    return [...spelled].map((arrow) => ({ ...word(unslanted(arrow)), isOneMove: true }));
  const letters = spelled.replace(/[\d×*x]/g, '');
  if (letters === '' || !alphabetOf(letters)) return [];
  if (letters === spelled) return [word(letters)];
  const counted = /^\d/.test(spelled)
    ? /(?<count>\d+)[×*x]?(?<letters>[^\d×*x]+)/gy
    : /(?<letters>[^\d×*x]+)(?:[×*x]?(?<count>\d+))?/gy;
  const parts = [...spelled.matchAll(counted)];
  const words = parts.map(({ groups }) => word(groups?.letters ?? '', Number(groups?.count ?? 1)));
  // In RRD2, nothing says how much the count repeats.
  const isClear = words.every(
    (each) => each.count === 1 || each.letters.length === 1 || isDiagonal(each.letters),
  );
  return isClear && parts.map(([part]) => part).join('') === spelled ? words : [];
}

/** "Step 2:" and "cost: 4" may stand among the moves. */
const LABELS =
  /\b(?:step|move) ?\d{1,7} ?:|第 ?\d{1,7} ?步:?|(?<!\S)\d{1,7}:|\b(?:cost|length) ?[:=] ?[\d.]+/gi;

function fieldsOf(part: string, arrowJoins: boolean): string[] {
  const text = part
    .toLowerCase()
    .replace(/\b(?:directions?|dir|move|action)\.(?=[a-z])|(?<!\S)\d{1,7}[.)](?!\d)|\.\s{0,80}$/g, ' ')
    .replace(/\b(?:go|move|then|and|steps?|cells?)\b|然[后後]|[向往再]/g, ' ')
    .replace(/^\s*(?:path|route|moves|路[径徑线線])|\(\d+ *(?:moves|步)?\)\s*$/g, '')
    .replace(/移[动動]|[走步格]/g, '')
    .replace(/\b(up|down|north|south)[-_](left|right|east|west)\b(?![-_][a-z])/g, '$1$2')
    .replace(/(?<=[^\d\s,;]) ?[×*x]? ?(\d{1,7})(?![^\s,;])/g, '$1');
  return text.split(arrowJoins ? /[\s,;|"'()[\]{}=>→⇒-]+/ : /[\s,;|"'()[\]{}]+/).filter(Boolean);
}

/** The moves, and the lone words on the lines around them. Undefined if no line is moves. */
function findWords(text: string): { words: Word[]; unread: Stray[] } | undefined {
  const read = text.split('\n').map((line, index) => {
    const parts = line.replace(LABELS, ' ').split(/:|=(?!>)/);
    const [body, headings] = [parts[parts.length - 1], parts.slice(1, -1)];
    const fields = fieldsOf(body, !/^[\s,;"'[\]→↓←↑↘↙↖↗➡⮕⬇⬅⬆]*$/.test(body));
    checkAnswerSize(fields.length);
    const words = fields.map((field) => wordsOf(field, index + 1));
    const strays = fields.filter((_, place) => words[place].length === 0);
    // A title may hold a word like "right", and a line of moves a slip of the pen.
    const isMoves = fields.length > 0 && (strays.length * 2 <= fields.length || words[0].length > 0);
    // In "First: R R, then: D R", what stands before the last colon is no heading.
    const isCut = headings.some((part) => wordsOf(fieldsOf(part, true)[0] ?? '', 0).length > 0);
    if (isCut) throw answerError('two-answers', { first: index + 1, line: index + 1 });
    const unread =
      !isMoves && fields.length === 1 && parts.length === 1 ? [{ line: index + 1, text: fields[0] }] : [];
    return { words: words.flat(), strays, isMoves, isHeaded: parts.length > 1, unread };
  });
  const [first, last] = [
    read.findIndex(({ isMoves }) => isMoves),
    read.findLastIndex(({ isMoves }) => isMoves),
  ];
  if (first < 0) return undefined;
  const body = read.slice(first, last + 1);
  body.forEach(({ strays }, index) => {
    if (strays.length > 0)
      throw answerError('bad-answer-move', { line: first + index + 1, text: excerpt(strays[0]) });
  });
  const [one, other] = body.filter(
    ({ words, isHeaded }) => isHeaded && words.flatMap(({ letters }) => [...letters]).length > 2,
  );
  if (other) throw answerError('two-answers', { first: one.words[0].line, line: other.words[0].line });
  return { words: body.flatMap(({ words }) => words), unread: read.flatMap(({ unread }) => unread) };
}

export function readMoves(text: string, { start, goals, moves }: AnswerSetting): Written | undefined {
  const { words, unread } = findWords(text) ?? {};
  if (!words || !unread) return undefined;
  // An answer keeps to one alphabet, so WASD is never taken for one of them.
  const alphabet = alphabetOf(words[0].letters) ?? '';
  const stranger = words.find(({ letters }) => alphabetOf(letters) !== alphabet);
  if (stranger) throw answerError('bad-answer-move', { line: stranger.line, text: excerpt(stranger.text) });
  // DR is a diagonal in "R DR D", but two moves in "RRD DR". Alone, it is whichever the rules allow.
  const hasDiagonals =
    words.every(({ letters }) => letters.length === 1 || isDiagonal(letters)) &&
    (words.length > 1 || moves.hasDiagonals);
  const steps: Point[] = [];
  for (const { letters, count, isOneMove } of words) {
    const once = (hasDiagonals || isOneMove ? [letters] : [...letters]).map(stepOfLetters);
    checkAnswerSize(1 + steps.length + count * once.length);
    for (let round = 0; round < count; round++) for (const step of once) steps.push(step);
  }
  const cells = cellsAlong(start, steps);
  // Where the moves miss the goal, a line such as "DQR" is mistyped moves and no title.
  const mistyped = unread.find(
    (stray) => [...stray.text].filter((one) => alphabet.includes(one)).length * 2 >= stray.text.length,
  );
  if (mistyped && !goals.some((goal) => samePoint(goal, cells[cells.length - 1])))
    throw answerError('bad-answer-move', { line: mistyped.line, text: excerpt(mistyped.text) });
  return fromPoints(cells, 'moves');
}
