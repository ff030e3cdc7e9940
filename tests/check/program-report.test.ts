import { expect, test } from 'vitest';
import { PROGRAM_FLAGS } from '../../web/check/cli/program.js';
import { reportAsJson, reportInWords } from '../../web/check/cli/report.js';
import { readArguments } from '../../web/terminal/flags.js';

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

test('a question’s answers are flags for a shell, and the last is none of these', () => {
  const values = ['1', `"'$"`, 'none'];
  const report = { verdict: 'unclear', question: { name: 'wall', values }, conventions: {}, choices: [] };
  expect(reportInWords(report, 'en')).toMatch(
    /--wall 1 .*\n {2}--wall '"'\\''\$"' .*\n {2}--wall none +none of these/i,
  );
});

test('the command takes a flag for every convention', () => {
  for (const flag of PROGRAM_FLAGS) expect(readArguments([`--${flag}`, 'x']).values).toHaveProperty(flag);
});
