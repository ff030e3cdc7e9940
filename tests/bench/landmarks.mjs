// A* with landmarks beside A* with the usual estimate.
import { starmaze } from './contenders.mjs';
import { figure, printTable, times } from './report.mjs';
import { checkOurAnswers, OUR_ASTAR, overall, printTimes } from './searches.mjs';
import { race } from './timing.mjs';

export const LANDMARKS = 'starmaze A* with landmarks';
const QUERIES = 100;

export function printLandmarkGains(names, results) {
  const gains = (field) => [
    ...names.map((_, at) => times(results[OUR_ASTAR][at][field] / results[LANDMARKS][at][field])),
    `**${times(overall(results[OUR_ASTAR], field) / overall(results[LANDMARKS], field))}**`,
  ];
  printTable(
    'Landmarks against the usual estimate',
    ['', ...names, 'geometric mean'],
    [
      ['faster by', ...gains('ms')],
      ['fewer cells by', ...gains('expanded')],
    ],
  );
}

export function landmarks({ library, sample, verdicts }) {
  const suite = sample(QUERIES);
  const contenders = {
    [OUR_ASTAR]: starmaze(library, 'astar'),
    [LANDMARKS]: starmaze(library, 'astar', { heuristic: 'landmarks' }),
  };
  const results = race(library, contenders, suite);
  const names = suite.map(({ name }) => name);
  printTimes(`Landmarks, ${QUERIES} queries a map`, suite, results);
  printLandmarkGains(names, results);
  printTable('Milliseconds to set up', names, [results[LANDMARKS].map(({ setUpMs }) => figure(setUpMs))]);
  checkOurAnswers(verdicts, 'landmarks', results);
  verdicts.atLeast('Landmarks against A*', 4, overall(results[OUR_ASTAR]) / overall(results[LANDMARKS]));
}
