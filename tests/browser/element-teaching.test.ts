import { expect, test } from 'vitest';
import { ALGORITHMS } from '../../web/model/types.js';
import { ALL_PANELS, CUP, useFigures } from './figure.js';
import { axeViolations, PHONE } from './harness.js';

const { show } = useFigures();
const NEEDS_REPARENTING = 'S....\n...#.\n#.#..\n##.E.';

test('every algorithm rewinds to the same picture and the same words', { tags: 'slow' }, async () => {
  const figure = await show(`${ALL_PANELS} diagonal="no-corners"`);
  const look = async () => [await figure.picture(), await figure.text('.story, .list, .now')];
  for (const algorithm of ALGORITHMS) {
    await figure.run((element, algorithm) => {
      element.setAttribute('algorithm', algorithm);
      element.step = 2;
    }, algorithm);
    const first = await look();
    expect(first[1], algorithm).toMatch(/\(\d, \d\).* = \d[^{}]*$/);
    await figure.element.getByRole('slider').fill('3');
    expect(await look(), algorithm).not.toEqual(first);
    await figure.element.getByRole('slider').fill('2');
    expect(await look(), algorithm).toEqual(first);
  }
});

test('neighbour by neighbour, each decision has its sentence and its line, both ways', async () => {
  const figure = await show(`${ALL_PANELS} neighbours step="0" diagonal="no-corners"`, 'S#.\n..E');
  const told = [];
  for (let press = 0; press < 7; press++) {
    await figure.press('Next step');
    told.push(await figure.text('.story, .now'));
  }
  expect(told).toEqual([
    'Take (0, 0): its f = 0 + 2.41 = 2.41 is the lowest in the open list. | cell = take lowest f from open',
    'Skip (1, 0): it is a wall. | for next in neighbours(cell):',
    'Add (0, 1) to the open list: it is new, with f = 1 + 2 = 3. | add next to open',
    'Skip (1, 1): the move would cut a corner. | for next in neighbours(cell):',
    'Take (0, 1): its f = 1 + 2 = 3 is the lowest in the open list. | cell = take lowest f from open',
    'Add (1, 1) to the open list: it is new, with f = 2 + 1 = 3. | add next to open',
    'Skip (0, 0): it is already closed. | if next is closed: skip it',
  ]);
  for (const sentence of told.reverse().slice(1)) {
    await figure.press('Previous step');
    expect(await figure.text('.story, .now')).toBe(sentence);
  }
  await figure.set('speed', '30');
  await figure.press('Play');
  await expect.poll(() => figure.text('.story, .now')).toMatch(/Reached the goal.*return path$/);
});

test('a row and its cell light up together', async () => {
  const figure = await show(`${ALL_PANELS} step="1"`);
  expect(await figure.text('.list tbody tr')).toBe(
    '(2, 2) next 1 5 6 | (1, 1) 1 7 8 | (0, 2) 1 7 8 | (1, 3) 1 7 8',
  );
  const plain = await figure.picture();
  await figure.element.getByRole('cell', { name: '(0, 2)' }).hover();
  await expect.poll(figure.picture).not.toBe(plain);
  await figure.point(1, 3);
  await expect.poll(() => figure.text('.pointed')).toBe('(1, 3) 1 7 8');
  await figure.press('Closed list');
  expect(await figure.text('.list tbody tr')).toBe('(1, 2) 0 6 6');
});

test('a longer path is measured, blamed and shown with its faulty line, ready to copy', async () => {
  const attributes = `${ALL_PANELS} diagonal="no-corners" mistakes="no-reparent" tie-break="first"`;
  const figure = await show(attributes, NEEDS_REPARENTING, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  expect(await figure.text('.verdict, .result .detail')).toBe(
    '✗ Not the shortest: it costs 0.83 more than 7.41 (+11.2%). | Mistake: an open cell never takes a cheaper parent.',
  );
  expect(await figure.text('.legend')).toContain('shortest path');
  expect(await figure.text('.faulty')).toBe('if next is new: ← MISTAKE');
  await figure.element.getByLabel('Language of the code').selectOption('python');
  await figure.press('Copy');
  await expect.poll(() => figure.text('.note')).toContain('Copied');
  const copied = await figure.page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('if nxt not in g:  # MISTAKE');
  expect(copied).toBe(await figure.element.locator('code').textContent());

  await figure.set('mistakes', '');
  expect(await figure.text('.verdict')).toBe('✓ Shortest path');
});

test('it finds a maze that breaks the settings', async () => {
  const figure = await show(`${ALL_PANELS} diagonal="no-corners" heuristic="manhattan"`, 'S..E');
  expect(await figure.text('.verdict')).toContain('not guaranteed');
  await figure.press('Find a maze that breaks this');
  await expect.poll(() => figure.text('.result')).toMatch(/Not the shortest.*Manhattan can overestimate/);
  await figure.element.locator('.note').getByRole('button', { name: 'Undo' }).click();
  expect(await figure.cost()).toBe(3);
});

test('it says so when no maze that breaks the settings turns up', { tags: 'slow' }, async () => {
  const figure = await show(`${ALL_PANELS} weight="1.000001"`, 'S..E');
  await figure.press('Find a maze that breaks this');
  await expect.poll(() => figure.text('.note'), { timeout: 100_000 }).toContain('None turned up');
});

test('the h layer takes the place of the lists on the board', async () => {
  const figure = await show('diagonal="always"');
  const pictures = [await figure.picture()];
  await figure.press('More options');
  await figure.press('Show h');
  expect(await figure.text('.legend')).toContain('h is too high');
  pictures.push(await figure.picture());
  await figure.set('heuristic', 'manhattan');
  expect(new Set([...pictures, await figure.picture()]).size).toBe(3);
});

test('compared searches share a clock and a table', async () => {
  const figure = await show(
    'weight="2" compare="dijkstra; weight=1&heuristic=zero; algorithm=dfs" step="2"',
    'S..\n...\nE..',
  );
  expect(await figure.element.locator('canvas').count()).toBe(4);
  expect(await figure.text('.compare tbody tr')).toBe(
    'A* · 2 × h 2 2 / 3 | Dijkstra 2 2 / 5 | A* · Zero 2 2 / 5 | Depth-first (+4) 6 2 / 7',
  );
  expect(await figure.read('steps')).toBe(7);
});

test('the quiz takes any tied cell and explains a wrong one', async () => {
  const figure = await show('quiz step="1"', '.S..\n#..E');
  const answers = [
    [0, 1, 'No: (0, 1) is a wall', 1],
    [1, 0, 'No: (1, 0) is closed', 1],
    [3, 0, 'No: (3, 0) is not in the open list', 1],
    [0, 0, 'No: (0, 0) has f = 5, and another open cell has only 3', 1],
    [2, 0, 'Right: (2, 0) ties with (1, 1)', 2],
    [2, 1, 'Right. Take (2, 1)', 3],
    [3, 1, 'Right: 3 of 7', 4],
  ] as const;
  for (const [x, y, words, step] of answers) {
    await figure.drag([x, y]);
    expect(await figure.story()).toContain(words);
    expect(await figure.read('step')).toBe(step);
  }
});

test('screen readers hear where play stops, and nothing on the way', async () => {
  const figure = await show('step="0" speed="30"');
  await figure.element.getByRole('status').evaluate((region) => {
    window.spoken = [];
    const note = () => window.spoken.push(region.textContent);
    new MutationObserver(note).observe(region, { characterData: true, childList: true, subtree: true });
  });
  await figure.press('Play');
  await expect
    .poll(() => figure.page.evaluate(() => window.spoken))
    .toEqual([expect.stringContaining('Reached')]);
});

test('it follows the page language and the system theme', async () => {
  const figure = await show('step="1"', CUP, { colorScheme: 'dark' });
  await figure.page.evaluate(() => document.documentElement.setAttribute('lang', 'zh-TW'));
  await expect.poll(figure.story).toContain('在開放列表中最小');
  await figure.set('lang', 'zh-Hans');
  expect(await figure.story()).toContain('在开放列表中最小');
  const dark = await figure.picture();
  await figure.set('theme', 'light');
  expect(await figure.picture()).not.toBe(dark);
});

test.each([
  ['light', 'compare="bidirectional" mistakes="no-reparent"', {}],
  ['dark', 'code="cpp" weight="3" mistakes="stop-on-sight" quiz', PHONE],
])('axe finds nothing in the %s theme, and every target is 44 px', async (theme, attributes, device) => {
  const figure = await show(`${ALL_PANELS} step="5" theme="${theme}" ${attributes}`, CUP, device);
  await figure.press('More options');
  expect(await axeViolations(figure.page)).toEqual([]);
  const boxes = await figure.element
    .locator('button:visible, select:visible, input')
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
  const { width } = figure.page.viewportSize();
  expect(boxes.length).toBeGreaterThan(15);
  expect(boxes.filter((box) => box.width < 44 || box.height < 44 || box.right > width)).toEqual([]);
  await figure.press('Keys');
  expect(await axeViolations(figure.page)).toEqual([]);
});
