// Cuts a line of an answer into names and what stands between them. Every character but a space is in a token.
import { excerpt, foldWidth, listSome } from '../../../formats/source.js';
import { INVISIBLE } from '../../../formats/text/vocabulary.js';
import type { MazeError } from '../../../model/errors.js';
import { answerError } from '../errors.js';
import { NAMED_NUMBER, STARRED, STEP_NUMBER, WORD_PATTERNS, type WordRole } from './words.js';

/** An `unknown` is no name of the graph's. A `score` is a number, with its name if it has one. */
export type NameToken = {
  kind: 'name' | 'unknown' | 'score' | 'ordinal' | 'opener' | 'closer' | 'joint' | 'mark' | WordRole;
  /** Of a name, as the graph spells it. */
  text: string;
  line: number;
  isSpaced?: boolean;
  /** In "G: 7" the G may be a node, or the name of a score. */
  mayBeName?: string;
};

const MOST_NAMED = 12;
/** What would run on into the same word. Chinese has no spaces, so its words end anywhere. */
const RUNS_ON = /(?!\p{sc=Han})[\p{L}\p{N}\p{M}]/u;
const RUN = new RegExp(`(?:${RUNS_ON.source})+|\\p{sc=Han}+|.`, 'suy');
const NUMBER = /\d+(?:\.\d+)?|∞/y;

const SIGNS: [NameToken['kind'], RegExp][] = [
  ['opener', /[([{⟨]/y],
  ['closer', /[)\]}⟩]/y],
  // An arrow may carry its cost: A -3-> B
  [
    'joint',
    /(?<=\s)-+[\d.]+-+>|[-–—=]*>+|<[-=]*|[-–—]+|[\u2190-\u21ff\u2794-\u27bf\u27f5-\u27ff\u2b05-\u2b07\u2b95]/y,
  ],
  ['mark', /[,;:.|/\\"'`_~*·•+&!=✓✔★∅]/y],
];

/** The same for a name and for the text that holds it. */
export const foldNames = (text: string): string =>
  foldWidth(text.replace(/[①-⑳]/g, ' $&. ').normalize('NFKC')).replace(INVISIBLE, '').replace(/\r\n?/g, '\n');

const matchAt = (pattern: RegExp, text: string, at: number) => {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
};

/** A graph's names, to be found in text. */
export class Lexicon {
  /** A number may then be a node. */
  readonly hasNumbers: boolean;
  /** Null where two names are written alike. */
  readonly #names = new Map<string, string | null>();
  readonly #lengths: number[];
  readonly #areLetters: boolean;

  constructor(
    private readonly names: readonly string[],
    private readonly start: string,
    private readonly ignoresCase: boolean,
  ) {
    for (const name of names) {
      const key = this.#keyOf(foldNames(name).trim());
      if (key) this.#names.set(key, this.#names.has(key) ? null : name);
    }
    const keys = [...this.#names.keys()];
    this.#lengths = [...new Set(keys.map(({ length }) => length))].sort((a, b) => b - a);
    this.#areLetters = this.#lengths[0] === 1;
    this.hasNumbers = keys.some((key) => /^\d+$/.test(key));
  }

  unknown({ text, line }: Pick<NameToken, 'text' | 'line'>): MazeError {
    const names = listSome(this.names.slice(0, MOST_NAMED + 1).map(excerpt), MOST_NAMED);
    return answerError('unknown-name', { line, text: excerpt(text), names });
  }

  /** `isWhole`: the text is the whole answer. */
  tokensOf(text: string, line: number, isWhole = false): NameToken[] {
    const tokens: NameToken[] = [];
    for (let at = 0; at < text.length; at++) {
      if (/\s/.test(text[at])) continue;
      const isSpaced = /\s/.test(text[at - 1] ?? '');
      const [kind, written] = this.#longestAt(text, at, line);
      const name = this.#nameOf(written);
      const letters = kind === 'unknown' || (kind === 'score' && isWhole && written === text.trim());
      const spelled = letters ? this.#lettersOf(written) : undefined;
      if (spelled)
        for (const [place, each] of spelled.entries())
          tokens.push({ kind: 'name', text: each, line, isSpaced: isSpaced && place === 0 });
      else if (kind === 'name') tokens.push({ kind, text: name as string, line, isSpaced });
      else {
        const mayBeName = kind === 'score' && /^.["']? ?[:=]/.test(written) && this.#nameOf(written[0]);
        const isNode = this.hasNumbers && kind === 'score' && /^[\d.]+$/.test(written);
        tokens.push({
          kind: isNode ? 'unknown' : kind,
          text: written,
          line,
          isSpaced,
          ...(mayBeName && { mayBeName }),
        });
      }
      at += written.length - 1;
    }
    return tokens;
  }

  #keyOf(text: string): string {
    return this.ignoresCase ? text.toLowerCase() : text;
  }

  #nameOf(text: string): string | undefined {
    return this.#names.get(this.#keyOf(text)) ?? undefined;
  }

  /** A name wins over anything else of its length. */
  #longestAt(text: string, at: number, line: number): [NameToken['kind'], string] {
    const endsWord = (end: number) =>
      !RUNS_ON.test(text[end - 1]) ||
      !RUNS_ON.test(text[end] ?? '') ||
      (this.#areLetters && !this.hasNumbers && /\d/.test(text[end]));
    const lengths = this.#lengths.filter(
      (each) => at + each <= text.length && this.#nameOf(text.slice(at, at + each)) && endsWord(at + each),
    );
    // In 'A', the last mark is no part of a node A'.
    const length =
      lengths.find((each) => /['"]/.test(text[at - 1]) && text[at + each] === text[at - 1]) ?? lengths[0];
    const found: [NameToken['kind'], string][] = [
      ['name', text.slice(at, at + (length ?? 0))],
      ['ordinal', matchAt(STEP_NUMBER, text, at)],
      ['score', matchAt(NAMED_NUMBER, text, at)],
      ['score', matchAt(NUMBER, text, at)],
      ['filler', matchAt(STARRED, text, at)],
      ...[...WORD_PATTERNS, ...SIGNS].map(([kind, pattern]): [NameToken['kind'], string] => [
        kind,
        matchAt(pattern, text, at),
      ]),
    ];
    if (!length && /^(?:\.\.\.|⋯)/.test(text.slice(at, at + 3))) throw answerError('answer-elided', { line });
    const [kind, written] = found.reduce((best, each) => (each[1].length > best[1].length ? each : best));
    // A lone letter is a label only before a word or a number: elsewhere it is a name that is mistyped.
    const isLetter =
      kind === 'filler' &&
      /^[a-z]$/i.test(written) &&
      !/^ ?(?:[a-z]{3}|[+=])/.test(text.slice(at + 1, at + 6));
    return written === '' || isLetter ? ['unknown', matchAt(RUN, text, at)] : [kind, written];
  }

  /** SABG, where every name is one character. In another case than theirs, only from the start: "bad" is a word. */
  #lettersOf(run: string): string[] | undefined {
    if (!this.#areLetters) return undefined;
    const names = [...run].map((letter) => this.#nameOf(letter));
    if (names.includes(undefined)) return undefined;
    return names.join('') === run || names[0] === this.start ? (names as string[]) : undefined;
  }
}
