import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Graph, init, looksLikeGraph, parseGraph, parseMaze } from '../../../web/index.js';
import { SAMPLES_WITH_ENDS, SAMPLES_WITHOUT_ENDS } from '../read-samples.js';
import { FAULTY_SAMPLES, GRAPH_SAMPLES, NUMERIC_SAMPLES } from './samples.js';

beforeAll(init);

/** The order of the nodes changes no search. */
const sorted = (graph: Graph) => ({
  ...graph,
  nodes: graph.nodes.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
});

test('the text gives its nodes, edges, positions and ends', () => {
  expect(
    parseGraph('start: S\ngoal: G, "A 2"\nnodes: Z\nh: S 7\nat: S -1 2.5\nS -> "A 2" 0\n"A 2" - G 4.5'),
  ).toEqual({
    start: 'S',
    goals: ['G', 'A 2'],
    nodes: [
      { name: 'Z', h: 0 },
      { name: 'S', h: 7, x: -1, y: 2.5 },
      { name: 'A 2', h: 0 },
      { name: 'G', h: 0 },
    ],
    edges: [
      { from: 'S', to: 'A 2', cost: 0, bothWays: false },
      { from: 'A 2', to: 'G', cost: 4.5, bothWays: true },
    ],
  });
});

test.each([...GRAPH_SAMPLES, ...NUMERIC_SAMPLES])('reads %s', (_, text, expected, edges) => {
  expect(sorted(parseGraph(text, { edges }))).toEqual(sorted(parseGraph(expected)));
  if (edges) expect(() => parseGraph(text)).toThrow(expect.objectContaining({ code: 'which-ways' }));
});

test.each(FAULTY_SAMPLES)('%j is %s', (text, code, named) => {
  expect(() => parseGraph(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(named) }),
  );
});

test('a file is read in the encoding that is named', () => {
  const gbk = Uint8Array.of(0xbc, 0xd7, ...new TextEncoder().encode(' -> B 2'));
  expect(parseGraph(gbk, { encoding: 'gbk' }).nodes[0].name).toBe('甲');
  expect(() => parseGraph(gbk)).toThrow(expect.objectContaining({ code: 'not-utf8' }));
});

test('the edges option turns a table round, and is refused against an arrow', () => {
  expect(parseGraph("{'S': {'A': 1}}", { edges: 'both-ways' }).edges[0].bothWays).toBe(true);
  expect(() => parseGraph('S -> A 1', { edges: 'both-ways' })).toThrow(
    expect.objectContaining({ code: 'edges-unused' }),
  );
  expect(() => parseGraph('S A 1', { edges: 'both' })).toThrow(
    expect.objectContaining({ code: 'bad-choice' }),
  );
});

test('a short DOT text cannot ask for millions of edges', () => {
  const group = `{${Array.from({ length: 2000 }, (_, at) => `n${at}`).join(' ')}}`;
  expect(() => parseGraph(`digraph { ${group} -> ${group} }`)).toThrow(
    expect.objectContaining({ code: 'graph-too-large' }),
  );
});

describe('looksLikeGraph', () => {
  test.each(GRAPH_SAMPLES)('takes %s', (_, text) => expect(looksLikeGraph(text)).toBe(true));
  test.each(NUMERIC_SAMPLES)('leaves %s', (_, text) => expect(looksLikeGraph(text)).toBe(false));

  test('takes no maze, whatever stands beside it', () => {
    const fixtures = new URL('../../fixtures/', import.meta.url);
    const files = readdirSync(fixtures, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !/graph/.test(entry.parentPath.split('fixtures')[1] + entry.name))
      .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, 'utf8'));
    const samples = [...Object.values(SAMPLES_WITH_ENDS), ...Object.values(SAMPLES_WITHOUT_ENDS)];
    const asides = ['', 'S -> E', 'Level one 3', "keys = {'up': ['w', 'k']}", 'start - goal 5'];
    const texts = [
      ...files,
      'S - E\n- - -',
      'S-E',
      'S X 0\n0 X E',
      ...asides.flatMap((aside) => samples.map((text) => `${aside}\n\n${text}`)),
    ];
    const mazes = texts.filter((text) => {
      try {
        return parseMaze(text);
      } catch {
        return false;
      }
    });
    expect(mazes.length).toBeGreaterThan(200);
    expect(mazes.filter(looksLikeGraph)).toEqual([]);
  });
});
