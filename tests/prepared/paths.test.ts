import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { matchesPublished, parseScenarios } from '../../web/formats/scenarios.js';
import { generateMaze, init, Pathfinder, parseMaze } from '../../web/index.js';
import { COST_MODELS } from '../../web/model/types.js';
import { prepare } from '../../web/solver/prepared/index.js';
import { buildRoutes } from '../../web/solver/prepared/prepare.js';
import { HARD_MAZES } from '../bench/hard-mazes.mjs';
import { combinations, costAt, dice, distances, expectRight, randomMaze } from '../solver/oracle.js';
import { terrainMaps } from '../terrain-maps.mjs';

beforeAll(init);

const RULES = combinations({ diagonal: ['never', 'no-corners'], costModel: COST_MODELS });

/** One run of the oracle judges the ways from one start to several goals. */
function checkFromOneStart(routes, maze, rules, roll, goalCount) {
  const cell = () => ({ x: roll(maze.width), y: roll(maze.height) });
  const start = cell();
  const isFree = ({ x, y }) => costAt(maze, x, y) > 0;
  const costs = distances(maze, rules, start);
  for (const goal of [start, ...Array.from({ length: goalCount }, cell)]) {
    const cost = isFree(start) && isFree(goal) ? costs[goal.y * maze.width + goal.x] : Infinity;
    const ifFree = cost < Infinity ? 'found' : 'unreachable';
    const status = !isFree(start) ? 'start-blocked' : isFree(goal) ? ifFree : 'goal-blocked';
    const result = routes.solve({ start, goal });
    expect(result.guaranteed).toBe(true);
    expectRight({ ...maze, start, goals: [goal] }, rules, result, { status, cost });
  }
}

test.each(RULES)('small random mazes, with their own ends and others: %o', async (rules) => {
  const roll = dice(RULES.indexOf(rules) + 1);
  for (let round = 0; round < 120; round++) {
    const maze = randomMaze(roll, { side: round % 4 ? 16 : 3 });
    using routes = await prepare(maze, rules);
    expectRight(maze, rules, routes.solve());
    checkFromOneStart(routes, maze, rules, roll, 6);
  }
});

test.each(RULES)('random terrain of several blocks: %o', async (rules) => {
  const roll = dice(RULES.indexOf(rules) + 26);
  const mazes = [
    ...Array.from({ length: 40 }, (_, round) =>
      randomMaze(roll, { side: round % 4 ? 52 : 18, terrain: true }),
    ),
    ...Object.values(terrainMaps(97, roll(1000))),
  ];
  for (const maze of mazes) {
    using routes = await prepare(maze, rules);
    for (let start = 0; start < 2; start++) checkFromOneStart(routes, maze, rules, roll, 10);
  }
});

// Whole numbers and multiples of √2 can be very close: these differ by 0.00006, and by 0.00015 the other way.
test.each([
  [8119, 5741],
  [3363, 2378],
])(
  'of a way round that costs %i and a way across that costs %i√2, the cheaper is taken',
  async (round, across) => {
    const [side, last] = [61, 60];
    const costs = new Uint8Array(side * side);
    const steps = Array.from({ length: last }, (_, at) => at + 1);
    // The ways part and meet on cells of 1.
    const lay = (cells, total) => {
      const middle = cells.slice(3, -3);
      for (const cell of cells) costs[cell] = 1;
      for (const [at, cell] of middle.entries()) costs[cell] = Math.floor((total - 6 + at) / middle.length);
    };
    for (const at of steps) costs[at * side + at - 1] = costs[(at - 1) * side + at] = 255;
    lay([...steps, ...steps.map((y) => y * side + last)], round);
    lay(
      steps.map((at) => at * side + at),
      across,
    );
    costs[0] = 1;
    const maze = { width: side, height: side, costs, start: { x: 0, y: 0 }, goals: [{ x: last, y: last }] };
    using routes = await prepare(maze, { diagonal: 'no-corners' });
    expect(routes.solve().cost).toBe(Math.min(round, across * Math.SQRT2));
  },
);

// tests/core/prepared.cpp shows which parts of the index such budgets leave out.
test.each(Object.keys(HARD_MAZES))('%s, with memory to spare and without', async (name) => {
  const roll = dice(name.length);
  const maze = HARD_MAZES[name]({ generateMaze }, 70);
  for (const bytesPerCell of [0, 20, 40, 1000]) {
    const rules = RULES[roll(RULES.length)];
    using routes = await buildRoutes(maze, rules, bytesPerCell * maze.costs.length);
    checkFromOneStart(routes, maze, rules, roll, 25);
  }
});

test.each([
  [1, 1],
  [1, 300],
  [300, 1],
  [16_384, 2],
  [2, 16_384],
  [63, 5],
  [64, 5],
  [5, 128],
])('%i × %i: all walls, no walls, a few, and terrain', async (width, height) => {
  const roll = dice(width + height);
  for (const price of [() => 0, () => 1, () => +(roll(150) > 0), () => 1 + roll(255), () => roll(256)]) {
    const maze = { width, height, costs: Uint8Array.from({ length: width * height }, price) };
    const rules = RULES[roll(RULES.length)];
    using routes = await prepare(maze, rules);
    checkFromOneStart(routes, maze, rules, roll, 2);
  }
});

test("costs equal an ordinary search's to the last bit, on a long winding way", async () => {
  const maze = generateMaze({ kind: 'backtracker', width: 301, height: 301, seed: 3 });
  const caves = generateMaze({ kind: 'caves', width: 200, height: 200, seed: 3 });
  const priced = (each, price) => ({ ...each, costs: each.costs.map((cost, cell) => cost * price(cell)) });
  const uneven = (cell) => 1 + ((cell * 7919) % 255);
  for (const each of [maze, priced(caves, () => 255), priced(maze, uneven), priced(caves, uneven)]) {
    using finder = new Pathfinder(each);
    using routes = await prepare(each, { diagonal: 'no-corners' });
    expect(routes.solve().cost).toBe(finder.solve({ diagonal: 'no-corners' }).cost);
  }
});

// The Moving AI benchmarks are not ours to copy.
const FOLDER = resolve('../shared/movingai');
const files = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.scen')) : [];

if (files.length === 0) {
  test('published lengths', ({ skip }) => skip('The Moving AI benchmarks are not in ../shared/movingai.'));
}

test.each(files)('every scenario of %s has its published length', async (file) => {
  const read = (name) => readFileSync(join(FOLDER, name), 'utf8');
  const scenarios = parseScenarios(read(file));
  using routes = await prepare(parseMaze(read(file.replace('.scen', ''))), { diagonal: 'no-corners' });
  const wrong = scenarios.filter(
    (scenario) =>
      !matchesPublished(scenario, routes.solve({ start: scenario.start, goal: scenario.goal }).cost),
  );
  expect(scenarios.length).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});
