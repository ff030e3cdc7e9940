// Wasm memory never shrinks, so each measurement gets a fresh copy of the library, in a worker.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { figure, printTable } from './report.mjs';
import { ALGORITHMS, walledInMaze } from './scaling.mjs';

const EIGHT = { diagonal: 'no-corners' };

const PROBES = {
  bytesPerCell(library, size, algorithm) {
    const maze = library.generateMaze({ kind: 'warehouse', width: 4096, height: 4096 });
    // The generator's scratch memory would be reused by the finder, so count from an empty module.
    new library.Pathfinder(maze).solve({ ...EIGHT, algorithm });
    return size() / maze.costs.length;
  },

  /** The most that a search can take: it has to look everywhere. */
  floodBytesPerCell(library, size, { kind, algorithm }) {
    const maze = walledInMaze(library, kind, 4096);
    new library.Pathfinder(maze).solve({ ...EIGHT, algorithm });
    return size() / maze.costs.length;
  },

  /** Every free cell on a chunk's border is an entrance. */
  checkerboardBytesPerCell(library, size) {
    const maze = walledInMaze(library, 'open', 1024);
    maze.costs = maze.costs.map((cost, cell) => ((cell + (cell >> 10)) % 2 === 0 ? cost : 0));
    new library.Pathfinder(maze).solve({ algorithm: 'hpa', diagonal: 'always' });
    return size() / maze.costs.length;
  },

  growthOverQueries(library, size) {
    const maze = library.generateMaze({ kind: 'caves', width: 100, height: 100 });
    const free = [...maze.costs.keys()].filter((cell) => maze.costs[cell]);
    const pointAt = (at) => ({
      x: free[at % free.length] % 100,
      y: Math.floor(free[at % free.length] / 100),
    });
    const finder = new library.Pathfinder(maze);
    const ask = (at) =>
      finder.solve({
        ...EIGHT,
        algorithm: at % 2 ? 'jps' : 'astar',
        start: pointAt(at * 31),
        goal: pointAt(at * 97),
      });
    for (let at = 0; at < 1000; at++) ask(at);
    const before = size();
    for (let at = 1000; at < 101_000; at++) ask(at);
    return size() - before;
  },

  growthOverFinders(library, size) {
    const maze = library.generateMaze({ kind: 'rooms', width: 300, height: 300 });
    const use = (at) => library.solve(maze, { algorithm: at % 2 ? 'jps' : 'astar' });
    for (let at = 0; at < 10; at++) use(at);
    const before = size();
    for (let at = 0; at < 1000; at++) use(at);
    return size() - before;
  },

  /** The first HPA* query works out every chunk. The JPS query before it makes the node tables that they share. */
  hierarchy(library, size, { maze, queries: [{ start, goal }] }) {
    const finder = new library.Pathfinder(maze);
    finder.solve({ ...EIGHT, start, goal, algorithm: 'jps' });
    const before = size();
    finder.solve({ ...EIGHT, start, goal, algorithm: 'hpa' });
    return (size() - before) / 2 ** 20;
  },
};

if (!isMainThread) {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  const library = await import(workerData.libraryUrl);
  await library.init();
  parentPort.postMessage(PROBES[workerData.name](library, () => memory.buffer.byteLength, workerData.input));
}

export async function memory({ libraryUrl, suite, verdicts }) {
  const probe = async (name, input) =>
    (
      await once(new Worker(new URL(import.meta.url), { workerData: { libraryUrl, name, input } }), 'message')
    )[0];
  const bytes = (count) => `${figure(count)} B`;
  for (const algorithm of ['astar', 'jps']) {
    const what = `All wasm memory a cell, ${algorithm} on a 4096×4096 warehouse`;
    verdicts.atMost(what, 16, await probe('bytesPerCell', algorithm), bytes);
  }
  const floods = [];
  for (const kind of ['open', 'random']) {
    const row = [];
    for (const algorithm of ALGORITHMS) row.push(await probe('floodBytesPerCell', { kind, algorithm }));
    floods.push([kind, ...row.map(figure)]);
    verdicts.atMost(`Wasm memory a cell, goal walled in, ${kind} (worst)`, 48, Math.max(...row), bytes);
  }
  printTable('Bytes a cell, 4096×4096 with the goal walled in', ['', ...ALGORITHMS], floods);
  verdicts.atMost(
    'Wasm memory a cell, hpa on a checkerboard',
    48,
    await probe('checkerboardBytesPerCell'),
    bytes,
  );
  verdicts.atMost('Growth over 100,000 queries', 0, await probe('growthOverQueries'), bytes);
  verdicts.atMost('Growth over 1,000 finders', 0, await probe('growthOverFinders'), bytes);

  const built = [];
  for (const map of suite) built.push(await probe('hierarchy', map));
  printTable(
    'Memory of HPA*’s chunks',
    ['', ...suite.map(({ name }) => name)],
    [['MiB, in steps of 1', ...built.map((megabytes) => String(megabytes))]],
  );
}
