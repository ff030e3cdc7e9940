import { beforeAll, expect, test } from 'vitest';
import { generateMaze, init, Pathfinder, parseMaze } from '../../web/index.js';
import { ALGORITHMS, DIAGONALS } from '../../web/model/types.js';
import { dice } from './oracle.js';

beforeAll(init);

const at = (x, y) => ({ x, y });
const floor = (width, height = width) =>
  new Pathfinder({ width, height, costs: new Uint8Array(width * height).fill(1) });
const terrain = (seed) =>
  generateMaze({ kind: 'random', width: 40, height: 30, seed, density: 0.15, terrain: true });
const RULES = { blocked: [at(1, 1)], prices: { 1: 2 }, turnCost: 1, maxCost: 50 };

test('a portal is in the path and the waypoints, with no cells between its ends', () => {
  const finder = floor(80, 3);
  finder.setMove(at(30, 0), at(50, 0), 0);
  const { path, waypoints, cost } = finder.solve({ start: at(0, 0), goal: at(60, 0) });
  expect([cost, path.length]).toEqual([40, 42]);
  expect(waypoints).toEqual([at(0, 0), at(30, 0), at(50, 0), at(60, 0)]);
  finder.setMove(at(30, 0), at(50, 0), null);
  expect(finder.solve({ start: at(0, 0), goal: at(60, 0), algorithm: 'jps' }).cost).toBe(60);
});

test('rules that bind nothing change nothing, and none outlasts its query', () => {
  for (const [seed, diagonal] of DIAGONALS.entries()) {
    const finder = new Pathfinder(terrain(seed));
    for (const algorithm of ['astar', 'dijkstra', 'bfs', 'dfs', 'greedy']) {
      const plain = finder.solve({ diagonal, algorithm });
      for (const idle of [{ maxCost: 1e6 }, { maxExpanded: plain.expanded }, { prices: { 200: 0.125 } }])
        expect(finder.solve({ diagonal, algorithm, ...idle })).toEqual({
          ...plain,
          cost: expect.closeTo(plain.cost, 9),
        });
      finder.solve({ diagonal, algorithm, ...RULES });
      expect(finder.solve({ diagonal, algorithm })).toEqual(plain);
    }
  }
});

test('blocked cells give the search that walls would', () => {
  const [maze, roll] = [terrain(1), dice(1)];
  const [finder, walled] = [new Pathfinder(maze), new Pathfinder(maze)];
  const blocked = Array.from({ length: 60 }, () => at(2 + roll(36), roll(30)));
  for (const { x, y } of blocked) walled.setCost(x, y, 0);
  for (const diagonal of DIAGONALS)
    expect(finder.solve({ diagonal, blocked })).toEqual(walled.solve({ diagonal }));
});

test('doubling every price expands the same cells', () => {
  const finder = new Pathfinder(terrain(2));
  const taken = (factor) => {
    const prices = Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => [value, 0.125 * value * factor]),
    );
    const search = finder.search({ prices, diagonal: 'no-corners' });
    search.seek(Infinity);
    return search.taken();
  };
  expect(taken(1).length).toBeGreaterThan(50);
  for (const factor of [2, 8, 800]) expect(taken(factor)).toEqual(taken(1));
});

test('tenths add up exactly, and a result’s cost is a limit that its path meets', () => {
  const finder = floor(40);
  const query = { start: at(0, 0), prices: { 1: 0.1 } };
  expect(finder.solve({ ...query, goal: at(3, 0) }).cost).toBe(0.3);
  expect(finder.reachable({ ...query, budget: 0.3 })).toHaveLength(10);
  for (let x = 1; x < 40; x++) {
    const slanted = { ...query, goal: at(x, 17), diagonal: 'always', turnCost: 1 / 3 };
    const { cost } = finder.solve(slanted);
    expect(finder.solve({ ...slanted, maxCost: cost }).cost).toBe(cost);
    expect(finder.solve({ ...slanted, maxCost: cost - 1e-6 }).status).toBe('limit');
  }
});

test('a limit, or a blocked goal with nearest, keeps a search from flooding the map', () => {
  const finder = floor(1024);
  const query = { start: at(500, 500), goal: at(504, 500) };
  expect(finder.solve({ ...query, blocked: [query.goal], nearest: true })).toMatchObject({
    cost: 3,
    expanded: 4,
  });
  for (const wall of [at(503, 500), at(505, 500), at(504, 499), at(504, 501)])
    finder.setCost(wall.x, wall.y, 0);
  const limited = finder.solve({ ...query, maxCost: 12 });
  expect(limited.status).toBe('limit');
  expect(limited.expanded).toBeLessThan(120);
  expect(
    finder.solve({ ...query, maxExpanded: 50, algorithm: 'bidirectional' }).expanded,
  ).toBeLessThanOrEqual(50);
});

test('A* stays informed with portals, and where every edge wraps', () => {
  const roll = dice(3);
  const somewhere = () => at(roll(256), roll(256));
  const [portals, wrapping] = [floor(256), floor(256)];
  for (let count = 0; count < 16; count++) portals.setMove(somewhere(), somewhere(), 1);
  for (let along = 0; along < 256; along++) {
    for (const [a, b] of [
      [at(0, along), at(255, along)],
      [at(along, 0), at(along, 255)],
    ]) {
      wrapping.setMove(a, b, 1);
      wrapping.setMove(b, a, 1);
    }
  }
  for (const finder of [portals, wrapping]) {
    const expanded = { astar: 0, dijkstra: 0 };
    for (let round = 0; round < 20; round++) {
      const query = { start: somewhere(), goal: somewhere(), diagonal: 'no-corners' };
      const [astar, dijkstra] = Object.keys(expanded).map((algorithm) =>
        finder.solve({ ...query, algorithm }),
      );
      expect(astar.cost).toBe(dijkstra.cost);
      expanded.astar += astar.expanded;
      expanded.dijkstra += dijkstra.expanded;
    }
    expect(expanded.astar).toBeLessThan(expanded.dijkstra / 4);
  }
});

test('a stepped search has the rules too, and keeps them beside other queries', () => {
  const finder = new Pathfinder(terrain(4));
  finder.setMove(at(5, 5), at(30, 20), 0.5);
  const query = { blocked: [at(1, 1)], prices: { 1: 0.5, 0: 4 }, turnCost: 0.25, diagonal: 'always' };
  const [search, result] = [finder.search(query), finder.solve(query)];
  search.seek(5);
  finder.solve({ blocked: [at(2, 2), at(1, 0)] });
  search.seek(Infinity);
  expect(search.result).toEqual(result);
  const [start, goal] = [result.path[0], result.path.at(-1)];
  expect(search.cell(start.x, start.y)).toMatchObject({ state: 'closed', g: 0, parent: null });
  expect(search.cell(goal.x, goal.y)).toMatchObject({
    g: expect.closeTo(result.cost, 6),
    parent: result.path.at(-2),
  });
  expect(search.taken().at(-1)).toEqual(goal);
  for (const { x, y } of search.open()) expect(x < 40 && y < 30).toBe(true);
});

const OTHERS = ALGORITHMS.filter((name) => !['astar', 'dijkstra', 'bfs', 'dfs', 'greedy'].includes(name));

test.each([
  ...OTHERS.map((algorithm) => ({ algorithm })),
  { revisit: 'tree' },
  { mistakes: ['no-reparent'] },
])('%j refuses each rule by its name', (options) => {
  const finder = new Pathfinder(parseMaze('S..\n...\n..E'));
  const refusalOf = (name) =>
    expect.objectContaining({ code: 'unsupported-rule', message: expect.stringContaining(name) });
  for (const [name, value] of Object.entries(RULES)) {
    expect(() => finder.solve({ ...options, [name]: value })).toThrow(refusalOf(name));
    expect(() => finder.search({ ...options, [name]: value })).toThrow(refusalOf(name));
  }
  expect(finder.solve({ ...options, maxExpanded: 1 })).toMatchObject({ status: 'limit', expanded: 1 });
  finder.setMove(at(0, 0), at(1, 0), Infinity);
  expect(() => finder.solve(options)).toThrow(refusalOf('setMove'));
});

test('what would cross a set move, or ignore a rule, refuses', () => {
  const finder = new Pathfinder(parseMaze('S..\n...\n..E'));
  for (const [name, value] of Object.entries({ ...RULES, maxExpanded: 3 }))
    expect(() => finder.replanner({ [name]: value })).toThrow(name);
  expect(() => finder.solve({ algorithm: 'jps', nearest: true, maxExpanded: 3 })).toThrow('jps (nearest)');
  expect(() => finder.field({ turnCost: 1 })).toThrow('turnCost');
  const [plan, { path }] = [finder.replanner(), finder.solve()];
  finder.setMove(at(0, 0), at(1, 0), Infinity);
  expect(() => plan.solve()).toThrow('setMove');
  expect(() => finder.smooth(path)).toThrow('setMove');
  finder.setMove(at(0, 0), at(1, 0), null);
  expect(plan.solve().cost).toBe(4);
});

test('a way that is too dear to count is never passed off as none', () => {
  const finder = floor(30, 1);
  const prices = { 1: 999_999.999 };
  expect(finder.solve({ start: at(0, 0), goal: at(29, 0), prices }).status).toBe('limit');
  expect(() => finder.field({ goal: at(0, 0), prices })).toThrow('more than can be counted');
  expect(() => finder.reachable({ start: at(0, 0), budget: Infinity, prices })).toThrow(
    'more than can be counted',
  );
  expect(finder.connected(at(0, 0), at(29, 0), { prices })).toBe(true);
});

test.each([
  [(finder) => finder.setMove(at(0, 0), at(0, 0), 1), 'two cells'],
  [(finder) => finder.setMove(at(0, 0), at(3, 0), 1), 'to'],
  ...[-1, Number.NaN, undefined, '1', 1e7].map((cost) => [
    (finder) => finder.setMove(at(0, 0), at(2, 2), cost),
    'cost',
  ]),
  ...[{ 1: 0 }, { 1: -1 }, { 1: '2' }, { 256: 1 }, { mud: 1 }, { '': 1 }, new Map([[1, 2]]), null].map(
    (prices) => [(finder) => finder.solve({ prices }), 'prices'],
  ),
  ...[[at(9, 9)], [[1, 1]], at(1, 1), new Array(1)].map((blocked) => [
    (finder) => finder.solve({ blocked }),
    'blocked',
  ]),
  ...[-1, Infinity, Number.NaN].map((turnCost) => [(finder) => finder.solve({ turnCost }), 'turnCost']),
  ...[-1, Number.NaN, '3'].map((maxCost) => [(finder) => finder.solve({ maxCost }), 'maxCost']),
  ...[-1, 1.5].map((maxExpanded) => [(finder) => finder.solve({ maxExpanded }), 'maxExpanded']),
  [(finder) => finder.connected(at(0, 0), at(0, 3)), 'b'],
])('bad input %# is a clear error that changes nothing', (call, word) => {
  const finder = new Pathfinder(parseMaze('S..\n...\n..E'));
  const before = finder.solve();
  expect(() => call(finder)).toThrow(
    expect.objectContaining({ name: 'MazeError', message: expect.stringContaining(word) }),
  );
  expect(finder.solve()).toEqual(before);
});
