// Plays examples/skirmish by pressing its tiles.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const web = useBrowser();

async function play() {
  const page = await web.open('/site/skirmish/index.html');
  await page.getByText('Turn 1').waitFor();
  const tile = (at: string) => page.locator(`[title^="${at} "]`);
  return {
    page,
    marksOf: (at: string) => tile(at).getAttribute('class'),
    all: (selector: string) =>
      page.locator(selector).evaluateAll((tiles) => tiles.map(({ title }) => title.split(' ')[0])),
    async press(...names: string[]) {
      for (const name of names)
        await (/\d/.test(name) ? tile(name) : page.getByText(name, { exact: true })).click();
    },
  };
}

test('it imports nothing but the public library', () => {
  const sources = readdirSync('examples/skirmish').map((name) =>
    readFileSync(`examples/skirmish/${name}`, 'utf8'),
  );
  const imports = sources.flatMap((source) =>
    [...source.matchAll(/from '([^']+)'/g)].map(([, name]) => name),
  );
  expect(new Set(imports.filter((name) => !/^\.\/\w+\.js$/.test(name)))).toEqual(new Set(['starmaze']));
});

test('each kind has its own range, and only the teleporter leads up the cliff', async () => {
  const { press, all, marksOf } = await play();
  await press('8,4');
  expect(await all('.water.range')).toContain('12,4');
  await press('5,8');
  expect(await all('.forest.range')).toContain('7,8');
  await press('1,8');
  expect(await all('.forest.range, .blue.range')).toEqual(['1,8']);
  await press('1,5');
  expect([await marksOf('1,3'), await marksOf('1,2')]).toEqual(['grass range', 'plateau']);
  await press('1,8', '2,2');
  expect(await marksOf('2,2')).toContain('wheels');
  await press('End turn', '2,2', '2,3');
  expect(await marksOf('2,3')).toContain('wheels');
});

test('twenty units cross the bridge without sharing a tile, and then take the fort', async () => {
  const { page, press, all, marksOf } = await play();
  const walkers = '.blue.foot, .blue.wheels';
  const onBridge = new Set();
  for (let turn = 0; turn < 14; turn++) {
    await press('March over the river');
    expect(await all(walkers)).toHaveLength(20);
    expect(await all('.water.foot, .water.wheels')).toEqual([]);
    for (const at of await all('.bridge.blue')) onBridge.add(at);
  }
  expect(onBridge.size).toBe(3);
  expect((await all(walkers)).filter((at) => Number.parseInt(at, 10) <= 12)).toEqual([]);

  // The shut door keeps the enemy in, and the walls hide it.
  await press((await all('.blue'))[0]);
  expect(await all('.red.unseen')).toEqual(['19,2', '20,3', '19,4']);
  await press('Open the door');
  expect(await marksOf('17,4')).toContain('open');
  for (let turn = 0; turn < 12 && (await all('.red')).length > 0; turn++) {
    await press('End turn');
    // In the page, since a press through the driver takes longer than a whole turn.
    await page.evaluate(() => {
      for (const unit of document.querySelectorAll('.blue')) {
        unit.click();
        document.querySelector('.target')?.click();
      }
    });
  }
  await page.getByText('Blue wins.').waitFor();
});
