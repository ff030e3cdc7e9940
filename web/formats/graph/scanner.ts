// The tokens of Python, JavaScript and DOT, without their comments.
import { readError } from '../errors.js';
import { lineAt } from '../source.js';
import { QUOTED } from './strings.js';

const MAX_DEPTH = 32;
const GAP = /[\s\\]+|(?:#|\/\/)[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|("""|''')[\s\S]*?(?:\1|$)/y;
const TOKEN = new RegExp(
  `${QUOTED}|\`[^\`]*\`|(?:\\d[\\d_]*(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?(?![\\p{L}\\d_])|[\\p{L}\\p{M}\\d_$]+|->|--|=>|[-+*/|=!<>]=+|[^]`,
  'uy',
);

export const isQuoted = (token: string): boolean =>
  token.length > 1 && (token[0] === '"' || token[0] === "'");
export const isIdentifier = (token: string): boolean => /^[\p{L}_$]/u.test(token);

export class Scanner {
  /** Empty at the end of the text. */
  token = '';
  at = 0;
  startsLine = true;

  constructor(readonly text: string) {
    this.seek(0);
  }

  /** Goes to the first token from that offset on. */
  seek(from: number): void {
    this.at = from;
    for (GAP.lastIndex = from; GAP.test(this.text); ) this.at = GAP.lastIndex;
    this.startsLine = from === 0 || (this.at > from && /[\r\n]/.test(this.text.slice(from, this.at)));
    TOKEN.lastIndex = this.at;
    this.token = TOKEN.exec(this.text)?.[0] ?? '';
  }

  /** Returns the token that it leaves. */
  next(): string {
    const { token } = this;
    this.seek(this.at + token.length);
    return token;
  }

  is(...tokens: string[]): boolean {
    return tokens.includes(this.token);
  }

  take(...tokens: string[]): boolean {
    return tokens.includes(this.token) && this.next() !== '';
  }

  checkDepth(depth: number): void {
    if (depth > MAX_DEPTH) throw readError('too-deep', { line: lineAt(this.text, this.at) });
  }
}
