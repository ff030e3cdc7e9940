import PF from 'pathfinding';
import { rowsOf } from './contenders.mjs';
import { figure, printTable, times } from './report.mjs';
import { fastestOf, geometricMean, timed } from './timing.mjs';

const RULES = { diagonal: 'no-corners' };

const ROUNDS = 5;

/** The fastest round of each, taken in turns so that a busy moment hits all alike. */
function inTurns(rounds, ...works) {
  const all = Array.from({ length: rounds }, () => works.map((work) => timed(work).ms));
  return works.map((_, at) => Math.min(...all.map((round) => round[at])));
}

const repeated = (count, work) => () => {
  for (let left = count; left > 0; left--) work();
};

/** Dijkstra runs to the field's farthest cell, so both take the same cells. */
function fieldRatio(library, { maze, queries }) {
  const finder = new library.Pathfinder(maze);
  const { goal } = queries.at(-1);
  const { costs } = finder.field({ ...RULES, goal });
  const far = costs.indexOf(costs.reduce((most, cost) => (cost < Infinity && cost > most ? cost : most), 0));
  const farthest = { x: far % maze.width, y: Math.floor(far / maze.width) };
  const [field, dijkstra] = inTurns(
    2 * ROUNDS,
    () => finder.field({ ...RULES, goal }),
    () => finder.solve({ ...RULES, algorithm: 'dijkstra', start: goal, goal: farthest }),
  );
  finder.dispose();
  return field / dijkstra;
}

/** Both get every cell of the same paths. */
function smoothRatio(library, { maze, queries }) {
  const finder = new library.Pathfinder(maze);
  const grid = new PF.Grid(rowsOf(maze));
  const paths = queries.map(({ start, goal }) => finder.solve({ ...RULES, start, goal }).path);
  const pairs = paths.map((path) => path.map(({ x, y }) => [x, y]));
  const [ours, theirs] = inTurns(
    4 * ROUNDS,
    () => paths.map((path) => finder.smooth(path)),
    () => pairs.map((path) => PF.Util.smoothenPath(grid, path)),
  );
  finder.dispose();
  return theirs / ours;
}

function onMaps({ library, suite, verdicts }) {
  const [fields, smooths] = [fieldRatio, smoothRatio].map((ratio) => suite.map((map) => ratio(library, map)));
  const row = (name, values) => [name, ...values.map(times), `**${times(geometricMean(values))}**`];
  printTable(
    'Fields and smoothing',
    ['', ...suite.map(({ name }) => name), 'geometric mean'],
    [
      row("`field`'s time over one Dijkstra's", fields),
      row("`smoothenPath`'s time over `smooth`'s", smooths),
    ],
  );
  verdicts.atMost('A field over one Dijkstra', 1.5, geometricMean(fields));
  verdicts.atLeast("smooth against pathfinding's smoothenPath", 10, geometricMean(smooths));
}

function range({ library, verdicts }) {
  const query = { ...RULES, start: { x: 32, y: 32 }, budget: 20 };
  const finders = [64, 4096].map(
    (side) =>
      new library.Pathfinder({ width: side, height: side, costs: new Uint8Array(side * side).fill(1) }),
  );
  const [small, huge] = inTurns(
    2 * ROUNDS,
    ...finders.map((finder) => repeated(100, () => finder.reachable(query))),
  );
  printTable(
    `Microseconds for a movement range of ${finders[0].reachable(query).length} cells`,
    ['64×64', '4096×4096'],
    [[small, huge].map((ms) => figure(10 * ms))],
  );
  verdicts.atMost('reachable, 16 million cells over 4,096', 2, huge / small);
  for (const finder of finders) finder.dispose();
}

/** Beside each click, the flood that a stepped search still makes, and a plain query to the same cell. */
function clicks({ library, verdicts }) {
  const maze = library.generateMaze({ kind: 'warehouse', width: 2000, height: 2000 });
  const finder = new library.Pathfinder(maze);
  let differing = 0;
  const rows = [20, 200, 1000].map((along) => {
    const wall = maze.costs.indexOf(0, along * maze.width + along);
    const goal = { x: wall % maze.width, y: Math.floor(wall / maze.width) };
    const query = { ...RULES, goal, nearest: true };
    const { expanded, waypoints } = finder.solve(query);
    const flood = finder.search(query);
    const floodMs = timed(() => flood.seek(Infinity)).ms;
    differing += Number(JSON.stringify(flood.result.waypoints) !== JSON.stringify(waypoints));
    const direct = finder.solve({ ...RULES, goal: waypoints.at(-1) });
    const ms = fastestOf(ROUNDS, () => finder.solve(query));
    return [`(${goal.x}, ${goal.y})`, ...[expanded, ms, flood.step, floodMs, direct.expanded].map(figure)];
  });
  finder.dispose();
  printTable(
    '`nearest` aimed at a wall of the 2000×2000 warehouse',
    ['wall', 'expansions', 'ms', 'flood: expansions', 'flood: ms', 'A* to the same cell: expansions'],
    rows,
  );
  verdicts.atMost("Paths to a wall that differ from the flood's", 0, differing, String);
}

export function games(context) {
  if (context.suite) onMaps(context);
  else
    context.verdicts.skip('field and smooth', 'the Moving AI maps are absent; give their folder with --data');
  range(context);
  clicks(context);
}
