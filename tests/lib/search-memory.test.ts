import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { beforeAll, expect, test, vi } from 'vitest';
import { generateMaze, init, Pathfinder } from '../../web/lib/index.js';
import { ALGORITHMS } from '../../web/lib/types.js';
import { core } from '../../web/lib/wasm.js';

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
  for (const algorithm of ALGORITHMS) expect(() => finder.search({ algorithm })).toThrow(outOfMemory);
  expect(() => plan.solve()).toThrow(outOfMemory);
  grow.mockRestore();
  for (const algorithm of ['astar', 'jps', 'rsr']) expect(finder.solve({ algorithm }).cost).toBe(5998);
  expect(plan.solve().cost).toBe(5998);
});
