import { beforeAll, describe, expect, test } from 'vitest';
import { init, inspectHeuristic, Pathfinder, parseMaze, solve } from '../../web/index.js';
import { REVISITS } from '../../web/model/options/schema.js';
import { runs } from '../effort.js';
import { combinations, dice, expectRight, randomMaze } from '../solver/oracle.js';
import { arcsFrom, costsToGoal, randomGraph, textbook } from './oracle.js';

beforeAll(init);

const TIES = ['name', 'first', 'last', 'closest'];
const SETTINGS = {
  astar: { tieBreak: TIES, weight: [1, 0.5, 2], heuristic: ['auto', 'zero'] },
  dijkstra: { tieBreak: TIES },
  greedy: { tieBreak: TIES },
  bfs: {},
  dfs: {},
  ids: {},
  idastar: { weight: [1, 0.5, 2], heuristic: ['auto', 'zero'] },
};
const costAlong = (graph, path) =>
  path.slice(1).reduce(
    (sum, to, at) =>
      sum +
      Math.min(
        ...arcsFrom(graph, path[at])
          .filter(([name]) => name === to)
          .map(([, cost]) => cost),
      ),
    0,
  );
const graphOf = (edges, more = {}) => ({
  nodes: [...new Set(edges.flatMap((edge) => edge.slice(0, 2)))].map((name) => ({ name, h: 0 })),
  edges: edges.map(([from, to, cost]) => ({ from, to, cost, bothWays: false })),
  start: 'S',
  goals: ['G'],
  ...more,
});

describe.each(Object.keys(SETTINGS))('%s', (algorithm) => {
  test.each(REVISITS)('with revisit %s takes what the textbook takes, and keeps its guarantee', (revisit) => {
    const roll = dice(1);
    const deepens = algorithm.startsWith('id');
    for (let round = 0; round < runs(400); round++) {
      const graph = randomGraph(roll);
      const best = costsToGoal(graph)[graph.start];
      using finder = new Pathfinder(graph);
      for (const query of combinations({
        algorithm: [algorithm],
        revisit: [revisit],
        ...SETTINGS[algorithm],
      })) {
        const result = finder.solve(query);
        const search = finder.search(query);
        search.seek(Infinity);
        const about = JSON.stringify({ graph, query });
        expect(search.result, about).toEqual(result);
        expect(result.status, about).toBe(best < Infinity ? 'found' : 'unreachable');
        if (!deepens || revisit === 'tree')
          expect(search.taken(), about).toEqual(textbook(graph, query).taken);
        if (best === Infinity) continue;
        expect(
          [result.path[0], graph.goals.includes(result.path.at(-1)), new Set(result.path).size],
          about,
        ).toEqual([graph.start, true, result.path.length]);
        expect(result.cost, about).toBe(costAlong(graph, result.path));
        if (result.guaranteed) expect(result.cost, about).toBe(best);
      }
    }
  });
});

test('h is judged as the definitions say, and by default an admissible one gives a shortest path', () => {
  const roll = dice(2);
  const kinds = new Set();
  for (let round = 0; round < runs(2000); round++) {
    const graph = randomGraph(roll);
    const remaining = costsToGoal(graph);
    const h = Object.fromEntries(graph.nodes.map((node) => [node.name, node.h]));
    const overestimates = Object.keys(h).filter((name) => h[name] > remaining[name]);
    const inconsistent = Object.keys(h).flatMap((from) =>
      arcsFrom(graph, from)
        .filter(([to, cost]) => h[from] > cost + h[to])
        .map(([to]) => ({ from, to })),
    );
    const admissible = overestimates.length === 0;
    const consistent = inconsistent.length === 0 && graph.goals.every((goal) => h[goal] === 0);
    expect(inspectHeuristic(graph)).toEqual({ admissible, consistent, overestimates, inconsistent });
    kinds.add(`${admissible} ${consistent}`);
    for (const algorithm of ['astar', 'idastar']) {
      const { cost, guaranteed } = solve(graph, { algorithm });
      expect(guaranteed).toBe(admissible);
      if (admissible) expect(cost).toBe(remaining[graph.start]);
    }
  }
  expect(kinds.size).toBe(3);
});

test.each(['astar', 'dijkstra', 'greedy', 'bfs', 'dfs', 'ids', 'idastar'])(
  '%s is right on mazes under each revisit',
  (algorithm) => {
    const roll = dice(3);
    for (const options of combinations({
      algorithm: [algorithm],
      revisit: REVISITS,
      diagonal: ['never', 'no-corners', 'always'],
      costModel: ['exact', 'textbook'],
    })) {
      for (let round = 0; round < runs(20); round++) {
        const maze = randomMaze(roll, { side: options.revisit === 'tree' ? 3 : 12, terrain: roll(2) === 0 });
        expectRight(maze, options, solve(maze, options));
      }
    }
  },
);

test('decimal costs tie exactly', () => {
  const graph = graphOf([
    ['S', 'A', 0.1],
    ['A', 'B', 0.2],
    ['S', 'C', 0.3],
    ['B', 'G', 1],
    ['C', 'G', 1],
  ]);
  const search = new Pathfinder(graph).search();
  search.seek(Infinity);
  expect([search.taken(), search.result.cost]).toEqual([['S', 'A', 'B', 'C', 'G'], 1.3]);
});

test('a search that would run for ever stops after a million steps', () => {
  const maze = parseMaze(`S${'.'.repeat(7)}#E\n${'........#.\n'.repeat(7)}`);
  expect(solve(maze, { algorithm: 'dfs', revisit: 'tree' })).toMatchObject({
    status: 'limit',
    expanded: 1_000_000,
    cost: Infinity,
    path: [],
  });
  expect(solve(maze, { algorithm: 'idastar' }).status).toBe('unreachable');
});

test('taken() gives a maze its cells, and leaves the search where it stood', () => {
  const search = new Pathfinder(parseMaze('S.E')).search();
  search.seek(2);
  expect([search.taken(), search.step]).toEqual([
    [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
    2,
  ]);
});

test.each([
  [graphOf([['S', 'G', -1]]), {}, 'bad-edge-cost', /"S" to "G".*-1/],
  [graphOf([['S', 'G', Number.NaN]]), {}, 'bad-edge-cost', /NaN/],
  [graphOf([['S', 'G', 1]], { start: 'Q' }), {}, 'unknown-node', /"Q".*start/],
  [graphOf([['S', 'G', 1]]), { goal: { x: 0, y: 0 } }, 'unknown-node', /goal/],
  [graphOf([['S', 'G', 1]], { start: undefined }), {}, 'no-start-node', /start/],
  [graphOf([['S', 'G', 1]]), { algorithm: 'jps' }, 'maze-only', /algorithm.*jps/],
  [graphOf([['S', 'G', 1]]), { diagonal: 'always' }, 'maze-only', /diagonal/],
  [graphOf([['S', 'G', 1]]), { algorithm: 'bfs', tieBreak: 'last' }, 'unsupported-tie-break', /bfs/],
  [parseMaze.bind(null, 'SE'), { tieBreak: 'name' }, 'graph-only', /name/],
  [parseMaze.bind(null, 'SE'), { algorithm: 'jps', revisit: 'reopen' }, 'unsupported-revisit', /jps/],
  [parseMaze.bind(null, 'SE'), { algorithm: 'ids', nearest: true }, 'unsupported-nearest', /nearest/],
])('bad input %# is named', (given, query, code, message) => {
  const searched = typeof given === 'function' ? given() : given;
  expect(() => solve(searched, query)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});
