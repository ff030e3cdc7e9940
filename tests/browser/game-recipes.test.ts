// Runs the recipes of docs/games.md, each after the page's set-up, and holds them to their comments.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVEL, tmx } from '../formats/maps/tiled-maps.js';
import { useBrowser } from './harness.js';

const browser = useBrowser();

const manual = readFileSync(new URL('../../docs/games.md', import.meta.url), 'utf8');
const blocks = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) =>
  code.replace("'starmaze'", "'/index.js'").replace("'starmaze/prepared'", "'/prepared.js'"),
);
const fileName = (code) => /^\/\/ (\w+\.js)\n/.exec(code)?.[1];

test('every recipe for games prints what its comments say', async () => {
  const [setUp, ...recipes] = blocks.filter((code) => !fileName(code));
  expect(recipes).toHaveLength(manual.match(/^## /gm).length - 1);
  const script = { 'content-type': 'text/javascript' };
  for (const code of blocks.filter(fileName)) browser.serve(`/${fileName(code)}`, code, script);
  browser.serve('/level.tmx', tmx(LEVEL, 'zlib'));
  const page = await browser.openHtml('');
  for (const [index, recipe] of recipes.entries()) {
    const listener =
      "export const printed = [];\nconst console = { log: (...values) => printed.push(values.join(' ')) };";
    const url = browser.serve(`/recipe-${index}.js`, `${listener}\n${setUp}\n${recipe}`, script);
    const promised = [...recipe.matchAll(/^console\.log\(.*; \/\/ (.*)/gm)].map(([, comment]) => comment);
    expect(promised.length).toBeGreaterThan(0);
    expect
      .soft(await page.evaluate(`import('${url}').then(({ printed }) => printed)`), recipe)
      .toEqual(promised);
  }
});
