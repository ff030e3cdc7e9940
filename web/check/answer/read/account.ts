// Accounts for every token in and beside the answer's list: it is a cell, or known to be a label, or refused.
import { excerpt, lineAt } from '../../../lib/read/source.js';
import type { Maze } from '../../../lib/types.js';
import { answerError } from '../errors.js';
import { type CellList, type Gap, notACell, wordsOf } from './lists.js';
import { endNamedBy, hasKind, isCaption, ofKind, type Token, upTo } from './tokens.js';
import type { EndName, EndTest, Pair, Written } from './written.js';

export type Ledger = { text: string; list: CellList; maze: Maze; isEnd: EndTest };

/** Beside the first or the last cell, from the cell outwards: where one more cell would stand. */
type Edge = { gap: Gap; tokens: Token[] };

const LOOSE_PAIR = /\d(?: {0,9}[,;\t] {0,9}| {1,9})-?\d/;
/** Two of these beside the list are another list. */
const BARE_PAIR = /(?<![\d,])\d{1,4},\d\d?(?!,?\d)/g;
const SEPARATORS = ['break', 'arrow', 'mark'] as const;

const innerGaps = ({ gaps }: CellList) => gaps.slice(1, -1);
const outwards = ({ gaps }: CellList) => [[...gaps[0].tokens].reverse(), gaps[gaps.length - 1].tokens];

/** Names the token with what clings to it: "(20)", not "20". */
function refuse({ text }: Ledger, gap: Gap, { at, text: token }: Token): never {
  const [before] = /[^\s,>→]*$/.exec(gap.text.slice(Math.max(0, at - 12), at)) ?? [''];
  const [after] = /^(?:,?[^\s,>→-])*/.exec(gap.text.slice(at + token.length).slice(0, 24)) ?? [''];
  throw notACell(text, gap.at + at, before + token + after);
}

function edgeOf(gap: Gap, outward: readonly Token[], isColumn: boolean): Edge {
  const own = upTo(outward, 'break');
  const next = upTo(outward.slice(own.length + 1), 'break');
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

/** S and E may be south and east, as in "(0, 0) E (1, 0) S (1, 1)". Then each move has such a word. */
function hasCompass(list: CellList): boolean {
  const inner = innerGaps(list);
  const isMove = ({ kind, text }: Token) => kind === 'move' || /^[se]$/i.test(text);
  return (
    inner.filter(({ tokens }) => tokens.some(isMove)).length >= Math.max(1, inner.length - 1) &&
    inner.length > 1
  );
}

/** The ends that the signs in a gap stand for. A sign that clings to a cell is that cell's name. */
function signsIn(ledger: Ledger, place: number, counted: readonly Token[], clings: Clinging): EndName[] {
  const { list, isEnd } = ledger;
  const gap = list.gaps[place];
  const signs = ofKind(counted, 'sign');
  if (signs.length > 4) refuse(ledger, gap, signs[4]);
  return signs.flatMap((sign) => {
    const end = endNamedBy(sign);
    const [before, after] = [gap.text.slice(0, sign.at), gap.text.slice(sign.at + sign.text.length)];
    const named = [
      !isCaption(sign) &&
        (clings(before) || (/^ *\($/.test(before) && after[0] === ')')) &&
        list.pairs[place - 1],
      (isCaption(sign) || clings(after) || /^\) *$/.test(after)) && list.pairs[place],
    ].filter(Boolean) as Pair[];
    if (named.length === 0) return [end];
    if (named.some((pair) => isEnd(pair, end))) return [];
    // The start may be left out in any case, and "From S to E:" is a heading.
    if (place === 0 && (end === 'start' || isCaption(sign))) return [];
    const values = {
      line: lineAt(ledger.text, gap.at + sign.at),
      text: excerpt(sign.text),
      cell: named[0].join(', '),
    };
    throw answerError('answer-sign', values);
  });
}

/** Whether this is less than what parts the list's cells. */
type Clinging = (between: string) => boolean;

function clingingOf(list: CellList): Clinging {
  const inner = innerGaps(list);
  if (inner.some(({ tokens }) => hasKind(tokens, ...SEPARATORS)))
    return (between) => /^[ \t]*$/.test(between);
  return (between) => between === '' && inner.some(({ text }) => text !== '');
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
function checkEdge(ledger: Ledger, edge: Edge, outermost: Pair | EndName, spareNumbers: number): void {
  const { list, text, isEnd } = ledger;
  const isTail = edge.gap !== list.gaps[0];
  const isWhole = typeof outermost === 'string' || (isEnd(outermost) && (!isTail || list.pairs.length > 1));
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
  if (spareNumbers > 0 && numbers.length > 0 && typeof outermost !== 'string') {
    const isCell =
      Math.min(spareNumbers, numbers.length) > 1 || numbers.some((number) => mayBeCell(number, ledger));
    if (!isWhole || isCell) refuse(ledger, edge.gap, numbers[isTail ? 0 : numbers.length - 1]);
  }
  if (!isTail) return;
  const word = inside[near.length]?.kind === 'word' && inside[near.length];
  const label = wordsOf(upTo(list.gaps[list.gaps.length - 2].tokens, 'break'));
  const isLabel = list.pairs.length > 1 && wordsOf(inside) === label;
  if (word && !isLabel && (!isWhole || near.at(-1)?.kind === 'arrow')) refuse(ledger, edge.gap, word);
  if (isWhole || closer >= 0) return;
  const { tokens } = edge.gap;
  const below = tokens[upTo(tokens, 'break').length + 1];
  const goesOn = below && (below.text === '(' || (below.kind === 'number' && mayBeCell(below, ledger)));
  const rest = ofKind(near, 'arrow')[1] ?? (goesOn && below);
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
  const least = gaps.some(({ tokens }) => hasKind(tokens, 'ordinal', 'number')) ? 1 : 2;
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
    edgeOf(gaps[side * pairs.length], tokens, isColumn),
  );
  checkMoves(ledger, tail);
  const numbersEach = checkNumbers(ledger);

  const [clings, isCompass] = [clingingOf(list), hasCompass(list)];
  const cells: Written['pairs'] = [];
  gaps.forEach((gap, place) => {
    const tokens =
      gap === head.gap ? nearPart(head).reverse() : gap === tail.gap ? nearPart(tail) : gap.tokens;
    if (hasKind(tokens, 'sign')) {
      const counted = tokens.filter((token) => !(isCompass && /^[se]$/i.test(token.text)));
      // A caption at the end belongs to the next list.
      cells.push(
        ...signsIn(
          ledger,
          place,
          gap === tail.gap ? counted.filter((each) => !isCaption(each)) : counted,
          clings,
        ),
      );
    }
    if (place < pairs.length) cells.push(pairs[place]);
  });

  const spareNumbers = [head, tail].flatMap((edge) => ofKind(nearPart(edge), 'number')).length - numbersEach;
  checkEdge(ledger, head, cells[0], spareNumbers);
  checkEdge(ledger, tail, cells[cells.length - 1], spareNumbers);
  return cells;
}
