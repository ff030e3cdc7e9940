// What is shared shows what the sender saw.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { FigureDriver } from '../figure.js';
import { PHONE, useBrowser } from '../harness.js';
import { button, expectState, linkFor, stateOf } from './helpers.js';

const site = useBrowser();
const MAZE = 'S....\n...#.\n.....\n.###.\n....E';

const sharedLink = (page: Page) => page.getByRole('textbox', { name: 'Link' }).inputValue();

async function snippet(page: Page, kind: string): Promise<string> {
  await page.getByLabel('Where it goes').selectOption(kind);
  return page.getByLabel('Code to paste').inputValue();
}

async function saved(page: Page, name: RegExp): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('between two neighbours, the link, the address, the embeds and the exports show that moment', async () => {
  const page = await site.open(`/site/#${linkFor(MAZE, { step: 0, view: { neighbours: true } })}`);
  const figure = new FigureDriver(page);
  await stateOf(page);
  for (let press = 0; press < 2; press++) await page.keyboard.press('ArrowRight');
  await expect.poll(() => figure.read('scene')).toMatchObject({ step: 1, tried: 1 });
  const [story, picture] = [await figure.story(), await figure.picture()];
  await page.reload();
  await expect.poll(figure.story).toBe(story);

  await button(page, 'Share').click();
  await page.getByLabel('At step 1, neighbours tried: 1').waitFor();
  const linked = new FigureDriver(await site.open(await sharedLink(page)));
  await expect.poll(linked.picture).toBe(picture);

  await button(page, 'Embed').click();
  await expect.poll(() => page.frameLocator('dialog iframe').locator('.story').innerText()).toContain('(1');
  const embedded = new FigureDriver(await site.openHtml(await snippet(page, 'script')));
  await button(page, 'Export').click();
  expect(await saved(page, /^SVG/)).toContain('neighbours tried: 1');
  const offline = new FigureDriver(
    await site.open(site.serve('/moment.html', await saved(page, /HTML|^Web/))),
  );
  for (const other of [linked, embedded, offline]) await expect.poll(other.story).toBe(story);
});

test("a link keeps the zoom and the code's language, on any screen", async () => {
  const wide = `S${'.'.repeat(58)}E${`\n${'.#.'.repeat(20)}`.repeat(39)}`;
  const page = await site.open(`/site/#${linkFor(wide, { step: 30 })}`);
  const figure = new FigureDriver(page);
  await figure.element.locator('.code select').selectOption('python');
  const whole = await figure.picture();
  await figure.point(12, 7);
  await page.mouse.wheel(0, -500);
  await expect.poll(figure.picture).not.toBe(whole);
  await button(page, 'Share').click();
  const link = await sharedLink(page);
  const { zoom } = await figure.read('scene');
  expect(zoom.scale).toBeGreaterThan(1.2);

  const twin = new FigureDriver(await site.open(link));
  await expect.poll(async () => (await twin.picture()) === (await figure.picture())).toBe(true);
  const phone = new FigureDriver(await site.open(link, PHONE));
  await page.reload();
  for (const each of [twin, phone, figure]) {
    await expect.poll(() => each.text('code')).toContain('def ');
    expect((await each.read('scene')).zoom).toEqual(zoom);
  }
});

test('an embed with Autoplay plays from the start, though it was made at the end', async () => {
  const page = await site.open(`/site/#${linkFor(MAZE, { step: 999 })}`);
  const { steps } = await stateOf(page);
  await button(page, 'Share').click();
  await button(page, 'Embed').click();
  await page.getByLabel('Autoplay').check();
  const script = (await snippet(page, 'script')).replace('autoplay', 'speed="0.001" autoplay');
  const frame = /src="(.*?)"/.exec(await snippet(page, 'iframe'))[1].replaceAll('&amp;', '&');
  const framed = await site.open(frame.replace('?', '?speed=0.001&'));
  const start = { step: 0, playing: true };
  await expectState(await site.openHtml(script), start, 'star-maze');
  await expectState(framed, start, 'star-maze');

  await framed.evaluate((link) => (location.hash = link), linkFor('S...E', { step: 5 }));
  await expectState(framed, { ...start, size: '5x1' }, 'star-maze');
  const calm = await site.openHtml(script, { reducedMotion: 'reduce' });
  await expectState(calm, { step: steps, playing: false }, 'star-maze');
  const halfway = await site.openHtml(script.replace(`step=${steps}`, 'step=3'));
  await expectState(halfway, { step: 3, playing: true }, 'star-maze');
});
