import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';

const web = useBrowser();

test.each([
  ['en-US', /^[^\p{Script=Han}]*$/u],
  ['zh-CN', /寻路/],
  ['zh-TW', /尋路/],
])('in %s, the page fetches at most 150 KB gzipped before its first search', async (locale, title) => {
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
  ).toBeLessThanOrEqual(150_000);
});

const fullCores = (page) =>
  page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => /\/full-/.test(name)).length,
  );
const finished = async (page) => {
  await page.waitForFunction(() => document.querySelector('star-maze').result);
  return page.evaluate(() => {
    const { cost, expanded } = document.querySelector('star-maze').result;
    return { cost, expanded };
  });
};
const choose = async (page, name) => {
  await page.locator('#algorithm').click();
  await page.getByRole('button', { name }).last().click();
};

test('the full core comes with the first advanced algorithm, and searches on as the starter did', async () => {
  const page = await web.newPage();
  await page.goto(web.url('/site/'));
  const plain = await finished(page);
  expect(await fullCores(page)).toBe(0);
  await choose(page, /^Jump point/);
  const leaping = await finished(page);
  expect(leaping.cost).toBe(plain.cost);
  expect(leaping.expanded).toBeLessThan(plain.expanded);
  expect(await fullCores(page)).toBe(1);
  await choose(page, /^A\*/);
  expect(await finished(page)).toEqual(plain);
});

test('without the full core the page says so, and the basic algorithms go on working', async () => {
  const page = await web.newPage();
  await page.route('**/full-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  await page.goto(web.url('/site/'));
  const plain = await finished(page);
  await choose(page, /^Jump point/);
  await page.getByRole('alert').getByText('could not be loaded').waitFor();
  await choose(page, /^A\*/);
  expect(await finished(page)).toEqual(plain);
});
