// What stands between the cells of an answer. Every character but a space belongs to a token.
import type { EndName } from './written.js';

const wholeWords = (words: string) => `(?<![a-z_])(?:${words})(?![a-z_])`;
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const DIRECTION = 'up|down|left|right|north|south|east|west';

const START = `${wholeWords('s|start|source|begin')}|起[点點]|入口`;
/** An asterisk at the head of a line is a bullet. */
const GOAL = String.raw`${wholeWords('[eg]|goal|end|target|destination')}|[终終][点點]|目[标標]|出口|[★☆⭐✩✪✭✯]|(?<![*\n])\*(?!\*)`;

/** The first that matches is taken. */
const PATTERNS = {
  break: String.raw`\n`,
  elision: String.raw`\.{3,}|…`,
  /** Step 3, 第3步, #3, 3. and ③ */
  ordinal: String.raw`(?:step|move) ?#?\d+(?![\d,]|\.\d)[.):]?|第 ?\d+ ?步:?|#\d+|(?<![(\d,.])\d+[.):](?!\d)|\p{No}`,
  /** g=3, f(n) = 1 + 3 = 4, cost 4, parent: None, 4 moves */
  score: [
    // The unit of a time is no sign for the start.
    String.raw`(?:(?:[a-z_]+ ?[:=] ?)?\d+(?:\.\d+|,\d{3,9})|(?:time|elapsed|[耗用][时時]):? ?\d+) ?${wholeWords('s')}`,
    String.raw`(?:(?!(?:x|y|row|col|column)\b)[a-z_]+(?:\(n\))?["']? ?[:=]|${wholeWords('[fgh]|cost|length')}|(?:代[价價]|成本|[长長]度)[:=为為]?)` +
      String.raw` ?(?:g ?\+ ?h ?= ?)?-?${NUMBER}(?: ?[+=] ?${NUMBER}){0,4}`,
    `[a-z_]+["']? ?[:=] ?${wholeWords('none|null|true|false|inf')}`,
    String.raw`\d+ ?(?:${wholeWords('steps|moves|cells')}|[步格])`,
  ].join('|'),
  sign: `(?:${START}|${GOAL})(?:["']? ?[:=](?!>))?`,
  move: `${wholeWords(`(?:${DIRECTION})(?:[-_]?(?:${DIRECTION}))?|[udlrnw]|[ud][lr]|[ns][ew]`)}|向?(?:[左右][上下]?|[上下])`,
  /** Words that join cells, and a class's name: Point(1, 0) */
  filler: `${wholeWords('to|then|and|step|done')}|然[后後]|[到再]|[a-z_][\\w.]{0,40}(?=[({]$|$)`,
  number: NUMBER,
  arrow: String.raw`[-=]{0,9}>|<-+|[\u2190-\u21ff\u2794-\u27bf\u27f5-\u27ff\u2b05-\u2b07\u2b95]`,
  colon: '[:=]',
  bracket: String.raw`[()\[\]\{\}]`,
  mark: String.raw`[\-–—,;.\|/\\"'\x60<_~*·•+&!\ufe0f]`,
  word: String.raw`[a-z_]+\*?|\S`,
};

export type TokenKind = keyof typeof PATTERNS;
/** `at` is its place in the gap. */
export type Token = { kind: TokenKind; text: string; at: number };

const KINDS = Object.keys(PATTERNS) as TokenKind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join('|'), 'giu');
const IS_START = new RegExp(`^(?:${START})`, 'iu');
const IS_SIGN = new RegExp(`^(?:${START}|${GOAL})$`, 'iu');

export const tokensOf = (gap: string): Token[] =>
  Array.from(gap.matchAll(TOKEN), (match) => ({
    kind: KINDS[match.findIndex((group, place) => place > 0 && group !== undefined) - 1],
    text: match[0],
    at: match.index,
  }));

export const hasKind = (tokens: readonly Token[], ...kinds: TokenKind[]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind));

export const ofKind = (tokens: readonly Token[], ...kinds: TokenKind[]): Token[] =>
  tokens.filter(({ kind }) => kinds.includes(kind));

/** The tokens before the first of these kinds. */
export function upTo(tokens: readonly Token[], ...kinds: TokenKind[]): Token[] {
  const end = tokens.findIndex(({ kind }) => kinds.includes(kind));
  return tokens.slice(0, end < 0 ? undefined : end);
}

export const isSign = (text: string): boolean => IS_SIGN.test(text);
export const endNamedBy = (sign: Token): EndName => (IS_START.test(sign.text) ? 'start' : 'goal');
/** "Goal:" names the cell after it, and is no cell itself. */
export const isCaption = ({ kind, text }: Token): boolean => kind === 'sign' && /[:=]$/.test(text);
