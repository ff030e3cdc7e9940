// The shapes in which programs hold a graph's edges.
import type { GraphDraft } from '../draft.js';
import { addMatrix } from '../matrix.js';
import { type GraphWord, wordAmong } from '../words.js';
import { type Bracketed, type ListLiteral, type Literal, nameIn, type TableLiteral } from './literals.js';
import type { NamedLiteral } from './statements.js';

/** A value that holds edges. One that is not `sure` could be something else, and yields to one that is. */
export type EdgeSource = NamedLiteral & {
  sure: boolean;
  /** Whether it lists each node's neighbours, and so says which way an edge runs. */
  isByNode: boolean;
  add(draft: GraphDraft, names?: string[]): void;
};

const GRAPH_NAME = /graph|edge|adj|road|link|neighbo|map|matrix|[图圖边邊]|^g$/i;

export const isNumeric = (literal?: Literal) => literal?.kind === 'number';
export const itemsIn = (literal?: Literal): Literal[] => (literal?.kind === 'list' ? literal.items : []);

export const fieldIn = (
  { entries }: Pick<Bracketed, 'entries'>,
  word: GraphWord | RegExp,
): Literal | undefined =>
  entries.find(([key]) => {
    const name = nameIn(key, true) ?? '';
    return word instanceof RegExp ? word.test(name) : wordAmong(name, word);
  })?.[1];

export function flagIn(literal?: Literal): boolean | undefined {
  const word = literal?.kind === 'word' ? literal.value.toLowerCase() : '';
  return word === 'true' || (word === 'false' ? false : undefined);
}

export function nameAt(draft: GraphDraft, literal: Literal, isKey = false): string {
  const name = nameIn(literal, isKey);
  if (name === undefined) throw draft.fault('bad-graph-line', literal.at);
  return name;
}

export function numberAt(draft: GraphDraft, literal: Literal): number {
  if (literal.kind !== 'number') throw draft.fault('bad-graph-line', literal.at);
  return literal.value;
}

/** By name. As in the program, a key that is repeated has its last value. */
export const tableRowsOf = (draft: GraphDraft, { entries }: TableLiteral): Map<string, Literal> =>
  new Map(entries.map(([key, value]) => [nameAt(draft, key, true), value]));

/** An infinite cost is how programs write that there is no edge. */
function addEdge(
  draft: GraphDraft,
  at: number,
  from: string,
  to: string,
  given?: Literal,
  bothWays?: boolean,
): void {
  const written =
    given?.kind === 'table' && given.entries.length > 0 ? (fieldIn(given, 'cost') ?? given) : given;
  const isBare = !written || (written.kind === 'table' && written.entries.length === 0);
  const cost = isBare ? undefined : numberAt(draft, written);
  if (cost !== Infinity) draft.edge(at, from, to, cost, bothWays);
}

/** `('A', 'B', 3)`, `{ from: 'A', to: 'B', cost: 3 }`, or a call's arguments. `from` is given in a node's own list. */
export function addListedEdge(
  draft: GraphDraft,
  at: number,
  { items, entries }: Bracketed,
  { from, bothWays: usually }: { from?: string; bothWays?: boolean } = {},
): void {
  const parts = [...items];
  // A cost may come first, where the list is meant for a heap.
  if (
    isNumeric(parts[0]) &&
    parts.length === (from === undefined ? 3 : 2) &&
    parts.slice(1).every(({ kind }) => kind === 'string')
  )
    parts.push(parts.shift() as Literal);
  const named = { entries };
  const tail = from ?? nameIn(parts.shift() ?? fieldIn(named, 'from'));
  const head = nameIn(parts.shift() ?? fieldIn(named, 'to') ?? fieldIn(named, /^(?:name|id|city|vertex)$/));
  const cost = parts.shift() ?? fieldIn(named, 'cost');
  const hasStrayNumber =
    !cost &&
    entries.filter(([, value]) => isNumeric(value) && ![tail, head].includes(nameIn(value))).length > 0;
  if (tail === undefined || head === undefined || parts.length > 0 || hasStrayNumber)
    throw draft.fault('bad-graph-line', at);
  const isOneWay = flagIn(fieldIn(named, /^(?:directed|one_?way)$/i));
  const bothWays = flagIn(fieldIn(named, /^(?:both_?ways|bidirectional|undirected)$/i));
  addEdge(draft, at, tail, head, cost, isOneWay === undefined ? (bothWays ?? usually) : !isOneWay);
}

const partsOf = (literal: Literal): Bracketed =>
  literal.kind === 'table'
    ? { items: [], entries: literal.entries }
    : { items: literal.kind === 'list' ? literal.items : [literal], entries: [] };

function addNeighbours(draft: GraphDraft, from: string, row: Literal): void {
  if (row.kind === 'table') {
    for (const [to, cost] of tableRowsOf(draft, row)) addEdge(draft, cost.at, from, to, cost);
  } else if (row.kind === 'list') {
    // In ['B', 3] the number is a cost, not a second neighbour.
    const isPair = row.items.length === 2 && row.items[0].kind === 'string' && isNumeric(row.items[1]);
    for (const item of isPair ? [row] : row.items) {
      if (item.kind === 'table' && item.entries.length === 1 && !fieldIn(item, 'to'))
        addNeighbours(draft, from, item);
      else if (!isPair && item.kind !== 'list' && item.kind !== row.items[0].kind)
        throw draft.fault('bad-graph-line', item.at);
      else addListedEdge(draft, item.at, partsOf(item), { from });
    }
  } else if (numberAt(draft, row) !== Infinity) throw draft.fault('bad-graph-line', row.at);
}

function addRows(draft: GraphDraft, rows: Map<string, Literal>): void {
  const names = [...rows.keys()];
  // A table that gives every node a cost to every node, itself too, is a matrix: its 0 is no edge.
  const isFull = [...rows.values()].every(
    (row) => row.kind === 'table' && row.entries.length === names.length,
  );
  for (const name of names) draft.node(name);
  for (const [name, row] of rows) {
    const isEdge = ([, cost]: [Literal, Literal]) => cost.kind !== 'number' || cost.value !== 0;
    const isMatrixRow = isFull && row.kind === 'table' && tableRowsOf(draft, row).has(name);
    addNeighbours(draft, name, isMatrixRow ? { ...row, entries: row.entries.filter(isEdge) } : row);
  }
}

/** Every name that a row mentions, at any depth. */
function mentions(row: Literal): (string | undefined)[] {
  if (row.kind === 'table')
    return row.entries.flatMap(([key, value]) => [nameIn(key, true), ...mentions(value)]);
  return row.kind === 'list' ? row.items.flatMap(mentions) : [nameIn(row)];
}

type Shape = Omit<EdgeSource, keyof NamedLiteral>;

function shapeOfTable(table: TableLiteral, isNamed: boolean): Shape | undefined {
  const { entries } = table;
  if (
    entries.some(
      ([key]) =>
        itemsIn(key).length === 2 &&
        itemsIn(key).every((end) => end.kind === 'string' || (isNamed && isNumeric(end))),
    )
  ) {
    const add = (draft: GraphDraft) => {
      for (const [ends, cost] of entries)
        addListedEdge(draft, ends.at, { items: [...partsOf(ends).items, cost], entries: [] });
    };
    return { sure: true, isByNode: false, add };
  }
  const rows = entries.map(([, row]) => row).filter(({ kind }) => kind === 'list' || kind === 'table');
  const keys = new Set(entries.map(([key]) => nameIn(key, true) ?? ''));
  const isLinked = rows.some((row) => mentions(row).some((name) => name !== undefined && keys.has(name)));
  const isPairs = entries.some(([key]) => key.kind !== 'number') && rows.every((row) => placeIn(row));
  const isWorded = rows.some(
    (row) =>
      row.kind === 'table' || itemsIn(row).some((item) => item.kind !== 'word' && item.kind !== 'other'),
  );
  if (!isWorded || isPairs) return undefined;
  return { sure: isLinked, isByNode: true, add: (draft) => addRows(draft, tableRowsOf(draft, table)) };
}

function shapeOfList({ items }: ListLiteral, name: string, isNamed: boolean): Shape | undefined {
  const first = items.find((item) => item.kind !== 'list' || item.items.length > 0);
  const row = itemsIn(first);
  if (row[0]?.kind === 'list' && isNumeric(row[0].items[0]) && isNamed) {
    const add = (draft: GraphDraft) => addRows(draft, new Map(items.map((item, at) => [String(at), item])));
    return { sure: true, isByNode: true, add };
  }
  const isNumbers = row.length > 0 && row.some(isNumeric) && row.every(({ kind }) => kind !== 'string');
  const hasEmptyDiagonal = () =>
    items.every((item, at) => ['0', 'Infinity'].includes(nameIn(itemsIn(item)[at]) ?? ''));
  if (
    isNumbers &&
    row.length > 1 &&
    (row.length > 3 || (row.length === items.length && !/edges/i.test(name) && hasEmptyDiagonal()))
  ) {
    const add = (draft: GraphDraft, names?: string[]) => {
      const rows = items.map((item) => ({
        at: item.at,
        costs: itemsIn(item).map((cost) => numberAt(draft, cost)),
      }));
      addMatrix(draft, rows, names?.length === rows.length ? names : undefined);
    };
    return { sure: isNamed, isByNode: true, add };
  }
  const names = row.filter(({ kind }) => kind === 'string').length;
  const isRecord = first?.kind === 'table' && fieldIn(first, 'from') && fieldIn(first, 'to');
  const isEdge = isNumbers
    ? row.length > 1 && row.every(isNumeric) && (/edge|road|link/i.test(name) || name === '')
    : names === 2;
  if (!isRecord && !isEdge) return undefined;
  const add = (draft: GraphDraft) => {
    for (const item of items) addListedEdge(draft, item.at, partsOf(item));
  };
  return { sure: isNamed || Boolean(isRecord) || (names === 2 && isNumeric(row[2])), isByNode: false, add };
}

/** `(x, y)` or `{ x, y }`. */
export function placeIn(literal: Literal): [number, number] | undefined {
  const parts =
    literal.kind === 'table' ? [fieldIn(literal, /^x$/), fieldIn(literal, /^y$/)] : itemsIn(literal);
  const [x, y] = parts;
  return parts.length === 2 && x?.kind === 'number' && y?.kind === 'number' ? [x.value, y.value] : undefined;
}

export function edgeSource({ name, value }: NamedLiteral): EdgeSource | undefined {
  if (wordAmong(name, 'at', 'h', 'nodes') && !/^h$/i.test(name)) return undefined;
  const isNamed = GRAPH_NAME.test(name);
  const shape =
    value.kind === 'table'
      ? shapeOfTable(value, isNamed)
      : value.kind === 'list' && shapeOfList(value, name, isNamed);
  return shape ? { name, value, ...shape } : undefined;
}
