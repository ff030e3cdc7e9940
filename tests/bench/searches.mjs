// The sections that race starmaze against its peers.
import { writeFileSync } from 'node:fs';
import { chart } from './chart.mjs';
import { pathfinding, starmaze } from './contenders.mjs';
import { easystar, l1PathFinder, ngraph } from './other-peers.mjs';
import { figure, percent, printTable, times } from './report.mjs';
import { geometricMean, mean, race } from './timing.mjs';

export const OUR_ASTAR = 'starmaze A*';
export const OUR_JPS = 'starmaze JPS';
export const PEER_ASTAR = 'pathfinding AStarFinder';
export const PEER_JPS = 'pathfinding JumpPointFinder';

export const overall = (results, field = 'ms') => geometricMean(results.map((result) => result[field]));

export function printTimes(title, suite, results) {
  printTable(
    `${title}: milliseconds a query`,
    ['', ...suite.map(({ name }) => name), 'geometric mean', 'not shortest'],
    Object.entries(results).map(([name, maps]) => [
      name,
      ...maps.map(({ ms }) => figure(ms)),
      `**${figure(overall(maps))}**`,
      percent(mean(maps.map(({ wrong }) => wrong))),
    ]),
  );
}

export function checkOurAnswers(verdicts, where, results) {
  const ours = Object.entries(results).filter(([name]) => /^starmaze(?! HPA)/.test(name));
  const wrong = Math.max(...ours.flatMap(([, maps]) => maps.map((map) => map.wrong)));
  verdicts.atMost(`Wrong answers of ours, ${where}`, 0, wrong, percent);
}

export function speedSuite({ library, suite, verdicts, flags }) {
  const results = race(
    library,
    {
      [OUR_ASTAR]: starmaze(library, 'astar'),
      [OUR_JPS]: starmaze(library, 'jps'),
      'starmaze JPS, reading `path`': starmaze(library, 'jps', { readPath: true }),
      'starmaze HPA*': starmaze(library, 'hpa'),
      'starmaze bidirectional A*': starmaze(library, 'bidirectional'),
      'starmaze RSR': starmaze(library, 'rsr'),
      'starmaze D* Lite': starmaze(library, 'dstar-lite'),
      [PEER_ASTAR]: pathfinding('AStarFinder'),
      [PEER_JPS]: pathfinding('JumpPointFinder'),
      easystarjs: easystar,
      'ngraph.path': ngraph,
    },
    suite,
  );
  printTimes('Eight directions', suite, results);
  printTable(
    'Set-up: milliseconds a map',
    ['', ...suite.map(({ name }) => name)],
    [OUR_ASTAR, OUR_JPS, 'starmaze RSR', 'starmaze HPA*', PEER_ASTAR, 'ngraph.path'].map((name) => [
      name,
      ...results[name].map(({ setUpMs }) => figure(setUpMs)),
    ]),
  );

  checkOurAnswers(verdicts, 'eight directions', results);
  const against = (ours, theirs, target) =>
    verdicts.atLeast(`${ours} against ${theirs}`, target, overall(results[theirs]) / overall(results[ours]));
  against(OUR_ASTAR, PEER_ASTAR, 10);
  against(OUR_JPS, PEER_JPS, 120);
  against('starmaze HPA*', OUR_ASTAR, 5);
  for (const name of ['starmaze bidirectional A*', 'starmaze RSR', 'starmaze D* Lite']) {
    verdicts.atMost(`${name}'s time over A*'s`, 2, overall(results[name]) / overall(results[OUR_ASTAR]));
  }
  const excess = mean(results['starmaze HPA*'].map((map) => map.excess));
  verdicts.atMost('HPA* paths longer than the shortest by', 0.03, excess, percent);
  const rooms = suite.findIndex(({ name }) => name.includes('room'));
  if (rooms >= 0) {
    const share = results['starmaze RSR'][rooms].expanded / results[OUR_ASTAR][rooms].expanded;
    verdicts.atMost(`RSR's share of A*'s expansions on ${suite[rooms].name}`, 0.5, share, percent);
  }

  const bars = Object.entries(results).filter(([name]) => !/`|RSR|D\*|bidi/.test(name));
  if (flags.chart) writeFileSync(flags.chart, chart(bars.map(([name, maps]) => [name, overall(maps)])));
}

/** No lengths are published for four directions, so breadth-first search here supplies them. */
function withFourDirectionLengths(map) {
  const { width, costs } = map.maze;
  const lengthOf = ({ start, goal }) => {
    const steps = new Int32Array(costs.length).fill(-1);
    const queue = [start.y * width + start.x];
    steps[queue[0]] = 0;
    for (const cell of queue) {
      const x = cell % width;
      for (const next of [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1]) {
        if (!costs[next] || steps[next] >= 0) continue;
        steps[next] = steps[cell] + 1;
        queue.push(next);
      }
    }
    return steps[goal.y * width + goal.x];
  };
  return {
    ...map,
    queries: map.queries.map((query) => ({ ...query, length: lengthOf(query), tolerance: 0 })),
  };
}

export function fourDirections({ library, suite, verdicts }) {
  const results = race(
    library,
    {
      [OUR_ASTAR]: starmaze(library, 'astar', { diagonal: 'never' }),
      [OUR_JPS]: starmaze(library, 'jps', { diagonal: 'never' }),
      'l1-path-finder': l1PathFinder,
    },
    suite.map(withFourDirectionLengths),
  );
  printTimes('Four directions', suite, results);
  const setUp = Object.entries(results).map(([name, maps]) => [name, figure(overall(maps, 'setUpMs'))]);
  printTable('Four directions: set-up', ['', 'milliseconds a map, geometric mean'], setUp);
  checkOurAnswers(verdicts, 'four directions', results);
}

export function warehouse({ library, verdicts }) {
  const maze = library.generateMaze({ kind: 'warehouse', width: 2000, height: 2000 });
  const { cost } = library.solve(maze, { algorithm: 'dijkstra', diagonal: 'no-corners' });
  const queries = [{ start: maze.start, goal: maze.goals[0], length: cost, tolerance: 1e-6 }];
  const results = race(
    library,
    {
      [OUR_ASTAR]: starmaze(library, 'astar'),
      [OUR_JPS]: starmaze(library, 'jps'),
      [PEER_ASTAR]: pathfinding('AStarFinder'),
    },
    [{ name: 'warehouse', maze, queries }],
  );
  const peerMs = results[PEER_ASTAR][0].ms;
  printTable(
    'Warehouse 2000×2000, corner to corner',
    ['', 'set-up, ms', 'query, ms', 'speed-up', 'shortest'],
    Object.entries(results).map(([name, [{ setUpMs, ms, wrong }]]) => [
      name,
      figure(setUpMs),
      figure(ms),
      times(peerMs / ms),
      wrong ? 'no' : 'yes',
    ]),
  );
  checkOurAnswers(verdicts, 'warehouse', results);
  verdicts.atLeast(`${OUR_JPS} on the warehouse against ${PEER_ASTAR}`, 150, peerMs / results[OUR_JPS][0].ms);
}
