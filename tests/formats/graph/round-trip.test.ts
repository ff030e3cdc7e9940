import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  decodeLink,
  encodeLink,
  formatGraph,
  type Graph,
  looksLikeGraph,
  MazeError,
  parseGraph,
  readScene,
  writeScene,
} from '../../../web/index.js';
import { GRAPH_SAMPLES } from './samples.js';

const RUNS = { seed: 22, numRuns: 300 };
const AWKWARD = [
  'start',
  'h',
  'H',
  '1',
  '-3',
  'inf',
  '__proto__',
  '<b>',
  '=1+1',
  '{cell}',
  '北京',
  'Ａ，',
  'a b',
  '->',
  '#',
  '"',
  "'",
  '\\',
  '\n',
  '\0',
  '```',
  'graph',
  'from',
  'to',
  'directed',
  '\u200b',
];

const name = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ minLength: 1, maxLength: 4 }),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
);
const cost = fc.oneof(fc.nat(9), fc.double({ min: 0, max: 1e12, noNaN: true }));
const place = fc.option(fc.record({ x: fc.integer(), y: cost }), { nil: undefined });
const graphs = (names = name) =>
  fc.uniqueArray(names, { minLength: 1, maxLength: 6 }).chain((all) => {
    const node = fc.constantFrom(...all);
    return fc.record({
      nodes: fc.tuple(...all.map((name) => fc.tuple(cost, place).map(([h, at]) => ({ name, h, ...at })))),
      edges: fc.array(fc.record({ from: node, to: node, cost, bothWays: fc.boolean() }), { maxLength: 14 }),
      start: fc.option(node, { nil: undefined }),
      goals: fc.uniqueArray(node, { maxLength: 3 }),
    });
  });

/** Each node's neighbours and costs, in the order that a search tries them. */
function neighbours({ nodes, edges }: Graph): Map<string, [string, number][]> {
  const lists = new Map(nodes.map(({ name }) => [name, []]));
  for (const { from, to, cost, bothWays } of edges) {
    lists.get(from).push([to, cost]);
    if (bothWays && from !== to) lists.get(to).push([from, cost]);
  }
  return lists;
}

test('text, link and scene file each give a graph back', () => {
  fc.assert(
    fc.property(graphs(), (graph) => {
      expect(parseGraph(formatGraph(graph))).toEqual(graph);
      expect(decodeLink(encodeLink({ graph }))).toEqual({ graph, options: {} });
      expect(readScene(writeScene({ graph, options: {} }))).toEqual({ graph, options: {} });
    }),
    RUNS,
  );
});

test('the text of a graph with a start and an edge is known for one', () => {
  fc.assert(
    fc.property(graphs(), (graph) => {
      if (graph.edges.length > 0)
        expect(looksLikeGraph(formatGraph({ ...graph, start: graph.nodes[0].name }))).toBe(true);
    }),
    RUNS,
  );
});

test("a table keeps each node's neighbours in its own order", () => {
  fc.assert(
    fc.property(graphs(fc.constantFrom(...'ABCDEF')), fc.nat(), (graph, turn) => {
      fc.pre(graph.edges.length > 0);
      const rows = [...neighbours(graph)].map(
        ([name, row], at) => [name, (turn >> at) & 1 ? row.reverse() : row] as const,
      );
      const text = `graph = ${JSON.stringify(Object.fromEntries(rows))}`;
      expect(neighbours(parseGraph(text))).toEqual(new Map(rows));
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test('a damaged text is a graph or a MazeError', () => {
  const texts = fc.constantFrom(...GRAPH_SAMPLES.map(([, text]) => text));
  const marks = fc.constantFrom('', ...'[]{}(),:;="\'-\n.#', '->', 'h', '0');
  fc.assert(
    fc.property(texts, fc.nat(400), fc.nat(3), marks, (text, place, cut, mark) => {
      const at = place % text.length;
      try {
        formatGraph(parseGraph(text.slice(0, at) + mark + text.slice(at + cut)));
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
      }
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
