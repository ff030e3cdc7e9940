import { describe, expect, test } from 'vitest';
import { reportAsJson, reportInWords } from '../../web/check/cli/report.js';
import { parseGraph } from '../../web/formats/graph/read.js';
import { seededRandom } from '../../web/model/random.js';
import { inspectHeuristic } from '../../web/solver/graph/inspect.js';
import { solve } from '../../web/solver/pathfinder.js';
import { graphProgram } from './program-graph-writer.js';
import { check, program, python } from './program-helpers.js';

const edited = (...edits: string[]) => program('graph.py', ...edits);
const plus = (given, text: string) => ({ ...given, source: `${given.source}\n${text}` });
const DEMO = 'print(a_star(ROADS, "S", "G"))';
const PUSH = 'heapq.heappush(heap, (so_far + heuristic(near), near))';
const TABLE = 'table = {"S": 7, "A": 6, "B": 2, "C": 1, "D": 9, "G": 0}\n    return table[node]';
const ON_SIGHT = [PUSH, `${PUSH}\n                if near == goal: return routes[near]`];
const FIRST_ROUTE = [' or so_far < g[near]', ''];

describe('a right search of a graph', () => {
  test('passes', async () => {
    expect(await check(edited())).toMatchObject({
      verdict: 'passes',
      space: 'graph',
      edges: 'one-way',
      tried: 150,
      largest: 8,
      reliesOn: [],
    });
  });

  test.each([...Array(30).keys()])('passes in random conventions: %i', async (seed) => {
    const given = graphProgram(seededRandom(7919 * seed + 1));
    const report = await check(given, { mazes: 60 });
    expect(report, given.source).toMatchObject({ verdict: 'passes', space: 'graph' });
  });

  test.each([
    [
      'consistent-h',
      edited(
        '    while heap:',
        '    closed = set()\n    while heap:',
        'for near, cost in graph[node]:',
        'closed.add(node)\n        for near, cost in graph[node]:\n            if near in closed: continue',
      ),
    ],
    ['a-path', edited('while heap:', 'while True:')],
    ['no-dead-ends', edited('"D": [],', '"D": [("G", 9)],', 'graph[node]:', 'graph[node] or None:')],
    [
      'no-cycles',
      edited(
        ', ("S", 3)',
        '',
        'a_star',
        'dfs',
        '    heap, g,',
        '    if start == goal: return [goal]\n    for near, _ in graph[start]:\n        rest = dfs(graph, near, goal)\n        if rest: return [start] + rest\n    return None\n    heap, g,',
      ),
    ],
  ])('is told that it relies on %s', async (reliance, given) => {
    const report = await check(given);
    expect(report.verdict).toBe('passes');
    expect(report.reliesOn).toContain(reliance);
  });

  test.each([
    [
      'a second goal',
      edited(
        'node == goal',
        'node in (goal, "C")',
        '"C": [("G", 3)]',
        '"C": []',
        '"D": [],',
        '"D": [("G", 1)],',
      ),
    ],
    ['an edge that is added later', edited(DEMO, `ROADS["A"].append(("C", 1))\n${DEMO}`)],
    [
      'an h from positions',
      edited(
        TABLE,
        'at = {"S": (70, 0), "A": (60, 0), "B": (20, 0), "C": (9, 9), "D": (5, 5), "G": (0, 0)}\n    return abs(at[node][0] - at["G"][0])',
      ),
    ],
    [
      'a table of distances that is written out',
      edited('{start: 0}', '{"S": 0, "A": 99, "B": 99, "C": 99, "D": 99, "G": 99}'),
    ],
    ['an h that is worked out from names', edited(TABLE, 'return 5 * abs(ord(node) - ord("G"))')],
    [
      'a weight on purpose',
      edited('+ heuristic', '+ WEIGHT * heuristic', 'import heapq', 'import heapq\nWEIGHT = 3'),
    ],
  ])('is not accused for %s', async (_, given) => {
    expect(['passes', 'unclear', 'uncallable']).toContain((await check(given)).verdict);
  });

  test('is asked what it promises, where nothing says', async () => {
    const given = edited('a_star', 'search', 'so_far + heuristic', 'heuristic');
    expect(await check(given)).toMatchObject({ verdict: 'unclear', question: { name: 'promise' } });
    expect(await check(given, { conventions: { promise: 'any-path' } })).toMatchObject({ verdict: 'passes' });
    expect(await check(given, { conventions: { promise: 'shortest' } })).toMatchObject({ verdict: 'longer' });
    expect((await check(given, { conventions: { promise: 'none' } })).adapter).toContain(
      'starmaze_graph_search',
    );
  });
});

test('a search of a grid stays one, beside a table that looks like a graph', async () => {
  const report = await check(
    python(
      'MOVES =',
      'TURNS = {"N": ["E", "W"], "E": ["N", "S"], "S": ["E", "W"], "W": ["N", "S"]}\nMOVES =',
    ),
  );
  expect(report).toMatchObject({ verdict: 'passes', conventions: { diagonal: 'never' } });
});

describe('a planted fault', () => {
  test.each([
    ['stop-on-sight', ON_SIGHT],
    ['no-reparent', FIRST_ROUTE],
    ['ignores-g', ['so_far + heuristic', 'heuristic']],
    ['ignores-costs', ['g[node] + cost', 'g[node] + 1']],
    ['overestimate', ['+ heuristic', '+ 3 * heuristic']],
  ])('%s is named, on at most six nodes', async (cause, edits) => {
    const report = await check(edited(...edits), { mazes: 1000 });
    expect(report).toMatchObject({ verdict: 'longer', cause });
    expect(report.graph.nodes.length).toBeLessThanOrEqual(6);
    expect(inspectHeuristic(report.graph).consistent).toBe(true);
    expect(report.best).toBe(solve(report.graph).cost);
    expect(report.cost).toBeGreaterThan(report.best);
  });

  test.each([
    ['longer', ['g[node] + cost', 'g[node] + cost * cost']],
    ['missed', ['if near not in g or', 'if near in g: return None\n            if near not in g or']],
    ['throws', ['so_far < g[near]', 'so_far < g[near, 0]']],
    [
      'hangs',
      [
        '            if near not in g or',
        '            while near in g: pass\n            if near not in g or',
      ],
    ],
    ['illegal', ['[*routes[node], near]', '[*routes.get(near, routes[node]), near]']],
  ])('that %s gets no cause that was not shown', async (verdict, edits) => {
    const report = await check(edited(...edits), { mazes: 300 });
    expect(report).toMatchObject({ verdict, cause: undefined });
    expect(report.graph.nodes.length).toBeLessThanOrEqual(6);
  });

  test('keeps its line number, although tables were cut out above it', async () => {
    expect(await check(edited('so_far < g[near]', 'so_far < g[near, 0]'))).toMatchObject({
      thrown: { line: 26 },
    });
  });

  test.each(['en', 'zh-Hans', 'zh-Hant'])(
    'is shown with its graph and both paths in %s',
    async (language) => {
      const report = await check(edited(...ON_SIGHT), { mazes: 60 });
      const words = reportInWords(report, language);
      expect(words).toMatch(/S → G.*S → \w → G.*start: S\n {2}goal: G/s);
      expect(/\p{Script=Han}/u.test(words)).toBe(language !== 'en');
      const json = reportAsJson(report, language);
      expect(json).toMatchObject({ space: 'graph', path: ['S', 'G'], shortest: ['S', 'A', 'G'] });
      expect(solve(parseGraph(json.graph)).path).toEqual(json.shortest);
    },
  );
});

describe('the adapter for graphs', () => {
  const fromFile = (...edits) =>
    edited(DEMO, 'print(a_star(eval(open("roads").read()), "S", "G"))', ...edits);
  const finished = (adapter: string) =>
    adapter.replace(/# TODO.*/, 'global heuristic\n    heuristic = h.get');

  test('is offered, and once finished gives a verdict', async () => {
    const { verdict, adapter } = await check(fromFile());
    expect(verdict).toBe('uncallable');
    expect(adapter).toContain('return a_star(graph, start, goal)');
    expect(await check(plus(fromFile(), finished(adapter)))).toMatchObject({
      verdict: 'passes',
      space: 'graph',
    });
    expect(await check(plus(fromFile(...FIRST_ROUTE), finished(adapter)))).toMatchObject({
      verdict: 'longer',
    });
  });

  test('is offered for numbered nodes, where no graph is found in the text', async () => {
    const source = edited().source.replace(/"([A-Z])"/g, (_, name) => `${'SABCDG'.indexOf(name)}`);
    const { verdict, adapter } = await check({ source, language: 'python' });
    expect(verdict).toBe('uncallable');
    expect(await check(plus({ source, language: 'python' }, finished(adapter)))).toMatchObject({
      verdict: 'passes',
    });
  });

  test('makes a failure on the simplest graph a finding, but not while its TODO is there', async () => {
    const adapter = 'function starmazeGraphSearch(graph, h, start, goal) {\n  // TODO\n  return null;\n}';
    const given = { source: adapter, language: 'javascript' };
    expect(await check(given)).toMatchObject({ verdict: 'uncallable', shown: { answer: '' } });
    expect(await check({ ...given, source: adapter.replace('// TODO', '') })).toMatchObject({
      verdict: 'missed',
      shortest: ['S', 'G'],
    });
  });
});
