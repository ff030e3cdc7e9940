// What goes into Check's editor, and what is kept of it.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import RELEASED from '../../fixtures/check-code-v1.json';
import { axeViolations, useBrowser } from '../harness.js';
import { button } from './helpers.js';

const site = useBrowser();

const code = (page: Page) => page.locator('.cm-content').innerText();
const expectCode = (page: Page, part: string) => expect.poll(() => code(page)).toContain(part);

test('an example does not lose the stored code: not after a reload, in a second tab, or once it is edited', async () => {
  const page = await site.open('/site/');
  await page.evaluate((items) => Object.assign(localStorage, items), RELEASED);
  await page.goto(site.url('/site/?check'));
  await expectCode(page, '我的 A*');
  await page.getByLabel('Examples').selectOption('javascript');
  await expectCode(page, 'function');
  const second = await page.context().newPage();
  await second.goto(site.url('/site/?check'));
  await expectCode(second, '我的 A*');
  await page.reload();
  await expectCode(page, '我的 A*');

  await second.getByLabel('Examples').selectOption('python');
  await second.locator('.cm-content').press('x');
  await second.reload();
  await expectCode(second, 'heapq');
  await second.getByLabel('Examples').selectOption({ label: '# 我的 A* (lines: 3)' });
  await expectCode(second, '我的 A*');
});

const FAULTY = `${readFileSync('web/check/page/examples/astar.js', 'utf8')}// Mine.\n`;
const stored = (page: Page) => page.evaluate(() => localStorage['starmaze.v1.check.source']);
const listed = (page: Page) =>
  page
    .locator('.program-files li')
    .allInnerTexts()
    .then((names) => names.map((name) => name.trim()));
const undo = (page: Page) => page.locator('.desk').getByRole('button', { name: 'Undo' }).click();

async function openDesk(options = {}) {
  const page = await site.open('/site/?check', options);
  await page.locator('.cm-content').waitFor();
  return page;
}

/** Each character of a text is a byte. */
const pick = (page: Page, files: Record<string, string>) =>
  page.locator('.desk-tools input').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text, 'latin1'),
    })),
  );

test('several files are listed, stored, edited in turn and removed', async () => {
  const page = await openDesk();
  await pick(page, {
    'node.py': '# coding: gbk\n# \xc7\xbd\xb1\xda',
    'main.py': 'import node',
    'maze.png': '\x89PNG',
  });
  await expectCode(page, 'import node');
  await page.reload();
  await expect.poll(() => listed(page)).toEqual(['main.py', 'node.py']);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'node.py', exact: true }).click();
  await expectCode(page, '墙壁');
  await page.locator('.cm-content').press('Control+z');
  await expect.poll(() => page.locator('.program-files [aria-current]').innerText()).toBe('main.py');
  await button(page, 'Remove node.py').click();
  await expect.poll(() => listed(page)).toEqual([]);
  await undo(page);
  await expect.poll(() => listed(page)).toEqual(['main.py', 'node.py']);

  await pick(page, { 'other.py': '# \xb1\xda' });
  await page
    .getByRole('alert')
    .getByText(/other\.py is not UTF-8.*coding: gbk/)
    .waitFor();
  await expectCode(page, 'import node');
});

test('a whole file pasted into the editor replaces the old one, unless it is only being moved', async () => {
  const page = await openDesk({ permissions: ['clipboard-read', 'clipboard-write'] });
  const old = 'function mine() {}\n';
  await pick(page, { 'mine.js': old });
  await expectCode(page, 'mine');
  await page.evaluate((text) => navigator.clipboard.writeText(text), FAULTY.replaceAll('\n', '\r\n'));
  await page.locator('.cm-content').press('Control+v');
  await expect.poll(() => stored(page)).toBe(FAULTY);
  await button(page, 'Insert instead').click();
  await expect.poll(() => stored(page)).toBe(FAULTY + old);
  for (const key of ['Control+a', 'Control+c', 'Control+End', 'Control+v']) await page.keyboard.press(key);
  await expect.poll(() => stored(page)).toBe((FAULTY + old).repeat(2));
});

test('a program is checked with the file that it imports, which may be dropped afterwards', async () => {
  const page = await openDesk();
  await pick(page, {
    'main.js': `import { Seen } from './lib/seen.js';\n${FAULTY.replace('new Set()', 'new Seen()')}`,
  });
  await expectCode(page, 'Seen');
  await page.locator('#maze').evaluate((target) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['export class Seen extends Set {}'], 'seen.js'));
    target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect.poll(() => listed(page)).toEqual(['main.js', 'seen.js']);
  await button(page, 'Check it').click();
  await page.locator('.verdict').getByText('not a shortest one').waitFor({ timeout: 90_000 });
});

test('one press adds the adapter, and Undo takes it out', async () => {
  const page = await openDesk();
  const source = `const SIZE = 3;${'\n// The search is still to come.'.repeat(20)}`;
  await pick(page, { 'mine.js': source });
  await expectCode(page, 'SIZE');
  await button(page, 'Check it').click();
  await button(page, 'Add an adapter to my code').click();
  await expect.poll(() => stored(page)).toMatch(/^const SIZE.*to come\.\n\n.*function starmazeSearch\(/s);
  expect(await button(page, 'Add an adapter to my code').count()).toBe(0);
  await page.keyboard.press('Control+z');
  await expect.poll(() => stored(page)).toBe(source);
  await button(page, 'Add an adapter to my code').click();
  await undo(page);
  await expect.poll(() => stored(page)).toBe(source);
});
