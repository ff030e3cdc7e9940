import { figure, percent, printTable } from './report.mjs';
import { geometricMean, timed } from './timing.mjs';

const STRIDE = 8;
const WALKS = 4;

/** Every few steps, a wall three cells wide appears just ahead of the walker, unless it would shut it in. */
function walk(library, maze, { start, goal }, totals) {
  const finder = new library.Pathfinder(maze);
  const rules = { diagonal: 'no-corners', goal };
  const plan = finder.replanner({ ...rules, start });
  const isFree = ({ x, y }) => x >= 0 && x < maze.width && maze.costs[y * maze.width + x] > 0;
  const tally = (who, { ms, value }) => {
    totals[who].ms += ms;
    totals[who].expanded += value.expanded;
    return value;
  };

  for (let at = start; ; ) {
    const repaired = tally(
      'repair',
      timed(() => plan.solve()),
    );
    const fresh = tally(
      'fresh',
      timed(() => finder.solve({ ...rules, start: at })),
    );
    totals.answers++;
    if (!(Math.abs(repaired.cost - fresh.cost) < 1e-6)) totals.wrong++;
    if (repaired.path.length < 2 * STRIDE) break;

    at = repaired.path[STRIDE];
    const [before, ahead] = repaired.path.slice(STRIDE + 2);
    const across = { x: before.y - ahead.y, y: ahead.x - before.x };
    const wall = [-1, 0, 1]
      .map((k) => ({ x: ahead.x + k * across.x, y: ahead.y + k * across.y }))
      .filter(isFree);
    const build = (cost) => {
      for (const { x, y } of wall) finder.setCost(x, y, cost);
    };
    totals.repair.ms += timed(() => {
      plan.moveTo(at);
      build(0);
    }).ms;
    if (finder.solve({ ...rules, start: at, algorithm: 'jps' }).status !== 'found') build(1);
  }
  finder.dispose();
}

export function replanning({ library, suite, verdicts }) {
  const results = suite.map(({ maze, queries }) => {
    const totals = { repair: { ms: 0, expanded: 0 }, fresh: { ms: 0, expanded: 0 }, answers: 0, wrong: 0 };
    for (let each = 1; each <= WALKS; each++) {
      walk(library, maze, queries[Math.floor((each * queries.length) / (WALKS + 1))], totals);
    }
    return totals;
  });
  const ratios = (field) => results.map(({ repair, fresh }) => fresh[field] / repair[field]);
  const row = (name, values) => [name, ...values.map(figure), `**${figure(geometricMean(values))}**`];
  printTable(
    'Walks that keep meeting new walls: fresh A* over D* Lite, first search included',
    ['', ...suite.map(({ name }) => name), 'geometric mean'],
    [row('expansions', ratios('expanded')), row('time', ratios('ms'))],
  );
  verdicts.atLeast('D* Lite: fewer expansions than fresh A*', 5, geometricMean(ratios('expanded')));
  const wrong = Math.max(...results.map((totals) => totals.wrong / totals.answers));
  verdicts.atMost("Repairs that differ from a fresh search's cost", 0, wrong, percent);
}
