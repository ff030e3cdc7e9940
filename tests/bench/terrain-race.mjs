// Prepared maps and landmarks on terrain, beside plain A* and native JPSW.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { queriesOn, terrainMaps } from '../terrain-maps.mjs';
import { measureJpsw } from './jpsw.mjs';
import { LANDMARKS, printLandmarkGains } from './landmarks.mjs';
import { figure, printTable } from './report.mjs';
import { checkOurAnswers, OUR_ASTAR, overall, printTimes } from './searches.mjs';
import { bestOfTurns, measure, PASSES } from './timing.mjs';

const [SIDE, QUERIES, TURNS, SEED] = [512, 200, 3, 2026];
const EIGHT = { diagonal: 'no-corners' };
const [PREPARED, JPSW] = ['starmaze prepared', 'JPSW, native'];
/** Ground, swamp, water and trees. */
const WARCRAFT_PRICES = { '.': 1, G: 1, S: 3, W: 5, T: 9 };

function warcraftMaps(folder) {
  const read = (file) => {
    const rows = readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/).slice(4);
    const costs = Uint8Array.from(rows.join(''), (letter) => WARCRAFT_PRICES[letter] ?? 0);
    return [basename(file, '.map'), { width: rows[0].length, height: rows.length, costs, goals: [] }];
  };
  return Object.fromEntries(
    readdirSync(folder)
      .filter((file) => file.endsWith('.map'))
      .map(read),
  );
}

/** The time includes reading the cost and every waypoint. */
function contender(solveFor) {
  const solve = ({ start, goal }) => {
    const { cost, waypoints, expanded } = solveFor(start, goal);
    let digest = 0;
    for (let at = 0; at < waypoints.length; at++) digest += waypoints[at].x + waypoints[at].y;
    return { cost, expanded, digest };
  };
  return { prepare: () => ({ solve, judge: (answer) => answer }) };
}

async function raceOn(maze, { library, prepare, flags }) {
  const finder = new library.Pathfinder(maze);
  const astar = (start, goal) => finder.solve({ start, goal, ...EIGHT });
  const queries = queriesOn(maze, QUERIES, SEED)
    .map((query) => ({ ...query, length: astar(query.start, query.goal).cost, tolerance: 0 }))
    .filter(({ length }) => length > 0 && length < Infinity);
  const map = { maze, queries };
  const began = performance.now();
  const routes = await prepare(maze, EIGHT);
  const seconds = (performance.now() - began) / 1000;
  const runner = (solveFor) => () => measure(contender(solveFor), map);
  const runners = {
    [OUR_ASTAR]: runner(astar),
    [LANDMARKS]: runner((start, goal) => finder.solve({ start, goal, heuristic: 'landmarks', ...EIGHT })),
    [PREPARED]: runner((start, goal) => routes.solve({ start, goal })),
    ...(flags.jpsw && { [JPSW]: () => measureJpsw(resolve(flags.jpsw), map, PASSES) }),
  };
  const results = bestOfTurns(TURNS, runners, [map]);
  finder.dispose();
  routes.dispose();
  return { results, seconds };
}

export async function terrainRace(context) {
  const { libraryUrl, verdicts, flags } = context;
  const { prepare } = await import(new URL('prepared.js', libraryUrl).href);
  const mazes = { ...terrainMaps(SIDE, SEED), ...(flags.warcraft && warcraftMaps(flags.warcraft)) };
  const races = [];
  for (const maze of Object.values(mazes)) races.push(await raceOn(maze, { ...context, prepare }));
  const resultsOf = (name) => [name, races.flatMap((race) => race.results[name])];
  const results = Object.fromEntries(Object.keys(races[0].results).map(resultsOf));
  const names = Object.keys(mazes);
  printTimes(
    'Terrain',
    names.map((name) => ({ name })),
    results,
  );
  printLandmarkGains(names, results);
  printTable('Seconds to prepare', names, [races.map(({ seconds }) => figure(seconds))]);

  checkOurAnswers(verdicts, 'terrain', results);
  const lead = (one, other) => overall(results[other]) / overall(results[one]);
  verdicts.atLeast('Landmarks against A*, on terrain', 4, lead(LANDMARKS, OUR_ASTAR));
  if (!flags.jpsw) return verdicts.skip(`${PREPARED} against ${JPSW}`, 'give its program with --jpsw');
  verdicts.atLeast(`${PREPARED} against ${JPSW}`, 10, lead(PREPARED, JPSW));
}
