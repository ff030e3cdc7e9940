import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { having, LEVEL, layer, map, tmj, tmx, tsj, tsx } from '../formats/maps/tiled-maps.js';
import { axeViolations, PHONE, useBrowser } from './harness.js';
import { choose, stateOf } from './site/helpers.js';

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
  await page.route('**/a.tsj', (route) => route.fulfill({ body: tsj({}) }));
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

const fixture = (name: string) => file(name, readFileSync(`tests/fixtures/maps/${name}`));
const file = (name: string, data) => ({ name, mimeType: '', buffer: Buffer.from(data) });
const CAVE = { tiles: [{ id: 0, ...having({ collides: true }) }] };
const caveMap = (source: string) =>
  map(3, 1, [layer('World', [[0, 1, 2]])], { tilesets: [{ firstgid: 1, source }] });

async function openImport() {
  const page = await browser.open('/site/', { reducedMotion: 'reduce' });
  await stateOf(page);
  await choose(page, 'mazes', /^Import/);
  return {
    page,
    pick: (...files) => page.locator('.import input[type=file]').setInputFiles(files),
    says: (text) => expect.poll(() => page.getByRole('dialog').innerText()).toMatch(text),
  };
}

test('a map opens with its tileset and its picture, in one go or in any order', async () => {
  const { page, pick, says } = await openImport();
  const [picture, tileset, level] = [
    fixture('colour-ends.png'),
    file('cave.tsx', tsx(CAVE)),
    file('cave.tmx', tmx(caveMap('../cave.tsx'))),
  ];
  await pick(tileset);
  await says('Now add the map that cave.tsx belongs to.');
  await pick(level);
  await says(/cave.tmx, cave.tsx.*3 × 1 · walls: 1/s);
  await pick(level);
  await says('Add cave.tsx');
  await pick(tileset);
  await says('walls: 1');
  await pick(picture);
  await says(/11 × 9.*green mark/s);
  await pick(picture, tileset, level);
  await says('3 × 1 · walls: 1');
  await pick(picture, file('cave.json', tsj(CAVE)), file('level.json', tmj(caveMap('cave.json'))));
  await says(/level.json, cave.json.*3 × 1 · walls: 1/s);
  await pick(fixture('ldtk.ldtk'));
  await says('10 × 5');
  await page.locator('.import-text').fill(tmx(caveMap('cave.tsx')));
  await says('Add cave.tsx');
  await pick(tileset);
  await says('3 × 1 · walls: 1');
});

test('the preview asks about one-way tiles, and lists the collision objects', async () => {
  const { page, pick, says } = await openImport();
  await pick(fixture('one-way.tmj'));
  await says(/only some moves.*first \(1, 1\)/s);
  expect(await page.getByRole('button', { name: 'Use this maze' }).isDisabled()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Wall' }).check();
  await says('walls: 3');
  await page.getByRole('radio', { name: 'Floor' }).check();
  await says('walls: 2');
  await pick(fixture('object-walls.tmx'));
  await says('walls: 3');
  await page.getByRole('checkbox', { name: 'Collisions' }).uncheck();
  await says('walls: 2');
});

test("the element fetches a map's tileset from beside it", async () => {
  const page = await browser.open('/site/');
  await page.route('**/maps/cave.tmj', (route) => route.fulfill({ body: tmj(caveMap('../sets/cave.tsj')) }));
  await page.route('**/sets/cave.tsj', (route) => route.fulfill({ body: tsj(CAVE) }));
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('afterbegin', '<star-maze id="t" src="maps/cave.tmj"></star-maze>'),
  );
  await expect.poll(() => page.locator('#t').evaluate((element) => element.maze?.costs.join(''))).toBe('101');
});
