import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from '../harness.js';
import {
  addressed,
  addWall,
  button,
  choose,
  expectState,
  fillWithNoise,
  goToFragment,
  linkFor,
  stateOf,
  storeDraft,
} from './helpers.js';

const site = useBrowser();
const OTHER = linkFor('S..\n.#.\n..E', { options: { algorithm: 'bfs' }, step: 3 });

const wallsInAddress = (page: Page) =>
  expect.poll(() => addressed(page)?.maze.costs.filter((cost) => !cost).length);

async function openDrafts(page: Page, count: number) {
  await choose(page, 'mazes', 'My mazes');
  const drafts = page.locator('dialog .item');
  await expect.poll(() => drafts.count()).toBe(count);
  return drafts;
}

test('the address follows a drawing and the step, and a reload keeps both', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await page.locator('#maze canvas').first().click();
  await wallsInAddress(page).toBe(12);
  await page.locator('#maze').evaluate((figure) => {
    figure.pause();
    figure.step = 7;
  });
  await page.waitForURL(/step=7&/);
  await page.reload();
  await expectState(page, { walls: 12, step: 7, playing: false });
});

test('a burst of edits is written sparingly, and the last one lands', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await page.evaluate(async () => {
    const figure = document.querySelector('star-maze');
    const write = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (...given) => window.writes.push(performance.now()) && write(...given);
    for (let weight = 2; weight <= 60; weight++) {
      figure.options = { weight };
      await figure.ready;
    }
  });
  await page.waitForURL(/weight=60&/);
  const times = await page.evaluate(() => window.writes);
  expect(times.length).toBeLessThanOrEqual(11 + (times.at(-1) - times[0]) / 400);
});

test('a link opened over a drawing loses nothing: back, forward, and a new tab all find it', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await addWall(page, 0, 0);
  await wallsInAddress(page).toBe(12);
  await goToFragment(page, OTHER);
  await expectState(page, { size: '3x3', options: { algorithm: 'bfs' }, step: 3 });
  await page.getByText('Your drawing is kept').waitFor();
  await page.goBack();
  await expectState(page, { size: '15x9', walls: 12 });
  await page.goForward();
  await expectState(page, { size: '3x3' });

  const later = await page.context().newPage();
  await page.close();
  await later.goto(site.url(`/site/#${OTHER}`));
  const drafts = await openDrafts(later, 1);
  expect(await axeViolations(later)).toEqual([]);
  await drafts.click();
  await expectState(later, { size: '15x9', walls: 12 });
});

test('a maze too large for a link survives a reload, and two tabs do not overwrite each other', {
  tags: 'slow',
}, async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await fillWithNoise(page, 600);
  await page.waitForURL(/#saved=/);
  const { walls } = await stateOf(page);
  await page.reload();
  await expectState(page, { size: '600x600', walls });

  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await stateOf(twin);
  await addWall(page, 1, 1);
  await addWall(twin, 1, 1);
  await expect.poll(() => page.url().split('&')[0] === twin.url().split('&')[0]).toBe(false);
  await openDrafts(page, 2);
  await button(page, 'Delete').first().click();
  await button(page, 'Confirm delete').click();
  await expect.poll(() => page.locator('dialog .item').count()).toBe(1);

  const stranger = await site.open(page.url());
  await stranger.getByRole('alert').getByText('only in the browser where it was made').waitFor();
});

test('a bad link says so, stays in the address bar and leaves the maze alone', async () => {
  const cut = OTHER.slice(0, -3);
  const page = await site.open(`/site/#${cut}`);
  await page
    .getByRole('alert')
    .getByText(/cannot be opened.*only the example/)
    .waitFor();
  expect(page.url()).toContain(cut);
  await addWall(page, 0, 0);
  await wallsInAddress(page).toBe(12);
  await goToFragment(page, OTHER.replace('bfs', '<img>'));
  await page
    .getByRole('alert')
    .getByText(/<img>.*Your maze is unchanged/)
    .waitFor();
  await expectState(page, { size: '15x9', walls: 12 });
});

test.each(['drafts-v1.json', 'drafts-v1-view.json'])('the stored maze in %s still opens', async (name) => {
  const frozen = JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8'));
  const page = await site.openHtml('');
  await storeDraft(page, frozen);
  await page.goto(site.url('/site/#saved=frozen1&step=2'));
  const { options, compare } = frozen.scene;
  await expectState(page, { size: '4x2', walls: 1, options, compare, step: 2, cost: 90 });
  expect(await page.locator('#maze').evaluate((figure) => figure.scene.view)).toEqual(frozen.scene.view);
});

test('says so when the browser will not store a drawing', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await addWall(page, 0, 0);
  await page.getByRole('alert').getByText('will not store your mazes').waitFor();
  await wallsInAddress(page).toBe(12);
});
