// Faults that only large random mazes show, which a slow program never gets.
import { expect, test } from 'vitest';
import { check, EIGHT_WAYS, estimating, NO_CORNERS, python } from './program-helpers.js';

test.each([
  ['four ways', []],
  ['eight ways', EIGHT_WAYS],
  ['eight ways without cutting corners', [...EIGHT_WAYS, ...NO_CORNERS]],
])('a search that carries f on as g is caught on small mazes: %s', async (_, moves) => {
  const given = python(
    ...moves,
    ...estimating('math.dist(a, b)'),
    ...['g[cell] + 1', 'g[cell] + 1 + estimate(cell, goal)', 'cost + estimate(near, goal)', 'cost'],
  );
  expect(await check(given, { conventions: { sizes: 'small' } })).toMatchObject({ verdict: 'longer' });
});
