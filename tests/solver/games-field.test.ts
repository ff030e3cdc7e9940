import { beforeAll, describe, expect, test } from 'vitest';
import { generateMaze, init, Pathfinder, parseMaze } from '../../web/index.js';
import { indexOf, pointAt } from '../../web/model/maze.js';
import { COST_MODELS, DIAGONALS } from '../../web/model/types.js';
import { combinations, costAt, dice, distances, moveCost, randomMaze, truth, unitMaze } from './oracle.js';

beforeAll(init);

const RULES = combinations({ diagonal: DIAGONALS, costModel: COST_MODELS, size: [1, 1, 1, 2] });
const isClose = (a, b) => a === b || Math.abs(a - b) < 1e-7;

describe('field', () => {
  test('holds the cost from each cell to its nearest goal, and the way there', () => {
    const roll = dice(1);
    for (const rules of [...RULES, ...RULES]) {
      const maze = randomMaze(roll, { side: 10, terrain: roll(3) > 0 });
      const unit = unitMaze(maze, rules.size);
      using finder = new Pathfinder(maze);
      const { costs, next } = finder.field(rules);
      expect(costs).toHaveLength(maze.costs.length);
      costs.forEach((cost, cell) => {
        const start = pointAt(maze, cell);
        expect(isClose(cost, truth({ ...unit, start }, rules).cost)).toBe(true);
        expect(cost).toBe(finder.solve({ ...rules, start }).cost);
        const to = next(start);
        if (cost === 0 || cost === Infinity) expect(to).toBeNull();
        else expect(moveCost(unit, rules, start, to) + costs[indexOf(maze, to)]).toBeCloseTo(cost, 7);
      });
    }
  });

  test('is whole on a map of many strips, and outlives edits, growing memory and the finder', () => {
    const [width, height] = [301, 250];
    const finder = new Pathfinder({ width, height, costs: new Uint8Array(width * height).fill(1) });
    const field = finder.field({ goal: { x: 0, y: 0 } });
    finder.setCost(0, 248, 0);
    finder.field({ goals: [{ x: 9, y: 9 }] });
    finder.dispose();
    generateMaze({ kind: 'random', width: 2000, height: 2000 });
    expect(field.costs.every((cost, cell) => cost === (cell % width) + Math.floor(cell / width))).toBe(true);
    expect(field.next({ x: 0, y: 249 })).toEqual({ x: 0, y: 248 });
  });
});

describe('reachable', () => {
  test('lists the cells within the budget, cheapest first, up to its very edge', () => {
    const roll = dice(2);
    for (const rules of [...RULES, ...RULES, ...RULES]) {
      const maze = randomMaze(roll, { terrain: roll(2) === 0 });
      const unit = unitMaze(maze, rules.size);
      using finder = new Pathfinder(maze);
      const all = finder.reachable({ ...rules, budget: Infinity });
      const best = costAt(unit, maze.start.x, maze.start.y) ? distances(unit, rules) : [];
      expect(new Set(all.map((cell) => indexOf(maze, cell))).size).toBe(all.length);
      expect(all).toHaveLength(best.filter(Number.isFinite).length);
      expect(
        all.every(
          (cell, at) => isClose(cell.cost, best[indexOf(maze, cell)]) && !(cell.cost > all[at + 1]?.cost),
        ),
      ).toBe(true);
      if (all.length < 2) continue;
      const { x, y } = all[1 + roll(all.length - 1)];
      const edge = finder.solve({ ...rules, goal: { x, y } }).cost;
      const within = (budget) => finder.reachable({ ...rules, budget });
      expect(within(edge)).toContainEqual({ x, y, cost: edge });
      expect(within(edge)).toEqual(all.filter(({ cost }) => cost <= edge));
      expect(within(edge * (1 - Number.EPSILON))).toEqual(all.filter(({ cost }) => cost < edge));
      expect(within(0)).toEqual([{ ...maze.start, cost: 0 }]);
    }
  });
});

test.each([
  ['field', [{ algorithm: 'jps' }], 'unknown-option'],
  ['field', [{ goals: [] }], 'no-goal'],
  ['field', [{ goals: [{ x: 3, y: 0 }] }], 'off-grid'],
  ['field', [{ size: 0 }], 'bad-integer'],
  ['field', [null], 'bad-query'],
  ['reachable', [], 'bad-query'],
  ['reachable', [{}], 'bad-number'],
  ['reachable', [{ budget: -1 }], 'bad-number'],
  ['reachable', [{ budget: Number.NaN }], 'bad-number'],
  ['reachable', [{ budget: '3' }], 'bad-number'],
  ['reachable', [{ budget: 3, diagonal: true }], 'bad-choice'],
  ['reachable', [{ budget: 3, start: { x: 0.5, y: 0 } }], 'bad-point'],
  ['canSee', [{ x: 0, y: 0 }], 'bad-point'],
  [
    'canSee',
    [
      { x: 0, y: 0 },
      { x: 0, y: 1 },
    ],
    'off-grid',
  ],
  ['smooth', [[], { diagonal: 'always' }], 'unknown-option'],
])('%s refuses %j', (method, given, code) => {
  using finder = new Pathfinder(parseMaze('S.E'));
  expect(() => finder[method](...given)).toThrow(expect.objectContaining({ code }));
});

test('a disposed finder says so, and a field checks its points', () => {
  const finder = new Pathfinder(parseMaze('S.E'));
  const field = finder.field();
  finder.dispose();
  const at = { x: 0, y: 0 };
  for (const [method, ...given] of [
    ['field'],
    ['reachable', { budget: 1 }],
    ['canSee', at, at],
    ['smooth', []],
  ])
    expect(() => finder[method](...given)).toThrow(expect.objectContaining({ code: 'disposed' }));
  expect(() => field.next({ x: 3, y: 0 })).toThrow(expect.objectContaining({ code: 'off-grid' }));
});
