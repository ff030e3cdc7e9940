import { expect, test } from 'vitest';
import { parseGraph } from '../../web/formats/graph/read.js';
import { encodeLink } from '../../web/formats/link/index.js';
import CASES from '../fixtures/graphs.json';
import { ALL_PANELS, CUP, SCRIPT, useFigures } from './figure.js';
import { axeViolations } from './harness.js';

const { show, openPage, serve } = useFigures();
const [ROMANIA, INCONSISTENT] = CASES.map(({ text }) => text);
const graph = parseGraph(INCONSISTENT);

test('a graph as its text gets the player, the lists, the narration and the result', async () => {
  const figure = await show(`${ALL_PANELS} step="1" compare="greedy"`, ROMANIA);
  const heard = await figure.listen();
  await figure.press('Next step');
  expect(await figure.story()).toMatch(/^Take Sibiu: its f = 140 \+ 253 = 393 is the lowest/);
  expect(await figure.text('.list')).toMatch(
    /5 nodes node g h f Rimnicu next 220 193 413 Fagaras 239 176 415/,
  );
  expect(await figure.text('.result')).toContain('Arad → Sibiu → Rimnicu → Pitesti → Bucharest');
  expect(await figure.text('.compare')).toMatch(/\(\+32\) 450/);
  await expect.poll(() => figure.element.getByRole('status').textContent()).toMatch(/^Take Sibiu/);
  await figure.run((element) => element.setAttribute('step', 'end'));
  expect(await heard()).toEqual(['step2', 'step6', 'finish']);
  expect(await figure.run(({ maze, graph, result }) => [maze, graph.start, result.path.at(-1)])).toEqual([
    undefined,
    'Arad',
    'Bucharest',
  ]);
  await figure.press('More options');
  expect(await figure.text('.menu')).not.toMatch(/Mud|Rulers|flow|row|cell/i);
  expect(await axeViolations(figure.page)).toEqual([]);
});

test("every source and property gives a graph, and keeps a maze's default that is asked for", async () => {
  const options = { revisit: 'never' };
  const link = encodeLink({ graph, options });
  const figure = await openPage(`${SCRIPT}
    <star-maze revisit="never">${INCONSISTENT}</star-maze>
    <star-maze revisit="never" src="${serve('/graph.txt', INCONSISTENT)}"></star-maze>
    <star-maze link="${link}"></star-maze>`);
  const costs = await figure.page.evaluate(
    async ([graph, options, link]) => {
      const made = [
        { options, graph },
        { graph, options },
        { maze: graph, options },
        { scene: { graph, options } },
        { link },
      ];
      for (const properties of made)
        document.body.append(Object.assign(document.createElement('star-maze'), properties));
      const all = [...document.querySelectorAll('star-maze')];
      await Promise.all(all.map((element) => element.ready));
      return all.map((element) => [element.result.cost, element.link === link]);
    },
    [graph, options, link],
  );
  expect(costs).toEqual(Array(8).fill([9, true]));
});

test('start and goal are names, and an unknown one is named', async () => {
  const figure = await show('start="Oradea" goal="Craiova, Fagaras" algorithm="dijkstra"', ROMANIA);
  expect((await figure.read('result')).path).toEqual(['Oradea', 'Sibiu', 'Fagaras']);
  await figure.set('goal', 'Paris');
  expect(await figure.text('[role=alert]')).toMatch(/no node "Paris"/);
  await figure.set('speed', '2');
  expect(await figure.cost()).toBeUndefined();
  await figure.run((element) => {
    for (const name of ['start', 'goal']) element.removeAttribute(name);
  });
  expect([await figure.cost(), await figure.text('[role=alert]')]).toEqual([418, '']);
});

test('goes from a maze to a graph and back, with Undo', async () => {
  const figure = await show('editable', CUP);
  const costs = await figure.run((element, graph) => {
    const steps = [
      () => Object.assign(element, { graph }),
      () => element.setAttribute('revisit', 'never'),
      () => Object.assign(element, { graph: { ...graph, goals: ['B'] } }),
      () => element.undo(),
      () => element.undo(),
      () => element.redo(),
    ];
    return steps.map((step) => {
      step();
      return element.result.cost;
    });
  }, graph);
  expect(costs).toEqual([8, 9, 4, 9, 10, 9]);
});

test('asks which way edges run, and refuses what needs cells', async () => {
  const figure = await show('start="C" goal="A"', 'h: A 0\nA B 1\nB C 2');
  expect(await figure.text('[role=alert]')).toMatch(/both ways.*edges="one-way"/);
  await figure.set('edges', 'both-ways');
  expect(await figure.cost()).toBe(3);
  await figure.set('diagonal', 'always');
  expect(await figure.text('[role=alert]')).toMatch(/diagonal cannot be always on a graph/);
  await figure.set('walker', '');
  expect(await figure.text('[role=alert]')).toBe('walker needs a maze, and this is a graph.');
});

test('names stay text in every panel', async () => {
  const [start, name] = ['</b><img src=x>', '<b>北京</b>'];
  const nodes = [{ name: start }, { name, h: 9 }, { name: 'G' }];
  const edges = [
    { from: start, to: name, cost: 1 },
    { from: name, to: 'G', cost: 1 },
    { from: start, to: 'G', cost: 5 },
  ];
  const figure = await show(`${ALL_PANELS} lang="zh-Hant" step="1"`);
  await figure.run((element, graph) => void Object.assign(element, { graph, step: 1 }), {
    nodes,
    edges,
    start,
    goals: ['G'],
  });
  expect(await figure.story()).toContain(`取出 ${start}：`);
  expect(await figure.text('.list')).toContain(name);
  expect(await figure.text('.result')).toContain(`在最短路徑上的 ${name}，`);
  expect(await figure.element.locator('img').count()).toBe(0);
});

test('a tree search lists each path with its parent', async () => {
  const figure = await show(`${ALL_PANELS} revisit="tree" step="3"`, INCONSISTENT);
  expect(await figure.text('.list')).toMatch(/Taken 2 paths .* B from A next 3 0 3 G from B 9 0 9/);
});

test('a search with no end leaves the script running, and stops at its limit', async () => {
  const figure = await show('', `S......\n${'.......\n'.repeat(4)}......#\n.....#E`);
  const early = await figure.run((element) => {
    element.options = { algorithm: 'ids', revisit: 'tree' };
    return element.result;
  });
  expect(early).toBeUndefined();
  expect(await figure.read('result')).toMatchObject({ status: 'limit', expanded: 1_000_000 });
  expect(await figure.story()).toMatch(/^Stopped after 1,000,000 steps/);
});

test('rings nodes by name, and a bad graph or name throws and changes nothing', async () => {
  const figure = await show('', INCONSISTENT);
  const plain = await figure.picture();
  const codes = await figure.run((element, graph) => {
    const tries = [
      () => element.highlight(['Z']),
      () => Object.assign(element, { graph: { ...graph, start: 'Z' } }),
      () => Object.assign(element, { graph: 'S -> G 1' }),
    ];
    return tries.map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return error.code;
      }
    });
  }, graph);
  expect(codes).toEqual(['unknown-node', 'unknown-node', 'bad-graph']);
  expect([await figure.cost(), await figure.picture()]).toEqual([8, plain]);
  await figure.run((element) => element.highlight(['A']));
  await expect.poll(figure.picture).not.toBe(plain);
});

test('the quiz takes its answers from the board, and tells the page the score', async () => {
  const figure = await show('quiz', 'start: S\ngoal: G\nS -> G 1');
  await figure.run((element) =>
    element.addEventListener('score', ({ detail }) => Object.assign(window, { detail })),
  );
  await figure.element.locator('canvas').focus();
  for (const key of ['g', 'Enter', 's', 'Enter', 'g', 'Enter']) await figure.page.keyboard.press(key);
  await expect
    .poll(() => figure.page.evaluate(() => window.detail))
    .toEqual({ right: 2, asked: 3, steps: 2 });
});
