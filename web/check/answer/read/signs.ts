// S, ★ and their like in a list of cells: each is an end of the maze, or the name of the cell beside it.
import { excerpt, lineAt } from '../../../formats/source.js';
import { answerError } from '../errors.js';
import { type CellList, innerGaps, notACell } from './lists.js';
import { endNamedBy, hasKind, isCaption, ofKind, type Token } from './tokens.js';
import type { EndName, EndTest, Pair } from './written.js';

/** "Start S … goal ★" */
const MOST_IN_A_GAP = 4;
const isCompassLetter = ({ kind, text }: Token) => kind === 'sign' && /^[se]$/i.test(text);

/** S and E may be south and east, as in "(0, 0) E (1, 0) S (1, 1)". Then each move has such a word. */
function hasCompass(list: CellList): boolean {
  const inner = innerGaps(list);
  const moves = inner.filter(({ tokens }) => hasKind(tokens, 'move') || tokens.some(isCompassLetter));
  return inner.length > 1 && moves.length >= inner.length - 1;
}

/** Tells whether some text is less than what parts the list's cells. */
function clingingOf(list: CellList): (between: string) => boolean {
  const inner = innerGaps(list);
  if (inner.some(({ tokens }) => hasKind(tokens, 'break', 'arrow', 'mark')))
    return (between) => /^[ \t]*$/.test(between);
  const isSpaced = inner.some(({ text }) => text !== '');
  return (between) => between === '' && isSpaced;
}

/** Gives the ends that some tokens of the gap at `place` stand for. */
export function signReader(text: string, list: CellList, isEnd: EndTest) {
  const [clings, isCompass] = [clingingOf(list), hasCompass(list)];

  function cellsNamedBy(sign: Token, place: number): Pair[] {
    const between = list.gaps[place].text;
    const [before, after] = [between.slice(0, sign.at), between.slice(sign.at + sign.text.length)];
    const namesLast = !isCaption(sign) && (clings(before) || (/^ *\($/.test(before) && after[0] === ')'));
    const namesNext = isCaption(sign) || clings(after) || /^\) *$/.test(after);
    return [namesLast && list.pairs[place - 1], namesNext && list.pairs[place]].filter((pair) => !!pair);
  }

  return (place: number, tokens: readonly Token[]): EndName[] => {
    if (!hasKind(tokens, 'sign')) return [];
    const { at } = list.gaps[place];
    const signs = ofKind(tokens, 'sign').filter((sign) => !(isCompass && isCompassLetter(sign)));
    if (signs.length > MOST_IN_A_GAP) throw notACell(text, at + signs[0].at, list.gaps[place].text);
    return signs.flatMap((sign) => {
      const [end, named] = [endNamedBy(sign), cellsNamedBy(sign, place)];
      if (named.length === 0) return [end];
      if (named.some((pair) => isEnd(pair, end))) return [];
      // The start may be left out in any case, and "From S to E:" is a heading.
      if (place === 0 && (end === 'start' || isCaption(sign))) return [];
      const line = lineAt(text, at + sign.at);
      throw answerError('answer-sign', { line, text: excerpt(sign.text), cell: named[0].join(', ') });
    });
  };
}
