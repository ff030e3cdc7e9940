import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pagesOf, readPage, trace } from '../../classroom/student.js';
import { workbookOf } from '../../classroom/workbooks.js';
import V1 from '../../fixtures/homework-v1.json';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { addWall, button, choose, expectState, linkFor } from './helpers.js';

const web = useBrowser();

async function downloaded(page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

async function pick(page, label: string, name: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

const verdicts = (page) =>
  expect.poll(async () => (await page.locator('.marks .verdict').allInnerTexts()).join());

test('sheets print one to a page, and are marked on a later visit, by their seed or from their files', {
  tags: 'slow',
}, async () => {
  const page = await web.open('/site/');
  await choose(page, 'teach', /worksheets/);
  await page.locator('[name=count]').fill('1001');
  await page.getByRole('alert').getByText('1 to 1000').waitFor();
  await page.locator('[name=count]').fill('3');
  await page.locator('[name=seed]').fill('5');
  await page.locator('dialog [name=diagonal]').selectOption('no-corners');
  await page.locator('.paper-preview').getByText('a diagonal move 14').waitFor();
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  await button(page, 'Print the sheets').click();
  await page.locator('[data-printed]').waitFor();
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
  const archive = await downloaded(page, 'Save the files');
  const files = unzipSync(archive);
  expect(Object.keys(files).sort()).toEqual(['1.json', '2.json', '3.json', 'key.html', 'sheets.html']);

  const sheet = readPage(pagesOf(strFromU8(files['sheets.html']))[2]);
  const cells = trace(sheet).map(sheet.write);
  await page.reload();
  await choose(page, 'teach', /Mark/);
  await page
    .locator('[name=answers]')
    .fill(
      `姓名\t题号\t步骤\n<img src=x>\t3\t${cells.join(' ')}\n=1+1\t3\t${cells.with(4, cells[1]).join(' ')}\nCy\t4\t`,
    );
  await verdicts(page).toBe('✓ right,✗ wrong,? unreadable');
  expect(await page.locator('.marks .who').first().innerText()).toBe('<img src=x>');
  await button(page, /Step 5 is wrong/).click();
  await page.getByRole('table', { name: 'The open list before step 5' }).waitFor();
  expect(
    await page.locator('.fault img').evaluate((img) => img.decode().then(() => img.naturalWidth)),
  ).toBeGreaterThan(300);
  expect(await axeViolations(page)).toEqual([]);
  expect(String(await downloaded(page, 'Save the marks'))).toMatch(/^\ufeffname,.*\r\n"'=1\+1",3,wrong,5,/s);
  await button(page, 'Show on the board').click();
  await expectState(page, { size: '7x5', step: 4 });

  const other = await web.open('/site/', PHONE);
  await other.locator('header .more').click();
  await choose(other, 'teach', /Mark/);
  await pick(other, "Open the sheets' files…", 'sheets.zip', archive);
  await other.getByText('Sheets read from files: 3').waitFor();
  const gbk = ['name,sheet,steps\n', [0xd5, 0xc5, 0xc8, 0xfd], `,3,"${cells.join()}"`].map((part) =>
    Buffer.from(part),
  );
  await pick(other, 'Open a CSV or Excel file…', 'answers.csv', Buffer.concat(gbk));
  await other.getByRole('alert').getByText('not UTF-8').waitFor();
  await button(other, /Read as GBK/).click();
  await verdicts(other).toBe('✓ right');
  expect(await other.locator('.marks .who').innerText()).toBe('张三');
  expect(await other.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});

test("a form's workbook is marked, with its columns on show to be changed", async () => {
  const page = await web.open('/site/', PHONE);
  await page.evaluate(
    (sets) => localStorage.setItem('starmaze.v1.homework', sets),
    JSON.stringify(V1.stored),
  );
  await page.locator('header .more').click();
  await choose(page, 'teach', /Mark/);
  const [steps] = V1.stepsOfSheet2;
  const rows = [
    ['Name', '学号', 'Sheet', 'Steps', 'Path'],
    ['Ann', 7, 2, steps, '(2,2) (5,2)'],
    ['Bo', 8, 2, '', steps],
  ];
  // Large enough that the library, left to itself, would unpack it in a worker of its own.
  const notes = Array.from({ length: 9000 }, (_, row) => [`Note ${row}`.padEnd(60, '.')]);
  await pick(
    page,
    'Open a CSV or Excel file…',
    'form.xlsx',
    Buffer.from(workbookOf({ Notes: notes, Form1: rows })),
  );
  await verdicts(page).toBe('✓ right,… unfinished');
  await page.getByText('Several students handed in sheet 2: Ann, Bo.').waitFor();
  expect(await page.getByLabel('Steps column').locator('option:checked').innerText()).toBe('D Steps');
  await page.getByLabel('Steps column').selectOption('E Path');
  await verdicts(page).toBe('✗ wrong,✓ right');
  expect(String(await downloaded(page, 'Save the marks'))).toMatch(/why,学号\r\nAnn,.*,7\r\nBo,.*,8\r\n$/);
  await page.getByText('Also kept in the marks: B 学号').click();
  await page.getByRole('checkbox', { name: 'B 学号' }).uncheck();
  await page.locator('.marks .kept').first().waitFor({ state: 'detached' });
  await verdicts(page).toBe('✗ wrong,✓ right');
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);

  await page.locator('[name=answers]').fill(`Who\tQ1\tQ2\nCy\t2\t${steps}`);
  await page.getByRole('alert').getByText('Choose the columns').waitFor();
  await page.getByLabel('Sheet column').selectOption('B Q1');
  await page.getByLabel('Steps column').selectOption('C Q2');
  await verdicts(page).toBe('✓ right');

  await page.locator('[name=answers]').fill(`学号\t班级\t题号\t步骤\n2401\t2班\t2\t${steps}`);
  await page.locator('.marks .who').getByText('2401').waitFor();
  expect(await page.locator('.marks .kept').innerText()).toBe('2班');
});

const countPrints = (page) =>
  page.evaluate(() => {
    Object.assign(window, { prints: 0, asked: 0, print: () => window.prints++ });
    navigator.storage.persist = async () => ++window.asked > 0;
  });
const printsOf = (page) => expect.poll(() => page.evaluate(() => window.prints));

test('each set has a fresh seed, and the sets of the first release are still marked', async () => {
  const page = await web.open('/site/');
  await page.evaluate(
    (sets) => localStorage.setItem('starmaze.v1.homework', sets),
    JSON.stringify(V1.stored),
  );
  const seeds = V1.stored.map(({ homework }) => String(homework.seed));
  await choose(page, 'teach', /Mark/);
  for (const [place, steps] of V1.stepsOfSheet2.entries()) {
    await page.getByLabel('Sets made in this browser').selectOption(String(place));
    await page.locator('[name=answers]').fill(`name\tsheet\tsteps\nSet ${place}\t2\t${steps}`);
    await button(page, new RegExp(`Set ${place}.*Every step is right`)).waitFor();
  }
  for (const week of [1, 2]) {
    await page.reload();
    await countPrints(page);
    await choose(page, 'teach', /worksheets/);
    seeds.push(await page.locator('[name=seed]').inputValue());
    await button(page, 'Print the sheets').click();
    await printsOf(page).toBe(1);
    expect(await page.evaluate(() => window.asked), `week ${week}`).toBe(1);
    await button(page, 'Marking').click();
    await page
      .locator('summary')
      .getByText(`seed ${seeds.at(-1)},`)
      .waitFor();
  }
  expect(new Set(seeds).size).toBe(V1.stored.length + 2);
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('starmaze.v1.homework')));
  expect(stored.slice(2)).toEqual(V1.stored);
});

test('a set that cannot be stored is not printed without a warning, nor marked without its seed', async () => {
  const page = await web.open('/site/');
  await countPrints(page);
  await choose(page, 'teach', /Mark/);
  await page.locator('[name=answers]').fill('name,sheet,steps\nAnn,1,"(0,0)"');
  await page.getByRole('alert').getByText('Enter the seed').waitFor();
  await button(page, 'Worksheets').click();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const warning = page.getByRole('alert').getByText('cannot store the set');
  await button(page, 'Print the sheets').click();
  await warning.waitFor();
  await printsOf(page).toBe(0);
  await button(page, 'Print the sheets').click();
  await printsOf(page).toBe(1);
  await page.keyboard.press('Escape');
  await choose(page, 'teach', /worksheets/);
  await warning.waitFor();
});

test('a shared quiz keeps its result back, in the exports too, and tells its score at the end', async () => {
  const page = await web.open('/site/');
  const figure = page.locator('#maze');
  await expectState(page, { steps: 46 });
  await choose(page, 'teach', /quiz/);
  const link = await page.locator('.copyable textarea').inputValue();
  await button(page, 'Export').click();
  expect(await page.locator('.tiles .item').count()).toBe(3);
  const svg = String(await downloaded(page, /^SVG/));
  expect(svg).toContain('0 / ?');

  await page.goto('about:blank');
  await page.goto(link);
  await figure.getByText('Tap the cell').waitFor();
  for (const key of ['End', 'Space']) await page.keyboard.press(key);
  await expectState(page, { step: 0, playing: false });
  const markup = () =>
    figure.evaluate(({ shadowRoot }) => shadowRoot.innerHTML.replace(/<!--.*?-->|<svg.*?<\/svg>/gs, ''));
  expect(await markup()).not.toMatch(/\b(46|130|113)\b|type="range"/);
  await figure.evaluate((element) => {
    element.addEventListener('score', ({ detail }) => Object.assign(window, { score: detail }));
  });
  await figure.locator('canvas').focus();
  // The start is right once, and wrong the second time.
  for (const key of ['s', 'Enter', 'Enter']) await page.keyboard.press(key);
  await figure.getByText('Right: 1 of 2').first().waitFor();
  await figure.evaluate((element) => {
    element.step = 45;
  });
  expect(await page.evaluate(() => window.score)).toBeUndefined();
  for (const key of ['g', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.score)).toEqual({ right: 2, asked: 3, steps: 46 });
  expect(await markup()).toContain('46 / 46');
});

test('presenting magnifies the type and the board with the screen, follows a clicker, and ends on Escape', async () => {
  const page = await web.open('/site/', { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' });
  const line = page.locator('#maze .line').first();
  const lineHeight = async () => (await line.boundingBox()).height;
  const usual = await lineHeight();
  await choose(page, 'teach', 'Present');
  await expect.poll(lineHeight).toBeGreaterThan(1.5 * usual);
  const player = await page.locator('#maze .player').boundingBox();
  expect(player.y + player.height).toBeLessThanOrEqual(1080);
  const canvas = page.locator('#maze canvas');
  await expect
    .poll(() => canvas.evaluate((each) => each.width / each.getBoundingClientRect().width))
    .toBeCloseTo(1, 1);

  await page.keyboard.press('Home');
  await canvas.focus();
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expectState(page, { step: 2 });
  await page.keyboard.press('Escape');
  await expect.poll(lineHeight).toBe(usual);
  await page.keyboard.press('PageDown');
  await expectState(page, { step: 3 });
});

test("sheets with terrain, and on the board's maze, are printed for several algorithms and marked later", async () => {
  const page = await web.open(`/site/#${linkFor('S.3..\n.#5#.\n..2.E')}`);
  const saved = async () =>
    pagesOf(strFromU8(unzipSync(await downloaded(page, 'Save the files'))['sheets.html']));
  const answersTo = (pages) =>
    pages.map(readPage).map((sheet, index) => `Ann\t${index + 1}\t${trace(sheet).map(sheet.write)}`);
  await choose(page, 'teach', /worksheets/);
  await page.locator('[name=count]').fill('2');
  await page.getByLabel(/^Terrain/).check();
  await page.locator('.also').getByLabel('Dijkstra').check();
  await page.locator('.paper-preview').getByText('a diagonal move 14').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  const made = answersTo(await saved());
  await page.getByLabel('Search on').selectOption('board');
  const own = answersTo(await saved());

  await page.reload();
  await addWall(page, 1, 0);
  await choose(page, 'teach', /Mark/);
  await page.locator('[name=answers]').fill(own.join('\n'));
  await verdicts(page).toBe('✓ right,✓ right,✓ right,✓ right');
  await page.getByLabel('Sets made in this browser').selectOption('1');
  await verdicts(page).toMatch(/^(✗ wrong,?){4}$/);
  await page.locator('[name=answers]').fill(made.join('\n'));
  await verdicts(page).toBe('✓ right,✓ right,✓ right,✓ right');
});
