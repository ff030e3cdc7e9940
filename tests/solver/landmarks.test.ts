import { beforeAll, expect, test } from 'vitest';
import { generateMaze, init, Pathfinder, parseMaze, solve } from '../../web/index.js';
import { COST_MODELS, DIAGONALS } from '../../web/model/types.js';
import { Drawing } from '../../web/session/drawing.js';
import { Run } from '../../web/session/run.js';
import { costField, traceSearch } from '../../web/solver/pathfinder.js';
import { queriesOn, terrainMaps } from '../terrain-maps.mjs';
import { combinations, dice, expectRight, randomMaze } from './oracle.js';

beforeAll(init);

const LANDMARKS = { heuristic: 'landmarks' } as const;
const RULES = combinations({ diagonal: DIAGONALS, costModel: COST_MODELS });

function sampled(maze, options) {
  using finder = new Pathfinder(maze);
  const field = costField(finder, options);
  field.advance(1e9);
  return field.sample({ x: 0, y: 0, width: maze.width, height: maze.height }, 1);
}

test.each(RULES)('paths are shortest through any edits: %o', (rules) => {
  const roll = dice(RULES.indexOf(rules) + 1);
  for (let round = 0; round < 30; round++) {
    const maze = randomMaze(roll, { side: 22, terrain: round % 3 > 0 });
    const anywhere = () => ({ x: roll(maze.width), y: roll(maze.height) });
    using finder = new Pathfinder(maze);
    for (let turn = 0; turn < 8; turn++) {
      const ends = { start: anywhere(), goals: Array.from({ length: [1, 1, 3, 20][roll(4)] }, anywhere) };
      const options = { ...rules, ...LANDMARKS, algorithm: roll(3) ? 'astar' : 'bidirectional' };
      const result = finder.solve({ ...options, ...ends });
      expect(result.guaranteed).toBe(true);
      expectRight({ ...maze, ...ends }, options, result);

      // Mostly rises, which keep the tables.
      const onlyRises = roll(4) > 0;
      for (let edits = roll(12); edits > 0; edits--) {
        const { x, y } = anywhere();
        const old = maze.costs[y * maze.width + x];
        const dearer = old && roll(2) ? Math.min(old + roll(20), 255) : 0;
        maze.costs[y * maze.width + x] = onlyRises ? dearer : roll(3);
        finder.setCost(x, y, maze.costs[y * maze.width + x]);
      }
    }
  }
});

test.each(RULES)('h lies between the usual estimate and the true cost, however dear the way: %o', (rules) => {
  const roll = dice(RULES.indexOf(rules) + 50);
  const winding = generateMaze({ kind: 'backtracker', width: 61, height: 41, seed: roll(100) });
  // Its costs are too great to be kept exactly.
  const dear = { ...winding, costs: winding.costs.map((cost) => cost * (200 + roll(56))) };
  const roomy = { ...dear, costs: dear.costs.map((cost, cell) => cost || (cell % 61 < 9 ? 255 : 0)) };
  const small = Array.from({ length: 15 }, () => randomMaze(roll, { side: 24, terrain: true }));
  for (const maze of [winding, dear, roomy, ...small]) {
    const { estimate, remaining } = sampled(maze, { ...rules, ...LANDMARKS });
    const usual = sampled(maze, rules).estimate;
    const wrong = [...estimate.keys()].filter(
      (cell) => estimate[cell] > remaining[cell] || estimate[cell] < usual[cell],
    );
    expect(wrong).toEqual([]);
    expect(solve(maze, { ...rules, ...LANDMARKS }).cost).toBe(solve(maze, rules).cost);
  }
  const start = dear.start.y * dear.width + dear.start.x;
  const { estimate, remaining } = sampled(dear, { ...rules, ...LANDMARKS });
  expect(estimate[start] / remaining[start]).toBeGreaterThan(0.99);
});

test.each(Object.keys(terrainMaps(8, 1)))(
  'on %s they save most of the cells, also with blocked ones',
  (name) => {
    const maze = terrainMaps(128, 7)[name];
    using finder = new Pathfinder(maze);
    const expandedWith = (options) =>
      queriesOn(maze, 30, 7).reduce(
        (sum, ends) => sum + finder.solve({ ...ends, diagonal: 'no-corners', ...options }).expanded,
        0,
      );
    const usual = expandedWith({});
    expect(expandedWith(LANDMARKS)).toBeLessThan(usual / 2);
    expect(expandedWith({ ...LANDMARKS, blocked: [{ x: 60, y: 60 }] })).toBeLessThan(usual / 2);
  },
);

test('on open ground of any one price, no cell off the path is taken', () => {
  for (const rules of RULES) {
    const maze = { width: 50, height: 40, costs: new Uint8Array(2000).fill(7) };
    const result = solve(maze, { ...rules, ...LANDMARKS, start: { x: 3, y: 5 }, goal: { x: 49, y: 39 } });
    expect(result.expanded).toBe(result.path.length);
  }
});

test('a search on show depends on the maze, and not on the edits that led to it', () => {
  const maze = generateMaze({ kind: 'rooms', width: 40, height: 30, seed: 2 });
  using edited = new Pathfinder(maze);
  const { path } = edited.solve(LANDMARKS);
  for (const { x, y } of path.slice(1, -1)) {
    maze.costs[y * maze.width + x] = 9;
    edited.setCost(x, y, 9);
  }
  using fresh = new Pathfinder(maze);
  const stepsOn = (finder) => {
    const trace = traceSearch(finder, LANDMARKS);
    trace.seek(1e6);
    return trace.result.expanded;
  };
  // Until then, `solve` goes on with the tables that it has.
  expect(edited.solve(LANDMARKS).expanded).toBeGreaterThan(stepsOn(fresh));
  expect(stepsOn(edited)).toBe(stepsOn(fresh));
});

test('the page builds them in slices, and starts again after an edit', () => {
  const maze = generateMaze({ kind: 'rooms', width: 60, height: 40, seed: 2 });
  const drawing = new Drawing(maze);
  const run = new Run(drawing, LANDMARKS);
  const aSlice = () => run.measure(0);
  for (let slice = 0; slice < 100; slice++) expect(aSlice()).toBe(false);
  expect(run.trace).toBeUndefined();

  const wall = maze.costs.indexOf(0, 600);
  drawing.finder.setCost(wall % 60, Math.floor(wall / 60), 3);
  while (!aSlice());
  const edited = { ...maze, costs: maze.costs.with(wall, 3) };
  expect(run.result).toEqual(solve(edited, LANDMARKS));
});

test('a weight above 1 is not guaranteed, even where every cell costs more than that', () => {
  const maze = parseMaze('S..\n..E');
  maze.costs.fill(5);
  expect([{}, LANDMARKS].map((each) => solve(maze, { ...each, weight: 2 }).guaranteed)).toEqual([
    true,
    false,
  ]);
});

test.each(['dstar-lite', 'theta'])('%s refuses them', (algorithm) => {
  expect(() => solve(parseMaze('S.E'), { ...LANDMARKS, algorithm })).toThrow(
    expect.objectContaining({ code: 'unsupported-landmarks' }),
  );
});
