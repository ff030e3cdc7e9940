import { expect, test } from 'vitest';
import { FigureDriver, useFigures } from '../figure.js';
import { axeViolations, PHONE } from '../harness.js';
import { button, choose, expectState, linkFor, stateOf } from './helpers.js';

const site = useFigures();
const FIELD = 'S...\n....\n...E';
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

async function visit(fragment: string, device = {}) {
  const figure = new FigureDriver(await site.open(`/site/#${fragment}`, device));
  await stateOf(figure.page);
  return figure;
}

async function lesson(id: string, device = {}) {
  const page = await site.open(`/site/#lesson=${id}`, device);
  return Object.assign(new FigureDriver(page), { element: page.locator('.figure star-maze') });
}

const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right, width } = element.getBoundingClientRect();
    return width > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

test('a double click or tap answers the quiz once, whether it is right, tied or wrong', async () => {
  const figure = await site.show('quiz', FIELD, { hasTouch: true });
  const { page } = figure;
  for (const [x, y, score] of [
    [0, 0, '1 of 1'],
    [1, 0, '2 of 2'],
    [3, 2, '2 of 3'],
  ] as const) {
    await page.mouse.dblclick(...(await figure.locate(x, y)));
    expect(await figure.story()).toContain(score);
  }
  const [x, y] = await figure.locate(0, 2);
  const touch = await page.context().newCDPSession(page);
  // With their own times, the two taps are as close on a slow machine as on a fast one.
  const now = Date.now() / 1000;
  for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + index * 0.06 });
  }
  await expect.poll(figure.story).toMatch(/^Right\. .* 3 of 4/);
});

test('Save or copy offers the path only once the quiz is over', async () => {
  const figure = await visit(linkFor('SE', { view: { quiz: true } }));
  const { page } = figure;
  const offersPath = async () => {
    await choose(page, 'mazes', /Save or copy/);
    await page.locator('dialog option[value=text]').waitFor({ state: 'attached' });
    const count = await page.locator('dialog option[value=moves]').count();
    await page.keyboard.press('Escape');
    return count > 0;
  };
  expect(await offersPath()).toBe(false);
  for (const x of [0, 1]) await figure.drag([x, 0]);
  expect(await offersPath()).toBe(true);
});

test('neither a flow field nor autoplay gives a quiz away', async () => {
  const figure = await site.show('quiz step="1"', FIELD);
  const plain = await figure.picture();
  await figure.set('layer', 'field');
  await figure.set('autoplay', '');
  expect([await figure.read('playing'), await figure.picture()]).toEqual([false, plain]);
  await figure.press('End quiz');
  await expect.poll(figure.picture).not.toBe(plain);
});

test.each([
  [2, 2],
  [6, 0],
])('a quiz that is added to a link made at step %d opens at step %d', async (step, opens) => {
  const page = await site.open(`/site/embed.html?quiz&autoplay#${linkFor(FIELD, { step })}`);
  await page.getByText('Tap the cell').first().waitFor();
  expect(await stateOf(page, 'star-maze')).toMatchObject({ step: opens, steps: 6, playing: false });
});

test.each([
  [
    'Share as a quiz',
    async () => {
      const { page } = await visit(linkFor(FIELD));
      await choose(page, 'teach', /quiz/);
      await page.locator('.copyable textarea').waitFor();
      await page.keyboard.press('Escape');
      return page;
    },
  ],
  [
    'a lesson’s Experiment',
    async () => {
      const { page } = await lesson('f-g-h', SMALL_PHONE);
      await button(page, 'be the algorithm yourself').click();
      await button(page, 'Experiment with this maze').click();
      return page;
    },
  ],
])('after %s the lock is told, with its way out beside it', async (_, arrive) => {
  const figure = new FigureDriver(await arrive());
  const topLine = () => figure.page.locator('.intro').innerText();
  await expect.poll(() => figure.text('.lock')).toBe('Drawing is locked End quiz');
  expect(await isOnScreen(figure.button('End quiz'))).toBe(true);
  expect(await topLine()).toMatch(/^Quiz: tap the cell/);
  expect(await axeViolations(figure.page)).toEqual([]);
  await figure.press('End quiz');
  await figure.drag([2, 2]);
  expect([await figure.costAt(2, 2), await topLine()]).toEqual([0, expect.stringContaining('Draw walls')]);
});

test('the walker walks at its first press, and a stroke from it draws', async () => {
  const options = { algorithm: 'dstar-lite' };
  const figure = await visit(linkFor('S.....E\n.......\n.......', { options, step: 99 }));
  await figure.set('speed', 'instant');
  await figure.press('Walker');
  await expect.poll(figure.story).toContain('Arrived');
  await figure.press('Back to the start');
  for (let move = 0; move < 2; move++) await figure.press('Next step');
  await figure.drag([5, 2]);
  await figure.drag([2, 0], [2, 1]);
  expect([await figure.run(({ maze }) => maze.start), await figure.costAt(2, 1)]).toEqual([
    { x: 0, y: 0 },
    0,
  ]);
});

test('in the lesson on moving walls a finger draws downwards, and Undo takes back only that', async () => {
  const figure = await lesson('moving-obstacles', PHONE);
  const { page } = figure;
  const state = () => stateOf(page, '.figure star-maze');
  await button(page, 'searches backwards from the goal').tap();
  const [{ walls }, scrolled] = [await state(), await page.evaluate(() => scrollY)];
  const touch = await page.context().newCDPSession(page);
  const places = await Promise.all([6, 4, 2].map((row) => figure.locate(6, row)));
  // All at once, or a slow machine would make a long press of it.
  await Promise.all([
    ...places.map(([x, y], index) =>
      touch.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      }),
    ),
    touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
  await expectState(page, { walls: walls + 5 }, '.figure star-maze');
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await figure.run((element) => [element.undo(), element.undo(), element.undo()]);
  expect(await state()).toMatchObject({ walls, options: { algorithm: 'dstar-lite' } });
  expect(await figure.button('Undo').isEnabled()).toBe(false);
});

test.each([
  ['upright', SMALL_PHONE],
  ['on its side', { ...PHONE, viewport: { width: 844, height: 390 } }],
])('on a phone %s, the costs that a lesson quotes are on screen, and its header fits', async (_, device) => {
  const figure = await lesson('mistakes', device);
  const { page } = figure;
  const outcome = page.locator('.outcome');
  await expect.poll(() => outcome.innerText()).toContain('Path cost: 7');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
  expect(await isOnScreen(button(page, 'Back to maze'))).toBe(true);
  await button(page, 'Skipping costs 8.24').tap();
  await figure.set('speed', 'instant');
  await expect.poll(() => outcome.innerText()).toBe('Path cost: 8.24 · Shortest: 7.41');
  expect(await isOnScreen(outcome)).toBe(true);
});

test('on a phone, a maze that breaks the settings comes with both costs', async () => {
  const figure = await visit(
    linkFor('S..E', { options: { heuristic: 'manhattan', diagonal: 'no-corners' } }),
    SMALL_PHONE,
  );
  await figure.press('Find a maze that breaks this');
  await expect.poll(() => figure.text('.note')).toContain('pay 5; the shortest is 4.41');
  expect(await isOnScreen(figure.element.locator('.note'))).toBe(true);
});
