// Prices that the checker can't name raise a question, and a program's words neither accuse nor acquit it.
import { expect, test } from 'vitest';
import { describeReport } from '../../web/check/program/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { check, javascript, program, python } from './program-helpers.js';
import { written } from './program-writer.js';

const inJavaScript = (spec) => written({ language: 'javascript', ...spec });
const graph = (...edits: string[]) => program('graph.py', ...edits);
const commented = (given, words: string) => ({
  ...given,
  source: `${given.language === 'python' ? '#' : '//'} ${words}\n${given.source}`,
});
const asks = (name: string) => ({ verdict: 'unclear', question: { name } });
const ON_SIGHT = ['near))', 'near))\n                if near == goal: return routes[near]'];

test.each([
  ['walls beside a cell', inJavaScript({ surcharge: 'walls beside', amount: 1 }), /near a wall/],
  ['each edge', graph('g[node] + cost', 'g[node] + cost + 2'), /toll/],
])('a price for %s is asked about, and the answer decides', async (_, given, words) => {
  const report = await check(given);
  expect(report).toMatchObject(asks('surcharge'));
  expect(report.question.values).toEqual(expect.arrayContaining(['nothing', 'other', 'none']));
  expect(describeReport(report, 'en').details[0]).toMatch(words);
  for (const language of LANGUAGES)
    expect(JSON.stringify(describeReport(report, language))).not.toMatch(/undefined|\{\w+\}/);
  expect(await check(given, { conventions: { surcharge: 'other' } })).toMatchObject({ verdict: 'passes' });
  expect(await check(given, { conventions: { surcharge: 'nothing' } })).toMatchObject({ verdict: 'longer' });
});

test.each([
  [
    'walls, so low that it only ties',
    inJavaScript({ surcharge: 'walls beside', amount: 0.25, estimate: 'chebyshev' }),
    400,
  ],
  ['the border', inJavaScript({ surcharge: 'border', amount: 2 })],
  ['the row', inJavaScript({ surcharge: 'row', amount: 1 })],
  [
    'walls, between fixed corners',
    python(
      'grid, start, goal):',
      'grid):\n    start, goal = (0, 0), (len(grid) - 1, len(grid[0]) - 1)',
      'g[cell] + 1',
      'g[cell] + 1 + 4 * sum(sum(row[max(c - 1, 0) : c + 2]) for row in grid[max(r - 1, 0) : r + 2])',
    ),
  ],
  ['some nodes', graph('g[node] + cost', 'g[node] + cost + 5 * (near in "AC")')],
])('a price for %s is no fault', async (_, given, mazes = 150) => {
  expect(await check(given, { mazes })).toMatchObject(asks('surcharge'));
});

test.each([
  ['depth_search', inJavaScript({ name: 'depth_search', mistake: 'no-reparent' })],
  ['greedy', inJavaScript({ name: 'greedy', weight: 1.5 })],
  ['best_first', graph('a_star', 'best_first', ...ON_SIGHT)],
  ['a_star_with_limit', graph('a_star', 'a_star_with_limit', ...ON_SIGHT)],
])('the name %s does not let a faulty A* pass', async (_, given) => {
  expect(await check(given, { mazes: 300 })).toMatchObject(asks('promise'));
});

test.each([
  ['a maze', inJavaScript({ name: 'route', weight: 1.5 })],
  ['a graph', graph('a_star', 'route', ...ON_SIGHT)],
])(
  'a nameless search of %s is accused by its answers, and a comment can only raise a question',
  async (_, given) => {
    expect(await check(commented(given, 'Not dfs.'), { mazes: 300 })).toMatchObject({ verdict: 'longer' });
    expect(await check(commented(given, 'Not greedy.'), { mazes: 300 })).toMatchObject(asks('promise'));
  },
);

test.each([
  ['a maze', javascript('astar', 'walk', '.sort((a, b) => f(a) - f(b)).shift()', '.pop()')],
  ['a graph', graph('a_star', 'walk', 'so_far + heuristic', 'heuristic')],
])('a comment does not accuse a search of %s that takes any path', async (_, given) => {
  expect(await check(commented(given, 'Unlike A*, it need not find the shortest path.'))).toMatchObject(
    asks('promise'),
  );
});
