import { beforeAll, expect, test } from 'vitest';
import { loadAllFeatures } from '../../web/features/features.js';
import { init } from '../../web/index.js';
import { verdictOf } from '../../web/session/verdict.js';
import { at, figureOf } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

const GAP = 'S.#...\n..#...\n....E.\n..#...\n......\n......';

function verdictOn(rows: string, options) {
  const { runs } = figureOf(rows, { options, step: Infinity }).session;
  return verdictOf(runs.main.trace, runs.truth(runs.main), { language: 'en', coordinates: 'xy' });
}

test('Theta* is set beside the best path in eight directions, and is never called shortest', () => {
  expect(verdictOn('S..\n..E', { algorithm: 'theta' })).toMatchObject({
    kind: 'shorter',
    headline: '0.18 shorter than the best path in 8 directions (2.41)',
  });
  expect(verdictOn('S..E', { algorithm: 'theta' }).kind).toBe('unchecked');
});

test('a large unit is judged against the shortest path of its own size', () => {
  expect(verdictOn(GAP, { algorithm: 'greedy', size: 2 }).kind).toBe('lucky');
  expect(figureOf(GAP, { options: { size: 3 } }).story()).toContain('a 3 × 3 unit does not fit');
});

test('no wall is drawn under a large walker, and it steps back from one that Undo brings back', () => {
  const options = { algorithm: 'dstar-lite', size: 2 };
  const { session, draw, run } = figureOf('S...E.\n...#..\n......\n......', { options }, { walker: 'walk' });
  draw([at(3, 1)], true);
  for (let move = 0; move < 2; move++) run(() => session.stepBy('forward'));
  draw([at(2, 1)]);
  expect([session.pilot.at, session.drawing.maze.costs[8]]).toEqual([at(2, 0), 1]);
  run(() => session.undo());
  expect([session.pilot.at, session.pilot.result.status]).toEqual([at(1, 0), 'found']);
});
