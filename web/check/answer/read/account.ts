// Accounts for every token in and beside the answer's list: it is a cell, or known to be a label, or refused.
import { lineAt } from '../../../formats/source.js';
import type { Maze } from '../../../model/types.js';
import { answerError } from '../errors.js';
import { type CellList, type Gap, innerGaps, LOST_COMMA, notACell, wordsOf } from './lists.js';
import { signReader } from './signs.js';
import { hasKind, isCaption, ofKind, type Token, upTo } from './tokens.js';
import type { EndName, EndTest, Pair, Written } from './written.js';

type Ledger = { text: string; list: CellList; maze: Maze; isEnd: EndTest };

/** Beside the first or the last cell, from the cell outwards: where one more cell would stand. */
type Edge = { gap: Gap; tokens: Token[] };

/** How many unnamed numbers each cell has, and how many more stand at the edges. */
type Counts = { numbersEach: number; spareNumbers: number };

const LOOSE_PAIR = /\d(?: {0,9}[,;\t] {0,9}| {1,9})-?\d/;
/** Two of these beside the list are another list. */
const BARE_PAIR = /(?<![\d,])\d{1,4},\d\d?(?!,?\d)/g;

const outwards = ({ gaps }: CellList) => [[...gaps[0].tokens].reverse(), gaps[gaps.length - 1].tokens];

/** Names the token with what clings to it: "(20)", not "20". */
function refuse({ text }: Ledger, gap: Gap, { at, text: token }: Token): never {
  const [before] = /[^\s,>→]*$/.exec(gap.text.slice(Math.max(0, at - 12), at)) ?? [''];
  const [after] = /^(?:,?[^\s,>→-])*/.exec(gap.text.slice(at + token.length).slice(0, 24)) ?? [''];
  throw notACell(text, gap.at + at, before + token + after);
}

function edgeOf(ledger: Ledger, gap: Gap, outward: readonly Token[], isColumn: boolean): Edge {
  const own = upTo(outward, 'break');
  const next = upTo(outward.slice(own.length + 1), 'break');
  const beyond = upTo(outward.slice(own.length + next.length + 2), 'break');
  // The column runs on to a sign, so the line before that is one of its cells.
  const isSignBeyond =
    ofKind(beyond, 'sign').length === 1 && !hasKind(beyond, 'word') && !beyond.some(isCaption);
  if (isColumn && isSignBeyond && next.length > 0 && !hasKind(next, 'sign', 'colon'))
    refuse(ledger, gap, next[0]);
  const isBare = !hasKind([...own, ...next], 'word', 'colon') && !next.some(isCaption);
  const signs = ofKind(next, 'sign').length;
  const goesOn = isBare && (signs === 1 || (signs === 0 && isColumn));
  return { gap, tokens: goesOn ? outward.slice(0, own.length + 1 + next.length) : own };
}

/** Up to a heading, or the prose that follows. A sign among words, as in "from S to E", is prose too. */
function nearPart({ tokens }: Edge): Token[] {
  const near = upTo(tokens, 'word', 'colon');
  if (tokens[near.length]?.kind !== 'word') return near;
  const sign = near.findLastIndex(({ kind }) => kind === 'sign');
  const isListed = near[sign - 1]?.kind === 'arrow' || hasKind(near.slice(sign), 'mark');
  return sign < 0 || isListed ? near : upTo(near, 'sign');
}

/** Move words are labels if they only repeat the moves that the cells make. */
function checkMoves(ledger: Ledger, tail: Edge): void {
  const inner = innerGaps(ledger.list);
  const counts = inner.map(({ tokens }) => ofKind(tokens, 'move').length);
  const crowded = inner[counts.findIndex((count) => count > 1)];
  if (crowded) refuse(ledger, crowded, ofKind(crowded.tokens, 'move')[1]);
  const trailing = ofKind(nearPart(tail), 'move');
  const isArrival = trailing.length === 1 && counts[0] === 0 && (counts.length === 1 || counts.at(-1) === 1);
  if (trailing.length > 0 && !isArrival) refuse(ledger, tail.gap, trailing[0]);
}

/** Numbers without a name are scores or a count of steps if every cell has as many. Returns how many. */
function checkNumbers(ledger: Ledger): number {
  const { list } = ledger;
  const inner = innerGaps(list);
  const numbersIn = ({ tokens }: Gap) => ofKind(tokens, 'number');
  const beside = outwards(list).flatMap((tokens) => ofKind(upTo(tokens, 'break'), 'number')).length;
  const each = inner.reduce(
    (least, gap) => Math.min(least, numbersIn(gap).length),
    inner.length > 0 ? beside : 0,
  );
  for (const gap of inner) {
    const numbers = numbersIn(gap);
    const isCell = numbers.length > 1 && !hasKind(gap.tokens, 'break') && LOOSE_PAIR.test(gap.text);
    if (numbers.length > each || isCell) refuse(ledger, gap, numbers[0]);
    const ordinals = ofKind(gap.tokens, 'ordinal');
    // A step has a number, and no cell.
    if (ordinals.length > 1 + ofKind(gap.tokens, 'sign').length) refuse(ledger, gap, ordinals[0]);
  }
  return each;
}

/** Whether "20" may be (2, 0) without its comma, and is not the number of cells or moves. */
function mayBeCell({ text }: Token, { maze, list }: Ledger): boolean {
  if (Math.abs(list.pairs.length - 0.5 - Number(text)) < 1 || text.length > 10) return false;
  const splits = text.includes('.')
    ? [text.split('.')]
    : [...text].slice(1).map((_, at) => [text.slice(0, at + 1), text.slice(at + 1)]);
  const [short, long] = [maze.width, maze.height].sort((a, b) => a - b);
  return splits.some(([a, b]) => Math.min(+a, +b) < short && Math.max(+a, +b) < long);
}

/** A total or a remark may stand beside a list that has reached an end. Elsewhere it may be the rest of the list. */
function checkEdge(
  ledger: Ledger,
  edge: Edge,
  outermost: Pair | EndName,
  { numbersEach, spareNumbers }: Counts,
): void {
  const { list, text, isEnd } = ledger;
  const isTail = edge.gap !== list.gaps[0];
  const opposite = list.pairs[isTail ? 0 : list.pairs.length - 1];
  const isWhole =
    typeof outermost === 'string' ||
    (isEnd(outermost, undefined, opposite) && (!isTail || list.pairs.length > 1));
  // A line of words beside a column of cells is a title or a total, unless it holds what is left of a cell.
  const line =
    (isTail ? /\n.*/ : /.*\n.*$/).exec(isTail ? edge.gap.text : edge.gap.text.slice(-200))?.[0] ?? '';
  const lost =
    innerGaps(list).every(({ tokens }) => hasKind(tokens, 'break')) && !isWhole && LOST_COMMA.exec(line);
  if (lost) throw notACell(text, edge.gap.at + edge.gap.text.indexOf(lost[0]), lost[0]);
  const closer = edge.tokens.findIndex((token) => token.text === (isTail ? ']' : '['));
  const inside = closer < 0 ? edge.tokens : edge.tokens.slice(0, closer);
  const near = upTo(inside, 'word', 'colon');

  const [, second] = edge.gap.text.slice(0, 2000).matchAll(BARE_PAIR);
  if (second) throw notACell(text, edge.gap.at + second.index, second[0]);

  const [elision] = ofKind(near, 'elision');
  const elided =
    elision && (isTail || !isWhole) ? elision.at : isTail ? edge.gap.text.search(/\.\.\. \d+ more/) : -1;
  if (elided >= 0) throw answerError('answer-elided', { line: lineAt(text, edge.gap.at + elided) });

  // A number after a word, as in "Sheet 12", belongs to that word.
  const numbers = ofKind(
    !isTail && inside[near.length]?.kind === 'word' ? near.slice(0, -1) : near,
    'number',
  );
  if (typeof outermost === 'string') {
    const between = ofKind(upTo(near, 'sign'), 'number');
    if (between.length > numbersEach) refuse(ledger, edge.gap, between[0]);
  } else if (spareNumbers > 0 && numbers.length > 0) {
    const isCell =
      Math.min(spareNumbers, numbers.length) > 1 || numbers.some((number) => mayBeCell(number, ledger));
    if (!isWhole || isCell) refuse(ledger, edge.gap, numbers[isTail ? 0 : numbers.length - 1]);
  }
  if (isTail) checkTail(ledger, edge, inside, isWhole);
}

/** `inside` is the part of the edge within the list's brackets. */
function checkTail(ledger: Ledger, edge: Edge, inside: Token[], isWhole: boolean): void {
  const { list } = ledger;
  const near = upTo(inside, 'word', 'colon');
  const word = inside[near.length]?.kind === 'word' && inside[near.length];
  const label = wordsOf(upTo(list.gaps[list.gaps.length - 2].tokens, 'break'));
  const isLabel = list.pairs.length > 1 && wordsOf(inside) === label;
  if (word && !isLabel && (!isWhole || near.at(-1)?.kind === 'arrow')) refuse(ledger, edge.gap, word);
  if (isWhole || inside.length < edge.tokens.length) return;
  const { tokens } = edge.gap;
  const below = upTo(tokens.slice(upTo(tokens, 'break').length + 1), 'break');
  const [rest] = [
    ...ofKind(near, 'arrow').slice(1),
    ...ofKind(upTo(near, 'break'), 'ordinal'),
    ...ofKind(below, 'ordinal').slice(1),
    ...below.slice(0, 3).filter((token) => /^[([]$/.test(token.text)),
    ...below.slice(0, 1).filter((token) => token.kind === 'number' && mayBeCell(token, ledger)),
  ];
  if (rest) refuse(ledger, edge.gap, rest);
}

/** A column of parents or neighbours, with no header to say so, repeats earlier cells in a pattern. */
function checkColumns({ list: { pairs, gaps }, text }: Ledger): void {
  const seen = new Set<number>();
  const repeats = pairs.map(([a, b]) => seen.size === seen.add(a * 2 ** 20 + b).size);
  if (!repeats.includes(true)) return;
  const rows: number[][] = [];
  for (const place of pairs.keys()) {
    if (place === 0 || hasKind(gaps[place].tokens, 'break', 'ordinal')) rows.push([]);
    rows[rows.length - 1].push(place);
  }
  const wide = rows.slice(1).filter((row) => row.length > 1);
  const least = gaps.slice(1, -1).some(({ tokens }) => hasKind(tokens, 'ordinal', 'number')) ? 1 : 2;
  const inRows = wide.length >= least && wide.every((row) => row.some((place) => repeats[place]));
  const alternates = (from: number) =>
    pairs.length > from + 2 &&
    repeats.every((repeat, place) => repeat || place < from || (place - from) % 2 === 1);
  if (inRows || alternates(2) || alternates(3)) {
    const { at, text: between } = gaps[repeats.indexOf(true)];
    throw answerError('answer-columns', { line: lineAt(text, at + between.length) });
  }
}

/** The list's cells, with the signs among them. */
export function accountFor(ledger: Ledger): Written['pairs'] {
  const { list, text } = ledger;
  const { pairs, gaps } = list;
  const inner = innerGaps(list);
  const elided = inner.find(({ tokens }) => hasKind(tokens, 'elision'));
  if (elided)
    throw answerError('answer-elided', {
      line: lineAt(text, elided.at + ofKind(elided.tokens, 'elision')[0].at),
    });
  checkColumns(ledger);

  const isColumn = inner.every(({ tokens }) => hasKind(tokens, 'break'));
  const [head, tail] = outwards(list).map((tokens, side) =>
    edgeOf(ledger, gaps[side * pairs.length], tokens, isColumn),
  );
  checkMoves(ledger, tail);
  const numbersEach = checkNumbers(ledger);

  const endsIn = signReader(text, list, ledger.isEnd);
  const cells: Written['pairs'] = [...endsIn(0, nearPart(head).reverse()), pairs[0]];
  for (let place = 1; place < pairs.length; place++)
    cells.push(...endsIn(place, gaps[place].tokens), pairs[place]);
  // A caption after the last cell belongs to the next list.
  cells.push(
    ...endsIn(
      pairs.length,
      nearPart(tail).filter((token) => !isCaption(token)),
    ),
  );

  const spareNumbers = [head, tail].flatMap((edge) => ofKind(nearPart(edge), 'number')).length - numbersEach;
  checkEdge(ledger, head, cells[0], { numbersEach, spareNumbers });
  checkEdge(ledger, tail, cells[cells.length - 1], { numbersEach, spareNumbers });
  return cells;
}
