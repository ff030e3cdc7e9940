// A worker that prepares one maze in a fresh module, and reports the time and the memory.
import { parentPort, workerData } from 'node:worker_threads';

const { moduleUrl, maze, diagonal, queries } = workerData;
let exports;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  ({ exports } = instance);
  return instance;
};
const { prepare } = await import(moduleUrl);
(await prepare({ width: 1, height: 1, costs: Uint8Array.of(1) })).dispose();
const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
const empty = exports.bytesInUse();

const began = performance.now();
let [sliceBegan, longestSliceMs] = [began, 0];
const routes = await prepare(maze, {
  diagonal,
  onProgress() {
    longestSliceMs = Math.max(longestSliceMs, performance.now() - sliceBegan);
    sliceBegan = performance.now();
  },
});
const seconds = (performance.now() - began) / 1000;

const free = [...maze.costs.keys()].filter((cell) => maze.costs[cell]);
const pointAt = (at) => {
  const cell = free[at % free.length];
  return { x: cell % maze.width, y: Math.floor(cell / maze.width) };
};
const asked = performance.now();
for (let at = 1; at <= queries; at++)
  routes.solve({ start: pointAt(at * 104_729), goal: pointAt(at * 611_953) });
const queryMs = (performance.now() - asked) / queries;

const cells = maze.costs.length;
const kept = (exports.bytesInUse() - empty) / cells;
parentPort.postMessage({ seconds, longestSliceMs, queryMs, kept, peak: memory.buffer.byteLength / cells });
