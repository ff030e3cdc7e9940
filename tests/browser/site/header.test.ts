import { expect, test } from 'vitest';
import { sample } from '../../effort.js';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { button, choose, expectState, linkFor, stateOf } from './helpers.js';

const site = useBrowser();

test('opens on a search under way, and the menus change it', async () => {
  const page = await site.open('/site/');
  await expectState(page, { size: '15x9', walls: 11, options: { diagonal: 'no-corners' }, cost: 130 });
  await expect.poll(async () => (await stateOf(page)).step).toBeGreaterThan(0);

  await page.locator('#rules').click();
  await page.getByLabel('Heuristic').selectOption('manhattan');
  await page.getByLabel('Weight').fill('1.5');
  await page.getByLabel('Stop on seeing the goal').check();
  await page.getByLabel('Go as near as possible').check();
  const options = { heuristic: 'manhattan', weight: 1.5, mistakes: ['stop-on-sight'], nearest: true };
  await expectState(page, { options });

  await choose(page, 'algorithm', /^Breadth-first/);
  const kept = { algorithm: 'bfs', diagonal: 'no-corners', costModel: 'textbook', nearest: true };
  expect((await stateOf(page)).options).toEqual(kept);
  await page.locator('#rules').click();
  expect(await page.getByLabel('Weight').isDisabled()).toBe(true);
  expect(await page.locator('.panel').innerText()).toContain('Breadth-first uses no estimate.');
});

test('arrows tapped in turn set the order of neighbours', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await page.locator('#rules').click();
  const arrow = (direction: string) => page.locator(`.turns [value=${direction}]`);
  for (const direction of ['N', 'SE', 'W', 'SE']) await arrow(direction).click();
  await expectState(page, { options: { order: ['N', 'W'] } });
  expect(await Promise.all(['N', 'W', 'E'].map((each) => arrow(each).innerText()))).toEqual([
    '↑ 1',
    '← 2',
    '→ 3',
  ]);

  await choose(page, 'algorithm', /^Jump point/);
  await page.locator('#rules').click();
  expect(await arrow('N').isDisabled()).toBe(true);
  expect((await stateOf(page)).options.order).toBeUndefined();
});

test('by keyboard, an algorithm that cannot run says why and is not taken', async () => {
  const page = await site.open(`/site/#${linkFor('S5E')}`);
  await stateOf(page);
  await page.locator('#algorithm').press('Enter');
  for (let down = 0; down < 8; down++) await page.keyboard.press('ArrowDown');
  expect(await page.locator(':focus').innerText()).toMatch(
    /Jump point search\s+Jump point search needs every cell to cost the same/,
  );
  await page.keyboard.press('Enter');
  expect((await stateOf(page)).options).toEqual({});
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectState(page, { options: { algorithm: 'bidirectional' } });
  expect(await page.locator(':focus').getAttribute('id')).toBe('algorithm');
});

test('compares two to four settings', async () => {
  const page = await site.open('/site/');
  await button(page, 'Compare').click();
  expect(await button(page, 'Remove setting 2').isDisabled()).toBe(true);
  await button(page, 'Add another').click();
  await button(page, 'Add another').click();
  expect(await button(page, 'Add another').isDisabled()).toBe(true);
  const last = page.getByRole('group', { name: 'Setting 4' });
  await last.getByLabel('Algorithm').selectOption('astar');
  await last.getByLabel('Heuristic').selectOption('zero');
  await button(page, 'Show side by side').click();
  await expectState(page, {
    compare: [{ algorithm: 'dijkstra' }, { algorithm: 'greedy' }, { heuristic: 'zero' }],
  });
  await button(page, 'Compare').click();
  await button(page, 'Stop comparing').click();
  await expectState(page, { compare: [] });
});

test('Compare keeps a mistake to its own board, and takes neither a bad weight nor two equal rows', async () => {
  const options = { mistakes: ['stop-on-sight'] };
  const page = await site.open(`/site/#${linkFor('S..\n..E', { options })}`);
  await button(page, 'Compare').click();
  const [first, second] = [1, 2].map((number) => page.getByRole('group', { name: `Setting ${number}` }));
  await first.getByLabel('Weight').fill('-2');
  await button(page, 'Show side by side').click();
  expect(await first.locator(':invalid:focus').inputValue()).toBe('-2');
  await expectState(page, { compare: [] });
  await first.getByLabel('Weight').fill('1');
  await button(page, 'Show side by side').click();
  await expectState(page, { options, compare: [{ algorithm: 'dijkstra', mistakes: [] }] });

  await button(page, 'Compare').click();
  await second.getByLabel('Algorithm').selectOption('astar');
  await second.getByText('More options').click();
  await second.getByLabel('Stop on seeing the goal').check();
  await page.getByRole('alert').getByText('Settings 1 and 2 are the same').waitFor();
  await button(page, 'Show side by side').click();
  await expectState(page, { compare: [{ algorithm: 'dijkstra' }] });
  await second.getByLabel('Weight').fill('2');
  await button(page, 'Show side by side').click();
  await expectState(page, { compare: [{ weight: 2 }] });
});

test('follows the browser’s language, and remembers a switch of language or theme', async () => {
  const page = await site.open('/site/', { locale: 'zh-TW' });
  await button(page, '比較').waitFor();
  await choose(page, 'language', '简体中文');
  await choose(page, 'theme', '深色');
  await page.reload();
  await button(page, '对比').waitFor();
  await page.locator('#maze').getByText('开放列表').first().waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  await page.goto(site.url('/site/?lang=en'));
  await button(page, 'Compare').waitFor();
});

test.each([360, 980])('the header fits %i px with its longest labels', async (width) => {
  const options = { algorithm: 'bidirectional', diagonal: 'always', costModel: 'textbook', nearest: true };
  const page = await site.open(`/site/#${linkFor('S.E', { options })}`, { viewport: { width, height: 700 } });
  await stateOf(page);
  const [logo, share] = await Promise.all(
    [page.locator('.logo'), button(page, 'Share')].map((part) => part.boundingBox()),
  );
  expect(share.y).toBeLessThan(logo.y + logo.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test('a browser without WebAssembly SIMD, or without scripts, gets a message', async () => {
  const old = await site.newPage();
  await old.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await old.goto(site.url('/site/'));
  for (const page of [old, await site.open('/site/', { javaScriptEnabled: false })]) {
    expect(await page.locator('body').innerText()).toMatch(/^starmaze\s+This page needs/);
  }
});

test.each(
  sample([
    ['dark', PHONE],
    ['light', {}],
  ] as const),
)('the menus and dialogs pass axe, fit and have 44 px targets: %s', async (colorScheme, device) => {
  const page = await site.open(`/site/#${linkFor('S5.\n..E', { step: 2 })}`, { ...device, colorScheme });
  const check = async () => {
    expect(await axeViolations(page)).toEqual([]);
    const faults = await page.evaluate(() =>
      [...document.querySelectorAll('button, a, select, input, textarea, summary')].flatMap((control) => {
        const { width, height, left, right } = (control.closest('.check') ?? control).getBoundingClientRect();
        const fine = Math.min(width, height) >= 44 && left >= 0 && right <= innerWidth;
        return fine || !control.checkVisibility() ? [] : [control.outerHTML];
      }),
    );
    expect(faults).toEqual([]);
    await page.keyboard.press('Escape');
  };
  await stateOf(page);
  if (device === PHONE) await page.locator('header .more').click();
  for (const menu of ['algorithm', 'rules']) {
    await page.locator(`header #${menu}`).click();
    await check();
  }
  await choose(page, 'mazes', 'Generate');
  await page.getByLabel('Seed').waitFor();
  await check();
  if (device === PHONE) await page.locator('header .more').click();
  await button(page, 'Compare').click();
  await button(page, 'Add another').waitFor();
  await check();
  await button(page, 'Share').click();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await check();
});
