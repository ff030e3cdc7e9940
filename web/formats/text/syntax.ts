// The little that C, Python, MATLAB, JSON and their kin have in common: brackets, strings and comments.

import { MAX_SIDE } from '../../model/limits.js';
import { readError } from '../errors.js';
import { lineAt, pastLimits } from '../source.js';

/** The inside of an innermost pair of brackets, or of a string. */
export type SyntaxPiece = {
  text: string;
  at: number;
  end: number;
  quoted: boolean;
  /** Only punctuation and constructors lie between it and the last piece of its kind. */
  continues: boolean;
  /** The offset of the bracket around it. */
  parent?: number;
};

const MAX_DEPTH = 32;
const MAX_COMMENTS = 200_000;
/** More strings than this are cells, not rows. */
const MAX_STRINGS = MAX_SIDE * 2;

// In `grid[n // 2]` the slashes are Python's division.
const TOKEN = /[[\]{}()#%"']|\/\*|\/\/(?! ?\d{1,9}[\])])|--(?<=[\s,]--)(?= )/g;
// Passing over quoted cells many at a time keeps large arrays quick.
const ONE_CHARACTER = /(?:(["'])[^\r\n]?\1[ ,]{0,3}){1,500}/y;
const ANY_STRINGS = /(?:(?:"[^"\r\n]*"|'[^'\r\n]*')[ ,]{0,3}){1,500}/y;
const STRING = /"[^"\r\n]*"|'[^'\r\n]*'/y;
const LINE_END = /[\r\n]/g;
// `#` and `%` may be bare cells in a row, so there they open a comment only before these.
const COMMENT_TEXT = /[ \t]{0,8}(?:(?:\w ?(?:[=:-] ?)?)?\p{L}[\p{L}\d]|[[{("']|\d[ \d]{0,200}[\r\n])/uy;

function matchEnd(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** A piece's place in the brackets, and the text since it, with comments left out. */
type Trail = { key: string; gap: string };

/** Visits each piece. Returns the offset of a bracket of some array that has no partner, if there is one. */
export function scanCode(source: string, visit: (piece: SyntaxPiece) => void): number | undefined {
  const stack: number[] = [];
  const trails: Trail[] = [
    { key: '', gap: '' },
    { key: '', gap: '' },
  ];
  /** The innermost open bracket's text so far, while it holds no other bracket. */
  let leaf: string | undefined;
  let copied = 0;
  let comments = 0;
  let strings = 0;
  let indexEnd = -1;
  let stray: number | undefined;

  const flush = (to: number) => {
    const text = source.slice(copied, to);
    copied = to;
    if (leaf !== undefined) leaf += text;
    return text;
  };
  const pass = (text: string, kinds = trails) => {
    for (const trail of kinds) if (trail.gap.length < 400) trail.gap += text.slice(0, 400);
  };
  const emit = (text: string, at: number, end: number, quoted: boolean) => {
    const trail = trails[Number(quoted)];
    const key = `${stack.length}${quoted ? '' : source[at - 1]}`;
    const parent = stack.at(-1);
    const gap = trail.gap.replace(/\[\d*,?\]/g, '');
    const sameLine = quoted && stack.length === 0 && !/[\r\n+]/.test(gap);
    const continues = key === trail.key && !/[=:\]}]/.test(gap) && !sameLine;
    // A row that lost its brackets, or NumPy's dots for the rows that it leaves out, must not vanish.
    const loose = continues && !quoted && /\d[\d ,]+\d|(?<=[\r\n] *)\.\.\./.exec(gap);
    if (loose) visit({ text: loose[0], at, end, quoted, continues, parent });
    visit({ text, at, end, quoted, continues, parent });
    trails[Number(quoted)] = { key, gap: '' };
  };
  const before = (at: number) => source.slice(Math.max(0, at - 40), at);

  let openGap = '';
  for (let next = matchEnd(TOKEN, source, 0); next !== undefined; next = matchEnd(TOKEN, source, next)) {
    const at = '/*-'.includes(source[next - 1]) ? next - 2 : next - 1;
    const token = source[at];
    if ('[{('.includes(token)) {
      if (stack.push(at) > MAX_DEPTH) throw readError('too-deep', { line: lineAt(source, at) });
      pass(flush(next));
      openGap = trails[0].gap;
      leaf = '';
    } else if (']})'.includes(token)) {
      pass(flush(at));
      const opener = stack.pop();
      if (opener === undefined) {
        if (stray === undefined && token !== ')' && /[\d'"\]},]\s*$/.test(before(at))) stray = at;
      } else if (token === ']' && (opener === indexEnd || /\w/.test(source[opener - 1] ?? ''))) {
        indexEnd = next;
      } else if (leaf !== undefined && /\S/.test(leaf)) {
        trails[0].gap = openGap;
        emit(leaf, opener + 1, at, false);
        copied = next;
        pass(token, [trails[1]]);
      }
      leaf = undefined;
    } else if (token === '"' || token === "'") {
      const cellsEnd = matchEnd(strings < MAX_STRINGS ? ONE_CHARACTER : ANY_STRINGS, source, at);
      const end = cellsEnd ?? matchEnd(STRING, source, at);
      if (end !== undefined && cellsEnd === undefined) {
        strings++;
        pass(flush(at));
        emit(source.slice(at + 1, end - 1), at + 1, end - 1, true);
        pass(flush(end), [trails[0]]);
      }
      next = end ?? next;
    } else if (
      token === '/' ||
      (leaf === undefined && (token !== '-' || stack.length > 0)) ||
      matchEnd(COMMENT_TEXT, source, next)
    ) {
      if (stack.length > 0 && ++comments > MAX_COMMENTS) throw pastLimits(source, at);
      pass(flush(at));
      const isBlock = source.startsWith('/*', at);
      const end = isBlock ? source.indexOf('*/', next) + 2 : (matchEnd(LINE_END, source, next) ?? 0) - 1;
      copied = next = end >= next ? end : source.length;
      // Blanks keep every later row at its own offset.
      if (leaf !== undefined) leaf += ' '.repeat(next - at);
    }
  }
  const opensCode = (at: number) => source[at] === '{' && /[\w)]\s*$/.test(before(at));
  return stack.findLast((at) => !opensCode(at)) ?? stray;
}
