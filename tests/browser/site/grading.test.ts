import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import {
  CRASHES,
  GREEDY,
  gbkZipOf,
  HANGS,
  RIGHT,
  RIGHT_JS,
  rowsOf,
  stating,
  zipOf,
} from '../../classroom/submissions.js';
import V1 from '../../fixtures/grades-v1.json';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { button, choose } from './helpers.js';

const web = useBrowser();
const PATIENTLY = { timeout: 240_000 };

async function downloaded(page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

async function pick(page, label: string, files): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles(files);
}

/** As from a file manager, since a script can't put a folder in a drop. */
async function drop(page, path: string): Promise<void> {
  const { x, y } = await page.locator('.drop-place').boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
}

const zipFile = (buffer: Buffer) => ({ name: 'class.zip', mimeType: 'application/zip', buffer });
const outcomes = (page) => page.locator('.grades .outcome-word').allInnerTexts();
const said = (page, text: string | RegExp) => page.getByRole('status').getByText(text).waitFor(PATIENTLY);

test('a class with planted faults is graded, across a reload and a Cancel', {
  tags: 'slow',
  timeout: 400_000,
}, async () => {
  const page = await web.open('/site/');
  await choose(page, 'teach', /Grade/);
  const zip = gbkZipOf({
    'lab/1-张三.py': RIGHT,
    'lab/2-谢伟.zip': zipOf({ 'astar.py': GREEDY, 'report.pdf': '%PDF' }),
    'lab/3-hangs.py': HANGS,
    'lab/4-<img src=x>.py': CRASHES,
    'lab/5-copies.js': "import { astar } from './6-right.js';",
    'lab/6-right.js': RIGHT_JS,
    '__MACOSX/lab/._6-right.js': '',
  });
  await pick(page, 'Open a zip or files…', zipFile(zip));
  await page.locator('.grades .outcome-word').nth(1).waitFor(PATIENTLY);
  const before = await outcomes(page);
  await page.reload();
  await choose(page, 'teach', /Grade/);
  await button(page, 'Continue').waitFor();
  expect((await outcomes(page)).slice(0, before.length)).toEqual(before);
  expect(await button(page, 'Save the spreadsheet').isDisabled()).toBe(true);
  await button(page, 'Continue').click();
  await button(page, 'Cancel').click();
  await button(page, 'Continue').click();
  await said(page, 'class.zip: 6 of 6 graded. Passes: 2.');
  expect(await page.locator('iframe[sandbox]').count()).toBeLessThan(2);

  const rows = Object.values(rowsOf((await downloaded(page, 'Save the spreadsheet')).toString()));
  expect(rows.map(({ student, verdict, passed, of }) => [student, verdict, passed === of, of])).toEqual([
    ['1-张三', 'passes', true, '500'],
    ['2-谢伟', 'longer', false, '500'],
    ['3-hangs', 'hangs', false, '500'],
    ['4-<img src=x>', 'throws', false, '500'],
    ['5-copies', 'uncallable', false, '500'],
    ['6-right', 'passes', true, '500'],
  ]);
  expect(rows[2].passed).toBe(rows[3].passed);
  expect(await page.locator('.grades bdi').nth(3).innerText()).toBe('4-<img src=x>');
  expect(await axeViolations(page)).toEqual([]);

  const pages = unzipSync(await downloaded(page, 'Save the feedback'));
  expect(Object.keys(pages)).toEqual(rows.map(({ student }) => `${student.replace(/[<>]/g, '_')}.html`));
  const feedback = await web.newPage();
  await feedback.setContent(strFromU8(pages['2-谢伟.html']));
  await feedback.getByText(`Right on ${rows[1].passed} of 500 mazes.`).waitFor();
  await feedback.getByRole('img', { name: 'The maze that breaks the program' }).waitFor();
  expect(await axeViolations(feedback)).toEqual([]);

  await button(page, 'Forget this class').click();
  await page.locator('.grades').waitFor({ state: 'detached' });
  await page.reload();
  await choose(page, 'teach', /Grade/);
  await button(page, 'Open a folder…').waitFor();
  expect(await outcomes(page)).toEqual([]);
});

test('on a phone and in Chinese: a folder, a refused zip, and rules for everyone', {
  tags: 'slow',
}, async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'starmaze-class-'));
  const folder = join(scratch, '一班');
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  mkdirSync(join(folder, '李四'), { recursive: true });
  writeFileSync(join(folder, '李四', 'astar.js'), RIGHT_JS);
  writeFileSync(join(folder, '王五.docx'), 'PK');
  writeFileSync(join(scratch, 'large.zip'), stating(zipOf({ 'a.py': 'x' }), 2 ** 31));
  const page = await web.open('/site/', { ...PHONE, locale: 'zh-CN' });
  await page.locator('header .more').click();
  await choose(page, 'teach', /评分/);
  await pick(page, '打开文件夹…', folder);
  await said(page, /已评 2 \/ 2 份，1 份通过/);
  expect(await outcomes(page)).toEqual(['通过 500/500', '无法运行']);

  await drop(page, join(scratch, 'large.zip'));
  await page.getByRole('alert').getByText('large.zip 解压后超过 1000 MB。').waitFor();
  expect(await outcomes(page)).toHaveLength(2);

  mkdirSync(join(folder, '赵六'));
  await drop(page, folder);
  await said(page, /一班：已评 3 \/ 3 份，1 份通过/);

  await page.getByText('全班统一的规则').click();
  await page.locator('.grading [name=call]').fill('absent');
  await page.keyboard.press('Tab');
  await button(page, '按新规则重新评分').click();
  await said(page, /已评 3 \/ 3 份，0 份通过/);
  expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});

test('a class that was stored in version 1 opens whole, and its grading goes on', {
  tags: 'slow',
}, async () => {
  const page = await web.open('/site/');
  await page.evaluate(
    ({ rows, ...head }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('starmaze.grades', 1);
        opening.onupgradeneeded = () => {
          opening.result.createObjectStore('class').put(head, 'current');
          const store = opening.result.createObjectStore('rows');
          for (const [at, row] of rows.entries()) store.put(row, at);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    V1,
  );
  await choose(page, 'teach', /Grade/);
  await button(page, 'Continue').click();
  await said(page, 'lab.zip: 2 of 2 graded.');
  expect(await outcomes(page)).toEqual(['Longer path 477/500', 'Could not be run']);
  expect((await downloaded(page, 'Feedback for ann')).toString()).toBe(V1.rows[0].grade.words.en.page);
});
