import { expect, test } from 'vitest';
import { LEVEL, layer, map, tmj, tmx } from '../lib/tiled-maps.js';
import { axeViolations, PHONE, useBrowser } from './harness.js';
import { stateOf } from './site/helpers.js';

const browser = useBrowser();

const costsOf = (figure) => [...figure.maze.costs].join('');

test('the preview asks for the layer and the tiles of a Tiled map', async () => {
  const page = await browser.open('/site/', { ...PHONE, reducedMotion: 'reduce' });
  await stateOf(page);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([text], 'level.tmx'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    tmx(LEVEL, 'zlib'),
  );
  const says = (text) => expect.poll(() => page.getByRole('dialog').innerText()).toContain(text);
  const use = page.getByRole('button', { name: 'Use this maze' });
  await says('Which layer holds the walls?');
  expect(await use.isDisabled()).toBe(true);
  await page.getByLabel('Layer with the walls').selectOption('Trees');
  await says('walls: 2');
  await page.getByRole('button', { name: 'Swap wall and floor' }).click();
  await says('walls: 4');
  await page.getByLabel('Layer with the walls').selectOption('Ground');
  await says('Which tiles are walls?');
  await page.getByLabel('2 ×1').check();
  await says('walls: 1');
  expect(await axeViolations(page)).toEqual([]);
  await page.getByLabel('Layer with the walls').selectOption('Walls');
  await use.click();
  await expect.poll(() => page.locator('#maze').evaluate(costsOf)).toBe('101111');

  // Over a megabyte, so the worker reads it.
  const rows = Array.from({ length: 400 }, (_, y) => Array(400).fill(y === 7 ? 3 : 0));
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([text], 'large.tmx'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    tmx(map(400, 400, [layer('Walls', rows)]), 'xml'),
  );
  await says('walls: 400');
});

test('the element reads the layer that map-layer names', async () => {
  const page = await browser.open('/site/');
  await page.route('**/level.tmj', (route) => route.fulfill({ body: tmj(LEVEL) }));
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('afterbegin', '<star-maze id="t" src="level.tmj"></star-maze>'),
  );
  const figure = page.locator('#t');
  await figure.getByText('"Ground", "Walls", "Trees"').waitFor();
  for (const [name, costs] of [
    ['Walls', '101111'],
    ['Trees', '111100'],
  ]) {
    await figure.evaluate((element, value) => element.setAttribute('map-layer', value), name);
    await expect.poll(() => figure.evaluate((element) => element.maze?.costs.join(''))).toBe(costs);
  }
});
