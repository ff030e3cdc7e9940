// Builds the pages of the author's and the game programmer's guides from their listings, and uses them as their readers would.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const browser = useBrowser();

function listings(guide: string, language: string) {
  const text = readFileSync(new URL(`../../docs/guides/${guide}.md`, import.meta.url), 'utf8');
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'));
  return [...blocks].map(([, code]) => code).join('\n');
}

test("the article's figures show what its text says", async () => {
  const page = await browser.open(browser.serve('/article.html', listings('author', 'html')));
  await page.evaluate('Promise.all([search.ready, race.ready])');
  expect(await page.evaluate('search.step')).toBe(0);

  await page.getByRole('button', { name: 'until it meets the wall' }).click();
  await expect.poll(() => page.locator('#search [part~=narration]').innerText()).toMatch(/^Take\s\(4,\s2\)/);

  const [, cost] = /costs (\d+)/.exec(await page.getByText('Both searches').innerText());
  expect(await page.evaluate('race.result.cost')).toBe(Number(cost));
  await expect.poll(() => page.locator('#race [part~=compare]').innerText()).toContain('Dijkstra');
  expect(await page.evaluate('race.steps > race.result.expanded')).toBe(true);
});

test("the game's units go through the door, through the mud once it is shut, and up to a wall", async () => {
  const script = `${listings('games', 'js')}\nwindow.units = units;`;
  browser.serve('/game.js', script, { 'content-type': 'text/javascript' });
  const html = listings('games', 'html').replace('./node_modules/starmaze/dist/', '/');
  // The test takes the turns itself, so that no unit walks between two clicks.
  const turns = '<script>setInterval = (turn) => { window.turn = turn; };</script>';
  const page = await browser.open(browser.serve('/game.html', html + turns));
  await page.waitForFunction('window.units');
  const click = (x, y) => page.click('canvas', { position: { x: 40 * x + 20, y: 40 * y + 20 } });
  const crossings = () => page.evaluate('units.map(({ ahead }) => ahead.find(({ x }) => x === 6).y)');
  const walk = () => page.evaluate('for (let i = 0; i < 40; i++) turn(); units.map(({ at }) => at)');

  await click(11, 2);
  expect(await crossings()).toEqual([2, 2, 2]);
  await page.click('button');
  expect(await crossings()).toEqual([6, 6, 6]);
  expect(await walk()).toEqual(Array(3).fill({ x: 11, y: 2 }));

  await click(9, 2);
  expect(await walk()).toEqual(Array(3).fill({ x: 10, y: 2 }));
});
