import { expect, test } from 'vitest';
import { decodeLink, encodeLink, parseGraph } from '../../web/index.js';
import { CUP, FigureDriver, SCRIPT } from './figure.js';
import { axeViolations, PHONE, useBrowser } from './harness.js';

const browser = useBrowser();

const GRAPH = parseGraph(
  'start: S\ngoal: G\nh: S 7, "<b>北京" 7\nS -> "<b>北京" 1\nS -> B 4\n"<b>北京" -> B 2\nB -> G 5',
);
const linkTo = (more = {}) => encodeLink({ graph: GRAPH, options: {}, ...more });
const DESKTOP = { viewport: { width: 1366, height: 768 } };

async function figureOf(attributes: string, content = '', options = DESKTOP) {
  return new FigureDriver(
    await browser.openHtml(`${SCRIPT}<main><star-maze ${attributes}>${content}</star-maze></main>`, options),
  );
}

const sumsOf = async (figure) =>
  (await figure.element.locator('.tree text').allTextContents()).filter((text) => text.includes('='));
const boxOf = (figure, selector) => figure.element.locator(selector).boundingBox();

test('the tree grows and rewinds with the steps, beside the board, with names as text', async () => {
  const figure = await figureOf(`panels="controls tree" link="${linkTo({ step: 1 })}"`);
  await expect.poll(() => sumsOf(figure)).toEqual(['7=0+7', '8=1+7', '4=4+0']);
  expect(await figure.element.locator('.tree text').allTextContents()).toContain('<b>北京');
  await figure.set('step', '3');
  await expect.poll(() => sumsOf(figure)).toEqual(['7=0+7', '8=1+7', '4=4+0', '3=3+0', '9=9+0']);
  expect(await figure.text('.tree .detail')).toContain('struck');
  await figure.set('step', '0');
  await expect.poll(() => sumsOf(figure)).toEqual(['7=0+7']);
  await figure.set('algorithm', 'dijkstra');
  await expect.poll(() => sumsOf(figure)).toEqual(['g=0']);
  const [board, tree] = [await boxOf(figure, '.boards'), await boxOf(figure, '.tree')];
  expect(tree.x).toBeGreaterThan(board.x + board.width);
  expect(await axeViolations(figure.page, { runOnly: ['wcag2a', 'wcag2aa'] })).toEqual([]);
});

test("on a phone a maze's tree is under the board, and follows the node taken", async () => {
  const figure = await figureOf('panels="controls tree" algorithm="bfs" step="end"', CUP, PHONE);
  const goal = figure.element.locator('.tree text', { hasText: /^\(7,\s2\)$/ });
  await goal.waitFor();
  const [board, tree, node] = [
    await boxOf(figure, '.boards'),
    await boxOf(figure, '.tree .scroll'),
    await goal.boundingBox(),
  ];
  expect(tree.y).toBeGreaterThan(board.y + board.height);
  expect(node.y).toBeGreaterThan(tree.y);
  expect(node.y + node.height).toBeLessThan(tree.y + tree.height);
  expect(await figure.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('past its limit it says where it stopped', async () => {
  const figure = await figureOf('panels="tree" generate="random 60x60" algorithm="bfs" step="end"');
  await expect
    .poll(() => figure.text('.tree .detail'))
    .toMatch(/^The tree stops at step \d+: it holds at most 1,000 nodes/);
});

test("a graph's listing opens at its running line", async () => {
  const page = await browser.open(`/site/#${linkTo({ step: 1, view: { code: 'cpp' } })}`, DESKTOP);
  const figure = new FigureDriver(page);
  await figure.element.locator('.tree svg').waitFor();
  await figure.read('step');
  const [box, line] = [await boxOf(figure, '.code .scroll'), await boxOf(figure, '.code .now')];
  expect(line.y).toBeGreaterThanOrEqual(box.y);
  expect(line.y).toBeLessThan(box.y + box.height);
});

test('the page shows it for a graph where there is room, and a link keeps the choice', async () => {
  const figure = new FigureDriver(await browser.open(`/site/#${linkTo({ step: 1 })}`, DESKTOP));
  const tree = figure.element.locator('.tree');
  await tree.waitFor();
  await figure.page.setViewportSize({ width: 900, height: 768 });
  await tree.waitFor({ state: 'detached' });
  await figure.page.setViewportSize(DESKTOP.viewport);
  await figure.press('Hide');
  await tree.waitFor({ state: 'detached' });
  await expect.poll(() => decodeLink(figure.page.url()).view).toEqual({ tree: 'off' });
  await figure.element.locator('.more > button').click();
  await figure.press('Search tree');
  await tree.waitFor();
  await expect.poll(() => decodeLink(figure.page.url()).view).toEqual({ tree: 'on' });
});
