// Cuts a text into lists of cells, at its headings.

import { excerpt, lineAt } from '../../../formats/source.js';
import { CELL } from '../../paths/cells.js';
import { answerError, checkAnswerSize } from '../errors.js';
import { type HeadingTopic, subjectOf } from './headings.js';
import { hasKind, isCaption, ofKind, type Token, tokensOf, upTo } from './tokens.js';
import type { EndTest, Pair } from './written.js';

/** The text between two cells, or before the first, or after the last. */
export type Gap = { at: number; text: string; tokens: readonly Token[] };

/** `gaps[i]` stands before `pairs[i]`, and one more after the last. */
export type CellList = {
  pairs: Pair[];
  gaps: Gap[];
  heading: string;
  subject?: HeadingTopic;
  startsLine: boolean;
};

/** The remains of a cell that is mistyped or cut short. */
const BROKEN_CELL = new RegExp(
  [
    /[([{] ?-?\d+(?: ?[,.;]| +-?\d)[^()[\]{}\n]{0,20}[)\]}]?/, // It begins well: (2.0), (2, 0, 4) or (2,
    /[([{]?[^\s,()[\]{}]{0,12} ?, ?-?\d{1,9} ?[)\]}]/, // It ends well: (NaN, 0)
    /(?<![a-z_])["']?(?:x|y|row|col|column)["']? ?[:=] ?\S{1,12}/, // It has one named number: {x: 2}
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
/** What may be left of a cell: (20). */
export const LOST_COMMA = /[([]\d{1,9}[)\]](?! ?:)/;
/** A line of numbers. Above the cells, it may be the maze's size. */
const LOOSE_LINE = /(?<=\n) {0,40}-?\d{1,9}[,; \t]{1,9}-?\d[-\d.,; \t]{0,40}(?=\n)/;
/** Most lists have few kinds of gap, however long they are. */
const MOST_REMEMBERED = 1000;

export const innerGaps = ({ gaps }: CellList): Gap[] => gaps.slice(1, -1);

export function notACell(text: string, at: number, found: string): Error {
  return answerError('bad-answer-cell', { line: lineAt(text, at), text: excerpt(found.trim()) });
}

function cut(text: string): { pairs: Pair[]; gaps: Gap[] } {
  const [pairs, gaps]: [Pair[], Gap[]] = [[], []];
  const known = new Map<string, Token[]>();
  const gapOf = (at: number, between: string): Gap => {
    let tokens = at > 0 && known.get(between);
    if (!tokens) {
      // The first line begins as the others do.
      tokens = at > 0 ? tokensOf(between) : tokensOf(`\n${between}`).map((t) => ({ ...t, at: t.at - 1 }));
      const unscored = between.replace(
        /(?<![a-z])["']?(?:[fgh](?:\(n\))?|cost)["']? ?[:=] ?-?[\d.]+/gi,
        (score) => ' '.repeat(score.length),
      );
      const broken = BROKEN_CELL.exec(unscored) ?? (at > 0 && LOOSE_LINE.exec(unscored));
      if (broken) throw notACell(text, at + broken.index, broken[0]);
      if (at > 0 && known.size < MOST_REMEMBERED) known.set(between, tokens);
    }
    return { at, text: between, tokens };
  };
  let end = 0;
  for (const { 0: cell, 1: a, 2: b, index } of text.matchAll(CELL)) {
    checkAnswerSize(pairs.push([Number(a) || 0, Number(b) || 0]));
    gaps.push(gapOf(end, text.slice(end, index)));
    end = index + cell.length;
  }
  if (pairs.length > 0) gaps.push(gapOf(end, `${text.slice(end)}\n`));
  return { pairs, gaps };
}

/** Those of its words that are not known to belong in a list. */
export const wordsOf = (tokens: readonly Token[]): string =>
  ofKind(tokens, 'word')
    .map(({ text }) => text.toLowerCase())
    .join(' ');

/** The last line that has words. */
function headingOf({ text, tokens }: Gap): string {
  const last = tokens.findLast(
    ({ kind, text: word }) => kind === 'word' || (kind === 'filler' && subjectOf(word)),
  );
  return last ? text.slice(text.lastIndexOf('\n', last.at) + 1).slice(-200) : '';
}

/** The places of cells that only restate an end, as "Goal: (3, 1)" does beside a list that has it. */
function restatedEnds(pairs: Pair[], gaps: Gap[]): Set<number> {
  const named = [...pairs.keys()].filter((place) => {
    const [before, after] = [gaps[place].tokens, gaps[place + 1].tokens];
    const sign = before.at(-1);
    const isAlone = before.at(-2)?.kind === 'break' && after[0]?.kind === 'break';
    return sign?.kind === 'sign' && (isCaption(sign) || isAlone);
  });
  if (named.length === 0) return new Set();
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(String(pair), (counts.get(String(pair)) ?? 0) + 1);
  return new Set(named.filter((place) => counts.get(String(pairs[place])) !== 1));
}

/** Whether punctuation alone ends the list at this gap. */
function endsAt(
  { tokens, text }: Gap,
  { pairs, gaps, subject, startsLine }: CellList,
  isEnd: EndTest,
): boolean {
  if (hasKind(tokens, 'colon') && !hasKind(tokens, 'number', 'word', 'move', 'filler', 'sign')) return true;
  if (pairs.length > 1 && /\][\s,]{0,80}\[/.test(text) && !/\][\s,]{0,80}\[/.test(gaps[1].text)) return true;
  // In a log, the next step follows the open list with no heading of its own.
  if (subject === 'aside' && hasKind(tokens, startsLine ? 'ordinal' : 'break')) return true;
  // "From (0, 0) to (3, 1)", above the list or before its bracket.
  const statesEnds = pairs.length === 2 && isEnd(pairs[0], 'start') && isEnd(pairs[1], 'goal');
  if (!statesEnds || hasKind(gaps[1].tokens, 'number', 'ordinal')) return false;
  // Two neighbours may as well be the first move.
  if (pairs[0].every((number, place) => Math.abs(number - pairs[1][place]) <= 1)) return text.includes('[');
  return (
    hasKind(gaps[1].tokens, 'sign', 'filler') || (!hasKind(gaps[1].tokens, 'break') && /[\n[]/.test(text))
  );
}

/** Words that come with every cell, as in "Visit (0, 0) Visit (1, 0)", are a label and no heading. */
function isLabel(gap: Gap, next: Gap, { pairs, gaps }: CellList): boolean {
  const words = wordsOf(gap.tokens);
  if (pairs.length > 1) return words === wordsOf(gaps[pairs.length - 1].tokens);
  // The first cell has part of them before it, and the last has the rest after it.
  const [first, rest] = [upTo(gap.tokens, 'break'), gap.tokens.slice(upTo(gap.tokens, 'break').length)].map(
    wordsOf,
  );
  const leads = (label: string) => wordsOf(gaps[0].tokens).endsWith(label);
  return leads(words) || (leads(rest) && wordsOf(next.tokens).startsWith(first));
}

export function findLists(text: string, isEnd: EndTest): CellList[] {
  const { pairs, gaps } = cut(text);
  const restated = restatedEnds(pairs, gaps);
  const lists: CellList[] = [];
  pairs.forEach((pair, place) => {
    const [gap, next] = [gaps[place], gaps[place + 1]];
    const list = lists.at(-1);
    const goesOn =
      list &&
      !restated.has(place) &&
      !restated.has(place - 1) &&
      (hasKind(gap.tokens, 'word') ? isLabel(gap, next, list) : !endsAt(gap, list, isEnd));
    if (goesOn) {
      list.pairs.push(pair);
      list.gaps.push(next);
    } else {
      const lost = list && LOST_COMMA.exec(gap.text);
      if (lost) throw notACell(text, gap.at + lost.index, lost[0]);
      const heading = headingOf(gap);
      const startsLine = hasKind(gap.tokens, 'break');
      lists.push({ pairs: [pair], gaps: [gap, next], heading, subject: subjectOf(heading), startsLine });
    }
  });
  return lists;
}
