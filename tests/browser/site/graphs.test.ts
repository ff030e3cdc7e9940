// Graphs on the page: from an example or a pasted text to a stored, saved and shared search.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink, parseGraph } from '../../../web/index.js';
import { INCONSISTENT, ROMANIA } from '../../../web/page/graph-presets.js';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { button, choose, expectState, paste, stateOf, storeDraft } from './helpers.js';

const site = useBrowser();

async function openSite(fragment = '', options = {}) {
  const page = await site.open(`/site/${fragment && `#${fragment}`}`, {
    reducedMotion: 'reduce',
    ...options,
  });
  await page.waitForFunction(() => document.querySelector('#maze').scene);
  return page;
}

function expectGraph(page: Page, expected: object, selector = '#maze') {
  const state = () =>
    page.locator(selector).evaluate(async (figure) => {
      await figure.ready;
      const { graph, options, compare = [] } = figure.scene ?? {};
      const { step, result } = figure;
      return {
        graph,
        options: JSON.stringify(options),
        compare,
        step,
        cost: result?.cost,
        path: result?.path.join(),
      };
    });
  return expect.poll(state).toMatchObject(expected);
}

const valuesOf = (page: Page, name: string) =>
  page
    .locator(`select[name=${name}]`)
    .first()
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => value));

async function saved(page: Page, name: string | RegExp): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('the first screen is the maze, and fetches the code of graphs only when one is wanted', async () => {
  const page = await site.open('/site/');
  // Words that only the examples, the layout, the readers and the preview hold.
  const words = ['Timisoara', 'velocityDecay', 'digraph', 'import-graph'];
  const fetchedWords = async () => {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const scripts = urls.filter((url) => url.endsWith('.js'));
    const code = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
    return words.filter((word) => code.includes(word));
  };
  await page.waitForFunction(() => document.querySelector('#maze').step > 0);
  await page.locator('star-maze .card.code').waitFor();
  await expectState(page, { size: '15x9' });
  const controls = () => page.locator('header').locator('button, a').count();
  const before = await controls();
  expect(await fetchedWords()).toEqual([]);
  await choose(page, 'mazes', /^Romania.*Russell and Norvig.*chapter 3/);
  await expectGraph(page, { cost: 418 });
  expect(await controls()).toBe(before);
  await paste(page, 'S -> G 1');
  await expect.poll(fetchedWords).toEqual(words);
});

test('the menus offer what applies to the space, and a chosen rule outlasts algorithms and reloads', async () => {
  const page = await openSite();
  const algorithms = async () => {
    await page.locator('#algorithm').click();
    const items = await page.locator('.panel .item').allInnerTexts();
    await page.keyboard.press('Escape');
    return items.map((item) => item.split('\n')[0].trim());
  };
  const basic = [
    'A*',
    'Dijkstra (uniform-cost)',
    'Breadth-first',
    'Depth-first',
    'Greedy best-first',
    'Iterative deepening',
    'IDA*',
  ];
  expect((await algorithms()).slice(0, 8)).toEqual([...basic, 'Jump point search']);
  await page.locator('#rules').click();
  expect(await valuesOf(page, 'tieBreak')).not.toContain('name');
  expect(await valuesOf(page, 'revisit')).toEqual(['never', 'reopen', 'tree']);
  await page.keyboard.press('Escape');

  await choose(page, 'mazes', /^Admissible, not consistent/);
  await expectGraph(page, { cost: 8, options: '{}' });
  expect(await algorithms()).toEqual(basic);
  await button(page, /Reopen if cheaper/).click();
  const names = await page.locator('.panel [name]').evaluateAll((all) => all.map(({ name }) => name));
  expect(names).toEqual(['revisit', 'heuristic', 'weight', 'tieBreak']);
  expect(await valuesOf(page, 'tieBreak')).toEqual(['last', 'first', 'closest', 'name']);
  expect(await axeViolations(page)).toEqual([]);
  await page.locator('[name=revisit]').selectOption('never');
  await page.locator('[name=tieBreak]').selectOption('last');
  await page.keyboard.press('Escape');
  await choose(page, 'algorithm', /^Dijkstra/);
  await choose(page, 'algorithm', /^A\*/);
  await page.reload();
  await expectGraph(page, { cost: 9, options: '{"tieBreak":"last","revisit":"never"}' });
  await button(page, /Stay closed \+1/).waitFor();

  await choose(page, 'mazes', 'Blank maze');
  await expectState(page, { size: '15x9', walls: 0 });
  await choose(page, 'algorithm', /^IDA\*/);
  await expectState(page, { options: { algorithm: 'idastar' }, cost: 10 });
  await page.goBack();
  await expectGraph(page, { graph: INCONSISTENT, cost: 9 });
});

test('a chosen rule outlasts an algorithm whose default it is, and a default does not follow', async () => {
  const page = await openSite(encodeLink({ graph: INCONSISTENT, options: { revisit: 'tree' } }));
  const throughDeepening = async () => {
    await choose(page, 'algorithm', /^IDA\*/);
    await button(page, /Tree search/).waitFor();
    await choose(page, 'algorithm', /^A\*/);
  };
  await throughDeepening();
  await expectGraph(page, { options: '{"revisit":"tree"}' });
  await page.locator('#rules').click();
  await page.locator('[name=revisit]').selectOption('reopen');
  await page.keyboard.press('Escape');
  await throughDeepening();
  await expectGraph(page, { options: '{}' });
});

test('compares searches of a graph that differ only in what happens to closed nodes', async () => {
  const page = await openSite(encodeLink({ graph: INCONSISTENT }));
  await button(page, 'Compare').click();
  const second = page.getByRole('group', { name: 'Setting 2' });
  await second.waitFor();
  expect(await valuesOf(page, 'algorithm')).toHaveLength(7);
  await second.locator('[name=algorithm]').selectOption('astar');
  await page.getByText('Settings 1 and 2 are the same').waitFor();
  await second.getByText('More options').click();
  await second.locator('[name=revisit]').selectOption('never');
  await button(page, 'Show side by side').click();
  await page.reload();
  await expectGraph(page, { compare: [{ revisit: 'never' }] });
  await expect.poll(() => page.locator('#maze .name').allInnerTexts()).toEqual(['A*', 'A* · Stay closed']);
});

test('a pasted graph is asked about, stored, saved and opened again, with its names as text', async () => {
  const page = await openSite();
  await paste(page, 'from,to,cost\n北京,"<b>x</b>",2\n"<b>x</b>",__proto__,3\n北京,__proto__,9');
  await page.getByText('Nodes: 3 · Edges: 3').waitFor();
  await page.getByText('The text names no start').waitFor();
  expect(await page.locator('[name=start]').inputValue()).toBe('北京');
  expect(await button(page, 'Use this graph').isDisabled()).toBe(true);
  await page.getByLabel('Both ways', { exact: true }).check();
  await page.locator('[name=start]').selectOption({ label: '__proto__' });
  await page.locator('[name=goal]').selectOption({ label: '北京' });
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Use this graph').click();
  const found = { cost: 5, path: '__proto__,<b>x</b>,北京' };
  await expectGraph(page, found);
  await page.getByText('The graph is imported.').waitFor();
  const graph = await page.locator('#maze').evaluate((figure) => figure.scene.graph);

  await choose(page, 'mazes', /^Save or copy/);
  const file = await saved(page, 'Download');
  await page.getByLabel('What to save').selectOption('text');
  expect(parseGraph(await saved(page, 'Download'))).toEqual(graph);
  await page.getByLabel('What to save').selectOption('names');
  expect(await saved(page, 'Download')).toBe('__proto__, "<b>x</b>", 北京');
  await page.keyboard.press('Escape');

  await choose(page, 'mazes', /^The trap/);
  await expectState(page, { size: '15x9' });
  await choose(page, 'mazes', /^My mazes/);
  const colours = await page.locator('.draft canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(3);
  await button(page, /^Nodes: 3 · Edges: 3/).click();
  await expectGraph(page, { graph, ...found });

  const other = await openSite();
  await choose(other, 'mazes', /^Import/);
  await other
    .locator('.import input[type=file]')
    .setInputFiles({ name: 'graph.starmaze.json', mimeType: '', buffer: Buffer.from(file) });
  await button(other, 'Use this graph').click();
  await expectGraph(other, { graph, ...found });
  await button(other.locator('#notices'), 'Undo').click();
  await expectState(other, { size: '15x9' });
});

test('a table of numbers is a maze until it is called a graph, and a faulty graph changes nothing', async () => {
  const page = await openSite();
  await paste(page, '0 1 0\n1 0 1\n0 1 0');
  await button(page, 'Use this maze').waitFor();
  await page.getByLabel('Read this as a graph').check();
  await page.getByText('Nodes: 3 · Edges: 2').waitFor();
  await page.locator('.import-text').fill('start: X\ngoal: G\nS -> G 1');
  await page.getByRole('alert').getByText('no node "X"').waitFor();
  expect(await page.locator('.import .primary').isDisabled()).toBe(true);
  await button(page, 'Cancel').click();
  expect((await stateOf(page)).size).toBe('15x9');
});

test('a graph too large for a link is found again after a reload', async () => {
  const page = await openSite();
  const edges = Array.from({ length: 6000 }, (_, node) => `n${node} -> n${node + 1} ${(node * node) % 9973}`);
  await paste(page, `start: n0\ngoal: n3\n${edges.join('\n')}`);
  await button(page, 'Use this graph').click();
  await page.waitForURL(/#saved=/);
  await page.reload();
  await expectGraph(page, { cost: 5, path: 'n0,n1,n2,n3' });
});

test('the stored graph in drafts-v2-graph.json still opens', async () => {
  const frozen = JSON.parse(
    readFileSync(new URL('../../fixtures/drafts-v2-graph.json', import.meta.url), 'utf8'),
  );
  const page = await site.openHtml('');
  await storeDraft(page, frozen);
  await page.goto(site.url('/site/#saved=frozen2&step=2'));
  const { graph, options, compare } = frozen.scene;
  await expectGraph(page, { graph, options: JSON.stringify(options), compare, step: 2, cost: 9.5 });
});

test('shares a moment of a graph as a link, a frame, files and a quiz, and presents it', async () => {
  const scene = { graph: ROMANIA, options: { revisit: 'never' }, step: 3 } as const;
  const page = await openSite(encodeLink(scene));
  await expectGraph(page, { step: 3 });
  const linked = async () => decodeLink(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await button(page, 'Share').click();
  expect(await linked()).toEqual(scene);
  expect(await page.locator('.qr').count()).toBe(1);
  await button(page, 'Embed').click();
  expect(await page.getByLabel('Code to paste').inputValue()).toContain('title="A* on a graph"');
  await expectGraph(page.frameLocator('.embed-preview'), { step: 3, cost: 418 }, 'star-maze');
  await button(page, 'Export').click();
  expect(await saved(page, /^SVG picture/)).toContain('Timisoara');
  expect(await saved(page, /^Step table, CSV/)).toContain('Pitesti');
  const offline = await site.open(site.serve('/graph.html', await saved(page, /^Offline page/)));
  await expectGraph(offline, { graph: ROMANIA, cost: 418 }, 'star-maze');
  await page.keyboard.press('Escape');

  await choose(page, 'teach', 'Present');
  await expectGraph(page, { step: 0 });
  await page.keyboard.press('PageDown');
  await expectGraph(page, { step: 1 });
  const [board, tree] = await Promise.all(
    ['.boards', '.tree'].map((part) => page.locator(`#maze ${part}`).boundingBox()),
  );
  expect([tree.y, tree.height, tree.x > board.x + board.width]).toEqual([board.y, board.height, true]);
  await page.keyboard.press('Escape');
  await choose(page, 'teach', /^Share as a quiz/);
  await page.getByText('This opens as a quiz').waitFor();
  expect(await linked()).toMatchObject({ graph: ROMANIA, step: 0, view: { quiz: true } });
});

test('on a phone, in Chinese, a lesson on graphs hands its graph to the page', async () => {
  const page = await site.open('/site/?lang=zh-Hans#lesson=consistent', { ...PHONE, colorScheme: 'dark' });
  await button(page, '关闭的节点不再打开').tap();
  await expectGraph(page, { cost: 9 }, '.figure star-maze');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, '拿这张图动手试试').tap();
  await expectGraph(page, { graph: INCONSISTENT, cost: 9 });
  await page.getByRole('link', { name: '关于图的教程' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
