import { beforeAll, describe, expect, test } from 'vitest';
import { loadAllFeatures } from '../../web/features/features.js';
import { init } from '../../web/index.js';
import { at, figureOf } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

describe('the walker', () => {
  const walkerOn = (rows: string, options = {}) =>
    figureOf(rows, { options: { algorithm: 'dstar-lite', ...options } }, { walker: 'walk' });
  const resultOf = ({ features }) => JSON.stringify(features.all.find((each) => each.pilot).result().values);

  test('walks at its first press, though it is fetched only then', () => {
    const { session, settle, run } = figureOf('S...E', { options: { algorithm: 'dstar-lite' } });
    session.changeView({ walker: 'walk' });
    session.work(Infinity);
    expect([session.finished, session.moving]).toEqual([false, false]);
    settle();
    run(() => session.tick(1, 'instant'));
    expect(session.pilot.at).toEqual(at(4, 0));
  });

  test('leaves S where it is after an edit', () => {
    const { session, features, draw, run } = walkerOn('S...E\n.....');
    for (let move = 0; move < 2; move++) run(() => session.stepBy('forward'));
    draw([at(3, 0)]);
    const { maze, unitAt } = features.all.find((each) => each.pilot).frame(0);
    expect([maze.start, unitAt, maze.costs[3]]).toEqual([at(0, 0), at(2, 0), 0]);
  });

  test('heads for a goal that Undo brings back along with a wall', () => {
    const { session, draw, run } = walkerOn('SE#...E\n.......');
    draw([at(2, 0), at(1, 0)], true);
    expect(session.pilot.result.cost).toBe(6);
    run(() => session.undo());
    expect(session.pilot.result.cost).toBe(1);
  });

  test('is never drawn on, and steps back from a wall that Undo brings back', () => {
    const { session, draw, run, story } = walkerOn('S.#.E\n.....');
    draw([at(2, 0)], true);
    for (let move = 0; move < 2; move++) run(() => session.stepBy('forward'));
    draw([at(2, 0)]);
    expect([session.pilot.at, session.drawing.maze.costs[2]]).toEqual([at(2, 0), 1]);
    run(() => session.undo());
    expect([session.pilot.at, session.drawing.maze.costs[2]]).toEqual([at(1, 0), 0]);
    run(() => session.play());
    for (let tick = 0; tick < 2; tick++) run(() => session.tick(1, 'instant'));
    expect(story()).toContain('Arrived. Moves walked: 6');
  });

  test('says that it heads for the nearest cell, and only then that it waits', () => {
    const { session, run, story } = walkerOn('S..#E', { nearest: true });
    expect([story(), session.moving]).toEqual([expect.stringContaining('heads for the nearest'), true]);
    run(() => session.tick(1, 'instant'));
    expect([story(), session.pilot.at, session.moving]).toEqual([
      expect.stringContaining('waits'),
      at(2, 0),
      false,
    ]);
  });

  test('has a result of its own, which tells when it is walled in', () => {
    const figure = walkerOn('S...E\n.#.#.\n.....');
    const { session, draw, run } = figure;
    expect(resultOf(figure)).toContain('On its way');
    run(() => session.stepBy('forward'));
    run(() => session.stepBy('forward'));
    draw([at(1, 0), at(3, 0), at(2, 1)]);
    expect(session.runs.main.result.status).toBe('found');
    expect(resultOf(figure)).toContain('Walled in');
  });
});
