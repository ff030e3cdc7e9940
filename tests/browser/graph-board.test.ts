import { describe, expect, it } from 'vitest';
import { PlaneView } from '../../web/board/graph/frame.js';
import { middleOf } from '../../web/board/graph/layout/boxes.js';
import { inCells, layOut } from '../../web/board/graph/layout/layout.js';
import { Camera } from '../../web/board/input/camera.js';
import { Framing } from '../../web/features/graph-board/framing.js';
import { formatGraph } from '../../web/formats/graph/write.js';
import { INCONSISTENT } from '../board/graph-samples.js';
import { ALL_PANELS, useFigures } from './figure.js';
import { axeViolations, PHONE } from './harness.js';

const { show } = useFigures();
const { layout, plane } = new Framing().frame(INCONSISTENT, { width: Infinity });
const [S, A, B, G] = layout.nodes.map(middleOf);
const BLANK = { x: G.x, y: A.y };

async function openGraph(attributes = `${ALL_PANELS} step="end"`, options?) {
  const figure = await show(attributes, formatGraph(INCONSISTENT), options);
  const canvas = figure.element.locator('canvas').first();
  await expect
    .poll(() => canvas.evaluate((c) => Math.abs(c.height / devicePixelRatio - c.clientHeight) < 2))
    .toBe(true);
  /** Where a place of the first layout is on the page. Edits must leave it there. */
  async function pixel(at): Promise<[number, number]> {
    const box = await canvas.boundingBox();
    const lens = new Camera().lens({ maze: inCells(plane), viewport: box, unit: 1 });
    const { x, y } = new PlaneView(lens, plane).point(at);
    return [box.x + x, box.y + y];
  }
  const { mouse, touchscreen, keyboard } = figure.page;
  return {
    figure,
    canvas,
    pixel,
    graph: () => figure.read('graph'),
    field: (name) => figure.element.getByRole('textbox', { name, exact: true }),
    click: async (at) => mouse.click(...(await pixel(at))),
    touch: async (at) => touchscreen.tap(...(await pixel(at))),
    async drag(from, to) {
      await mouse.move(...(await pixel(from)));
      await mouse.down();
      await mouse.move(...(await pixel(to)), { steps: 3 });
      await mouse.up();
    },
    async keys(...keys) {
      for (const key of keys) await keyboard.press(key);
    },
  };
}

describe("a graph's board", () => {
  it('tells of the node under the pointer, zooms and fits, and is not edited unless it may be', async () => {
    const { figure, pixel, drag, keys, graph } = await openGraph('step="2"');
    await figure.page.mouse.move(...(await pixel(B)));
    await expect.poll(() => figure.text('.facts')).toBe('B closed g 4 · h 0 · f 4 · reached from S');
    await drag(A, BLANK);
    await keys('Delete', 'Delete', '+');
    await expect.poll(async () => (await figure.read('scene')).zoom?.scale).toBeGreaterThan(1);
    await keys('0');
    await expect.poll(async () => (await figure.read('scene')).zoom).toBeUndefined();
    expect(await graph()).toEqual(INCONSISTENT);
  });

  it('gives its taps to the quiz', async () => {
    const { figure, click, graph } = await openGraph(`${ALL_PANELS} quiz step="1"`);
    await click(B);
    await expect.poll(() => figure.read('step')).toBe(2);
    expect(await graph()).toEqual(INCONSISTENT);
  });

  it('says so of a graph past its limit, which is still searched, and gives way to a maze', async () => {
    const chain = Array.from({ length: 200 }, (_, i) => `n${i} -> n${i + 1} 1`).join('\n');
    const figure = await show(`${ALL_PANELS} step="end" layer="h"`, `start: n0\ngoal: n200\n${chain}`);
    expect(await figure.text('.no-board')).toMatch(/201 nodes.*up to 150 nodes and 400 edges/);
    expect(await figure.cost()).toBe(200);
    await figure.run((element) => element.replaceChildren('S..E'));
    await expect.poll(() => figure.text('.tools')).toBe('Wall Erase Mud Goal');
    expect(await figure.element.locator('canvas').getAttribute('aria-label')).toMatch(/^Maze/);
  });
});

describe('editing a graph', () => {
  it('by mouse: moves one node and no other, and Undo brings back the very picture', async () => {
    const { figure, drag, graph } = await openGraph();
    const before = await figure.picture();
    await drag(A, { x: A.x + 40, y: A.y });
    const places = (await graph()).nodes.map(({ x, y }) => ({ x, y }));
    expect(places).toEqual([S, { x: expect.closeTo(A.x + 40, -0.5), y: expect.closeTo(A.y, -0.5) }, B, G]);
    await figure.press('Undo');
    expect(await graph()).toEqual(INCONSISTENT);
    await expect.poll(async () => (await figure.picture()) === before).toBe(true);
    await figure.press('Redo');
    expect(layOut(await graph()).nodes.map(middleOf)).toEqual(places);
  });

  it('by mouse: adds a node and its edges, and the answer follows', async () => {
    const { figure, click, drag, field, graph, keys } = await openGraph();
    await figure.press('Node');
    await click(BLANK);
    await field('Name').fill('<b>北京');
    await keys('Enter');
    await figure.press('Edge');
    await drag(A, BLANK);
    await field('Cost').fill('２.5');
    await keys('Enter');
    await click(BLANK);
    await expect.poll(() => figure.text('.note')).toMatch(/^From <b>北京:/);
    await click(G);
    await figure.element.getByRole('combobox', { name: 'Direction' }).selectOption('both');
    expect((await graph()).edges.slice(4)).toEqual([
      { from: 'A', to: '<b>北京', cost: 2.5, bothWays: false },
      { from: '<b>北京', to: 'G', cost: 1, bothWays: true },
    ]);
    expect(await figure.cost()).toBe(4.5);
    await figure.press('Remove');
    expect(await figure.cost()).toBe(8);
  });

  it('keeps a bad value in its field, with a message, and changes nothing', async () => {
    const { figure, click, field, graph, keys } = await openGraph();
    await click(A);
    await field('h').fill('-3');
    await keys('Enter');
    await expect.poll(() => figure.text('.spot-form p')).toBe('A cost or an h cannot be below 0.');
    await click(B);
    expect([await field('Name').inputValue(), await field('h').inputValue()]).toEqual(['A', '-3']);
    expect(await graph()).toEqual(INCONSISTENT);
    expect(await axeViolations(figure.page)).toEqual([]);
    await field('h').fill('3');
    await click(B);
    await expect.poll(() => field('Name').inputValue()).toBe('B');
    expect((await graph()).nodes.map(({ h }) => h)).toEqual([7, 3, 0, 0]);
  });

  it('by touch: sets the ends, and drags a node without scrolling the page', async () => {
    const { figure, touch, pixel, graph } = await openGraph('editable step="end"', PHONE);
    await touch(A);
    await figure.button('Start').tap();
    await figure.button('Close').tap();
    await touch(B);
    await figure.button('Goal').tap();
    await figure.button('Close').tap();
    expect(await graph()).toMatchObject({ start: 'A', goals: ['G', 'B'] });
    const [x, y] = await pixel(G);
    const device = await figure.page.context().newCDPSession(figure.page);
    const finger = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await finger('touchStart', { x, y });
    for (const up of [20, 40, 60]) await finger('touchMove', { x, y: y - up });
    await finger('touchEnd');
    await expect.poll(async () => (await graph()).nodes[3].y).toBeLessThan(G.y - 40);
  });

  it('by keyboard: reads out, moves, adds, joins and removes', async () => {
    const { figure, canvas, field, graph, keys } = await openGraph();
    const isTyping = (name) =>
      expect.poll(() => field(name).evaluate((input) => input.matches(':focus'))).toBe(true);
    await canvas.focus();
    await keys('s');
    await expect
      .poll(() => figure.text('[role=status]'))
      .toBe('S, start, closed, g 0, h 7, f 7, to A for 1, to B for 4');
    await keys('Delete');
    await expect.poll(() => figure.text('.note')).toMatch(/needs a start/);
    await keys('Shift+ArrowLeft', '2', 'Enter');
    await isTyping('Name');
    await keys('X', 'Enter', '3', 'Enter', 'g', 'Enter');
    await isTyping('Cost');
    await keys('9', 'Enter');
    const { nodes, edges } = await graph();
    expect([nodes[0].x, nodes[4].name]).toEqual([S.x - 16, 'X']);
    expect(edges[4]).toEqual({ from: 'X', to: 'G', cost: 9, bothWays: false });
    await keys('s', ']', 'Delete');
    expect((await graph()).edges.map(({ from, to }) => from + to)).toEqual(['SB', 'BG', 'XG']);
    await keys('Control+z');
    expect((await graph()).edges).toEqual(edges);
  });
});

it('Show h says what is wrong with h, gives its ranges, and follows an edit', async () => {
  const { figure, click, field, keys } = await openGraph(`${ALL_PANELS} step="end" layer="h"`);
  expect(await figure.story()).toMatch(
    /^This h is admissible but not consistent\. From S to B, h falls from 7 to 0/,
  );
  expect(await figure.text('.estimates tbody')).toMatch(/^S 7 0–8 ✗ 0–4 B 0 0–5 ✗ 5 A 7 0–7 ✗ none G 0 0 0$/);
  expect(await figure.text('.legend')).toContain('h falls too fast');
  expect(await axeViolations(figure.page)).toEqual([]);
  await click(B);
  await field('h').fill('5');
  await keys('Enter');
  await expect.poll(() => figure.story()).toMatch(/^This h is admissible and consistent\./);
});
