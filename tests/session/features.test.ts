import { beforeAll, describe, expect, test } from 'vitest';
import { loadAllFeatures } from '../../web/features/features.js';
import { init, parseMaze } from '../../web/lib/index.js';
import { at, figureOf } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

describe('the quiz', () => {
  const quizOn = (rows: string, rest = {}) => figureOf(rows, rest, { quiz: true });

  test.each([
    ['another maze', (session) => session.open({ maze: parseMaze('S...E'), options: {} })],
    ['a maze that is set', (session) => session.setMaze(parseMaze('S...E'))],
    ['other options', (session) => session.configure({ options: { algorithm: 'bfs' } })],
  ])('starts afresh on %s', (_, change) => {
    const { session, tap, run, story } = quizOn('S..E');
    tap(at(0, 0));
    expect(story()).toContain('Right: 1 of 1');
    run(change);
    expect([story(), session.player.step]).toEqual(['Tap the cell that is taken next.', 0]);
  });

  test('scores a tied cell once, and a step once', () => {
    const { session, tap, run, story } = quizOn('S...\n....\n...E');
    tap(at(0, 0));
    for (let again = 0; again < 3; again++) tap(at(1, 0));
    expect([session.player.step, story()]).toEqual([4, expect.stringMatching(/ties with.*Right: 2 of 2/)]);
    run(() => session.goTo(1));
    tap(at(0, 1));
    expect(story()).toContain('Right: 2 of 2');
  });

  test('answers the last tap too', () => {
    const { tap, story } = quizOn('SE');
    tap(at(0, 0));
    tap(at(1, 0));
    expect(story()).toMatch(/^Right\. Reached the goal .* Right: 2 of 2\.$/);
  });

  test('judges an answer by the board that it is given on', () => {
    const { features, tap, story } = quizOn('.S..E', { compare: [{ algorithm: 'dijkstra' }] });
    tap(at(1, 0));
    tap(at(0, 0), 0);
    expect(story()).toMatch(/^No: \(0, 0\) has f = 5/);
    tap(at(0, 0), 1);
    expect(story()).toMatch(/^Right\. Take \(0, 0\): its g = 1/);
    const marks = [0, 1].map((board) => features.all.at(-1).frame(board)?.marks);
    expect(marks).toEqual([undefined, [{ x: 0, y: 0, kind: 'right' }]]);
  });
});

describe('the walker', () => {
  const walkerOn = (rows: string, options = {}) =>
    figureOf(rows, { options: { algorithm: 'dstar-lite', ...options } }, { walker: 'walk' });
  const resultOf = ({ features }) => JSON.stringify(features.all.find((each) => each.pilot).result().values);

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
