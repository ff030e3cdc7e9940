import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { decodeLink } from '../../../web/index.js';
import { isPrivate } from '../../../web/site/share/snippets.js';
import { axeViolations, useBrowser } from '../harness.js';
import { button, expectState, fillWithNoise, linkFor, stateOf } from './helpers.js';

const site = useBrowser();
const LINK = linkFor('S....\n##.#.\n.....\n.###.\n....E', { step: 4 });

async function openShare(): Promise<Page> {
  const page = await site.open(`/site/#${LINK}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Share').click();
  return page;
}

async function saved(page: Page, name: string | RegExp): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'latin1');
}

test('copies the link to this moment, and offers a file in place of a local address', async () => {
  const page = await openShare();
  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url(`/site/#${LINK}`));
  await page.getByLabel('At step 4').uncheck();
  expect(decodeLink(await page.getByRole('textbox', { name: 'Link' }).inputValue()).step).toBeUndefined();
  await page.getByText('points at 127.0.0.1').waitFor();

  const offline = await site.open(
    site.serve('/offline.html', Buffer.from(await saved(page, /^Save a file/), 'latin1')),
  );
  await expectState(offline, { size: '5x5', cost: 8 }, 'star-maze');
});

test('warns of a link too long for chat, and of a maze too large for any', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  for (const [side, warning] of [
    [150, 'Chat apps may cut it'],
    [600, 'too large for a link'],
  ] as const) {
    await fillWithNoise(page, side);
    await button(page, 'Share').click();
    await page.getByText(warning).waitFor();
    expect(await page.locator('.qr').count()).toBe(0);
    await page.keyboard.press('Escape');
  }
});

test('exports every format, with progress and a way to cancel', { tags: 'slow' }, async () => {
  const page = await openShare();
  await button(page, 'Export').click();
  expect(await axeViolations(page)).toEqual([]);
  expect(await saved(page, /^PNG/)).toMatch(/^\x89PNG/);
  expect(await saved(page, /^Animated GIF/)).toMatch(/^GIF89a/);
  expect(await saved(page, /^SVG/)).toContain(LINK.slice(-20));
  expect(await saved(page, /^Animated SVG/)).toContain('<svg');
  expect(await saved(page, /Markdown/)).toContain('(4, 4)');
  expect(await saved(page, /CSV/)).toContain('(4, 4)');

  const stuck = { contentType: 'text/javascript', body: 'postMessage({ progress: 0.4 })' };
  await page.context().route('**/worker.js', (route) => route.fulfill(stuck));
  await button(page, /^Animated GIF/).click();
  await page.locator('dialog progress[value="0.4"]').waitFor();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the iframe snippet works sandboxed on another origin, fits its frame and reports its height', async () => {
  const page = await openShare();
  await button(page, 'Embed').click();
  await page.getByRole('checkbox', { name: 'Open list' }).check();
  await page.frameLocator('dialog iframe').getByText('Open list').first().waitFor();
  const snippet = await page.getByLabel('Code to paste').inputValue();
  expect(snippet).toContain('sandbox="allow-scripts"');

  const listener = '<script>addEventListener("message", (event) => { window.heard = event.data; })</script>';
  const article = await site.openHtml(listener + snippet.replace(site.url(''), site.otherOriginUrl('')), {
    viewport: { width: 716, height: 900 },
  });
  const figure = article.frameLocator('iframe').locator('star-maze');
  await article.waitForFunction(() => window.heard);
  const height = Number(/height="(\d+)"/.exec(snippet)[1]);
  expect(await figure.evaluate((element) => [element.step, innerWidth, innerHeight])).toEqual([
    4,
    700,
    height,
  ]);
  const play = await figure.getByRole('button', { name: 'Play', exact: true }).boundingBox();
  expect(play.y + play.height).toBeLessThanOrEqual(height + 8);
  expect(await figure.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  const heard = await article.evaluate(() => window.heard);
  expect(heard).toEqual({ type: 'starmaze:height', height: expect.any(Number) });
  expect(heard.height).toBeGreaterThan(350);

  await page.getByLabel('Where it goes').selectOption('script');
  const own = await site.openHtml(await page.getByLabel('Code to paste').inputValue());
  await expectState(own, { size: '5x5', step: 4 }, 'star-maze');
});

test('embed.html says what is wrong with a link, in the language asked for', async () => {
  const page = await site.open(`/site/embed.html?lang=zh-Hant#${LINK.slice(0, -2)}`);
  await page.getByRole('alert').getByText('連結').waitFor();
});

test.each([
  ['http://localhost:8080/', true],
  ['http://192.168.1.20/', true],
  ['http://172.20.0.1/', true],
  ['http://[::1]/', true],
  ['http://172.32.0.1/', false],
  ['https://10.example.org/', false],
  ['https://notlocalhost.example/', false],
])('%s is private: %s', (address, expected) => {
  expect(isPrivate(new URL(address))).toBe(expected);
});
