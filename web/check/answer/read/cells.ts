// Finds the list of cells in a text, among titles, scores and other lists.
import { excerpt, lineAt } from '../../../lib/read/source.js';
import { answerError, checkAnswerSize } from '../errors.js';
import { CELL, toUsualNotation } from './notations.js';
import type { Pair, Wanted, Written } from './written.js';

/** Cells under one heading. `heading` is its letters alone; `run` counts the cells since it was last repeated. */
type List = { heading: string; at: number; pairs: Pair[]; run: number };

const HEADINGS: Record<Wanted, RegExp> = {
  path: /path|route|solution|路[径徑线線]/,
  steps:
    /order|steps|visited|expan|explored|closed|taken|popped|[顺順]序|步[骤驟]|[扩擴]展|[访訪][问問]|[关關][闭閉]/,
};
const ENDS = /(?:start|source|begin|goal|end|target|destination|[起终終][点點]|目[标標]|[入出]口)$/;
/** A list that names the goal in place of its cell: "(2, 0) → E", or "E ← (2, 0)". */
const GOAL_LAST = /\) ?(?:-*>|[→,]) ?(?:[EG]|[Gg]oal|[Ee]nd|[终終][点點])\.?$/;
const GOAL_FIRST = /^(?:[EG]|[Gg]oal|[Ee]nd|[终終][点點]) ?(?:-*>|<-+|[→←,]) ?\(/;
const WAYPOINTS = /(?:waypoints|corners|拐[点點]|[转轉]折[点點])(?:xy|rowcol(?:umn)?)?$/;

/** What may stand between the cells of one list: scores, a class's name, and joining words. */
const SCORE = /(?<![a-z])["']?(?:[fgh](?:\(n\))?|cost)["']? ?[:=] ?-?[\d.]+/gi;
const FILLER =
  /\b[a-z_][\w.]{0,40}\(?$|\b(?:to|then|and|up|down|left|right|north|south|east|west|[udlrnsew])\b|然[后後]|[到再]|向?[上下左右]/gi;

/** The remains of a cell that is mistyped or cut short. */
const BROKEN_CELL = new RegExp(
  [
    /[([{] ?-?\d+(?: ?[,.;]| +-?\d)[^()[\]{}\n]{0,20}[)\]}]?/, // It begins well: (2.0), (2, 0, 4) or (2,
    /[([{]?[^\s,()[\]{}]{0,12} ?, ?-?\d+ ?[)\]}]/, // It ends well: (NaN, 0)
    /\(\d\d+\)(?= ?[,-])/, // It has lost its comma: (20)
  ]
    .map(({ source }) => source)
    .join('|'),
);
const LOOSE_PAIR = /-?\d{1,9}(?: {0,9}[,;\t] {0,9}| {1,9})-?\d{1,9}(?![.)]\s)/;
const LOOSE_LINE = /(?<=\n) {0,40}-?\d{1,9}[,; \t]{1,9}-?\d[-\d.,; \t]{0,40}(?=\n)/;
const LONE_NUMBER = /(?<=\n) {0,40}-?\d[-\d.,; \t]{0,40}(?=\n)/;
const NAMED_NUMBER = /(?<![a-z])["']?(?:x|y|row|col|column)["']? ?[:=] ?\S{1,12}/i;

const namesAnEnd = ({ heading, pairs }: List) => pairs.length === 1 && ENDS.test(heading);

function checkGap(text: string, from: number, to: number, isInner: boolean, isBare?: boolean): void {
  const gap = text.slice(from, to).replace(SCORE, (score) => ' '.repeat(score.length));
  const line = (index: number) => lineAt(text, from + index);
  const elided = isInner
    ? gap.search(/\.\.\.|…/)
    : from > 0
      ? gap.search(/^[ ,>→-]*(?:\.\.\.|…)|\.\.\. \d+ more/)
      : -1;
  if (elided >= 0) throw answerError('answer-elided', { line: line(elided) });
  // A table may hold scores beside each cell, but elsewhere loose numbers are a cell that lost something.
  const loose = [
    from > 0 && LOOSE_LINE,
    isInner && !gap.includes('\n') && LOOSE_PAIR,
    isInner && isBare && LONE_NUMBER,
  ];
  const broken = [BROKEN_CELL, NAMED_NUMBER, ...loose]
    .map((pattern) => (pattern ? pattern.exec(gap) : null))
    .find(Boolean);
  if (broken)
    throw answerError('bad-answer-cell', { line: line(broken.index), text: excerpt(broken[0].trim()) });
}

function findLists(text: string, isBare?: boolean): List[] {
  const lists: List[] = [];
  let [end, count] = [0, 0];
  for (const { 0: cell, 1: a, 2: b, index } of text.matchAll(CELL)) {
    checkAnswerSize(++count);
    const gap = text.slice(end, index);
    if (/[^\s,>-]/.test(gap)) checkGap(text, end, index, end > 0, isBare);
    const words = gap.replace(SCORE, '').replace(/\b[A-Za-z_][\w.]{0,40}[({]$/, '');
    const letters = (source: string) => source.replace(/\P{L}/gu, '').toLowerCase();
    const heading = letters(words.replace(FILLER, '')) && letters(words);
    const list = lists.at(-1);
    const pair = [Number(a) || 0, Number(b) || 0] as const;
    const endsList = list && (namesAnEnd(list) ? gap.includes('\n') : list.run > 1 && /\][\s,]*\[/.test(gap));
    // "Step 1: … Step 2: …" is one list, and "Path: … Path: …" is two.
    if (list && !endsList && (heading === '' || (list.run === 1 && list.heading.endsWith(heading)))) {
      list.pairs.push(pair);
      list.run = heading === '' ? list.run + 1 : 1;
    } else lists.push({ heading: letters(words), at: index, pairs: [pair], run: 1 });
    end = index + cell.length;
  }
  if (count > 0) checkGap(`${text}\n`, end, text.length + 1, false, isBare);
  return lists;
}

function chooseList(lists: List[], wanted: Wanted, text: string): List {
  if (lists.length === 1) return lists[0];
  const rest = lists.filter((list) => !namesAnEnd(list));
  // In "Start (0, 0) → (1, 0) → goal (2, 0)" the ends belong to the list, unless it has them already.
  const isOneList = lists
    .slice(1)
    .every(({ heading }, before) => (heading ? heading.replace(ENDS, '') === '' : namesAnEnd(lists[before])));
  if (isOneList) {
    const listed = new Set(rest.flatMap(({ pairs }) => pairs.map(String)));
    const parts = lists.filter((list) => !namesAnEnd(list) || !listed.has(String(list.pairs[0])));
    return { ...parts[0], pairs: parts.flatMap(({ pairs }) => pairs) };
  }
  const headed = rest.filter(({ heading }) => HEADINGS[wanted].test(heading));
  if (headed.length === 1 || rest.length === 1) return headed[0] ?? rest[0];
  const [first, second] = rest.length > 1 ? rest : lists;
  throw answerError('two-answers', { first: lineAt(text, first.at), line: lineAt(text, second.at) });
}

/** Every cell of the straight and diagonal legs. Any other leg stays a jump. */
function joinWaypoints(waypoints: Pair[]): Pair[] {
  const pairs = waypoints.slice(0, 1);
  for (const [toA, toB] of waypoints.slice(1)) {
    const [a, b] = pairs[pairs.length - 1];
    const [across, down] = [Math.abs(toA - a), Math.abs(toB - b)];
    const length = across === down || across * down === 0 ? Math.max(across, down) : 1;
    checkAnswerSize(pairs.length + length);
    for (let step = 1; step < length; step++)
      pairs.push([a + step * Math.sign(toA - a), b + step * Math.sign(toB - b)]);
    pairs.push([toA, toB]);
  }
  return pairs;
}

/** Undefined if the text has no cells. */
export function readCells(given: string, wanted: Wanted): Written | undefined {
  const { text: usual, isBare, ...naming } = toUsualNotation(given);
  // The cells in "Path from (0, 0) to (4, 4):" belong to the heading.
  const text = usual.replace(
    /(?:\bfrom|[从從]) ?\([^()\n]{3,24}\) ?(?:to|到) ?\([^()\n]{3,24}\)(?=[^()\n]{0,40}:)/gi,
    '',
  );
  const lists = findLists(text, isBare);
  if (lists.length === 0) return undefined;
  const { heading, pairs } = chooseList(lists, wanted, text);
  const isSkipping = pairs.length < lists.reduce((sum, list) => sum + list.pairs.length, 0);
  const written: Written = { ...naming, pairs, form: 'numbers', assumed: isSkipping ? ['skipped'] : [] };
  if (GOAL_LAST.test(text.trim())) written.goal = 'last';
  else if (GOAL_FIRST.test(text.trim())) written.goal = 'first';
  if (wanted === 'steps' || !WAYPOINTS.test(heading)) return written;
  return { ...written, pairs: joinWaypoints(pairs), assumed: [...written.assumed, 'waypoints'] };
}
