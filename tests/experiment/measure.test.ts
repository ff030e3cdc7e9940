import { beforeAll, describe, expect, test } from 'vitest';
import { measureSettings } from '../../web/experiment/measure.js';
import { summedUp } from '../../web/experiment/rows.js';
import { conductExperiment } from '../../web/experiment/run.js';
import { Stopwatch } from '../../web/experiment/stopwatch.js';
import { generateMaze, init, solve } from '../../web/index.js';
import { distances } from '../solver/oracle.js';

beforeAll(() => init());

const RANDOM = { kind: 'random', width: 14, height: 11, seed: 7, density: 0.3 };
const quiet = () => {};
const conduct = (recipe, count, settings = [{}]) =>
  conductExperiment(
    { recipe: { ...RANDOM, ...recipe }, count, settings },
    { measure: measureSettings, onProgress: quiet },
  );
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) =>
  Math.sqrt((mean(values.map((value) => (value - mean(values)) ** 2)) * values.length) / (values.length - 1));

test.each([false, true])(
  'the figures are those of the mazes, by an independent search; terrain: %s',
  (terrain) => {
    const recipe = { ...RANDOM, terrain };
    const settings = [
      {},
      { algorithm: 'greedy' },
      { algorithm: 'bfs', diagonal: 'always' },
      { diagonal: 'no-corners', costModel: 'textbook', heuristic: 'manhattan' },
    ];
    const shares = [];
    const { seeds, tried, rows } = measureSettings({ recipe, count: 47, settings }, (share) =>
      shares.push(share),
    );
    expect(new Set(seeds).size).toBe(47);
    expect(tried).toBeGreaterThan(47);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    const mazes = seeds.map((seed) => generateMaze({ ...recipe, seed }));
    for (const [place, options] of settings.entries()) {
      const results = mazes.map((maze) => solve(maze, options));
      const best = mazes.map((maze) => distances(maze, options).at(-1));
      expect(best.every(Number.isFinite)).toBe(true);
      const row = rows[place];
      for (const name of ['expanded', 'cost']) {
        expect(row[name]).toBeCloseTo(mean(results.map((result) => result[name])), 6);
        expect(row.spread[name]).toBeCloseTo(deviation(results.map((result) => result[name])), 6);
      }
      expect(row.shortest).toBeCloseTo(
        mean(results.map(({ cost }, at) => Number(cost < best[at] + 1e-6))),
        9,
      );
      expect(row).toMatchObject({ options, solved: 1 });
      expect(row.milliseconds).toBeGreaterThan(0);
    }
    expect(rows[0].shortest).toBe(1);
    expect(rows[1].shortest).toBeLessThan(1);
  },
);

test('a seed gives the same mazes again, beginning with its own, and the next seed gives others', () => {
  const seedsOf = (seed) =>
    measureSettings({ recipe: { kind: 'prim', width: 9, height: 9, seed }, count: 30, settings: [{}] }, quiet)
      .seeds;
  const seeds = seedsOf(1);
  expect(seeds.slice(0, 3)).toEqual([1, 2654435762, 1013904227]);
  expect(seedsOf(2).filter((seed) => seeds.includes(seed))).toEqual([]);
  expect(seedsOf(2 ** 32 - 1)).toHaveLength(30);
});

test('no share is claimed at any angle', async () => {
  const { rows } = await conduct({}, 3, [{ algorithm: 'theta' }]);
  expect(rows[0]).toMatchObject({ shortest: null, solved: 1 });
});

test('a search that stops at its limit is not shortest, and has no cost', async () => {
  const { rows } = await conduct({ width: 30, height: 30, density: 0 }, 1, [
    { algorithm: 'ids', revisit: 'tree' },
  ]);
  expect(rows[0]).toMatchObject({ cost: null, shortest: 0, solved: 0, expanded: 1_000_000 });
});

test('a short last batch counts for no more than its mazes', () => {
  const times = [
    { value: 1, weight: 3 },
    { value: 5, weight: 1 },
  ];
  expect(summedUp(null, [{}], times).milliseconds).toBe(2);
});

test.each([
  ['no mazes', {}, 0, [{}], /from 1 to 10,000 mazes/],
  ['too many', {}, 10_001, [{}], /from 1 to 10,000 mazes/],
  ['too wide', { width: 1025 }, 1, [{}], /from 3 to 1024 cells/],
  ['too many cells', { width: 1000, height: 1000 }, 101, [{}], /at most 100 mazes of 1000×1000/],
  ['too many settings', {}, 1, Array(9).fill({}), /at most 8 settings/],
  ['a seed out of range', { seed: 2 ** 32 }, 1, [{}], /seed/],
  ['a refused setting', { terrain: true }, 1, [{}, { algorithm: 'jps' }], /^Jump point search cannot run/],
  ['walls that leave no path', { density: 0.9 }, 10_000, [{}], /have a path: 0 of 500/],
  ['a unit that never fits', { kind: 'prim', density: undefined }, 5, [{}, { size: 2 }], /0 of 500/],
])('%s is refused', async (_, recipe, count, settings, message) => {
  await expect(conduct(recipe, count, settings)).rejects.toThrow(message);
});

describe.each([0.005, 0.1, 1])('a clock that ticks every %d ms', (tick) => {
  test.each([0.013, 0.7, 55.5])('times %d ms to a twentieth', (cost) => {
    let time = 0;
    const stopwatch = new Stopwatch(() => {
      time += 0.00005;
      return Math.floor(time / tick) * tick;
    });
    const measured = stopwatch.time(() => {
      time += cost;
    });
    expect(Math.abs(measured / cost - 1)).toBeLessThan(0.05);
  });
});

test('a pause in one sample is not counted', () => {
  let [time, calls] = [0, 0];
  const stopwatch = new Stopwatch(() => {
    time += 0.0001;
    return time;
  });
  const measured = stopwatch.time(() => {
    time += calls++ === 0 ? 40 : 3;
  });
  expect(measured).toBeCloseTo(3, 2);
});
