import { figure, printTable, times } from './report.mjs';
import { fastestOf } from './timing.mjs';

function nanosecondsPerExpansion(library, kind, side, algorithm) {
  const maze = library.generateMaze({
    kind,
    width: side,
    height: side,
    density: kind === 'random' ? 0.2 : undefined,
  });
  const finder = new library.Pathfinder(maze);
  // Random walls may shut a corner in.
  for (let cell = 0; cell < 25; cell++) {
    const [x, y] = [cell % 5, Math.floor(cell / 5)];
    finder.setCost(x, y, 1);
    finder.setCost(side - 1 - x, side - 1 - y, 1);
  }
  const query = { algorithm, diagonal: 'no-corners' };
  const { expanded, status } = finder.solve(query);
  if (status !== 'found') throw new Error(`The ${kind} maze of side ${side} has no path.`);
  const ms = fastestOf(3, () => finder.solve(query));
  finder.dispose();
  return (1e6 * ms) / expanded;
}

export function scaling({ library, verdicts }) {
  const rows = ['random', 'warehouse'].flatMap((kind) =>
    ['astar', 'jps'].map((algorithm) => {
      const [small, large] = [1000, 4000].map((side) =>
        nanosecondsPerExpansion(library, kind, side, algorithm),
      );
      return { name: `${algorithm}, ${kind}`, small, large };
    }),
  );
  printTable(
    'Nanoseconds an expansion, corner to corner',
    ['', '1 million cells', '16 million cells', 'ratio'],
    rows.map(({ name, small, large }) => [name, figure(small), figure(large), times(large / small)]),
  );
  const worst = Math.max(...rows.map(({ small, large }) => large / small));
  verdicts.atMost('Time an expansion, 16 million cells over 1 million (worst)', 3, worst);
}

export const ALGORITHMS = 'astar dijkstra bfs dfs greedy jps bidirectional rsr hpa dstar-lite'.split(' ');

/** Open floor or random walls, with room around the start and walls around the goal. */
export function walledInMaze(library, kind, side) {
  const maze = library.generateMaze({
    kind: 'random',
    width: side,
    height: side,
    density: kind === 'open' ? 0 : 0.2,
  });
  for (let cell = 0; cell < 25; cell++) maze.costs[Math.floor(cell / 5) * side + (cell % 5)] = 1;
  maze.costs[side * side - 1] = 1;
  for (const back of [2, side + 1, side + 2]) maze.costs[side * side - back] = 0;
  return maze;
}

export function walledIn({ library, verdicts }) {
  for (const kind of ['open', 'random']) {
    const finder = new library.Pathfinder(walledInMaze(library, kind, 4096));
    const query = (algorithm) => ({ algorithm, diagonal: 'no-corners' });
    const [astar, greedy] = ['astar', 'greedy'].map((name) => fastestOf(2, () => finder.solve(query(name))));
    verdicts.atMost(`Greedy over A*, goal walled in, ${kind}`, 1.5, greedy / astar);
    const search = finder.search(query('dfs'));
    search.seek(10_000_000);
    const listing = fastestOf(3, () => search.open(10));
    verdicts.atMost(`open(10) deep in dfs, ${kind}`, 16, listing, (ms) => `${figure(ms)} ms`);
    finder.dispose();
  }
}

/** The goals are scattered beyond a wall, so that their number changes what the search does very little. */
export function manyGoals({ library, verdicts }) {
  const side = 1024;
  const maze = walledInMaze(library, 'random', side);
  maze.costs.fill(0, 900 * side, 901 * side);
  const beyond = [...maze.costs.keys()].filter((cell) => cell > 901 * side && maze.costs[cell]);
  const finder = new library.Pathfinder(maze);
  const rows = ALGORITHMS.map((algorithm) => {
    const [few, many] = [2, 10_000].map((count) => {
      const cells = Array.from({ length: count }, (_, at) => beyond[(at * 48_271) % beyond.length]);
      const goals = cells.map((cell) => ({ x: cell % side, y: Math.floor(cell / side) }));
      return fastestOf(3, () => finder.solve({ algorithm, goals, diagonal: 'no-corners' }));
    });
    return { algorithm, few, many };
  });
  finder.dispose();
  printTable(
    'Milliseconds with many goals',
    ['', '2 goals', '10,000 goals', 'ratio'],
    rows.map(({ algorithm, few, many }) => [algorithm, figure(few), figure(many), times(many / few)]),
  );
  const worst = Math.max(...rows.map(({ few, many }) => many / few));
  verdicts.atMost('Time with 10,000 goals over 2 (worst)', 2, worst);
}

export function reading({ library, verdicts }) {
  const mazes = [1000, 3163].map((side) =>
    library.generateMaze({ kind: 'random', width: side, height: side }),
  );
  const rows = ['text', 'csv', 'python'].map((format) => {
    const [small, large] = mazes.map((maze) => {
      const text = library.formatMaze(maze, format);
      if (Buffer.compare(library.parseMaze(text).costs, maze.costs) !== 0)
        throw new Error(`${format} was misread.`);
      return fastestOf(7, () => library.parseMaze(text));
    });
    return { format, small, large };
  });
  printTable(
    'Reading text: milliseconds',
    ['', '1 million cells', '10 million cells', 'ratio'],
    rows.map(({ format, small, large }) => [format, figure(small), figure(large), times(large / small)]),
  );
  const worst = Math.max(...rows.map(({ small, large }) => large / small));
  verdicts.atMost('Reading 10 million cells over 1 million (worst)', 15, worst);
}
