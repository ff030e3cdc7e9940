// Accounts for every token: it is a name under some heading, or known to be a label, or refused.
import { answerError } from '../errors.js';
import type { Lexicon, NameToken } from './tokens.js';
import type { NameTopic } from './words.js';

/** How firmly one name is parted from the one before. */
export const GAPS = { none: 0, joint: 1, space: 2, comma: 3, bracket: 4, semicolon: 5, line: 6 } as const;

/** A name, or where nodes are numbered a number that may be one. */
export type Mention = NameToken & { topic: NameTopic | undefined; gap: number; isCaptioned: boolean };

type Ends = { start: string; goals: ReadonlySet<string> };

const TOPICS: readonly string[] = ['path', 'steps', 'closed', 'aside'];
const isNamed = (token: NameToken | undefined) => token?.kind === 'name';
const isNumber = ({ text }: NameToken) => /^\d+(?:\.\d+)?$/.test(text);

function gapOf({ kind, text }: NameToken): number {
  if (kind === 'ordinal') return GAPS.line;
  if (kind === 'joint') return GAPS.joint;
  if (kind === 'closer') return GAPS.bracket;
  return { ',': GAPS.comma, ';': GAPS.semicolon, '/': GAPS.semicolon }[text] ?? GAPS.none;
}

/** "1." and "2)" count steps if they come in order. Where nodes are numbered, "(1, 2)" and a last "3." do not. */
function withOrdinals(lines: NameToken[][]): NameToken[][] {
  let next: number | undefined;
  return lines.map((tokens) => {
    let depth = 0;
    const kept: NameToken[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const comesNext =
        next === undefined ? Number(token.text) <= 1 && !kept.some(isNamed) : Number(token.text) === next;
      const counts =
        isNumber(token) &&
        comesNext &&
        depth === 0 &&
        /^[.)]$/.test(tokens[at + 1]?.text) &&
        at + 2 < tokens.length;
      kept.push(counts ? { ...token, kind: 'ordinal' } : token);
      if (counts) {
        next = Number(token.text) + 1;
        at++;
      } else depth = Math.max(0, depth + Number(token.kind === 'opener') - Number(token.kind === 'closer'));
    }
    return kept;
  });
}

/** "The path from S to G is" and "Path S → G:" only repeat the question, if there are other names to answer it. */
function withoutEnds(lines: NameToken[][], { start, goals }: Ends): NameToken[][] {
  const kept = lines.map((tokens) => {
    const at = tokens.findIndex(isNamed);
    const [before, from, between, to] = [tokens[at - 1], ...tokens.slice(at, at + 3)];
    if (from?.text !== start || isNamed(between) || !goals.has(to?.mayBeName ?? to?.text)) return tokens;
    const next = tokens.slice(at + 3).find((token) => isNamed(token) || token.text === ':');
    const isHeading =
      next?.text === ':' && tokens.slice(0, tokens.indexOf(next)).some(({ kind }) => kind === 'path');
    const isPhrase = before?.kind === 'relation' && between.kind === 'filler';
    return isHeading || isPhrase
      ? [...tokens.slice(0, at), ...tokens.slice(at + 3)].filter((token) => !isPhrase || token !== before)
      : tokens;
  });
  return kept.some((tokens) => tokens.some(isNamed)) ? kept : lines;
}

/** Brackets after a name hold its scores, its parent or its neighbours. */
function withoutRemarks(
  tokens: NameToken[],
  lexicon: Lexicon,
  onNames: (name: NameToken) => void,
): NameToken[] {
  const kept: NameToken[] = [];
  let depth = 0;
  let isTold = false;
  for (const token of tokens) {
    const before = kept.at(-1);
    if (
      depth === 0 &&
      !(token.kind === 'opener' && before && (isNamed(before) || before.kind === 'unknown'))
    ) {
      kept.push(token);
      isTold = false;
      continue;
    }
    depth += Number(token.kind === 'opener') - Number(token.kind === 'closer');
    if (token.kind === 'unknown' && !isNumber(token)) throw lexicon.unknown(token);
    if (token.kind === 'relation' || token.kind === 'aside') isTold = true;
    if (isNamed(token) && !isNumber(token) && !isTold) {
      onNames(token);
      isTold = true;
    }
  }
  if (depth > 0) throw answerError('name-columns', { line: tokens[0].line });
  return kept;
}

/** "G: 7" is a node if the first node has a number too, or if it stands once, where a node is still to come. */
function withLettersSettled(lines: NameToken[][], { goals }: Ends): NameToken[][] {
  const all = lines.flat();
  const first = all.findIndex((token) => isNamed(token) || token.mayBeName);
  const after = all.slice(first + 1, first + 4).map(({ text }) => text);
  const areNames = !isNamed(all[first]) || /^["']?[:=] ?\d/.test(after.join(''));
  const isAlone = all.filter(({ mayBeName }) => mayBeName).length === 1;
  let last = '';
  return lines.map((tokens) =>
    tokens.map((token) => {
      const isName = token.mayBeName && (areNames || (isAlone && !goals.has(last)));
      const settled: NameToken = isName ? { ...token, kind: 'name', text: token.mayBeName as string } : token;
      if (isNamed(settled)) last = settled.text;
      return settled;
    }),
  );
}

export function mentionsIn(given: NameToken[][], lexicon: Lexicon, ends: Ends): Mention[] {
  const remarks: NameToken[] = [];
  const bare = withoutEnds(withOrdinals(given), ends).map((tokens) =>
    withoutRemarks(tokens, lexicon, (name) => remarks.push(name)),
  );
  const mentions: Mention[] = [];
  let [topic, main]: (NameTopic | undefined)[] = [];
  let hasMain = false;
  let gap: number = GAPS.line;
  for (const tokens of withLettersSettled(bare, ends)) {
    const before = mentions.length;
    let word: NameToken['kind'] | undefined;
    for (const [at, token] of tokens.entries()) {
      const { kind } = token;
      if (kind === 'unknown' && !isNumber(token)) throw lexicon.unknown(token);
      if (kind === 'name' || kind === 'unknown') {
        const isRelative = word === 'relation' && mentions.length > before;
        if (gap === GAPS.none && token.isSpaced) gap = GAPS.space;
        // In "4: 3" the second number may be a score, so it stays with the first.
        if (isNumber(token) && tokens[at - 1]?.text === ':' && gap <= GAPS.space) gap = GAPS.none;
        mentions.push({ ...token, topic: isRelative ? 'aside' : topic, gap, isCaptioned: word === 'end' });
        hasMain ||= topic === main;
        [gap, word] = [GAPS.none, undefined];
        continue;
      }
      if (gap === GAPS.none && token.isSpaced && kind !== 'joint') gap = GAPS.space;
      gap = Math.max(gap, gapOf(token));
      if (kind === 'relation' || kind === 'end') word = kind;
      else if (gapOf(token) > GAPS.none) word = undefined;
      if (TOPICS.includes(kind)) topic = kind as NameTopic;
      if (kind === 'path' || kind === 'steps') main = kind;
      if (kind === 'ordinal' && (topic === 'aside' || hasMain)) topic = main;
    }
    const isWrapped = tokens.at(-1)?.text === ',' || tokens.at(-1)?.kind === 'joint';
    if (!isWrapped) gap = GAPS.line;
    // A list beside the answer ends with its line, unless only its heading stands there.
    const goesOn = isWrapped || (mentions.length === before && tokens.at(-1)?.text === ':');
    if (!goesOn && (topic === 'aside' || hasMain)) topic = main;
  }
  // One such bracket may as well be a part of the list.
  if (remarks.length === 1 && mentions.length > 2)
    throw answerError('name-columns', { line: remarks[0].line });
  return mentions;
}
