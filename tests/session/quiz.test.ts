import { beforeAll, describe, expect, test } from 'vitest';
import { legendOf } from '../../web/board/legend.js';
import { exportScene } from '../../web/export/index.js';
import { loadAllFeatures } from '../../web/features/features.js';
import { init, parseMaze } from '../../web/index.js';
import { placed } from '../solver/placed.js';
import { at, figureOf } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

const FIELD = 'S...\n....\n...E';
const scoreOf = ({ features }) => features.all.find((each) => each.score).score;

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

describe('the score', () => {
  test('has a point for each step, though one tied cell answers several', () => {
    const figure = quizOn(FIELD);
    const { session, tap, story } = figure;
    tap(at(3, 2));
    tap(at(0, 0));
    for (let again = 0; again < 3; again++) tap(at(1, 0));
    expect([session.player.step, story()]).toEqual([4, expect.stringMatching(/ties with.*Right: 4 of 5/)]);
    while (!session.finished) tap(placed(session.runs.main.trace.open(1))[0]);
    expect(scoreOf(figure)).toEqual({ right: 6, asked: 7, steps: 6 });
  });

  test.each([
    ['answered', ({ tap }) => tap(at(0, 1))],
    ['skipped', ({ run }) => run((session) => session.stepBy('forward'))],
  ])('takes no answer for a step that was %s before, and says so', (_, pass) => {
    const figure = quizOn(FIELD);
    figure.tap(at(0, 0));
    pass(figure);
    const before = scoreOf(figure);
    figure.run((session) => session.stepBy('back'));
    figure.tap(at(3, 2));
    figure.tap(at(0, 1));
    expect([scoreOf(figure), figure.story()]).toEqual([before, expect.stringContaining('does not count')]);
  });

  test.each([
    ['Home', (session) => session.scrub(0)],
    ['stepping back', (session) => [1, 2, 3].map(() => session.stepBy('back'))],
    ['Play', (session) => session.play()],
    ['asking for the quiz again', (session) => [session.changeView({ quiz: true }), session.goTo(0)]],
    ['Undo', (session) => session.undo()],
  ])('begins afresh at step 0, by %s', (_, restart) => {
    const figure = figureOf('S.E\n...');
    figure.draw([at(2, 1)]);
    figure.run((session) => session.changeView({ quiz: true }));
    for (const x of [2, 0, 1, 2]) figure.tap(at(x, 0));
    expect(scoreOf(figure)).toEqual({ right: 3, asked: 4, steps: 3 });
    figure.run(restart);
    expect([figure.story(), figure.session.moving]).toEqual(['Tap the cell that is taken next.', false]);
    for (const x of [0, 1, 2]) figure.tap(at(x, 0));
    expect(scoreOf(figure)).toEqual({ right: 3, asked: 3, steps: 3 });
  });
});

test.each([
  [{}, at(2, 1), 'east, south, west, north.'],
  [{ order: ['N', 'W'] }, at(1, 0), 'north, west, east, south.'],
  [
    { order: ['SW'], diagonal: 'always' },
    at(0, 2),
    'south-west, east, south, west, north, south-east, north-west, north-east.',
  ],
])('its advice for depth-first search follows %j', (options, first, advice) => {
  const { tap, story } = quizOn('...\n.S.\n..E', { options: { algorithm: 'dfs', ...options } });
  tap(at(1, 1));
  tap(at(0, 1));
  expect(story()).toContain(`come first: ${advice}`);
  tap(first);
  expect(story()).toMatch(/^Right\./);
});

describe('until its last step', () => {
  const layerOf = ({ features }) => features.all.map((each) => each.frame?.(0)?.layer).find(Boolean);

  test('there is no flow field', () => {
    const figure = figureOf('S.E', {}, { quiz: true, layer: 'field' });
    const { session } = figure;
    const legend = () =>
      legendOf(session.runs, session.view, 'en', { withholding: session.withholding }).map(
        ({ swatch }) => swatch,
      );
    expect([layerOf(figure), legend().includes('flow')]).toEqual([undefined, false]);
    for (const x of [0, 1, 2]) figure.tap(at(x, 0));
    expect([layerOf(figure), legend().includes('flow')]).toEqual([expect.anything(), true]);
    figure.run(() => session.stepBy('back'));
    expect(layerOf(figure)).toBeUndefined();
  });

  test('no cell is numbered before it is taken', () => {
    const { session, tap } = figureOf('S.E', {}, { quiz: true, labels: 'order' });
    tap(at(0, 0));
    expect([...session.runs.main.trace.takenAt({ x: 0, y: 0, width: 3, height: 1 })]).toEqual([1, 0, 0]);
  });

  const still = (view, options = {}, settings = {}, step = 1) =>
    exportScene({ maze: parseMaze(FIELD), options, step, view }, 'svg', settings);

  test('a picture shows no flow field', async () => {
    expect(await still({ quiz: true, layer: 'field' })).toBe(await still({ quiz: true }));
    expect(await still({ quiz: true, layer: 'field' }, {}, {}, 6)).toContain('next move');
  });

  test('h is shown without the true costs', async () => {
    expect(await still({ layer: 'h' }, { weight: 2 })).toMatch(/&#62; 4</);
    const asked = await still({ layer: 'h', quiz: true }, { weight: 2 });
    expect(asked).toContain('>8<');
    expect(asked).not.toMatch(/&#62; 4<|too high/);
  });

  test('a picture does not list the next cell first', async () => {
    const listed = async (view) =>
      (await still(view, {}, { panels: ['open-list'] })).match(/\(\d,\s\d\)/g).map((cell) => cell[1]);
    expect([await listed({}), await listed({ quiz: true })]).toEqual([
      ['0', '1'],
      ['1', '0'],
    ]);
  });
});
