import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeViolations, DESKTOP, useBrowser } from '../harness.js';
import { button, expectState, stateOf } from './helpers.js';

const site = useBrowser();
const FAULTY = readFileSync('tests/fixtures/programs/lab-astar.cpp', 'utf8');
const MENDED = FAULTY.replace('return 3 * (', 'return (');
const LONG = { timeout: 280_000 };

test("a student's whole job, in C++ and in Chinese", { tags: 'slow', timeout: 900_000 }, async () => {
  const page = await site.open('/site/?check', { ...DESKTOP, locale: 'zh-CN' });
  const enter = async (source: string) => {
    await page.locator('.cm-content').click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.locator('.cm-content').evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, source);
  };
  const saved = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent('download', LONG), button(page, name).click()]);
    return readFileSync(await file.path());
  };

  await enter(FAULTY);
  await button(page, '开始检查').click();
  await page.locator('.verdict').waitFor(LONG);
  expect(await page.locator('.verdict').innerText()).toContain('它的路径不是最短的');
  await page.getByText('输入与输出').click();
  const [sent, received] = await page.locator('.exchange pre').allInnerTexts();
  const [rows, columns] = sent.split(/\s/);
  await expectState(page, { size: `${columns}x${rows}` });
  expect(received).toContain('最短路径：(');
  await page.getByText('先行数，后列数 ·').click();
  expect(await page.getByLabel('读入的坐标起始于').inputValue()).toBe('1');
  expect(await axeViolations(page)).toEqual([]);

  await enter(MENDED);
  await page.getByLabel('地形：让迷宫带有').check();
  if (!(await page.locator('.desk progress').isVisible())) await button(page, '开始检查').click();
  await page.locator('.desk progress').waitFor({ state: 'detached', ...LONG });
  expect(await page.locator('.verdict').innerText()).toMatch(/没有发现错误.*地形/s);
  expect((await saved('GIF')).toString('latin1')).toMatch(/^GIF89a/);

  await stateOf(page);
  await button(page, '对比').click();
  await button(page, /实验/).click();
  for (const [name, value] of Object.entries({ 宽: '20', 高: '20', 迷宫个数: '30' }))
    await page.getByLabel(name, { exact: true }).fill(value);
  await page.getByLabel('加入“检查”里我的程序').check();
  await button(page, '运行').click();
  const own = page.locator('.experiment-results tbody tr', { hasText: '你的程序' });
  await own.waitFor(LONG);
  expect(await own.innerText()).toMatch(/100(\.0)?\s?%/);
  expect(String(await saved('保存 SVG'))).toContain('你的程序');
});
