// The cause of a longer path is one that the core's own mistakes bear out, or none.
import { expect, test } from 'vitest';
import { describeReport } from '../../web/check/program/index.js';
import { LEAST_MAZES } from '../../web/check/program/trials/rounds.js';
import { sample } from '../effort.js';
import { check, javascript, program, python } from './program-helpers.js';
import { written } from './program-writer.js';

const causeOf = async (given, mazes = 700) => {
  const report = await check(given, { mazes });
  expect(report.verdict).toBe('longer');
  return { ...report, words: describeReport(report, 'en').cause };
};

test('a four-way search is not blamed on diagonals', async () => {
  const { cause, words } = await causeOf(python('cost + estimate', 'cost + 2 * estimate'));
  expect(cause).toBe('overestimate');
  expect(words).not.toMatch(/diagonal/);
});

test('f = h is not blamed on its parents', async () => {
  expect(await causeOf(program('kinds/longer-orders-by-h-alone.py'))).toMatchObject({ cause: 'ignores-g' });
});

test('g as the distance from the start is not blamed on the estimate', async () => {
  const { cause, likeness, words } = await causeOf(python('g[cell] + 1', 'estimate(start, near)'), 3000);
  expect(cause).toBe('g-is-distance');
  expect(words).toContain(`${likeness.same} of the ${likeness.of} mazes`);
});

test('a sound estimate is not blamed for a parent that is kept', async () => {
  expect(await causeOf(program('kinds/longer-keeps-first-parent.py'))).toMatchObject({
    cause: 'no-reparent',
  });
});

test('a mistake that the core cannot make is caught by the fewest mazes that a pass needs, and gets no cause', async () => {
  const { cause, words } = await causeOf(program('kinds/longer-only-when-large.py'), LEAST_MAZES);
  expect(cause).toBeUndefined();
  expect(words).toMatch(/No cause is given/);
});

test('a loop in tracing the path back is not blamed on the search', async () => {
  const given = javascript('return node;', '{ while (node.g === 5); return node; }');
  expect(await check(given)).toMatchObject({ verdict: 'hangs', cause: undefined });
});

test.each(
  sample([
    ['g-is-distance', { mistake: 'g-is-distance', estimate: 'euclidean', tie: '-count' }],
    ['g-is-distance', { mistake: 'g-is-distance', estimate: 'euclidean', moves: 'always', tie: 'count' }],
    ['no-reparent', { mistake: 'no-reparent', estimate: 'chebyshev', moves: 'no-corners' }],
    ['ignores-g', { mistake: 'ignores-g', tie: 'count' }],
    ['ignores-g', { mistake: 'ignores-g', estimate: 'euclidean', moves: 'always' }],
    ['squared', { estimate: 'squared', moves: 'always', diagonal: 1 }],
    ['overestimate', { weight: 2, tie: 'cost' }],
    ['overestimate', { estimate: 'euclidean', moves: 'always', diagonal: 1, tie: '-cost' }],
  ]),
)('%s is told from the answers (%#)', async (cause, spec) => {
  expect(await causeOf(written({ language: 'javascript', ...spec }))).toMatchObject({ cause });
});
