import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from '../harness.js';
import { button, expectState, stateOf } from './helpers.js';

const site = useBrowser();

const STOPS_ON_SIGHT = `const roads = { 北京: { '<b>': 1, 济南: 4 }, '<b>': { 济南: 2, 上海: 9 }, 济南: { 上海: 3 }, 上海: {} };
const h = { 北京: 5, '<b>': 4, 济南: 2, 上海: 0 };
function astar(start, goal) {
  const open = [[start, 0, [start]]];
  while (open.length > 0) {
    const [node, g, path] = open.sort((a, b) => a[1] + h[a[0]] - b[1] - h[b[0]]).shift();
    for (const [next, cost] of Object.entries(roads[node])) {
      if (next === goal) return [...path, next];
      open.push([next, g + cost, [...path, next]]);
    }
  }
}
console.log(astar('北京', '上海'));
`;

test('a fault in a search of a graph goes on the board with both paths, and the maze comes back', async () => {
  const page = await site.open('/site/?check');
  await page.locator('.cm-content').waitFor();
  const { size } = await stateOf(page);
  await page
    .locator('input[type=file][multiple][accept*=".py"]')
    .setInputFiles({ name: 'roads.js', mimeType: 'text/javascript', buffer: Buffer.from(STOPS_ON_SIGHT) });
  await page.locator('.cm-content').getByText('roads').first().waitFor();
  await page.locator('.desk-tools .primary').click();
  await page.locator('.verdict').getByText('On this graph its path is not').waitFor({ timeout: 120_000 });
  expect(await page.locator('.verdict').innerText()).toMatch(/Its path: 北京 → 上海.*first sees the goal/s);
  await expect.poll(() => page.locator('#maze .legend').innerText()).toMatch(/your path.*a shortest path/s);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.waitForTimeout(1500);
  await page.screenshot({ path: '/tmp/programs/phone.png', fullPage: true });
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Back to my maze').click();
  await expectState(page, { size });
}, 180_000);
