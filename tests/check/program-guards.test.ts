import { expect, test } from 'vitest';
import { check, python } from './program-helpers.js';

const BEGINNING = '    heap, g, parents =';

test('a program that returns at once where the start is the goal has decided so, through whatever helper', async () => {
  const guarded = python(
    'def astar',
    'def is_there(a, b):\n    return a == b\n\n\ndef astar',
    BEGINNING,
    `    if is_there(start, goal):\n        print("We are there")\n        return None\n${BEGINNING}`,
  );
  expect((await check(guarded)).verdict).toBe('passes');
});

test('a program that never gave a path is not said to work on other mazes', async () => {
  const { source, language } = python('g[cell] + 1', 'g[cell] + step');
  const adapter =
    'def starmaze_search(grid, start, goal):\n    return astar([[int(not price) for price in row] for row in grid], start, goal)\n';
  const report = await check({ source: `${source}\n${adapter}`, language });
  expect(report.verdict).toBe('throws');
  expect(report.cause).toBeUndefined();
});
