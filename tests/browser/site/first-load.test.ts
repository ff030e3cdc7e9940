import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';

const web = useBrowser();

test.each([
  ['en-US', /^[^\p{Script=Han}]*$/u],
  ['zh-CN', /寻路/],
  ['zh-TW', /尋路/],
])('in %s, the page fetches at most 255 KB gzipped before its first search', async (locale, title) => {
  const page = await web.newPage({ locale });
  await page.goto(web.url('/site/'));
  await page.waitForFunction(() => document.querySelector('star-maze').step > 0);
  await page.locator('star-maze .card.code').waitFor();
  const fetched = await page.evaluate(() =>
    ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type).map(({ name }) => name)),
  );
  const sizes = await Promise.all(
    fetched.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  const files = fetched.map((url, index) => `${sizes[index]} ${new URL(url).pathname}`).join('\n');
  expect(await page.title()).toMatch(title);
  expect(files.includes('/en-')).toBe(locale === 'en-US');
  expect(
    sizes.reduce((sum, size) => sum + size),
    files,
  ).toBeLessThanOrEqual(255_000);
});

test('the Python listing is fetched when it is chosen, and its list keeps the focus', async () => {
  const page = await web.open('/site/', { reducedMotion: 'reduce' });
  const list = page.getByLabel('Language of the code');
  await list.focus();
  await Promise.all([page.waitForRequest('**/programs-*.js'), list.selectOption('python')]);
  await page.locator('.card.code').getByText('from heapq import').waitFor();
  expect(await list.evaluate((select) => select.matches(':focus'))).toBe(true);
  await page.reload();
  await page.locator('.card.code').getByText('from heapq import').waitFor();
});
