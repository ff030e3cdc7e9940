import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sample } from '../../effort.js';
import { useBrowser } from '../harness.js';
import { addWall, button, choose, expectState, fillWithNoise, linkFor, stateOf } from './helpers.js';

const site = useBrowser();

/** How many walls each stored drawing has, fewest first. */
const storedWalls = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await done(indexedDB.open('starmaze'));
    const records = await done(database.transaction('mazes').objectStore('mazes').getAll());
    database.close();
    return records.map(({ scene }) => scene.maze.costs.filter((cost) => cost === 0).length).sort();
  });

const expectStored = (page: Page, walls: number[]) => expect.poll(() => storedWalls(page)).toEqual(walls);

async function drawOnBlank(page: Page, walls: number): Promise<void> {
  await choose(page, 'mazes', 'Blank maze');
  await expectState(page, { walls: 0 });
  for (let x = 0; x < walls; x++) await addWall(page, x, 0);
  await expectState(page, { walls });
}

/** Two drawings of one size: the first has one wall and the second, on show, has three. */
async function twoDrawings(): Promise<Page> {
  const page = await site.open('/site/');
  await stateOf(page);
  await drawOnBlank(page, 1);
  await drawOnBlank(page, 3);
  await expectStored(page, [1, 3]);
  return page;
}

const undoByKey = (page: Page) => page.keyboard.press('Control+z');
const undoByNotice = (page: Page) => page.locator('#notices').getByRole('button', { name: 'Undo' }).click();
const goBack = (page: Page) => page.goBack();
async function openOlder(page: Page): Promise<void> {
  await choose(page, 'mazes', 'My mazes');
  await page.locator('dialog .item').nth(1).click();
}

test.each(
  sample([
    ['Back, then Ctrl+Z', goBack, undoByKey],
    ["Back, then the notice's Undo", goBack, undoByNotice],
    ['opening one from My mazes, then Ctrl+Z', openOlder, undoByKey],
  ]),
)('two drawings of one size stay apart after %s', async (_, leave, undo) => {
  const page = await twoDrawings();
  await leave(page);
  await expectState(page, { walls: 1 });
  await undo(page);
  await expectState(page, { walls: 3 });
  await addWall(page, 3, 0);
  await expectStored(page, [1, 4]);
  await page.reload();
  await expectState(page, { walls: 4 });
  await expectStored(page, [1, 4]);
});

test('one Ctrl+Z too many does not save a maze over the one opened after it', async () => {
  const page = await twoDrawings();
  await openOlder(page);
  await expectState(page, { walls: 1 });
  await addWall(page, 1, 0);
  await expectStored(page, [2, 3]);
  await undoByKey(page);
  await undoByKey(page);
  await expectState(page, { walls: 3 });
  await expectStored(page, [1, 3]);
  await page.reload();
  await expectState(page, { walls: 3 });
  await expectStored(page, [1, 3]);
});

test('the notice that a drawing is kept goes when another tab deletes it', { tags: 'slow' }, async () => {
  const page = await twoDrawings();
  await choose(page, 'mazes', 'Blank maze');
  const notice = page.getByText('Your drawing is kept');
  await notice.waitFor();
  const other = await page.context().newPage();
  await other.goto(site.url('/site/'));
  await choose(other, 'mazes', 'My mazes');
  await button(other, 'Delete').first().click();
  await button(other, 'Confirm delete').click();
  await notice.waitFor({ state: 'detached' });
});

test('no double click deletes a maze, a delete can be undone, and a name stays as text through edits', async () => {
  const page = await twoDrawings();
  const dialog = page.getByRole('dialog');
  await choose(page, 'mazes', 'My mazes');
  await button(page, 'Rename').first().click();
  await dialog.getByLabel('Name', { exact: true }).fill('<b>作业 1</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Delete').first().dblclick();
  expect([await button(page, 'Delete').count(), await storedWalls(page)]).toEqual([2, [1, 3]]);
  await button(page, 'Delete').first().click();
  await button(page, 'Confirm delete').dblclick();
  await expectStored(page, [1]);
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expectStored(page, [1, 3]);
  await page.keyboard.press('Escape');
  await addWall(page, 3, 0);
  await expectStored(page, [1, 4]);
  await page.reload();
  await choose(page, 'mazes', 'My mazes');
  expect(await dialog.locator('.item').first().innerText()).toMatch(/^<b>作业 1<\/b>\s+15 × 9/);
});

test('after a reload in the lessons, the way back leads to the drawing', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await addWall(page, 0, 0);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: 'f = g + h' }).click();
  await page.reload();
  await button(page, 'Back to maze').click();
  await expectState(page, { size: '15x9', walls: 12 });
});

test('Back leads from the maze that breaks a mistake to one’s own', async () => {
  const page = await site.open(`/site/#${linkFor('S.E', { options: { mistakes: ['g-is-distance'] } })}`);
  await page
    .locator('#maze')
    .getByRole('button', { name: /^Find a maze/ })
    .click();
  await expect.poll(async () => (await stateOf(page)).size).not.toBe('3x1');
  await page.goBack();
  await expectState(page, { size: '3x1' });
});

test('Back closes a dialog that holds the scene', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await choose(page, 'mazes', /^Swamp/);
  for (const open of [
    () => button(page, 'Share').click(),
    () => button(page, 'Compare').click(),
    () => choose(page, 'mazes', 'Save or copy'),
  ]) {
    await expectState(page, { size: '11x7' });
    await open();
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.goForward();
  }
});

test.each([
  ['in a link', 40, /maze=/],
  ['too long for a link', 500, /#saved=/],
  ['linked in the worker', 600, /#saved=/],
])('a reload straight after fast edits shows the last one, on a maze %s', async (_, side, address) => {
  const page = await site.open('/site/');
  await stateOf(page);
  await fillWithNoise(page, side);
  await page.waitForURL(address);
  const reloaded = page.waitForEvent('load');
  // In one task with the reload, so that neither the storage nor the history can catch up.
  const walls = await page.locator('#maze').evaluate((figure) => {
    const { maze } = figure;
    for (let x = 0; x < 20; x++) {
      maze.costs[5 * maze.width + x] = maze.costs[5 * maze.width + x] ? 0 : 1;
      figure.maze = maze;
    }
    figure.setAttribute('coordinates', 'row-col');
    figure.options = { algorithm: 'bfs' };
    location.reload();
    return maze.costs.filter((cost) => cost === 0).length;
  });
  await reloaded;
  await expectState(page, { walls, options: { algorithm: 'bfs' } });
  expect(await page.locator('#maze').getAttribute('coordinates')).toBe('row-col');
  await addWall(page, 1, 1);
  await expect.poll(() => storedWalls(page)).toContain(walls + 1);
});
