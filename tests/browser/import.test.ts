import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { init } from '../../web/solver/wasm/wasm.js';
import { drawMaze, openMaze, pngOf } from '../formats/maps/drawn-mazes.js';
import { axeViolations, PHONE, useBrowser } from './harness.js';
import { choose, paste, stateOf } from './site/helpers.js';

const browser = useBrowser();

const file = (name: string, data: string | Buffer, mimeType = '') => ({
  name,
  mimeType,
  buffer: Buffer.from(data),
});
const dialogText = (page: Page) => expect.poll(() => page.getByRole('dialog').innerText());

/** The maze on the page, as rows of costs with S and E on its ends. */
const rowsOn = (page: Page) =>
  page.locator('#maze').evaluate(({ maze }) => {
    const cells = [...maze.costs];
    for (const { x, y } of maze.goals) cells[y * maze.width + x] = 'E';
    cells[maze.start.y * maze.width + maze.start.x] = 'S';
    return cells.map((cell, at) => (at > 0 && at % maze.width === 0 ? `/${cell}` : cell)).join('');
  });

async function openSite(options?: typeof PHONE) {
  const page = await browser.open('/site/', { reducedMotion: 'reduce', ...options });
  await stateOf(page);
  return page;
}

const pick = (page: Page, ...files: ReturnType<typeof file>[]) =>
  page.locator('dialog [type=file]').setInputFiles(files);

async function accept(page: Page, expected: string) {
  await page.getByRole('button', { name: /Use this maze|使用这个迷宫/ }).click();
  await expect.poll(() => rowsOn(page)).toBe(expected);
}

test('a pasted array is previewed with its assumptions, which can be changed, and the import undone', async () => {
  const page = await openSite();
  await paste(page, 'int m[2][3] = {{0,1,0},\n{0,0,0}};');
  const before = await rowsOn(page);
  await dialogText(page).toMatch(
    /3 × 2.*Read as wall: 1.*no start, so it is at \(0, 0\).*no goal, so it is at \(2, 1\)/s,
  );
  expect(await page.getByLabel('Meaning of 1').inputValue()).toBe('wall');
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Swap wall and floor' }).click();
  await dialogText(page).toContain('walls: 5');
  await page.getByRole('button', { name: 'Swap wall and floor' }).click();
  await page.getByLabel('Goal y').fill('0');
  await accept(page, 'S0E/111');
  await page.locator('#notices').getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => rowsOn(page)).toBe(before);

  await paste(page, 'S..\n..\n<b>.E');
  await dialogText(page).toContain('Line 2');
  expect(await page.getByRole('button', { name: 'Use this maze' }).isDisabled()).toBe(true);
  await page.getByRole('textbox').fill('<img src=x> title\nS..\n..E');
  await dialogText(page).toContain('"<img src=x> title"');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await rowsOn(page)).toBe(before);
});

test('bare pairs are offered, typing undoes no choice, and an end off the grid is named', async () => {
  const page = await openSite();
  const text = 'm = [[1,1,1],\n[0,0,1]]\nstart = (0, 2)\ngoal = (1, 2)';
  await paste(page, text);
  await page.getByRole('button', { name: 'Swap wall and floor' }).click();
  expect(await page.getByLabel('Start x').inputValue()).toBe('2');
  await page.getByLabel('The text gives').selectOption('xy');
  await dialogText(page).toContain('Start (0, 2) is outside the 3 × 2 maze when read as (x, y)');
  await page.getByLabel('The text gives').selectOption('row-column');
  await page.getByLabel('Start x').fill('7');
  await dialogText(page).toContain('Start x cannot be 7: that is outside the maze');
  await page.getByLabel('Start x').fill('1');
  await page.getByRole('textbox').fill('m = [[1],\n[0]]');
  await dialogText(page).toContain('(1, 0), where you placed it, is now outside the 1 × 2 maze');
  await page.getByRole('textbox').fill('m = [[1,');
  await page.getByRole('textbox').fill(text.replace('[0,0,1]', '[0,1,1]'));
  await accept(page, '1S1/01E');
});

test('on a phone, in Chinese, an ambiguous grid asks which value is the wall', async () => {
  const page = await openSite({ ...PHONE, locale: 'zh-CN' });
  await paste(page, '2 0 1\n5 0 3');
  await dialogText(page).toContain('哪个值是墙');
  await page.getByLabel('1 的含义').selectOption('wall');
  await page.getByLabel('2 的含义').selectOption('start');
  await page.getByLabel('3 的含义').selectOption('goal');
  expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await accept(page, 'S10/51E');
});

test('a picture keeps its thin walls, and a huge or broken one is refused', async () => {
  const page = await openSite();
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 30, height: 20 });
    const context = canvas.getContext('2d');
    context.fillRect(14, 0, 1, 10);
    context.fillStyle = '#aaa';
    context.fillRect(0, 10, 10, 10);
    return canvas.toDataURL().split(',')[1];
  });
  await choose(page, 'mazes', /^Import/);
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="30000" height="30000"/>';
  await pick(page, file('huge.svg', huge, 'image/svg+xml'));
  await dialogText(page).toContain('30000 × 30000 maze is too large');
  await pick(page, file('broken.png', 'no picture', 'image/png'));
  await dialogText(page).toContain('cannot decode broken.png');
  await pick(page, file('maze.png', Buffer.from(png, 'base64'), 'image/png'));
  await dialogText(page).toContain('may be wall or floor');
  await page.getByRole('radio', { name: 'Floor' }).check();
  await page.getByLabel('Pixels to a cell').fill('10');
  await page.getByLabel('Trim the margin').uncheck();
  await dialogText(page).toContain('3 × 2 · walls: 1');
  await page.getByLabel('Light is wall').check();
  await dialogText(page).toContain('walls: 6');
  await page.getByLabel('Light is wall').uncheck();
  await page.getByLabel('Threshold').fill('200');
  await accept(page, 'S01/01E');
});

test('a ROS map and a Moving AI map each wait for their other file', { tags: 'slow' }, async () => {
  const page = await openSite();
  await choose(page, 'mazes', /^Import/);
  await pick(page, file('room.yaml', 'image: maps/room.pgm\noccupied_thresh: 0.65\nfree_thresh: 0.25\n'));
  await dialogText(page).toContain('Now add room.pgm');
  await pick(page, file('room.pgm', 'P2 5 1 255 254 205 0 128 254'));
  await dialogText(page).toMatch(/walls: 3.*Unknown cells were read as walls: 2/s);
  await page.getByLabel('Treat unknown cells as floor').check();
  await accept(page, 'S101E');

  await choose(page, 'mazes', /^Import/);
  await pick(page, file('a.map', 'type octile\nheight 2\nwidth 3\nmap\n..@\n...\n'));
  await dialogText(page).toContain('.scen');
  await pick(page, file('a.map.scen', 'version 1\n0 a.map 3 2 0 0 1 0 7\n0 a.map 3 2 0 0 2 1 2.41\n'));
  await dialogText(page).toContain('✗ Our length: 1. Published: 7.');
  await page.getByRole('spinbutton', { name: 'Scenario' }).fill('2');
  await dialogText(page).toContain('✓ Our length: 2.41421356. Published: 2.41.');
  await accept(page, 'S10/11E');
  await expect
    .poll(() => page.locator('#maze').evaluate((figure) => figure.result?.cost))
    .toBeCloseTo(2.41421);
});

test('a scene file opens, and is saved again as a scene, a maze or a path', async () => {
  const page = await openSite({ permissions: ['clipboard-read', 'clipboard-write'] });
  const saved = readFileSync('tests/fixtures/scene-v1.json', 'utf8');
  await choose(page, 'mazes', /^Import/);
  await pick(page, file('maze.starmaze.json', saved));
  await accept(page, 'S0E/52001');

  await choose(page, 'mazes', /^Save or copy/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(JSON.parse(saved));
  expect(await axeViolations(page)).toEqual([]);
  await page.getByLabel('What to save').selectOption('movingai');
  await dialogText(page).toContain('cannot hold terrain');
  await page.getByLabel('What to save').selectOption('moves');
  await page.getByRole('button', { name: 'Copy' }).click();
  await dialogText(page).toContain('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('D R R U');
});

test("a large map's missing ends go on its main stretch of floor, not on a speck", async () => {
  const page = await openSite();
  const rows = [`.${'#'.repeat(59)}`, '#'.repeat(60), ...Array(58).fill('.'.repeat(60))];
  await paste(page, rows.join('\n'));
  await dialogText(page).toMatch(/no start, so it is at \(0, 2\).*no goal, so it is at \(59, 59\)/s);
});

test('a long text is read off the page, with progress, and can be cancelled', { tags: 'slow' }, async () => {
  const page = await openSite();
  const floor = `${'0,'.repeat(799)}0\n`;
  const long = (lastRow: string) => `my maze\n\n${floor.repeat(699)}${lastRow}`;
  // A worker that never loads stands for a read that takes long.
  await page.route('**/worker.js', () => {});

  await paste(page, long(floor.replace('0', '1')));
  const before = await rowsOn(page);
  await page.getByRole('progressbar', { name: 'Reading…' }).waitFor();
  expect(await page.getByRole('button', { name: 'Use this maze' }).isDisabled()).toBe(true);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.unroute('**/worker.js');
  expect(await rowsOn(page)).toBe(before);

  await paste(page, long(floor.replace('0,0', 'S,S')));
  await dialogText(page).toContain('Line 702');
  await pick(page, file('short-row.csv', long(floor.slice(2) + floor)));
  await dialogText(page).toMatch(/Line 702.*799/);
  await pick(page, file('big.csv', long(floor.replace('0', '1'))));
  await dialogText(page).toMatch(/800 × 700.*walls: 1\b/s);
  await page.getByRole('button', { name: 'Swap wall and floor' }).click();
  await dialogText(page).toMatch(/walls: 559,?999/);
});

test('a JPEG of a maze shows under its preview, keeps a moved end, and is refused when cut off', {
  tags: 'slow',
}, async () => {
  await init();
  const page = await openSite();
  const png = pngOf(drawMaze(openMaze(1), { scale: 1.3 })).toString('base64');
  const converted = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.6).split(',')[1];
  }, png);
  const jpeg = Buffer.from(converted, 'base64');
  await choose(page, 'mazes', /^Import/);
  await pick(page, file('cut.jpg', jpeg.subarray(0, jpeg.length * 0.7), 'image/jpeg'));
  await dialogText(page).toContain('cut short');
  await pick(page, file('maze.jpg', jpeg, 'image/jpeg'));
  await dialogText(page).toMatch(/21 × 17.*two openings/s);
  const inked = (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.filter((byte) => byte > 200).length;
  await expect.poll(() => page.locator('.import-underlay').evaluate(inked)).toBeGreaterThan(1000);
  expect(await axeViolations(page)).toEqual([]);

  await page.getByLabel('Goal y').fill('7');
  await page.getByLabel('Light is wall').check();
  await dialogText(page).not.toContain('21 × 17');
  await page.getByLabel('Light is wall').uncheck();
  await page.getByLabel('Threshold').fill('140');
  await dialogText(page).toContain('21 × 17');
  expect([
    await page.getByLabel('Goal x').inputValue(),
    await page.getByLabel('Goal y').inputValue(),
  ]).toEqual(['19', '7']);
});

test('a ROS map takes the image that its YAML names, and other files are named for what they are', async () => {
  const page = await openSite();
  const ros = (name: string) => file(name, readFileSync(`tests/fixtures/ros/${name}`));
  await paste(page, String(ros('scale.yaml').buffer));
  await dialogText(page).toContain("This is a ROS map's YAML");
  await pick(page, file('maze.pdf', '%PDF-1.4\n'));
  await dialogText(page).toContain('This is a PDF');
  await pick(page, ros('mask.pgm'), ros('colour-managed.png'), ros('colour-managed.yaml'));
  await dialogText(page).toMatch(/5 × 3 · walls: 11.*Left out: mask.pgm/s);
  await pick(page, ros('scale.yaml'));
  await dialogText(page).toContain('is for scale.png, not colour-managed.png');
  await page.getByRole('button', { name: 'Use colour-managed.png anyway' }).click();
  await dialogText(page).toContain('5 × 3');
  await pick(page, ros('scale.png'));
  await dialogText(page).toMatch(/scale.png, scale.yaml.*walls: 11/s);
});

test('scenarios that come after their map was opened use it', async () => {
  const page = await openSite();
  await paste(page, 'type octile\nheight 2\nwidth 3\nmap\n..@\n...\n');
  await accept(page, 'S10/11E');
  await choose(page, 'mazes', /^Import/);
  await pick(page, file('b.map.scen', 'version 1\n0 b.map 4 2 0 0 1 0 1\n'));
  await dialogText(page).toContain('Now add b.map');
  await pick(page, file('a.map.scen', 'version 1\n0 a.map 3 2 0 1 1 0 1.41\n'));
  await dialogText(page).toContain('✓ Our length: 1.41421356');
  await accept(page, '1E0/S11');
});

test('a file that is not UTF-8 offers the encodings, and its key is then read', async () => {
  const page = await openSite();
  await paste(page, 'S.E');
  await pick(page, file('maze.c', readFileSync('tests/fixtures/texts/gbk-key.c')));
  await dialogText(page).toMatch(/not UTF-8 text\. Choose the encoding/);
  await page.getByRole('button', { name: /Read as GBK/ }).click();
  await dialogText(page).toMatch(/says that 0 is the wall.*/s);
  expect(await page.getByRole('button', { name: /Read as Big5/ }).isVisible()).toBe(true);
  await accept(page, 'S111/0001/010E');
});

test('an array that the code may change waits until it is taken as written', async () => {
  const page = await openSite();
  await paste(page, 'grid = [[0, 0, 0], [0, 1, 0]]\nfor x in gaps:\n    grid[0][x] = 1');
  await dialogText(page).toMatch(/may change the maze on line 3/);
  expect(await page.getByRole('button', { name: 'Use this maze' }).isDisabled()).toBe(true);
  await page.getByLabel('Take the array as written').check();
  await accept(page, 'S11/10E');
});

test.each([
  ['Read 0 as the wall', '1S0/01E'],
  ['Read as (x, y)', '00E/S00'],
])('a start on a wall offers another reading: %s', async (name, expected) => {
  const page = await openSite();
  await paste(page, 'grid = [[1, 1, 0], [0, 1, 1]]\nstart = (0, 1)');
  await page.getByRole('button', { name }).click();
  await dialogText(page).not.toMatch(/start is/);
  await accept(page, expected);
});

test('bare pairs in a language that counts from 1 are placed so', async () => {
  const page = await openSite();
  await paste(page, 'map = [0 0 1; 0 1 0];\nstart = [2, 1];\ngoal = [1, 2];');
  expect(await page.getByLabel('Counted from 1').isChecked()).toBe(true);
  await accept(page, '1E0/S01');
});

test('a fault in a long text, which the worker reads, is told in the reader’s language', async () => {
  const page = await browser.open('/site/?lang=zh-Hans', { reducedMotion: 'reduce' });
  await paste(page, `S -> G 1\n${'A -> B 1\n'.repeat(120_000)}B -> G`);
  await dialogText(page).toMatch(/120002.*B -> G.*代价/);
});
