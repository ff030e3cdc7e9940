import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test, vi } from 'vitest';
import { DIST } from '../../tools/shell.mjs';
import { parseScenarios } from '../../web/formats/scenarios.js';
import * as library from '../../web/index.js';
import { ALGORITHMS } from '../../web/model/types.js';
import { core } from '../../web/solver/wasm/wasm.js';
import { deepens } from './oracle.js';

beforeAll(library.init);

const outOfMemory = expect.objectContaining({ code: 'out-of-memory' });
const warehouse = (side) => library.generateMaze({ kind: 'warehouse', width: side, height: side });
const failing = (error) =>
  function fail() {
    throw error;
  };

test('a failed call leaves nothing behind in the wasm', () => {
  const text = `version 1\n${'0 a.map 9 9 0 0 1 1 2\n'.repeat(500_000)}`;
  using _grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(failing(new RangeError()));
  const before = core().bytesInUse();
  expect(() => parseScenarios(text)).toThrow(outOfMemory);
  // No caller has to remember a guard.
  for (let round = 0; round < 100; round++) expect(() => core().openInbox(1e8)).toThrow(outOfMemory);
  expect(core().bytesInUse()).toBeLessThan(before + 100);
  expect(parseScenarios(text.slice(0, 32))).toHaveLength(1);
});

test('with 8 MiB of wasm memory, every entry point says so and goes on working', () => {
  const printed = execFileSync(process.execPath, [
    '--wasm-max-mem-pages=128',
    join(import.meta.dirname, 'search-starved.mjs'),
    pathToFileURL(join(DIST, 'index.js')).href,
    library.encodeLink({ maze: warehouse(3000) }),
    ALGORITHMS.join(),
  ]);
  const outcomes = JSON.parse(String(printed));
  expect(outcomes.length).toBeGreaterThan(2 * ALGORITHMS.length);
  // Iterative deepening needs so little that it succeeds.
  const outcomeOf = (name) => (deepens(name.split(' ')[1]) ? null : 'out-of-memory');
  expect(outcomes).toEqual(outcomes.map(([name]) => [name, outcomeOf(name), 98]));
});

test('every exported function names a failed JavaScript allocation', () => {
  const maze = warehouse(9);
  const scene = { maze, options: {} };
  const graph = library.parseGraph('goal: G\nS -> G 1');
  const given = {
    generateMaze: { kind: 'rooms', width: 9, height: 9 },
    parseMaze: library.formatMaze(maze, 'csv'),
    formatMaze: maze,
    encodeLink: scene,
    decodeLink: library.encodeLink(scene),
    readScene: library.writeScene(scene),
    writeScene: scene,
    solve: maze,
    parseGraph: 'goal: G\nS -> G 1',
    formatGraph: graph,
    inspectHeuristic: graph,
  };
  expect([...Object.keys(given), 'MazeError', 'Pathfinder', 'init', 'looksLikeGraph'].sort()).toEqual(
    Object.keys(library).sort(),
  );
  const { Uint8Array: real } = globalThis;
  const fail = failing(new RangeError('Array buffer allocation failed'));
  for (const [name, argument] of Object.entries(given)) {
    const call = Reflect.get(library, name);
    let thrown: unknown;
    {
      using _join = vi.spyOn(Array.prototype, 'join').mockImplementation(fail);
      using _set = vi.spyOn(Object.getPrototypeOf(real.prototype), 'set').mockImplementation(fail);
      vi.stubGlobal('Float64Array', new Proxy(Float64Array, { construct: fail }));
      vi.stubGlobal('Uint8Array', new Proxy(real, { construct: fail }));
      try {
        call(argument);
      } catch (error) {
        thrown = error;
      }
      vi.unstubAllGlobals();
    }
    expect(thrown, name).toEqual(outOfMemory);
    expect(call(argument)).toBeTruthy();
  }
});

test('another RangeError is left as it is', () => {
  const own = new RangeError('Not in my range');
  expect(() => library.formatMaze(warehouse(9), 'movingai', { onLoss: failing(own) })).toThrow(own);
});
