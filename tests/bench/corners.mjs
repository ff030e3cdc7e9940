// No slow corner: A* under each option beside the default, and the shortest query there is.
import { figure, printTable, times } from './report.mjs';
import { fastestOf, geometricMean, sum, timed } from './timing.mjs';

const DIAGONAL = 'no-corners';
const QUERIES = 6;
const TURNS = 3;
/** A setting that expands few cells repeats its queries for this long, so that all run with warm caches. */
const LEAST_MS = 10;

const each = (name, values) =>
  values.map((value) => ({ name: `${name} ${value}`, options: { [name]: value } }));

/** The query's goal, and other queries' that are at least as far from its start. */
const withGoals =
  (count) =>
  ({ start, goal }, { ends }) => {
    const reach = ({ x, y }) => Math.hypot(x - start.x, y - start.y);
    return { start, goals: [goal, ...ends.filter((end) => reach(end) >= reach(goal)).slice(0, count - 1)] };
  };

const SETTINGS = [
  { name: 'default' },
  ...each('heuristic', ['manhattan', 'chebyshev', 'euclidean', 'zero', 'squared']),
  ...each('weight', [0.5, 1.2, 2]),
  ...each('tieBreak', ['first', 'closest', 'straight', 'reading']),
  ...each('order', [['N', 'NW', 'W']]),
  ...each('costModel', ['textbook', 'moves']),
  ...each('mistakes', [['g-is-distance'], ['no-reparent'], ['stop-on-sight']]),
  ...each('nearest', [true]),
  ...each('size', [2]),
  { name: '4 goals', ask: withGoals(4) },
  { name: '50 goals', ask: withGoals(50) },
  { name: 'terrain, prices 1 to 9', hasTerrain: true },
];

export const priced = (maze) => ({
  ...maze,
  costs: maze.costs.map((cost, cell) => cost && 1 + ((Math.imul(cell, 0x9e3779b1) >>> 16) % 9)),
});

/** `pass` returns how many things it did. */
export function nanosecondsEach(pass) {
  let [ms, count] = [0, 0];
  while (ms < LEAST_MS) {
    const latest = timed(pass);
    ms += latest.ms;
    count += latest.value;
  }
  return (1e6 * ms) / count;
}

/** The least nanoseconds an expansion under each setting, which take turns. */
function perExpansion(library, map) {
  const finders = [map.maze, priced(map.maze)].map((maze) => new library.Pathfinder(maze));
  const runs = SETTINGS.map(({ options, ask = ({ start, goal }) => ({ start, goal }), hasTerrain }) => {
    const queries = map.queries.map((query) => ({ diagonal: DIAGONAL, ...options, ...ask(query, map) }));
    const pass = () => sum(queries.map((query) => finders[hasTerrain ? 1 : 0].solve(query).expanded));
    // On some maps a larger unit has no room to move.
    if (pass() < 100 * QUERIES) return () => Number.NaN;
    return () => nanosecondsEach(pass);
  });
  const turns = Array.from({ length: TURNS }, () => runs.map((run) => run()));
  for (const finder of finders) finder.dispose();
  return SETTINGS.map((_, at) => Math.min(...turns.map((turn) => turn[at])));
}

export function everyOption({ library, sample, verdicts }) {
  const more = sample(300);
  const maps = sample(QUERIES).map((map, at) => {
    const ends = more[at].queries.map(({ goal }) => goal);
    return perExpansion(library, { ...map, ends });
  });
  const rows = SETTINGS.map(({ name }, at) => {
    const searched = maps.filter((map) => Number.isFinite(map[at]));
    const ratio = geometricMean(searched.map((map) => map[at] / map[0]));
    if (at > 0) verdicts.atMost(`A* an expansion, over the default: ${name}`, 1.5, ratio);
    return [name, figure(geometricMean(searched.map((map) => map[at]))), times(ratio), searched.length];
  });
  printTable('A* under each option', ['', 'nanoseconds an expansion', 'over the default', 'maps'], rows);
}

export function adjacentCells({ library, suite, verdicts }) {
  const rows = ['astar', 'jps'].map((algorithm) => {
    const perMap = suite.map(({ maze, queries }) => {
      const finder = new library.Pathfinder(maze);
      const pairs = queries.map(({ start, goal }) => finder.solve({ diagonal: DIAGONAL, start, goal }).path);
      const repeats = 10_000;
      const ms = fastestOf(8, () => {
        for (let at = 0; at < repeats; at++) {
          const cells = pairs[at % pairs.length];
          const { path } = finder.solve({ algorithm, diagonal: DIAGONAL, start: cells[0], goal: cells[1] });
          if (path.length !== 2) throw new Error('A path between adjacent cells has two.');
        }
      });
      finder.dispose();
      return (1000 * ms) / repeats;
    });
    return [algorithm, perMap, geometricMean(perMap)];
  });
  printTable(
    'A query between adjacent cells, with its path: microseconds',
    ['', ...suite.map(({ name }) => name), 'geometric mean'],
    rows.map(([name, perMap, mean]) => [name, ...perMap.map(figure), `**${figure(mean)}**`]),
  );
  verdicts.atMost('A query between adjacent cells', 1, rows[0][2], (micros) => `${figure(micros)} µs`);
}
