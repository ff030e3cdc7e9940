import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { generateMaze, init, MazeError, parseMaze } from '../../web/index.js';
import { prepare } from '../../web/solver/prepared/index.js';
import { HARD_MAZES } from '../bench/hard-mazes.mjs';
import { noise } from '../terrain-maps.mjs';

let bytesInUse: () => number;

beforeAll(async () => {
  using instantiate = vi.spyOn(WebAssembly, 'instantiate');
  (await prepare({ width: 1, height: 1, costs: Uint8Array.of(1) })).dispose();
  ({ bytesInUse } = (await instantiate.mock.results[0].value).exports);
  await init();
});
afterEach(() => vi.restoreAllMocks());

const cluttered = (side = 100) => generateMaze({ kind: 'random', width: side, height: side, density: 0.2 });
const swampy = (side = 100) => noise(side, 1);
/** Its corners are given up part of the way. */
const pillared = () => HARD_MAZES['pillars 3 apart']({}, 150);
const KINDS = { cluttered, swampy, pillared };
const coded = (code) => expect.objectContaining({ code, constructor: MazeError });

/** Makes every slice the shortest, however fast the machine is. */
function hurryTheClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
}

test('a result is like any other, and outlives later queries and the map', async () => {
  const routes = await prepare(parseMaze(`S${'.'.repeat(30)}\n${'#'.repeat(30)}E`));
  const result = routes.solve();
  routes.solve({ goal: { x: 1, y: 0 } });
  routes.dispose();
  expect(JSON.parse(JSON.stringify(result))).toEqual({
    status: 'found',
    cost: 31,
    expanded: expect.any(Number),
    guaranteed: true,
    path: [...Array.from({ length: 31 }, (_, x) => ({ x, y: 0 })), { x: 30, y: 1 }],
    waypoints: [
      { x: 0, y: 0 },
      { x: 30, y: 0 },
      { x: 30, y: 1 },
    ],
  });
});

test('the maze is taken as it is at the call', async () => {
  const maze = parseMaze('S..E');
  const preparing = prepare(maze);
  maze.costs[1] = 0;
  maze.goals[0].x = 0;
  using routes = await preparing;
  expect(routes.solve().cost).toBe(3);
});

test.each([
  ['S..E', { diagonal: 'always' }, 'unsupported-diagonal'],
  ['S..E', { diagonal: 'one-corner' }, 'unsupported-diagonal'],
  ['S..E', { diagonal: true }, 'bad-choice'],
  ['S..E', { costModel: 'euclidean' }, 'bad-choice'],
  ['S..E', { size: 2 }, 'unknown-option'],
  ['S..E', { onProgress: 1 }, 'bad-function'],
  ['S..E', { signal: new AbortController() }, 'bad-choice'],
  ['S..E', null, 'bad-query'],
  [undefined, {}, 'bad-maze'],
])('%s with %o is refused as %s', async (text, options, code) => {
  const before = bytesInUse();
  await expect(prepare(text && parseMaze(text), options)).rejects.toEqual(coded(code));
  expect(bytesInUse()).toBe(before);
});

test('bad ends are refused, and so is any query after dispose', async () => {
  const routes = await prepare({ width: 2, height: 1, costs: Uint8Array.of(1, 1) });
  const start = { x: 0, y: 0 };
  expect(() => routes.solve()).toThrow(coded('no-start'));
  expect(() => routes.solve({ start })).toThrow(coded('no-goal'));
  expect(() => routes.solve({ start, goal: { x: 2, y: 0 } })).toThrow(coded('off-grid'));
  expect(() => routes.solve({ start, goal: { x: 0.5, y: 0 } })).toThrow(coded('bad-point'));
  expect(() => routes.solve({ start, goal: start, diagonal: 'always' })).toThrow(coded('unknown-option'));
  routes.dispose();
  routes.dispose();
  expect(() => routes.solve({ start, goal: start })).toThrow(coded('disposed'));
});

test.each(Object.keys(KINDS))('%s: progress rises to 1, and timers run meanwhile', async (kind) => {
  hurryTheClock();
  const shares = [];
  let sharesAtTimer = 0;
  const onProgress = (share) => {
    if (shares.push(share) === 1) setTimeout(() => (sharesAtTimer = shares.length));
  };
  (await prepare(KINDS[kind](), { diagonal: 'no-corners', onProgress })).dispose();
  expect(shares.length).toBeGreaterThan(50);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] < 0.1, shares.at(-1)]).toEqual([true, 1]);
  expect(sharesAtTimer).toBeGreaterThan(0);
});

test.each(
  [0, 0.05, 0.5, 0.9, 1].flatMap((at) => [
    [at, cluttered],
    [at, swampy],
  ]),
)('cancelling at %d rejects with the reason, and frees everything (%#)', async (at, make) => {
  hurryTheClock();
  const before = bytesInUse();
  const controller = new AbortController();
  const onProgress = vi.fn((share) => share >= at && controller.abort('enough'));
  await expect(prepare(make(), { onProgress, signal: controller.signal })).rejects.toBe('enough');
  expect(onProgress.mock.calls.filter(([share]) => share >= at)).toHaveLength(1);
  await expect(prepare(cluttered(), { signal: controller.signal })).rejects.toBe('enough');
  expect(bytesInUse()).toBe(before);
});

test('maps are prepared side by side, and leave nothing behind', async () => {
  hurryTheClock();
  const before = bytesInUse();
  const maze = generateMaze({ kind: 'caves', width: 120, height: 120 });
  const all = await Promise.all(['exact', 'textbook'].map((costModel) => prepare(maze, { costModel })));
  const [exact, textbook] = all.map((routes) => routes.solve().cost);
  expect([exact < Infinity, textbook]).toEqual([true, 10 * exact]);
  for (const routes of all) routes.dispose();
  expect(bytesInUse()).toBe(before);
});

// Memory never shrinks, so the second needs more than the first.
test.each([
  ['terrain', () => swampy(340)],
  ['even ground', () => generateMaze({ kind: 'backtracker', width: 601, height: 601 })],
])('running out of memory at any stage on %s is an error, and other maps go on working', async (_, make) => {
  using kept = await prepare(parseMaze('S#E\n...'));
  expect(kept.solve().cost).toBe(4);
  const before = bytesInUse();
  const maze = make();
  const { grow } = WebAssembly.Memory.prototype;
  let growthsLeft = 0;
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(function (pages) {
    if (growthsLeft-- <= 0) throw new RangeError();
    return grow.call(this, pages);
  });
  let failures = 0;
  for (let routes = null; !routes; growthsLeft = 2) {
    routes = await prepare(maze).catch((error) => {
      expect(error).toEqual(coded('out-of-memory'));
      failures++;
    });
    routes?.dispose();
    // The allocator counts 8 bytes for each gap, and growing can leave one more. No block is that small.
    expect(bytesInUse() - before).toBeOneOf([0, 8]);
    expect(kept.solve().cost).toBe(4);
  }
  expect(failures).toBeGreaterThan(2);
});
