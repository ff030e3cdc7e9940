import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../../../web/index.js';
import { ALGORITHMS } from '../../../web/model/types.js';
import { sketchedMaze, TEXTBOOK, TRAP } from '../../../web/page/presets.js';
import { sample } from '../../effort.js';
import { CUP, FigureDriver, useFigures } from '../figure.js';
import { PHONE } from '../harness.js';
import { button, choose, expectState, goToFragment, linkFor, stateOf } from './helpers.js';

const { open, show } = useFigures();
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const trap = (options = {}) => encodeLink({ maze: sketchedMaze(TRAP), options: { ...TEXTBOOK, ...options } });

async function visit(address: string, device = DESKTOP): Promise<FigureDriver> {
  const page = await open(`/site/${address}`, device);
  await stateOf(page);
  return new FigureDriver(page);
}

test('a phone says what the picture is, explains its colours and leads to lesson 1', async () => {
  const figure = await visit('', PHONE);
  const { page } = figure;
  expect(await page.locator('.intro').innerText()).toMatch(/f = g \+ h.*Draw.*drag/s);
  expect(await figure.text('.legend li:visible')).toBe('open | closed | wall | path');
  expect((await figure.read('scene')).view).toEqual({ rulers: true });
  await page.getByRole('link', { name: 'Lesson 1' }).tap();
  await page.locator('.lesson#first-paths').waitFor();
});

test('rulers, coordinates and labels are a click away', async () => {
  const figure = await show('step="1"');
  await figure.press('More options');
  await figure.press('Rulers');
  await figure.element.getByLabel('How cells are named').selectOption('(row, column)');
  await figure.element.getByLabel('Numbers in the cells').selectOption('order');
  expect((await figure.read('scene')).view).toEqual({
    rulers: true,
    coordinates: 'row-col',
    labels: 'order',
  });
  expect(await figure.story()).toContain('Take (2, 1)');
  await figure.button('Rulers').press('Escape');
  expect(await figure.element.locator('.menu').count()).toBe(0);
});

test('a cell gives its facts on hover, and on a long press that draws nothing', async () => {
  const figure = await show('editable step="1"', CUP, PHONE);
  await figure.point(2, 2);
  expect(await figure.text('.facts')).toBe('(2, 2) floor · open g 1 · h 5 · f 6 · reached from (1, 2)');
  const touch = await figure.page.context().newCDPSession(figure.page);
  const [x, y] = await figure.locate(0, 2);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await expect.poll(() => figure.text('.facts')).toContain('(0, 2) floor · open g 1 · h 7 · f 8');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await figure.costAt(0, 2)).toBe(1);
  expect((await figure.element.locator('.facts').boundingBox()).x).toBeGreaterThanOrEqual(0);
  await figure.page.touchscreen.tap(x, y);
  expect([await figure.costAt(0, 2), await figure.text('.facts')]).toEqual([0, '']);
});

test('the end says what Dijkstra’s number is, names no next cell, and accounts for the g of HPA*', async () => {
  const figure = await visit(`#${trap()}`);
  await figure.set('step', '45');
  expect(await figure.text('.list')).toContain('next');
  await figure.set('step', 'end');
  await expect.poll(() => figure.text('.result dl')).toContain('Dijkstra expands 113');
  expect(await figure.text('.list')).not.toContain('next');
  await choose(figure.page, 'algorithm', /^Hierarchical/);
  await figure.run((element) => Object.assign(element, { step: 'end' }).step);
  for (const part of ['.story', '.result'])
    await expect.poll(() => figure.text(part)).toContain('had g = 142; straightened, it costs 136');
});

test.each(sample(['zh-Hans', 'en', 'zh-Hant']))(
  'no internal name reaches the screen in %s',
  async (language) => {
    const INTERNAL =
      /\b(astar|dijkstra|bfs|dfs|jps|rsr|hpa|dstar|no-corners|one-corner|tieBreak|costModel|no-reparent|row-col|undefined)\b|[`{]|\(--/;
    const figure = await visit(`?lang=${language}#${trap()}`);
    const { page } = figure;
    const words = async () => `${await page.locator('body').innerText()} ${await figure.text('.root')}`;
    for (const menu of ['header #algorithm', 'header #rules', 'header #mazes', '.more > button']) {
      await page.locator(menu).click();
      expect(await words()).not.toMatch(INTERNAL);
    }
    const refused = [
      { algorithm: 'rsr', diagonal: 'always' },
      { algorithm: 'bfs', heuristic: 'octile' },
      { algorithm: 'bfs', weight: 2 },
      { algorithm: 'dfs', tieBreak: 'first' },
      { algorithm: 'hpa', mistakes: ['no-reparent'] },
      { algorithm: 'dstar-lite', diagonal: 'always', heuristic: 'manhattan' },
    ];
    const maze = sketchedMaze(TRAP);
    const faulty = [
      ...refused.map((options) => ({ maze, options })),
      { maze: sketchedMaze('S5E'), options: { algorithm: 'jps' } },
      { maze: sketchedMaze('..E') },
      { maze: sketchedMaze('S..') },
    ];
    const sound = ALGORITHMS.map((algorithm) => ({
      maze,
      options: { algorithm },
      compare: [{ algorithm: 'bfs' }],
    }));
    for (const scene of [...faulty, ...sound]) {
      const alerts = await figure.run(
        async (element, { maze, ...rest }) => {
          element.scene = { ...rest, maze: { ...maze, costs: Uint8Array.from(maze.costs) }, step: 'end' };
          await element.ready;
          return element.shadowRoot.querySelectorAll('[role=alert]').length;
        },
        { ...scene, maze: { ...scene.maze, costs: [...scene.maze.costs] } },
      );
      expect(alerts).toBe(Number(faulty.includes(scene)));
      expect(await words()).not.toMatch(INTERNAL);
    }
  },
);

test('the click that closes a menu draws nothing, and the next one draws', async () => {
  const figure = await visit(`#${linkFor(CUP)}`, { viewport: { width: 960, height: 800 } });
  const { page } = figure;
  for (const menu of ['header #algorithm', 'header .more', '.more > button']) {
    await page.locator(menu).click();
    await figure.drag([0, 2]);
    expect([await page.locator('[aria-expanded=true]').count(), await figure.costAt(0, 2)]).toEqual([0, 1]);
  }
  await figure.drag([0, 2]);
  expect(await figure.costAt(0, 2)).toBe(0);
});

const placesOn = (page: Page) =>
  page
    .locator('#maze')
    .locator('canvas, .tools, .bar > button, .more > button')
    .evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x, y + scrollY, width, height].map(Math.round);
      }),
    );

test.each(
  sample([
    ['a phone', PHONE],
    ['a desktop', DESKTOP],
    ['a phone on its side', { ...PHONE, viewport: { width: 844, height: 390 } }],
  ]),
)('on %s nothing moves when a menu, a notice, a mode or the algorithm changes', async (_, device) => {
  const figure = await visit(`#${linkFor(CUP)}`, device);
  const { page } = figure;
  const setOptions = (options) => () =>
    figure.run((element, options) => void Object.assign(element, { options, step: 'end' }), options);
  // On a phone the menu closes after each choice.
  const fromMenu = (name) => async () => {
    if (!(await figure.element.locator('.menu').isVisible())) await figure.press('More options');
    await figure.press(name);
  };
  const changes = {
    menu: () => figure.press('More options'),
    estimates: fromMenu('Show h'),
    quiz: fromMenu('Quiz'),
    'no quiz': fromMenu('Quiz'),
    'header menu': () => page.locator('header #algorithm').click(),
    'no header menu': () => page.keyboard.press('Escape'),
    'more of the header': () => page.locator('header .more').dispatchEvent('click'),
    'less of the header': () => page.locator('header .more').dispatchEvent('click'),
    'a long verdict': setOptions({ algorithm: 'dfs', diagonal: 'always' }),
    'a long legend': setOptions({ algorithm: 'bidirectional' }),
    'a refusal': setOptions({ algorithm: 'rsr', diagonal: 'always' }),
    'D* Lite': setOptions({ algorithm: 'dstar-lite' }),
    walker: () => figure.press('Walker'),
    'a bad link': () => goToFragment(page, 'v=1&maze=!').then(() => page.locator('.error').waitFor()),
  };
  const before = await placesOn(page);
  for (const [name, change] of Object.entries(changes)) {
    await change();
    await figure.read('step');
    expect(await placesOn(page), name).toEqual(before);
  }
});

test('Erase removes any goal but the last, and no goal goes on a wall', async () => {
  const figure = await show('editable', 'S.E.E\n.#..E');
  const goals = () => figure.run(({ maze }) => maze.goals.length);
  await figure.press('Goal');
  await figure.drag([1, 1]);
  expect([await goals(), await figure.text('.note')]).toEqual([3, expect.stringContaining('on a wall')]);
  await figure.press('Erase');
  await figure.drag([2, 0]);
  expect(await goals()).toBe(2);
  await figure.drag([3, 0], [4, 0], [4, 1]);
  expect(await figure.run(({ maze }) => maze.goals)).toEqual([{ x: 4, y: 1 }]);
  await figure.press('Undo');
  expect(await goals()).toBe(2);
});

test('the keys work as soon as their list closes', async () => {
  const figure = await visit(`#${linkFor(CUP, { step: 1 })}`);
  const { page } = figure;
  for (const key of ['?', 'Escape', '.', '?', 'Escape', 'ArrowRight']) await page.keyboard.press(key);
  await expectState(page, { step: 3 });
  await figure.press('More options');
  await figure.press('Keys');
  await button(page, 'Close').click();
  await page.keyboard.press('Space');
  await expect.poll(() => figure.read('step')).toBeGreaterThan(3);
});
