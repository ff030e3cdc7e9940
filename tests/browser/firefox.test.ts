// Through Puppeteer, because Playwright drives only its own build of Firefox.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../../tools/browsers.mjs';
import { Camera } from '../../web/board/input/camera.js';
import { DIST } from './harness.js';
import { copyLoneFile } from './lone-file.js';
import { type Server, serveFolder } from './server.js';
import { linkFor } from './site/helpers.js';

const executablePath = findFirefox();
if (!executablePath) console.warn('Skipping the Firefox tests: install Firefox, or set FIREFOX to its path.');

const MAZE = 'S....\n.....\n.....\nE....';

describe.skipIf(!executablePath)('in Firefox', () => {
  let browser: Browser;
  let server: Server;

  beforeAll(async () => {
    server = await serveFolder(DIST);
    browser = await launch({ browser: 'firefox', executablePath, timeout: 100_000 });
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  async function open(url: string): Promise<Page> {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.setViewport({ width: 1200, height: 800 });
    await page.goto(new URL(url, server.origin).href);
    return page;
  }

  const read = (page, property: string) =>
    page.evaluate((name) => document.querySelector('star-maze')?.[name], property);
  const expectCost = (page, cost: number) => expect.poll(() => read(page, 'result')).toMatchObject({ cost });
  const press = (page: Page, name: string) => page.locator(`>>> button::-p-text(${name})`).click();
  const picture = (page: Page) => page.$eval('star-maze >>> canvas', (canvas) => canvas.toDataURL());

  test('the page opens on a search that is running and drawn', async () => {
    const page = await open('/site/');
    await expect.poll(() => read(page, 'step')).toBeGreaterThan(0);
    await page.$eval('star-maze', (figure) => figure.pause());
    const searched = await picture(page);
    await page.$eval('star-maze', (figure) => figure.setAttribute('step', '0'));
    await expect.poll(async () => (await picture(page)) === searched).toBe(false);
  });

  test('a drawn wall moves the path, and survives a reload', async () => {
    const link = linkFor(MAZE, { step: 2 });
    const page = await open(`/site/#${link}`);
    await expectCost(page, 3);
    const box = await (await page.waitForSelector('star-maze >>> canvas')).boundingBox();
    const lens = new Camera().lens({ maze: { width: 5, height: 4 }, viewport: box, unit: 1 });
    const [from, to] = [0, 3].map((x) => lens.centre({ x, y: 1 }));
    await page.mouse.move(box.x + from.x, box.y + from.y);
    await page.mouse.down();
    await page.mouse.move(box.x + to.x, box.y + to.y);
    await page.mouse.up();
    await expectCost(page, 11);

    await page.waitForFunction((old) => !location.hash.endsWith(old), {}, link.slice(-8));
    await page.reload();
    await expectCost(page, 11);
  });

  test('a worker generates the warehouse, and both searches cross it', { tags: 'slow' }, async () => {
    const page = await open('/site/');
    await page.locator('header #mazes').click();
    await press(page, 'Warehouse');
    await page.waitForSelector('.lap', { timeout: 100_000 });
    expect(await page.$$eval('.lap', (laps) => laps.map((lap) => /\d\sms/.test(lap.textContent)))).toEqual([
      true,
      true,
      true,
    ]);
    await expect.poll(() => page.$eval('star-maze', ({ result }) => result?.status)).toBe('found');
  });

  test('Share offers the link to this step', async () => {
    const link = linkFor(MAZE, { step: 2 });
    const page = await open(`/site/#${link}`);
    await expectCost(page, 3);
    await press(page, 'Share');
    await expect
      .poll(() => page.$$eval('dialog input, dialog textarea', (fields) => fields.map(({ value }) => value)))
      .toContain(`${server.origin}/site/#${link}`);
  });

  const article = (script: string) =>
    `<!doctype html><meta charset="utf-8"><script src="${script}"></script>
     <star-maze lang="zh-Hans" step="1" panels="controls narration open-list">${MAZE}</star-maze>`;

  test('a figure speaks Chinese under a strict security policy', async () => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    const page = await open(
      server.add('/strict.html', article('/starmaze.js'), { 'content-security-policy': policy }),
    );
    await expectCost(page, 3);
    await expect
      .poll(() => page.$eval('star-maze', ({ shadowRoot }) => shadowRoot.textContent))
      .toContain('开放列表');
  });

  test('a figure works from file://', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'starmaze-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, 'index.html'), article(pathToFileURL(join(DIST, 'starmaze.js')).href));
    await expectCost(await open(pathToFileURL(join(folder, 'index.html')).href), 3);
  });

  test('Check runs the JavaScript example in its sandbox, and finds the fault', {
    tags: 'slow',
  }, async () => {
    const page = await open('/site/?check');
    await page.locator('.desk-tools select').fill('javascript');
    await press(page, 'Check it');
    await page.waitForSelector('.verdict', { timeout: 60_000 });
    expect(await page.$eval('.verdict', (card) => card.textContent)).toContain('Manhattan');
  });

  test('starmaze.html checks Python, runs a worker, keeps a drawing and shares it', {
    tags: 'slow',
    timeout: 400_000,
  }, async () => {
    const address = await copyLoneFile();
    const page = await open(`${address}?check`);
    await press(page, 'Check it');
    await page.waitForSelector('.verdict', { timeout: 240_000 });
    expect(await page.$eval('.verdict', (card) => card.textContent)).toContain('keeps the first route');

    await page.locator('header #mazes').click();
    await press(page, 'Generate…');
    await page.locator('dialog .primary').click();
    await page.waitForSelector('dialog', { hidden: true });
    await page.locator('header #mazes').click();
    await press(page, 'Import a file');
    await page.locator('.import-text').fill(MAZE);
    await page.locator('dialog .primary').click();
    await expectCost(page, 3);
    await press(page, 'Share');
    const code = await page.waitForSelector('dialog textarea');
    expect(await code.evaluate(({ value }) => value)).toMatch(/^v=\d+&/);

    await page.goto(address);
    await page.locator('header #mazes').click();
    await press(page, 'My mazes');
    await page.locator('dialog canvas').click();
    await expectCost(page, 3);
  });

  test('a sandboxed frame shows its link and reports its height', async () => {
    const page = await open(
      server.add(
        '/framed.html',
        `<script>onmessage = (event) => { window.heard = event.data; }</script>
         <iframe sandbox="allow-scripts" width="700" height="350" src="/site/embed.html#${linkFor(MAZE)}"></iframe>`,
      ),
    );
    await expect.poll(() => page.evaluate(() => window.heard?.height)).toBeGreaterThan(200);
    await expectCost(page.frames()[1], 3);
  });
});
