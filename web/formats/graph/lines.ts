// A graph written a line at a time: starmaze's own text, and lines of bare fields. See docs/graphs.md.
import { type GraphDraft, numberIn } from './draft.js';
import { columnsIn, type FieldLine, readFields } from './fields.js';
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

const separatorIn = (tokens: string[]) => [',', ';', '\t'].find((mark) => tokens.includes(mark));

/** Commas, semicolons or tabs part the fields, or else spaces do. */
function fieldsOf(tokens: string[]): string[] | undefined {
  const separator = separatorIn(tokens);
  const parts = separator ? splitAt(tokens, separator) : tokens.map((token) => [token]);
  const fields = parts.map((part) => part.filter((token) => token !== '\t'));
  const isField = (part: string[]) =>
    part.every((token) => isWord(token) || ARROW.test(token) || (part.length > 2 && '()'.includes(token)));
  return fields.every(isField) ? fields.map((part) => part.map(wordOf).join(' ')) : undefined;
}

/** Below a header any cell is a name, whatever marks it holds. */
function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`${separator} *(?:"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, 'g');
  return Array.from(
    (separator + line).matchAll(cell),
    ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare.trim(),
  );
}

/** In a matrix a dash is a cell with no edge. */
const isMatrixRow = (tokens: string[]) =>
  tokens.slice(1).every((token) => /^[-—–,;]$/.test(token) || numberIn(token) !== undefined);

class LineReader {
  readonly #bare: FieldLine[] = [];
  /** Each label as it was spelt, and where. */
  readonly #labels = new Map<string, number>();
  /** A label that stood alone on its line heads the lines below. */
  #section?: Label;
  /** That of a table with a header. */
  #separator?: string;
  #listsNeighbours = false;

  constructor(private readonly draft: GraphDraft) {}

  read(line: string, at: number): void {
    const spaced: string[] = line.match(TOKEN) ?? [];
    const last = spaced.at(-1) ?? '';
    // A comment follows a space. Straight after a comma, #N/A is a cell.
    if (
      /^(?:#|\/\/)/.test(last) &&
      !/\S/.test(line.trimEnd().slice(-last.trimEnd().length - 1, -last.trimEnd().length))
    )
      spaced.pop();
    const tokens = spaced.filter((token) => token.trim() !== '');
    if (tokens.every((token) => token === ',' || token === ';') || /^\s*end of input\s*$/i.test(line)) return;
    const colon = tokens.findIndex((token) => token === ':' || token === '=');
    const spelt = colon > 0 && colon < 3 ? tokens.slice(0, colon).join('') : '';
    const label = wordAmong(spelt, ...LABELS);
    const ways = tokens.length === 1 && waysInWord(tokens[0]);
    if (ways) this.draft.ways = ways;
    else if (label) this.#readLabelled(at, label, spelt, tokens.slice(colon + 1));
    else if (tokens[0] === 'h' && tokens[1] === '(') this.#readList(at, 'h', tokens);
    else if (this.#section && this.#section !== 'edges' && !tokens.some((token) => ARROW.test(token)))
      this.#readList(at, this.#section, tokens);
    else if (this.#separator) this.#bare.push({ at, fields: cellsOf(line, this.#separator) });
    else if (tokens[1] === ':' && isWord(tokens[0])) this.#readNeighbours(at, tokens);
    else this.#readEdges(at, tokens, spaced);
  }

  finish(): void {
    const { draft } = this;
    const endIn = ({ fields }: FieldLine) => fields.length === 2 && wordAmong(fields[0], 'start', 'goal');
    // "start S" needs no colon, unless it could be an edge like the others.
    const others = this.#bare.filter((line) => !endIn(line));
    const areEnds = !this.#separator && others.every(({ fields }) => fields.length !== 2);
    for (const line of areEnds ? this.#bare : []) {
      const end = endIn(line);
      if (end) draft[end](line.fields[1]);
    }
    readFields(draft, areEnds ? others : this.#bare);
    // Beside "G: H 2", the line "H: A 3" could list the neighbours of H.
    for (const [spelt, at] of this.#listsNeighbours ? this.#labels : [])
      if (draft.has(spelt)) throw draft.fault('bad-graph-line', at);
  }

  #readLabelled(at: number, label: Label, spelt: string, tokens: string[]): void {
    this.#labels.set(spelt, at);
    this.#section = tokens.length === 0 || tokens.at(-1) === ',' ? label : undefined;
    if (label !== 'edges') this.#readList(at, label, tokens);
    else if (tokens.length > 0) this.#readEdges(at, tokens, tokens);
  }

  #readList(at: number, label: Exclude<Label, 'edges'>, tokens: string[]): void {
    if (!readList(this.draft, label, tokens)) throw this.draft.fault('bad-graph-line', at);
  }

  /** `A: B 3, C 4`. Each needs its cost, or a title such as "Lecture: search" would pass for an edge. */
  #readNeighbours(at: number, [from, , ...rest]: string[]): void {
    const { draft } = this;
    if (rest.length === 0 && !draft.has(wordOf(from))) throw draft.fault('bad-graph-line', at);
    for (const item of itemsOf(rest, 1)) {
      const [to, cost] = namedNumbers(item, 1) ?? [];
      if (to === undefined) throw draft.fault('bad-graph-line', at);
      draft.edge(at, wordOf(from), to, cost);
    }
    draft.ways ??= 'one-way';
    this.#listsNeighbours = true;
  }

  /** `spaced` has the tabs too. */
  #readEdges(at: number, given: string[], spaced: string[]): void {
    const tokens = given.some((token) => ARROW.test(token)) ? given : withLooseHyphens(given);
    const arrow = tokens.findIndex((token) => ARROW.test(token));
    if (
      arrow >= 0 &&
      !(
        (this.#bare.length > 0 || arrow === 0) &&
        isMatrixRow(given) &&
        given.some((token) => /^[-—–]$/.test(token))
      )
    ) {
      readArrows(this.draft, at, tokens);
      return;
    }
    const fields = fieldsOf(spaced[0] === '(' && spaced.at(-1) === ')' ? spaced.slice(1, -1) : spaced);
    if (!fields) throw this.draft.fault('bad-graph-line', at);
    if (this.#bare.push({ at, fields }) === 1 && columnsIn({ at, fields }))
      this.#separator = separatorIn(spaced);
  }
}

export function readLines(draft: GraphDraft): void {
  const reader = new LineReader(draft);
  for (const { 0: line, index } of draft.text.matchAll(/[^\r\n]+/g)) reader.read(line, index);
  reader.finish();
}
