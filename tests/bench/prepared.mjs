// Prepared maps beside the competition's CH-JP.
import { useChJp } from './ch-jp.mjs';
import { judgeResult, starmaze } from './contenders.mjs';
import { probe } from './preparing.mjs';
import { measureProgram } from './programs.mjs';
import { figure, printTable } from './report.mjs';
import { checkOurAnswers, OUR_JPS, overall, printTimes } from './searches.mjs';
import { bestOfTurns, geometricMean, measure, PASSES } from './timing.mjs';

const QUERIES = 800;
const TURNS = 3;
/** The first also pays for filling the caches. */
const WARM_UP_MS = 1500;
const EIGHT = { diagonal: 'no-corners' };

const OURS = 'starmaze prepared';
const CH_JP = 'CH-JP, native';
const JPS_PLUS = 'Warthog jps2+, native';

/**
 * The time includes reading the cost and every waypoint. The result is then dropped, as the native programs
 * drop theirs, so the judge asks again.
 */
function contender(routes, maze) {
  const read = ({ cost, waypoints }) => {
    let digest = cost;
    for (let at = 0; at < waypoints.length; at++) digest += waypoints[at].x + waypoints[at].y;
    return digest;
  };
  const solve = ({ start, goal }) => read(routes.solve({ start, goal }));
  const judge = (digest, query) => {
    const again = routes.solve({ start: query.start, goal: query.goal });
    return read(again) === digest ? judgeResult(again, maze, query) : { cost: NaN };
  };
  return { prepare: () => ({ solve, judge }) };
}

/** On a maze that is not one of those measured. */
async function warmUp(library, prepare) {
  const maze = library.generateMaze({ kind: 'rooms', width: 200, height: 200 });
  const free = [...maze.costs.keys()].filter((cell) => maze.costs[cell]);
  const pointAt = (at) => ({ x: free[at % free.length] % 200, y: Math.floor(free[at % free.length] / 200) });
  const routes = await prepare(maze, EIGHT);
  const { solve } = contender(routes, maze).prepare();
  for (let at = 1, began = performance.now(); performance.now() - began < WARM_UP_MS; at++) {
    solve({ start: pointAt(at * 131), goal: pointAt(at * 977) });
  }
  routes.dispose();
}

async function raceOn(map, { library, prepare, flags }) {
  const began = performance.now();
  const routes = await prepare(map.maze, EIGHT);
  const seconds = (performance.now() - began) / 1000;
  const peer = flags['ch-jp'] && useChJp(flags['ch-jp'], map);
  const runners = {
    [OURS]: () => measure(contender(routes, map.maze), map),
    ...(peer && { [CH_JP]: () => peer.measure(PASSES) }),
  };
  // These two are for scale, and on cluttered maps so slow that they get one turn.
  const forScale = {
    ...(flags['warthog-jps'] && { [JPS_PLUS]: measureProgram(flags['warthog-jps'], 'jps2+', map, PASSES) }),
    [OUR_JPS]: measure(starmaze(library, 'jps'), map),
  };
  const turns = Object.entries(bestOfTurns(TURNS, runners, [map]));
  const results = Object.fromEntries(turns.map(([name, [best]]) => [name, best]));
  routes.dispose();
  peer?.dispose();
  return { results: { ...results, ...forScale }, seconds, peerSeconds: peer?.seconds };
}

export async function prepared({ library, libraryUrl, sample, verdicts, flags }) {
  const moduleUrl = new URL('prepared.js', libraryUrl).href;
  const { prepare } = await import(moduleUrl);
  await warmUp(library, prepare);
  const suite = sample(QUERIES);
  const maps = [];
  for (const map of suite) {
    console.error(`  ${map.name}`);
    maps.push({ ...(await probe(moduleUrl, map.maze)), ...(await raceOn(map, { library, prepare, flags })) });
  }

  const names = Object.keys(maps[0].results);
  const results = Object.fromEntries(names.map((name) => [name, maps.map((map) => map.results[name])]));
  printTimes(`Prepared maps, ${QUERIES} queries a map`, suite, results);
  const row = (title, field) => {
    const values = maps.map((map) => map[field]);
    return [title, ...values.map(figure), `**${figure(geometricMean(values))}**`];
  };
  printTable(
    'Preparing',
    ['', ...suite.map(({ name }) => name), 'geometric mean'],
    [
      row('starmaze, seconds', 'seconds'),
      ...(flags['ch-jp'] ? [row(`${CH_JP}, seconds`, 'peerSeconds')] : []),
      row('starmaze, bytes a cell at the peak', 'peak'),
      row('starmaze, bytes a cell kept', 'kept'),
    ],
  );

  checkOurAnswers(verdicts, 'prepared maps', results);
  verdicts.atMost(
    'Bytes a cell to prepare a map (worst)',
    64,
    Math.max(...maps.map((map) => map.peak)),
    figure,
  );
  if (!flags['ch-jp']) return verdicts.skip(`${OURS} against ${CH_JP}`, 'give its program with --ch-jp');
  verdicts.atLeast(`${OURS} against ${CH_JP}`, 2, overall(results[CH_JP]) / overall(results[OURS]));
  const lead = Math.min(...maps.map(({ seconds, peerSeconds }) => peerSeconds / seconds));
  verdicts.atLeast(`Preparing against ${CH_JP} (worst map)`, 1, lead);
}
