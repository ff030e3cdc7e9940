// dist/starmaze.html, opened from a disk with no network. site/check-sandbox.test.ts tries its guards.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { pagesOf, readPage, trace } from '../classroom/student.js';
import { GREEDY, RIGHT, RIGHT_JS, rowsOf, zipOf } from '../classroom/submissions.js';
import { axeViolations, PHONE, useBrowser } from './harness.js';
import { copyLoneFile, LONE_FILE, PRIVATE } from './lone-file.js';
import { addWall, button, choose, drop, expectState, linkFor, paste, stateOf } from './site/helpers.js';

const web = useBrowser();
const SLOW = { tags: 'slow', timeout: 400_000 };
const PATIENTLY = { timeout: 240_000 };
const MAZE = 'S...\n.#..\n...E';
const LOCAL = new RegExp(`${PRIVATE}|file://\\S*starmaze|blob:null`);

/** The test fails if the page asks for anything but itself. */
async function openCopy(suffix = '', options = {}): Promise<Page> {
  const address = await copyLoneFile();
  const page = await web.newPage({ offline: true, ...options });
  const others = [];
  page.on('request', (request) => {
    if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(address))
      others.push(request.url());
  });
  onTestFinished(() => expect(others).toEqual([]));
  await page.goto(address + suffix);
  return page;
}

/** The test fails if the file tells where the page lies. */
async function saved(page: Page, name: string | RegExp): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  expect(download.suggestedFilename()).not.toBe('starmaze.html');
  const file = readFileSync(await download.path());
  const parts = download.suggestedFilename().endsWith('.zip') ? Object.values(unzipSync(file)) : [file];
  for (const part of parts) expect(strFromU8(part)).not.toMatch(LOCAL);
  return file;
}

async function check(page: Page, name: string, source: string, expected: string | RegExp) {
  await page.locator('.cm-content').waitFor();
  await drop(page, name, source);
  await page.locator('.cm-content').getByText(source.split('\n')[0]).waitFor();
  await page.locator('.desk-tools .primary').click();
  await page.locator('.outcome:not([inert])').getByText(expected).first().waitFor(PATIENTLY);
}

test('it is at most 15 MB, with the licences of what it holds', () => {
  const file = readFileSync(LONE_FILE);
  expect(file.length).toBeLessThanOrEqual(15_000_000);
  for (const name of ['starmaze', 'lit-html', 'Pyodide']) expect(file.includes(`${name}\n====`)).toBe(true);
});

test('the first search does not wait for the rest of the file, and what needs the rest does', async () => {
  const file = readFileSync(LONE_FILE);
  const cut = file.indexOf('data-file="worker.js"') + 1000;
  expect(cut).toBeLessThan(1_500_000);
  let sendRest: () => void;
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(file.subarray(0, cut));
    sendRest = () => response.end(file.subarray(cut));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/starmaze.html`;
  const page = await web.newPage();
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelector('star-maze')?.step > 0);

  // A copy that someone hosts has an address to link to.
  await button(page, 'Share').click();
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).toContain(`${address}#v=`);
  await button(page, 'Export').click();
  const picture = saved(page, /^SVG picture/);
  await page.locator('.queue progress').waitFor();
  sendRest();
  expect(String(await picture)).toContain('<svg');
});

test('a student reads a lesson, checks a Python program, experiments and saves a picture', SLOW, async () => {
  const page = await openCopy();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.locator('#lessons .card').first().click();
  expect((await stateOf(page, '#lessons star-maze')).cost).toBeGreaterThan(0);
  await page.locator('header .primary').click();
  await button(page, 'Check').click();
  await check(page, 'astar.py', GREEDY, 'not a shortest one');
  await button(page, 'Check').click();

  await paste(page, MAZE);
  await page.locator('dialog .primary').click();
  await expectState(page, { size: '4x3' });
  await button(page, 'Compare').click();
  await button(page, /^Experiment/).click();
  await button(page, 'Run').click();
  await page.locator('.experiment-results').waitFor(PATIENTLY);
  expect(await page.locator('.experiment-results tbody tr').count()).toBe(2);
  expect(decode(await saved(page, 'Save PNG')).width).toBeGreaterThan(1000);
  await page.keyboard.press('Escape');

  await button(page, 'Share').click();
  await button(page, 'Export').click();
  expect(decode(await saved(page, /^PNG picture/)).width).toBeGreaterThan(200);
  for (const format of [/^SVG picture/, /^Animated GIF/, /^Animated SVG/, /Markdown/, /CSV/])
    expect((await saved(page, format)).length).toBeGreaterThan(100);
});

test('a teacher makes worksheets, marks them on a later visit, and grades programs', SLOW, async () => {
  const page = await openCopy();
  await choose(page, 'teach', /worksheets/);
  await page.locator('[name=count]').fill('2');
  const files = unzipSync(await saved(page, 'Save the files'));
  const sheet = readPage(pagesOf(strFromU8(files['sheets.html']))[1]);
  const cells = trace(sheet).map(sheet.write);

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  async function printed(footerTemplate?: string) {
    await page.evaluate(() => document.body.removeAttribute('data-printed'));
    await button(page, 'Print the sheets').click();
    await page.locator('[data-printed]').waitFor();
    return (await page.pdf({ displayHeaderFooter: true, footerTemplate, margin: { bottom: '15mm' } })).length;
  }
  // The browser's own footer, with the page's address, would add about 4,000 bytes of letters.
  expect((await printed()) - (await printed('<p></p>'))).toBeLessThan(1000);

  await page.reload();
  await choose(page, 'teach', /Mark/);
  await page
    .locator('[name=answers]')
    .fill(`name\tsheet\tsteps\nAnn\t2\t${cells.join(' ')}\nBo\t2\t${cells.with(4, cells[1]).join(' ')}`);
  await expect.poll(() => page.locator('.marks .verdict').allInnerTexts()).toEqual(['✓ right', '✗ wrong']);
  expect(String(await saved(page, 'Save the marks'))).toContain('Bo,2,wrong');
  await page.keyboard.press('Escape');

  await choose(page, 'teach', /Grade/);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a zip or files…').click(),
  ]);
  const buffer = zipOf({ '1-张三.py': RIGHT, '2-Bo.py': GREEDY, '3-Cy.js': RIGHT_JS });
  await chooser.setFiles({ name: 'class.zip', mimeType: 'application/zip', buffer });
  await page.getByRole('status').getByText('3 of 3 graded').waitFor(PATIENTLY);
  const rows = Object.values(rowsOf(String(await saved(page, 'Save the spreadsheet'))));
  expect(rows.map(({ verdict }) => verdict)).toEqual(['passes', 'longer', 'passes']);
  expect(Object.keys(unzipSync(await saved(page, 'Save the feedback')))).toHaveLength(3);

  await page.reload();
  await choose(page, 'teach', /Grade/);
  await page.getByRole('status').getByText('3 of 3 graded').waitFor();
  await page.getByText('only until you close this tab').waitFor();
  // Any other page on the disk shares the database, as another tab does.
  const other = await page.context().newPage();
  await other.goto(page.url().split('#')[0]);
  const stored = await other.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('starmaze.grades'));
    return (await done(database.transaction('rows').objectStore('rows').getAll())).map(Object.keys);
  });
  expect(stored).toEqual(Array(3).fill(['iv', 'bytes']));
  await choose(other, 'teach', /Grade/);
  await button(other, 'Open a zip or files…').waitFor();
  expect(await other.getByText('张三').count()).toBe(0);
});

test('C++ says where it can be had', async () => {
  const source = readFileSync('web/check/page/examples/astar.cpp', 'utf8');
  await check(await openCopy('?check'), 'astar.cpp', source, 'The full site has it');
});

test('My mazes keeps a drawing for the next visit', async () => {
  const page = await openCopy(`#${linkFor(MAZE)}`);
  await expectState(page, { walls: 1 });
  await addWall(page, 2, 0);
  await choose(page, 'mazes', /My mazes/);
  await page.locator('dialog canvas').waitFor();
  const later = await page.context().newPage();
  await later.goto(page.url().split('#')[0]);
  await choose(later, 'mazes', /My mazes/);
  await later.locator('dialog canvas').click();
  await expectState(later, { size: '4x3', walls: 2 });
});

test('what Share gives opens for the receiver: the figure, the code and the snippet', async () => {
  const moment = { size: '4x3', walls: 1, step: 2, options: { algorithm: 'dijkstra' } };
  const link = linkFor(MAZE, { step: 2, options: moment.options, view: { quiz: true } });
  const page = await openCopy(`#${link}`);
  const inQuiz = (receiver: Page) => receiver.locator('star-maze').evaluate(({ scene }) => scene.view.quiz);
  const beside = (name: string, text: string | Buffer) => {
    const address = new URL(name, page.url());
    writeFileSync(address, text);
    return address.href;
  };
  await expectState(page, moment);
  await button(page, 'Share').click();
  const code = await page.getByRole('textbox', { name: 'Code to send' }).inputValue();
  expect(code).toBe(link);
  expect(await page.locator('.qr').count()).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  const figure = beside('figure.html', await saved(page, 'Save a file to send'));

  await button(page, 'Embed').click();
  const snippet = page.getByRole('textbox', { name: 'Code to paste' });
  const article = beside('article.html', `<!doctype html>${await snippet.inputValue()}`);
  expect(await snippet.inputValue()).toContain('<script src="starmaze.js">');
  beside('starmaze.js', await saved(page, 'Save starmaze.js'));
  for (const address of [figure, article])
    await expectState(await web.open(address, { offline: true }), moment, 'star-maze');

  for (const receiver of [await openCopy(), await web.open('/site/')]) {
    await stateOf(receiver);
    await receiver.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', ` ${text}\n`);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, code);
    await expectState(receiver, moment);
    expect(await inQuiz(receiver)).toBe(true);
  }

  // A phone can paste only into a box.
  const phone = await openCopy('', PHONE);
  await stateOf(phone);
  await phone.locator('header .more').click();
  await choose(phone, 'mazes', /Import/);
  await phone.locator('.import-text').fill(code);
  await phone.locator('dialog .primary').click();
  await expectState(phone, moment);
  expect(await inQuiz(phone)).toBe(true);
});

test('the snippet for a picture links nowhere', async () => {
  const page = await openCopy();
  await stateOf(page);
  await button(page, 'Share').click();
  await button(page, 'Embed').click();
  await page.getByLabel('Where it goes').selectOption('picture');
  expect(await page.getByLabel('Code to paste').inputValue()).toBe('![A\\* on a maze](starmaze.gif)');
});
