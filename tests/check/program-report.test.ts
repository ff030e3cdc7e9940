import { expect, test } from 'vitest';
import { reportAsJson, reportInWords } from '../../web/check/cli/report.js';

const adapter = 'def starmaze_search(grid, start, goal):\n    return find("\x1b[2J")\n';
const question = { name: 'coordinates', value: 'xy', values: ['xy', 'row-col', 'none'] };

test.each([
  { verdict: 'uncallable', reason: 'no-search', adapter },
  { verdict: 'unclear', question, conventions: {}, choices: [], tried: 1, adapter },
])('the adapter of an $verdict report is printed last, ready to copy', (report) => {
  expect(reportInWords(report, 'en')).toMatch(
    /check again:\n\ndef starmaze_search\(grid, start, goal\):\n {4}return find\(" \[2J"\)$/,
  );
  expect(reportAsJson(report, 'en')).toMatchObject({ adapter });
});
