import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sample } from '../../effort.js';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { addWall, button, drop, expectState, linkFor, stateOf } from './helpers.js';

const site = useBrowser();

const FAULTY = readFileSync('web/check/page/examples/astar.js', 'utf8');
const RIGHT = FAULTY.replace(/const h = .*/, 'const h = Math.hypot(goal.x - x, goal.y - y);');
const THROWS = RIGHT.replace('return [];', 'return open[0].path;');
const MAZE = 'S...\n.#..\n...E';

const verdict = (page: Page) => page.locator('.verdict').innerText();
const story = (page: Page) => page.locator('#maze .story').innerText();
const legend = (page: Page) => page.locator('#maze .legend').innerText();
const picture = (page: Page) => page.locator('#maze canvas').evaluate((canvas) => canvas.toDataURL());

async function openDesk(address = '', options = {}) {
  const page = await site.open(`/site/?check${address}`, options);
  await page.locator('.cm-content').waitFor();
  return page;
}

async function check(page: Page, expected: string | RegExp) {
  await page.locator('.desk-tools .primary').click();
  await page.locator('.outcome:not([inert])').getByText(expected).first().waitFor({ timeout: 90_000 });
}

test('the Python example’s fault goes on the board, is replayed, and Back returns to the user’s maze', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await addWall(page, 0, 0);
  await button(page, 'Check').click();
  await check(page, 'not a shortest one');
  expect(await verdict(page)).toContain('keeps the first route');
  const { size, options } = await stateOf(page);
  expect(size.split('x').reduce((cells, side) => cells * Number(side), 1)).toBeLessThanOrEqual(42);
  expect(options).toEqual({ diagonal: 'no-corners' });
  expect(await legend(page)).toMatch(/your path.*a shortest path/s);
  expect(await page.locator('iframe').count()).toBe(0);
  expect(await axeViolations(page)).toEqual([]);

  const atEnd = await picture(page);
  await page.getByRole('slider').fill('3');
  await expect.poll(() => story(page)).toMatch(/^Your program reads/);
  expect(await picture(page)).not.toBe(atEnd);
  await page.getByRole('link', { name: 'Read the lesson' }).click();
  await page.getByRole('heading', { name: 'Three classic mistakes' }).waitFor();
  await page.goBack();
  await expect.poll(() => story(page)).toMatch(/^Your program reads/);
  await page.goBack();
  await expectState(page, { size: '15x9', walls: 12 });
  expect(await legend(page)).not.toContain('your path');
}, 180_000);

test('a Python program that leans on NumPy is told so', { tags: 'slow' }, async () => {
  const page = await openDesk();
  await drop(
    page,
    'mine.py',
    'import numpy as np\n\n\ndef astar(grid, start, goal):\n    while np.any(grid):\n        return np.argmin(grid)\n',
  );
  await check(page, 'needs NumPy');
});

test('a dropped program is kept over a reload, which runs nothing; its exception’s line is marked', {
  tags: 'slow',
}, async () => {
  const page = await openDesk();
  await drop(page, 'mine.js', `\uFEFF${THROWS.replaceAll('\n', '\r\n')}`);
  await page.getByText('open[0]').waitFor();
  expect(await page.locator('dialog').count()).toBe(0);
  await page.reload();
  await page.getByText('open[0]').waitFor();
  expect(await page.locator('iframe, .verdict').count()).toBe(0);
  await check(page, 'stops with an error');
  expect(await page.locator('.blamed').innerText()).toContain('return open[0].path');

  // The figure's keys and Undo are the editor's while it has the focus.
  const { size } = await stateOf(page);
  await button(page, /Go to line/).click();
  await page.keyboard.type('n1.,?');
  await page.getByText('The code has changed').waitFor();
  expect(await page.locator('.cm-content').innerText()).toContain('n1.,?');
  await page.keyboard.press('Control+z');
  await expectState(page, { size });
  await button(page, 'Back to my maze').click();
  await expectState(page, { size: '15x9' });

  await page.getByLabel('Examples').selectOption('python');
  await page.locator('.desk').getByRole('button', { name: 'Undo' }).click();
  await page.getByText('open[0]').waitFor();
});

test('a pass leaves the maze alone, and a corrected convention is checked again', {
  tags: 'slow',
}, async () => {
  const page = await openDesk();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, RIGHT);
  await check(page, 'No fault found');
  await expectState(page, { size: '15x9' });
  await page.getByText('How it was understood').click();
  await page.getByLabel(/^Moves/).selectOption('never');
  await page.locator('.verdict.bad').waitFor();
  await button(page, 'Forget my corrections').waitFor();
});

test('where the verdict depends on a convention, it asks', { tags: 'slow' }, async () => {
  const page = await openDesk();
  const stack = `function solve(grid, start, goal) {
    const routes = [[start]];
    while (routes.length) {
      const route = routes.pop();
      const [r, c] = route.at(-1);
      if (grid[r]?.[c] !== 0) continue;
      if (r === goal[0] && c === goal[1]) return route;
      grid[r][c] = 2;
      for (const next of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) routes.push([...route, next]);
    }
  }`;
  await drop(page, 'mine.js', stack);
  await page.getByText('routes.pop').waitFor();
  await check(page, 'Is it meant to find a shortest one?');
  await button(page, /none of these/i).waitFor();
  await button(page, 'a shortest path').click();
  await page.locator('.verdict.bad').waitFor();
});

test('without Pyodide it says what to do, and Cancel ends a download', async () => {
  site.allowError(/404/);
  const page = await openDesk();
  await page.route('**/pyodide.asm.wasm', () => {});
  await button(page, 'Check it').click();
  await page.getByRole('progressbar', { name: 'Loading Python' }).waitFor();
  await button(page, 'Cancel').click();
  await page.route('**/pyodide.asm.wasm', (route) => route.fulfill({ status: 404 }));
  await check(page, 'comes without Python');
  expect(await verdict(page)).toContain('starmaze check');
});

test('an answer is judged for the maze on the board, again under other rules, and not after an edit', async () => {
  const page = await openDesk(`#${linkFor(MAZE)}`);
  await button(page, 'An answer').click();
  const answer = page.getByLabel('Your answer');
  await answer.fill('(0,0) (0,1) (0,2) (1,3) (2,3)');
  await check(page, 'is diagonal');
  expect(await verdict(page)).toContain('(row, column)');
  await button(page, 'Use that rule').click();
  await expect.poll(() => verdict(page)).toContain('This is a shortest path');

  await page.getByLabel('The answer is').selectOption('steps');
  await answer.fill('(0,0) (0,1) (0,2) (1,2)');
  await page.getByLabel('Cells are written as').selectOption('xy');
  await check(page, 'Step 2 is wrong');
  expect(await page.locator('tr.mistaken').innerText()).toMatch(/\(0,\s1\)/);
  expect(await page.locator('tr.allowed').innerText()).toMatch(/\(1,\s0\)/);
  expect(await axeViolations(page)).toEqual([]);
  await page.locator('#maze').evaluate((figure) => figure.setAttribute('compare', 'algorithm=dijkstra'));
  await expect.poll(() => page.locator('#maze .name').allInnerTexts()).toEqual(['Yours', 'Dijkstra']);
  await addWall(page, 0, 2);
  await page.locator('.verdict').waitFor({ state: 'detached' });

  await page.locator('.desk').getByRole('button', { name: 'Close' }).click();
  await page.locator('#maze .list').waitFor();
  expect(page.url()).not.toContain('check');
});

test.each(
  sample([
    ['upright', 'zh-Hans', PHONE.viewport],
    ['sideways', 'zh-Hant', { width: 667, height: 375 }],
  ]),
)('on a phone held %s, in %s, the board and the verdict arrive in view', async (_, lang, viewport) => {
  const page = await openDesk(`&lang=${lang}`, { ...PHONE, viewport, colorScheme: 'dark' });
  await page.locator('.desk-tools select').selectOption('javascript');
  await check(page, /不是最短/);
  const isInView = async (selector: string) => {
    const { y, height } = await page.locator(selector).boundingBox();
    return y >= 0 && y + height <= viewport.height;
  };
  await expect.poll(() => Promise.all(['#maze canvas', '.verdict h3'].map(isInView))).toEqual([true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  expect(await axeViolations(page)).toEqual([]);
});
