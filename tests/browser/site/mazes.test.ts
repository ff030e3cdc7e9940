import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';
import { button, choose, expectState, linkFor, stateOf } from './helpers.js';

const site = useBrowser();

test('generates a maze that travels as its recipe, and clears it', async () => {
  const page = await site.open('/site/');
  await choose(page, 'mazes', 'Generate');
  await page.getByLabel('Kind').selectOption('random');
  await page.getByLabel('Width').fill('20');
  await page.getByLabel('Height').fill('10');
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Walls (%)').fill('30');
  await button(page, 'Generate').click();
  await expectState(page, { size: '20x10', walls: 60 });
  await page.waitForURL(/maze=20x10-random-7-0\.3\./);
  await choose(page, 'mazes', 'Blank maze');
  await expectState(page, { size: '20x10', walls: 0 });
});

test('an example plays as soon as it is chosen', async () => {
  const page = await site.open('/site/');
  await choose(page, 'mazes', /^Swamp/);
  await expectState(page, { size: '11x7' });
  await expect.poll(async () => (await stateOf(page)).step).toBeGreaterThan(0);
  await page.goBack();
  await expectState(page, { size: '15x9' });
});

test('slow work can be cancelled, and running out of memory keeps the maze', async () => {
  const page = await site.open('/site/');
  let worker = '';
  await page
    .context()
    .route('**/worker.js', (route) => route.fulfill({ contentType: 'text/javascript', body: worker }));
  await choose(page, 'mazes', /^Caves/);
  await page.getByRole('progressbar', { name: 'Generating' }).waitFor();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers()).toEqual([]);

  worker = `import './worker.js?real'; Uint8Array = new Proxy(Uint8Array, { construct: (real, [size, ...rest]) => new real(size === 160 * 96 ? 2 ** 53 : size, ...rest) });`;
  await choose(page, 'mazes', /^Caves/);
  await page.getByRole('alert').getByText('not enough memory').waitFor();
  await expectState(page, { size: '15x9', cost: 130 });
});

test('the warehouse preset races A*, JPS and a prepared map, and shows the times', {
  tags: 'slow',
}, async () => {
  const page = await site.open('/site/');
  // The race leaves out a map that is slow to prepare. A slow clock keeps this machine's speed out of that.
  await page.route('**/worker.js', async (route) => {
    const response = await route.fetch();
    const slowClock = '{const now = performance.now.bind(performance); performance.now = () => now() / 10;}';
    await route.fulfill({ response, body: slowClock + (await response.text()) });
  });
  await choose(page, 'mazes', /^Warehouse/);
  await page.locator('.lap').first().waitFor({ timeout: 90_000 });
  expect(await page.locator('.lap').allInnerTexts()).toEqual([
    expect.stringMatching(/^A\*\s[\d.,]+ ms/),
    expect.stringMatching(/^Jump point search\s[\d.,]+ ms/),
    expect.stringMatching(/^Prepared map \(after [\d.]+ s of preparing\)\s[\d.,]+ ms/),
  ]);
  await page.waitForURL(/compare=algorithm:jps.*maze=2000x2000-warehouse/);
  await page.reload();
  await button(page, 'Measure').waitFor();
});

test.each(['paste', 'drop'])('a maze comes in by %s, and the import can be undone', async (how) => {
  const page = await site.open('/site/');
  await stateOf(page);
  await page.evaluate((type) => {
    const data = new DataTransfer();
    if (type === 'paste') data.setData('text/plain', 'S.#\n..E');
    else data.items.add(new File(['S.#\n..E'], 'maze.txt'));
    const init = { clipboardData: data, dataTransfer: data, bubbles: true };
    document.body.dispatchEvent(
      type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init),
    );
  }, how);
  await page.locator('dialog .button.primary').click();
  await expectState(page, { size: '3x2', walls: 1, options: { costModel: 'textbook' } });
  await page.locator('#notices').getByRole('button', { name: 'Undo' }).click();
  await expectState(page, { size: '15x9' });
});

test('generates terrain, which outlasts a reload, even while the algorithm cannot take it', async () => {
  const page = await site.open(`/site/#${linkFor('S..E', { options: { algorithm: 'jps' } })}`);
  await choose(page, 'mazes', 'Generate');
  await page.getByLabel(/^Terrain/).check();
  await button(page, 'Generate').click();
  await page.waitForURL(/maze=41x25-backtracker-1-terrain\./);
  await page.reload();
  await expectState(page, { size: '41x25' });
  expect(await page.locator('#maze').evaluate((figure) => Math.max(...figure.maze.costs))).toBe(9);
  await choose(page, 'mazes', 'Generate');
  expect(await page.getByLabel(/^Terrain/).isChecked()).toBe(true);
});
