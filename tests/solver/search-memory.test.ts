import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { beforeAll, expect, test, vi } from 'vitest';
import { generateMaze, init, Pathfinder } from '../../web/index.js';
import { ALGORITHMS } from '../../web/model/types.js';
import { costField, traceSearch } from '../../web/solver/pathfinder.js';
import { core } from '../../web/solver/wasm/wasm.js';
import { deepens, expectRight } from './oracle.js';

beforeAll(init);

const small = () => generateMaze({ kind: 'rooms', width: 40, height: 40 });

function useEverything(finder) {
  for (const algorithm of ALGORITHMS) finder.search({ algorithm, tieBreak: 'last' }).seek(9);
  finder.replanner().solve();
}

function bytesAfterOneUse() {
  const finder = new Pathfinder(small());
  useEverything(finder);
  finder.dispose();
  return core().bytesInUse();
}

test('dispose gives back everything, replanners included', () => {
  const before = bytesAfterOneUse();
  for (let round = 0; round < 20; round++) bytesAfterOneUse();
  expect(core().bytesInUse()).toBeLessThanOrEqual(before + 256);
});

test('a forgotten finder is freed by the garbage collector', async () => {
  const before = bytesAfterOneUse();
  for (let round = 0; round < 20; round++) useEverything(new Pathfinder(small()));
  expect(core().bytesInUse()).toBeGreaterThan(before + 1_000_000);
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const afterCollecting = () => {
    collect();
    return core().bytesInUse();
  };
  await expect.poll(afterCollecting).toBeLessThan(before + 200_000);
});

test('edits that never matter to a replanner do not pile up in it', () => {
  const maze = generateMaze({ kind: 'random', width: 50, height: 50, density: 0 });
  using finder = new Pathfinder(maze);
  const plan = finder.replanner({ heuristic: 'zero' });
  plan.solve();
  const before = core().bytesInUse();
  for (let edit = 0; edit < 100_000; edit++) finder.setCost(20, 20, 1 + (edit % 5));
  expect(core().bytesInUse()).toBeLessThan(before + 400_000);
  expect(plan.solve().cost).toBe(98);
});

test('running out of memory is an error that the finder survives', () => {
  using finder = new Pathfinder(generateMaze({ kind: 'warehouse', width: 3000, height: 3000 }));
  const plan = finder.replanner();
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('No more memory');
  });
  const outOfMemory = expect.objectContaining({ code: 'out-of-memory' });
  // Often enough to overflow the C stack, were it not restored.
  for (let attempt = 0; attempt < 500; attempt++) expect(() => finder.solve()).toThrow(outOfMemory);
  // Iterative deepening takes memory only as it goes.
  for (const algorithm of ALGORITHMS.filter((each) => !deepens(each)))
    expect(() => finder.search({ algorithm }), algorithm).toThrow(outOfMemory);
  expect(() => plan.solve()).toThrow(outOfMemory);
  grow.mockRestore();
  for (const algorithm of ['astar', 'jps', 'rsr']) expect(finder.solve({ algorithm }).cost).toBe(5998);
  expect(plan.solve().cost).toBe(5998);
});

const warehouse = (side) => generateMaze({ kind: 'warehouse', width: side, height: side });

/** How many expansions the core's traces make during `action`. */
function expansionsIn(action) {
  using seek = vi.spyOn(core().Trace.prototype, 'seek');
  action();
  return seek.mock.results.reduce((total, { value }) => total + value.work, 0);
}

test('stepping searches in turn costs only those steps, whatever else the finder does', () => {
  using finder = new Pathfinder(generateMaze({ kind: 'caves', width: 200, height: 200 }));
  const searches = ALGORITHMS.map((algorithm) => finder.search({ algorithm }));
  const field = costField(finder);
  const work = expansionsIn(() => {
    for (let step = 1; step <= 20; step++) {
      for (const [at, search] of searches.entries()) {
        search.seek(step);
        finder.solve({ algorithm: 'jps' });
        field.advance(10);
        // Between two rounds of iterative deepening, nothing is open.
        expect(deepens(ALGORITHMS[at]) ? [0, 1] : [1]).toContain(search.open(1).length);
      }
    }
  });
  expect(work).toBe(20 * ALGORITHMS.length);
});

test('after an edit, a search runs again only when it is read, and once', () => {
  using finder = new Pathfinder(warehouse(200));
  const search = finder.search({ algorithm: 'dijkstra' });
  search.seek(500);
  expect(expansionsIn(() => [1, 2, 3].map((x) => finder.setCost(x, 0, 2)))).toBe(0);
  expect(expansionsIn(() => [search.step, search.open(1), search.cell(0, 0)])).toBe(500);
});

test('thousands of searches in one loop take bounded memory, and each can still be read', () => {
  using finder = new Pathfinder(warehouse(1000));
  const before = core().bytesInUse();
  const first = finder.search();
  first.seek(7);
  const open = first.open();
  for (let round = 0; round < 3000; round++) finder.search().seek(3);
  expect(core().bytesInUse()).toBeLessThan(before + 70_000_000);
  expect([first.step, first.open()]).toEqual([7, open]);
});

test('traces made after each stroke reuse the memory of those disposed', () => {
  using finder = new Pathfinder(warehouse(500));
  const stroke = (x) => {
    finder.setCost(x, 0, 0);
    const runs = ['astar', 'jps', 'bidirectional'].map((algorithm) => traceSearch(finder, { algorithm }));
    const field = costField(finder);
    for (const run of runs) run.seek(50);
    field.advance(50);
    const peak = core().bytesInUse();
    for (const run of [...runs, field]) run.dispose();
    // Less than one node table goes back, so none is allocated again.
    expect(peak - core().bytesInUse()).toBeLessThan(500_000);
    return peak;
  };
  const first = stroke(5);
  for (let x = 6; x < 30; x++) expect(stroke(x)).toBeLessThan(first + 100_000);
});

test('short of memory, searches share what there is', () => {
  using finder = new Pathfinder(warehouse(4096));
  const searches = [finder.search()];
  using _grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('No more memory');
  });
  for (let count = 0; count < 3; count++) searches.push(finder.search());
  const work = expansionsIn(() => {
    for (const step of [4, 5]) for (const search of searches) search.seek(step);
  });
  expect(work).toBeGreaterThan(4 * 5);
  expect(searches.map(({ step }) => step)).toEqual([5, 5, 5, 5]);
  expect(finder.solve().cost).toBe(8190);
});

test('depth-first search keeps little more than its node table, and lists its open cells in order', () => {
  const before = core().bytesInUse();
  using finder = new Pathfinder(generateMaze({ kind: 'random', width: 600, height: 600, density: 0 }));
  const search = finder.search({ algorithm: 'dfs', diagonal: 'always', goal: { x: 300, y: 300 } });
  search.seek(150_000);
  expect(search.done).toBe(false);
  expect(core().bytesInUse() - before).toBeLessThan(16 * 600 * 600);
  const open = search.open();
  expect(open.length).toBeGreaterThan(500);
  expect(search.open(500)).toEqual(open.slice(0, 500));
  search.seek(150_001);
  expect(search.cell(open[0].x, open[0].y).state).toBe('closed');
});

const isOpenAlong = (across, along) =>
  across % 16 === 15 ? along % 3 < 2 : across % 16 > 0 || along % 3 === 2;

// Diagonals squeeze between walls all along each border, so these have the most entrances.
test.each([
  ['a checkerboard', (x, y) => (x + y) % 2 === 0],
  ['staggered borders', (x, y) => isOpenAlong(x, y) && isOpenAlong(y, x)],
])('HPA* on %s stays within 48 bytes a cell, and is right', (_, isFree) => {
  const side = 256;
  const costs = Uint8Array.from({ length: side * side }, (_, at) => Number(isFree(at % side, at >> 8)));
  const maze = { width: side, height: side, costs, start: { x: 2, y: 2 }, goals: [{ x: 249, y: 245 }] };
  const options = { algorithm: 'hpa', diagonal: 'always' };
  const before = core().bytesInUse();
  using finder = new Pathfinder(maze);
  const result = finder.solve(options);
  expect(core().bytesInUse() - before).toBeLessThan(48 * costs.length);
  expect(result.status).toBe('found');
  expectRight(maze, options, result);
});
