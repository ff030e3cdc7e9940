// What goes into Check's editor, and what is kept of it.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import RELEASED from '../../fixtures/check-code-v1.json';
import { useBrowser } from '../harness.js';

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
