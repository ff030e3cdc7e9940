import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from '../harness.js';

const site = useBrowser();

const searching = (step: string) => `function astar(grid, start, goal) {
  const open = [{ x: start.x, y: start.y, g: 0 }];
  const closed = new Set();
  const f = ({ x, y, g }) => g + Math.abs(x - goal.x) + Math.abs(y - goal.y);
  while (open.length > 0) {
    const node = open.sort((a, b) => f(a) - f(b)).shift();
    if (node.x === goal.x && node.y === goal.y) return node;
    if (closed.has(node.x + ',' + node.y)) continue;
    closed.add(node.x + ',' + node.y);
    for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const [x, y] = [node.x + dx, node.y + dy];
      if (grid[y]?.[x] > 0) open.push({ x, y, g: node.g + ${step}, parent: node });
    }
  }
  return null;
}`;

async function checked(source: string) {
  const page = await site.open('/site/?check');
  await page.locator('.cm-content').waitFor();
  await page.locator('.desk input[type=file]').setInputFiles({
    name: 'mine.js',
    mimeType: 'text/javascript',
    buffer: Buffer.from(source),
  });
  await page.locator('.cm-content').getByText('parent: node').waitFor();
  await page.locator('.desk-tools .primary').click();
  return page;
}

const verdictSays = (page: Page, expected: string) =>
  page.locator('.outcome:not([inert])').getByText(expected).first().waitFor({ timeout: 90_000 });

test('an h in the wrong units passes, is shown beside A* and Dijkstra, and fails once terrain is ticked', async () => {
  const page = await checked(searching('10'));
  await verdictSays(page, 'Its h does no work');
  expect(await page.locator('.verdict.good').count()).toBe(0);
  const [own, astar, dijkstra] = (await page.locator('.looked-cells b').allInnerTexts()).map(Number);
  expect(dijkstra - own).toBeLessThan(own - astar);
  expect(await page.locator('.looked-cells .seen').count()).toBe(3);
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole('checkbox', { name: 'Terrain' }).check();
  await verdictSays(page, 'It ignores prices');
  const dearest = await page.locator('#maze').evaluate((figure) => Math.max(...figure.maze.costs));
  expect(dearest).toBeGreaterThan(1);
}, 180_000);

test('a demo with prices ticks the box, and unticking it is kept', {
  tags: 'slow',
  timeout: 180_000,
}, async () => {
  const demo = 'astar([[1, 5, 1], [1, 0, 9], [1, 4, 1]], { x: 0, y: 0 }, { x: 2, y: 2 });';
  const page = await checked(`${searching('grid[y][x]')}\n${demo}`);
  const box = page.getByRole('checkbox', { name: 'Terrain' });
  await verdictSays(page, 'Judged with prices');
  expect(await box.isChecked()).toBe(true);
  await box.uncheck();
  await verdictSays(page, 'terrain costs');
  expect(await box.isChecked()).toBe(false);
});
