import { beforeAll, expect, test } from 'vitest';
import { loadAllFeatures } from '../../web/features/features.js';
import { init, parseMaze } from '../../web/index.js';
import { at, figureOf } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

const FIELD = 'S...\n....\n...E';

test('reading a session searches nothing and fires nothing', () => {
  const { session, heard, settle } = figureOf(FIELD);
  session.configure({ options: { algorithm: 'bfs' } });
  const read = [
    session.scene.step,
    session.finished,
    session.error,
    session.runs.steps,
    session.pilot.result,
  ];
  expect(read).toEqual([undefined, false, undefined, 0, undefined]);
  expect([heard, session.runs.main.trace]).toEqual([['setup'], undefined]);
  settle();
  expect([session.finished, session.pilot.result.cost]).toEqual([true, 5]);
});

test('undo and redo bring back the very drawing that was left, with its options', () => {
  const { session, draw, run } = figureOf(FIELD, { options: { algorithm: 'dfs' } });
  const first = session.drawing;
  draw([at(1, 0)]);
  const second = session.open({ maze: parseMaze(FIELD), options: {} });
  expect([second === first, session.undoReturnsTo === first]).toEqual([false, true]);
  draw([at(2, 0)]);
  expect(session.undoReturnsTo).toBeUndefined();

  const opened = [];
  session.on((event) => event.type === 'open' && opened.push([event.cause, event.drawing === first]));
  run(() => [session.undo(), session.undo()]);
  expect([session.drawing.maze.costs[1], session.setup.options]).toEqual([0, { algorithm: 'dfs' }]);
  run(() => [session.redo(), session.redo()]);
  expect([...session.drawing.maze.costs.slice(0, 3)]).toEqual([1, 1, 0]);
  expect(opened).toEqual([
    ['undo', true],
    ['redo', false],
  ]);
});

test('a maze of another size, set as an edit, stays the same drawing', () => {
  const { session, heard, draw, run } = figureOf(FIELD);
  const { drawing } = session;
  draw([at(1, 0)]);
  run(() => session.setMaze(parseMaze('S.E')));
  expect([session.drawing === drawing, session.pilot.result.cost]).toEqual([true, 2]);
  run(() => [session.undo(), session.undo()]);
  expect(drawing.maze).toEqual(parseMaze(FIELD));
  expect(heard.filter((type) => type !== 'position')).toEqual(['edit', 'edit', 'edit', 'edit']);
});

test('a gesture that changes nothing, or is cancelled, is no edit and keeps Redo', () => {
  const { session, heard, draw } = figureOf(FIELD);
  const { editor, history } = session;
  draw([at(2, 0)]);
  session.undo();
  heard.length = 0;
  for (const to of [at(1, 1), at(0, 0)]) editor.moveEnd('start', to);
  editor.finish(false);
  for (const erase of [false, true]) editor.paint([at(1, 1)], erase);
  editor.finish(false);
  editor.paint([at(1, 1)], false);
  editor.finish(true);
  expect([heard, history.next('undo'), Boolean(history.next('redo'))]).toEqual([[], undefined, true]);
  expect(session.drawing.maze).toEqual(parseMaze(FIELD));
});

test('the answer follows an edit, unless a step is being studied', () => {
  const { session, draw, run } = figureOf(FIELD, { step: 0 });
  draw([at(1, 0)]);
  expect(session.finished).toBe(true);
  run(() => session.goTo(2));
  draw([at(2, 0)]);
  expect([session.scene.step, session.runs.main.trace.step]).toEqual([2, 2]);
});

test('play ends by itself, and says so', () => {
  const { session, heard, run } = figureOf(FIELD);
  run(() => session.play());
  run(() => session.tick(0.5, 4));
  expect([session.player.step, session.scene.step]).toEqual([2, undefined]);
  run(() => session.tick(1, 'instant'));
  expect([session.player.playing, session.finished, heard.length]).toEqual([false, true, 4]);
});

test('compared searches share one finder, and each is judged under its own rules', () => {
  const compare = [{ diagonal: 'always' }, { algorithm: 'astar' }];
  const { session } = figureOf('S..\n...\nE..', { options: { algorithm: 'dfs' }, compare });
  const { runs } = session;
  expect(runs.all.map((run) => runs.truth(run).best.cost)).toEqual([2, 2, 2]);
  expect(runs.all.map((run) => runs.truth(run).excess > 0)).toEqual([true, true, false]);
  expect(session.drawing.shortest.size).toBe(2);
});

test('one mode ends another, and options end a mode that cannot take them', () => {
  const { session, run } = figureOf(
    FIELD,
    { options: { algorithm: 'dstar-lite' } },
    { quiz: true, layer: 'h' },
  );
  const modes = () => [session.view.quiz, session.view.walker, session.pace, session.player.playing];
  expect(modes()).toEqual([true, false, 'reader', false]);
  run(() => session.changeView({ walker: 'walk' }));
  expect(modes()).toEqual([false, 'walk', 'pilot', true]);
  run(() => session.changeView({ quiz: true }));
  expect(modes()).toEqual([true, false, 'reader', false]);
  run(() => [session.changeView({ walker: 'drift' }), session.configure({ options: {} })]);
  expect([...modes(), session.view.layer]).toEqual([false, false, 'player', false, 'h']);
});

test('after a release everything comes back', () => {
  const { session, run, story } = figureOf(FIELD, { step: 3 });
  const before = story();
  run(() => session.release());
  expect(story()).toBe(before);
  expect(before).toMatch(/^Take/);
});
