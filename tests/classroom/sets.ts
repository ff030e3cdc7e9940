import { PAPER_CHOICES, paperOptions } from '../../web/classroom/sheets/rules.js';
import { makeSheets } from '../../web/classroom/sheets/sheets.js';

export function setOf(changes = {}) {
  const homework = { count: 3, seed: 1, level: 'medium', coordinates: 'xy', options: {}, ...changes };
  return { ...homework, language: 'en', sheets: [...makeSheets(homework)] };
}

export function everyRule() {
  const { algorithm, diagonal, costModel, heuristic, tieBreak } = PAPER_CHOICES;
  let all = [{}];
  const weight = [1, 1.5];
  for (const [name, values] of Object.entries({ algorithm, diagonal, costModel, heuristic, weight }))
    all = all.flatMap((options) => values.map((value) => ({ ...options, [name]: value })));
  const ties = (options) => (['bfs', 'dfs'].includes(options.algorithm) ? ['last'] : tieBreak);
  return all
    .flatMap((options) => ties(options).map((tie) => ({ ...options, tieBreak: tie })))
    .map((options, index) => (index % 3 ? options : { ...options, order: ['N', 'NW', 'W'] }))
    .filter((options) => {
      try {
        return paperOptions(options);
      } catch {
        return false;
      }
    });
}
