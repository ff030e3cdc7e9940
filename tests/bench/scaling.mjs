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
