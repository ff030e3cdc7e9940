// What a list of rows says about a graph, and how it would spell another one.
import type { Graph, GraphEdge } from '../../../../model/graph.js';
import type { Atom, RowList, Span, TableRow } from './rows.js';

export type Arc = { from: string; to: string; cost?: number };

/** A part of the program's text. With `arcs` it holds the edges; with `numbers`, some for each node. */
export type WrittenTable = {
  list: RowList;
  names: string[];
  arcs?: Arc[];
  numbers?: number[][];
  /** Whether an h stands beside each neighbour. */
  hasEstimates?: boolean;
  /** Its rows for another graph. `numbersOf` gives what stands beside a node, or nothing to leave that as it is. */
  spell(graph: Graph, numbersOf: (name: string) => number[]): string[];
};

/** Rows that differ only in their names and numbers. */
type Pattern = {
  names: string[][];
  numbers: number[][];
  fill(names: string[], numbers: number[], inner?: string): string;
};

const FEWEST_ROWS = 3;

export function withEdits(text: string, { from, to }: Span, edits: [Span, string][]): string {
  let [result, done] = ['', from];
  for (const [span, insert] of edits.sort(([a], [b]) => a.from - b.from)) {
    result += text.slice(done, span.from) + insert;
    done = span.to;
  }
  return result + text.slice(done, to);
}

/** `gaps` has a span of each row that is left out of the comparison, and filled with `inner`. */
function patternOf(text: string, rows: TableRow[], gaps: Span[] = []): Pattern | undefined {
  const atoms = rows.map((row, at) =>
    row.atoms.filter(({ from }) => !gaps[at] || from < gaps[at].from || from >= gaps[at].to),
  );
  const filled = (at: number, spell: (atom: Atom, column: number) => string, inner = '') =>
    withEdits(text, rows[at], [
      ...atoms[at].map((atom, column): [Span, string] => [atom, spell(atom, column)]),
      ...(gaps[at] ? [[gaps[at], inner] as [Span, string]] : []),
    ]);
  const frames = rows.map((_, at) => filled(at, ({ value }) => typeof value).replace(/[\s;]/g, ''));
  if (rows.length < 2 || new Set(frames).size > 1) return undefined;
  const columns = [...atoms[0].keys()];
  const ofNumbers = columns.filter((column) => typeof atoms[0][column].value === 'number');
  // A word that every row has, such as `cost`, names a field.
  const ofNames = columns.filter(
    (column) =>
      !ofNumbers.includes(column) && atoms.some((row) => row[column].value !== atoms[0][column].value),
  );
  return {
    names: atoms.map((row) => ofNames.map((column) => row[column].value as string)),
    numbers: atoms.map((row) => ofNumbers.map((column) => row[column].value as number)),
    fill: (names, numbers, inner) =>
      filled(
        0,
        ({ from, to, isBare }, column) => {
          const [name, number] = [names[ofNames.indexOf(column)], numbers[ofNumbers.indexOf(column)]];
          if (name === undefined) return `${number ?? text.slice(from, to)}`;
          return isBare && /^\p{L}[\p{L}\d_]*$/u.test(name) ? name : JSON.stringify(name);
        },
        inner,
      ),
  };
}

/** A few edges that lack their way back are a slip in typing a map. */
export const isListedBothWays = (arcs: Arc[]): boolean =>
  arcs.filter(({ from, to }) => arcs.some((back) => back.from === to && back.to === from)).length >
  0.8 * arcs.length;

export const arcsOf = (edges: GraphEdge[]): GraphEdge[] =>
  edges.flatMap((edge) => (edge.bothWays ? [edge, { ...edge, from: edge.to, to: edge.from }] : edge));

const namesIn = (arcs: Arc[]) => [...new Set(arcs.flatMap(({ from, to }) => [from, to]))];

function innerList(row: TableRow, depth: number): RowList | undefined {
  const tables = row.lists.filter(({ inside }) => inside);
  return depth === 1
    ? tables.at(-1)
    : tables.flatMap(({ rows }) => rows.flatMap((each) => innerList(each, 1) ?? []))[0];
}

/** A row for each node, with a list of its neighbours at that depth. */
function neighbourTable(text: string, list: RowList, depth: number): WrittenTable | undefined {
  const full = list.rows.filter((row) => innerList(row, depth)?.rows.length);
  const inners = full.map((row) => innerList(row, depth) as RowList);
  const outer = patternOf(
    text,
    full,
    inners.map(({ inside }) => inside as Span),
  );
  const items = inners.flatMap(({ rows }, at) => rows.map((row) => ({ row, at })));
  const item =
    outer &&
    patternOf(
      text,
      items.map(({ row }) => row),
    );
  if (!outer || !item || outer.names[0].length !== 1 || item.names[0].length !== 1) return undefined;
  const columns = [...item.numbers[0].keys()];
  if (outer.numbers[0].length > 1 || columns.length > 2) return undefined;
  // Of two numbers, h is the one that depends on the neighbour alone.
  const isOfNeighbour = (column: number) =>
    item.names.every(
      ([name], at) =>
        item.numbers[at][column] === item.numbers[item.names.findIndex(([each]) => each === name)][column],
    );
  const ofEstimates = columns.length === 2 ? columns.filter(isOfNeighbour) : [];
  if (columns.length === 2 && ofEstimates.length !== 1) return undefined;
  const ofCost = columns.find((column) => column !== ofEstimates[0]) ?? 0;
  const arcs = items.map(({ at }, index) => ({
    from: outer.names[at][0],
    to: item.names[index][0],
    cost: item.numbers[index][ofCost],
  }));
  // A table of the distances between all nodes, each from itself too, is an h or a matrix.
  if (!isLinked(arcs) || arcs.some(({ from, to, cost }) => from === to && cost === 0)) return undefined;
  const isTwice = isListedBothWays(arcs);
  return {
    list,
    arcs,
    names: namesIn(arcs),
    hasEstimates: ofEstimates.length + outer.numbers[0].length > 0,
    spell: ({ nodes, edges }) =>
      nodes.map(({ name, h }) => {
        const leaving = (isTwice ? arcsOf(edges) : edges).filter(({ from }) => from === name);
        const spelled = leaving.map(({ to, cost }) => {
          const beyond = nodes.find((node) => node.name === to)?.h ?? 0;
          return `${item.fill(
            [to],
            columns.map((column) => (column === ofCost ? cost : beyond)),
          )},`;
        });
        return outer.fill([name], [h], spelled.join(''));
      }),
  };
}

const isLinked = (arcs: Arc[]) => arcs.some(({ to }) => arcs.some(({ from }) => from === to));

/** A row for each edge, or for each node. */
function flatTable(text: string, list: RowList): WrittenTable | undefined {
  const pattern = patternOf(text, list.rows);
  if (!pattern) return undefined;
  const { names, numbers, fill } = pattern;
  if (names[0].length === 1) {
    const spell: WrittenTable['spell'] = ({ nodes }, numbersOf) =>
      nodes.map(({ name }) => fill([name], numbersOf(name)));
    return { list, names: names.flat(), numbers, spell };
  }
  const arcs = names.map(([from, to], at) => ({ from, to, cost: numbers[at][0] }));
  // A table from each name to one other can't hold a node's second edge.
  const isLookUp = /^[^([{]*:/.test(fill(['a', 'b'], []));
  if (names[0].length !== 2 || numbers[0].length > 1 || isLookUp || !isLinked(arcs)) return undefined;
  const isTwice = isListedBothWays(arcs);
  return {
    list,
    arcs,
    names: namesIn(arcs),
    spell: ({ edges }) =>
      (isTwice ? arcsOf(edges) : edges).map(({ from, to, cost }) => fill([from, to], [cost])),
  };
}

/** The outermost lists that can be read as tables. */
export function tablesIn(text: string, lists: RowList[]): WrittenTable[] {
  return lists.flatMap((list) => {
    const table =
      list.rows.length >= FEWEST_ROWS &&
      (neighbourTable(text, list, 1) ?? neighbourTable(text, list, 2) ?? flatTable(text, list));
    return (
      table ||
      tablesIn(
        text,
        list.rows.flatMap((row) => row.lists),
      )
    );
  });
}
