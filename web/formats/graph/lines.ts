// A graph written a line at a time: starmaze's own text, and lines of bare fields. See docs/graphs.md.
import { type GraphDraft, numberIn } from './draft.js';
import { type FieldLine, readFields } from './fields.js';
import { DOUBLE_QUOTED, unquote } from './strings.js';
import { waysInWord, wordAmong } from './words.js';

/** A hyphen is part of a word, as in Cluj-Napoca or -3, unless it stands alone. */
const TOKEN = new RegExp(
  `${DOUBLE_QUOTED}|(?<!\\S)(?:#|//).*|(?:<[-—]{1,2}>?|[-—=]{1,2}>|--|[—–]+|[→←↔])|(?:[^\\s,;:=()"<>→←↔—–-]|-(?![->]))+|[^ ]`,
  'g',
);
const ARROW = /^(?:<[-—]{1,2}>?|[-—=]{1,2}>|--?|[—–]+|[→←↔])$/;
const MARK = /^[\s,;:=()<>]$|^"$/;
const LABELS = ['start', 'goal', 'h', 'at', 'nodes', 'edges'] as const;
type Label = (typeof LABELS)[number];

const isWord = (token: string) => !MARK.test(token) && !ARROW.test(token);
const wordOf = (token: string) => (token[0] === '"' ? unquote(token) : token);

function splitAt(tokens: string[], ...separators: string[]): string[][] {
  const parts: string[][] = [[]];
  for (const token of tokens) {
    if (separators.includes(token)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

/** A name, of one word or several, and then `count` numbers. */
function namedNumbers(tokens: string[], count: number): [string, ...number[]] | undefined {
  const words = tokens.filter((token) => !'():='.includes(token));
  const name = words.slice(0, words.length - count);
  const numbers = words.slice(name.length).map(numberIn);
  if (words.length <= count || !name.every(isWord) || numbers.includes(undefined)) return undefined;
  // "A 1 B 2" has lost a comma, and "B: C" is no name.
  const isPlain = name.every((word, at) => at === 0 || (numberIn(word) === undefined && word[0] !== '"'));
  const first = tokens.indexOf(name[0]);
  if (!isPlain || name.some((word, at) => tokens[first + at] !== word)) return undefined;
  return [name.map(wordOf).join(' '), ...(numbers as number[])];
}

/** The items of a list. A number that follows a comma still belongs to the item, as in `A (1, 2)`. */
function itemsOf(tokens: string[], count: number): string[][] {
  const items: string[][] = [];
  for (const part of splitAt(tokens, ',', ';')) {
    const last = items.at(-1);
    const words = part.filter(isWord);
    if (count > 0 && last && words.length === 1 && numberIn(words[0]) !== undefined) last.push(...part);
    else if (part.length > 0) items.push(part);
  }
  return items;
}

/** Returns whether the list could be read. */
function readList(draft: GraphDraft, label: Exclude<Label, 'edges'>, tokens: string[]): boolean {
  const count = label === 'h' ? 1 : label === 'at' ? 2 : 0;
  const items = itemsOf(tokens, count).map((item) =>
    // h(A) = 7
    namedNumbers(label === 'h' && item[0] === 'h' && item[1] === '(' ? item.slice(1) : item, count),
  );
  if (!items.every((item) => item !== undefined)) return false;
  for (const [name, first, second] of items) {
    if (label === 'h') draft.estimate(name, first);
    else if (label === 'at') draft.place(name, first, second);
    else draft[label === 'nodes' ? 'node' : label](name);
  }
  return true;
}

/** `A -> B 3`, and after a comma either another edge, or another neighbour of A. */
function readArrows(draft: GraphDraft, at: number, tokens: string[]): void {
  let [from, arrow]: (string | undefined)[] = [];
  // A number after a comma is a cost only at the end of a single edge: "1 -> 2, 3" may list neighbours.
  for (const item of itemsOf(tokens, numberIn(tokens[0]) === undefined ? 1 : 0)) {
    const place = item.findIndex((token) => ARROW.test(token));
    if (place >= 0) [from, arrow] = [namedNumbers(item.slice(0, place), 0)?.[0], item[place]];
    const rest = item.slice(place + 1);
    const [to, cost] = namedNumbers(rest, 1) ?? namedNumbers(rest, 0) ?? [];
    if (from === undefined || to === undefined || !arrow) throw draft.fault('bad-graph-line', at);
    // Without a cost, "B 3km" or "B 3x" would pass for a name, and "B 1,5" would lose its half.
    const isDoubtful =
      cost === undefined && (/^-?\d/.test(rest[1] ?? '') || (place < 0 && numberIn(to) !== undefined));
    if (isDoubtful) throw draft.fault('bad-graph-line', at);
    const [forth, back] = [/[>→]/.test(arrow), /[<←]/.test(arrow)];
    if (back && !forth) draft.edge(at, to, from, cost, false);
    else draft.edge(at, from, to, cost, forth === back);
  }
}

/** In `A-B 3` the hyphen is an edge. In `Cluj-Napoca Arad 3` it is not. */
function withLooseHyphens(tokens: string[]): string[] {
  const parts = /^([^"-]+)-([^"-]+)$/;
  if (!parts.test(tokens[0])) return tokens;
  const items = itemsOf(tokens, 1).map((item) => item.filter(isWord));
  const isEdge = ([ends, cost = '1', more]: string[]) =>
    parts.test(ends) && numberIn(ends) === undefined && numberIn(cost) !== undefined && more === undefined;
  if (!items.every(isEdge)) return tokens;
  return items.flatMap(([ends, ...cost]) => [...ends.split(/(-)/), ...cost, ',']);
}

/** Commas, semicolons or tabs part the fields, or else spaces do. */
function fieldsOf(tokens: string[]): string[] | undefined {
  const separator = [',', ';', '\t'].find((mark) => tokens.includes(mark));
  const parts = separator ? splitAt(tokens, separator) : tokens.map((token) => [token]);
  const fields = parts.map((part) => part.filter((token) => token !== '\t'));
  const isField = (part: string[]) =>
    part.every((token) => isWord(token) || ARROW.test(token) || (part.length > 2 && '()'.includes(token)));
  return fields.every(isField) ? fields.map((part) => part.map(wordOf).join(' ')) : undefined;
}

export function readLines(draft: GraphDraft): void {
  const bare: FieldLine[] = [];
  /** A label that stood alone on its line heads the lines below. */
  let section: Label | undefined;
  for (const { 0: line, index: at } of draft.text.matchAll(/[^\r\n]+/g)) {
    const spaced = (line.match(TOKEN) ?? []).filter((token) => !/^(?:#|\/\/)/.test(token));
    let tokens = spaced.filter((token) => token.trim() !== '');
    if (tokens.every((token) => token === ',') || /^\s*end of input\s*$/i.test(line)) continue;
    const ways = tokens.length === 1 && waysInWord(tokens[0]);
    if (ways) {
      draft.ways = ways;
      continue;
    }
    const colon = tokens.findIndex((token) => token === ':' || token === '=');
    const label = colon > 0 && colon < 3 ? wordAmong(tokens.slice(0, colon).join(''), ...LABELS) : undefined;
    if (label) {
      tokens = tokens.slice(colon + 1);
      section = tokens.length === 0 || tokens.at(-1) === ',' ? label : undefined;
      if (tokens.length === 0) continue;
    }
    const list = label ?? (tokens[0] === 'h' && tokens[1] === '(' ? 'h' : undefined);
    if (list && list !== 'edges') {
      if (!readList(draft, list, tokens)) throw draft.fault('bad-graph-line', at);
      continue;
    }
    const arrow = tokens.findIndex((token) => ARROW.test(token));
    if (arrow < 0 && section && section !== 'edges') {
      if (!readList(draft, section, tokens)) throw draft.fault('bad-graph-line', at);
      continue;
    }
    if (arrow < 0) tokens = withLooseHyphens(tokens);
    // In a matrix a dash is a cell with no edge.
    const isRow =
      arrow >= 0 &&
      (bare.length > 0 || arrow === 0) &&
      tokens.slice(1).every((token) => /^[-—–,;]$/.test(token) || numberIn(token) !== undefined);
    if (!isRow && tokens.some((token) => ARROW.test(token))) readArrows(draft, at, tokens);
    else {
      const fields = fieldsOf(label ? tokens : spaced);
      if (!fields) throw draft.fault('bad-graph-line', at);
      bare.push({ at, fields });
    }
  }
  readFields(draft, bare);
}
