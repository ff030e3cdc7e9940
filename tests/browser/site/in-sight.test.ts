// Nothing hides what was just chosen, moves the board, or is cut off without a sign.
import { expect, test } from 'vitest';
import { encodeLink } from '../../../web/index.js';
import { LANGUAGES } from '../../../web/language/catalogue.js';
import { blankMaze } from '../../../web/page/presets.js';
import { sample } from '../../effort.js';
import { CUP, FigureDriver } from '../figure.js';
import { PHONE, useBrowser } from '../harness.js';
import { addWall, button, choose, expectState, linkFor, stateOf } from './helpers.js';

const site = useBrowser();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

test('on a phone, every menu gives way to what is chosen in it', async () => {
  const page = await site.open('/site/', SMALL_PHONE);
  const figure = new FigureDriver(page);
  await stateOf(page);
  const inHeader = {
    maze: () => choose(page, 'mazes', /^Swamp/),
    theme: () => choose(page, 'theme', 'Dark'),
    algorithm: () => choose(page, 'algorithm', /^Dijkstra/),
    async rules() {
      await page.locator('#rules').click();
      const { y, height } = await button(page, 'Done').boundingBox();
      expect(y + height).toBeLessThanOrEqual(640);
      await button(page, 'Done').click();
    },
    async compare() {
      await button(page, 'Compare').click();
      await button(page, 'Show side by side').click();
    },
    async lessons() {
      await page.getByRole('link', { name: 'Lessons' }).click();
      await button(page, 'Back to maze').click();
    },
  };
  for (const [name, pick] of Object.entries(inHeader)) {
    await page.locator('header .more').click();
    await pick();
    await page.locator('header .more').waitFor();
    expect(await page.locator('.bar.expanded, header .panel').count(), name).toBe(0);
  }

  const menu = figure.element.locator('.menu');
  for (const pick of [
    () => figure.press('Show h'),
    () => menu.locator('select').first().selectOption('row-col'),
  ]) {
    await figure.press('More options');
    await figure.press('Zoom in');
    await pick();
    await menu.waitFor({ state: 'detached' });
  }
  expect((await figure.read('scene')).view).toMatchObject({ layer: 'h', coordinates: 'row-col' });
});

test('narration that is cut shows a sign, until a tap or a scroll has reached its end', async () => {
  const options = { algorithm: 'dfs', diagonal: 'always' };
  const page = await site.open(`/site/#${linkFor(CUP, { options, step: 999 })}`, SMALL_PHONE);
  const words = page.locator('#maze .words');
  const seen = () =>
    words.evaluate((box) => ({
      cut: box.scrollTop + box.clientHeight < box.scrollHeight - 2,
      sign: getComputedStyle(box, '::after').content !== 'none',
      atTop: box.scrollTop === 0,
    }));
  await expect.poll(seen).toEqual({ cut: true, sign: true, atTop: true });
  await expect.poll(() => words.tap().then(seen)).toEqual({ cut: false, sign: false, atTop: false });
  await page.evaluate('maze.step = 3');
  await expect.poll(seen).toMatchObject({ atTop: true });
  await page.evaluate('maze.step = Infinity');
  await expect.poll(seen).toMatchObject({ sign: true });
  await page.setViewportSize({ width: 2400, height: 900 });
  await expect.poll(seen).toMatchObject({ cut: false, sign: false });
});

test.each(
  sample([
    [390, 844],
    [844, 390],
    [1024, 768],
  ]),
)('at %i×%i the board stays where it is as the times come and go', async (width, height) => {
  const link = encodeLink({ maze: blankMaze(600, 600), compare: [{ algorithm: 'bfs' }], step: 0 });
  const page = await site.open(`/site/#${link}`, { viewport: { width, height } });
  await stateOf(page);
  const place = () => page.locator('#maze canvas').first().boundingBox();
  const before = await place();
  await button(page, 'Measure').click();
  await page.locator('.lap').first().waitFor({ timeout: 90_000 });
  expect(await place()).toEqual(before);
  await addWall(page, 0, 0);
  await button(page, 'Measure').waitFor();
  expect(await place()).toEqual(before);
});

test('choosing the algorithm of the second board swaps the two', async () => {
  const page = await site.open(`/site/#${linkFor(CUP, { compare: [{ algorithm: 'dijkstra' }] })}`);
  await choose(page, 'algorithm', /^Dijkstra/);
  await expectState(page, { options: { algorithm: 'dijkstra' }, compare: [{ algorithm: 'astar' }] });
});

test.each(LANGUAGES)('no two controls of the header share a label in %s', async (language) => {
  const page = await site.open(`/site/?lang=${language}`);
  await stateOf(page);
  const labels = await page
    .locator('header :is(button, a)')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent.trim()));
  expect(labels.length).toBeGreaterThan(9);
  expect(labels).toEqual([...new Set(labels)]);
});
