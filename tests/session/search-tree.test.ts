import { beforeAll, expect, test } from 'vitest';
import { nameWidth } from '../../web/board/graph/layout/sizes.js';
import { lookOfNode } from '../../web/features/tree/draw.js';
import { layOutTree, TREE_SIZES } from '../../web/features/tree/layout.js';
import { MOST_TREE_NODES, SearchTree } from '../../web/features/tree/search-tree.js';
import { generateMaze, init, parseMaze } from '../../web/index.js';
import { isBasic } from '../../web/model/algorithms.js';
import { ALGORITHMS, REVISITS } from '../../web/model/options/schema.js';
import { seededRandom } from '../../web/model/random.js';
import { drawingOf } from '../../web/session/any-drawing.js';
import { randomGraph } from '../graph/oracle.js';

beforeAll(init);

const graphOf = (estimates, edges, start, goal, bothWays = true) => ({
  nodes: Object.entries(estimates).map(([name, h]) => ({ name, h })),
  edges: edges
    .split(', ')
    .map((edge) => edge.split(' '))
    .map(([from, to, cost]) => ({ from, to, cost: Number(cost), bothWays })),
  start,
  goals: [goal],
});

// The towns that A* meets on its way, in Russell and Norvig's figure.
const ROMANIA = graphOf(
  {
    Arad: 366,
    Bucharest: 0,
    Craiova: 160,
    Fagaras: 176,
    Oradea: 380,
    Pitesti: 100,
    Rimnicu: 193,
    Sibiu: 253,
    Timisoara: 329,
    Zerind: 374,
  },
  'Arad Sibiu 140, Arad Timisoara 118, Arad Zerind 75, Sibiu Fagaras 99, Sibiu Oradea 151, Sibiu Rimnicu 80, Fagaras Bucharest 211, Rimnicu Craiova 146, Rimnicu Pitesti 97, Pitesti Bucharest 101, Pitesti Craiova 138',
  'Arad',
  'Bucharest',
);
const INCONSISTENT = graphOf({ S: 7, A: 7, B: 0, G: 0 }, 'S A 1, S B 4, A B 2, B G 5', 'S', 'G', false);

function grown(space, options = {}, step = Infinity) {
  const drawing = drawingOf('nodes' in space ? { graph: space } : { maze: space });
  const tree = new SearchTree(drawing.search(options), drawing.kind);
  tree.growTo(step);
  return tree;
}

const layOut = (tree, moment = { step: tree.steps }) =>
  layOutTree(tree, moment, { language: 'en', coordinates: 'xy' }, 600);

const written = (tree, moment = { step: tree.steps }) =>
  [...layOut(tree, moment).places].map(
    ([node, { name, score }]) => `${name} ${score} ${lookOfNode(node, moment)}`,
  );

test("Romania's tree has the textbook's nodes and sums", () => {
  expect(written(grown(ROMANIA))).toEqual([
    'Arad 366=0+366 taken',
    'Sibiu 393=140+253 taken',
    'Timisoara 447=118+329 open',
    'Zerind 449=75+374 open',
    'Arad 646=280+366 dropped',
    'Fagaras 415=239+176 taken',
    'Oradea 671=291+380 open',
    'Rimnicu 413=220+193 taken',
    'Sibiu 591=338+253 dropped',
    'Bucharest 450=450+0 superseded',
    'Sibiu 553=300+253 dropped',
    'Craiova 526=366+160 open',
    'Pitesti 417=317+100 taken',
    'Rimnicu 607=414+193 dropped',
    'Bucharest 418=418+0 taken',
    'Craiova 615=455+160 dropped',
  ]);
});

test('a node carries the score that its search goes by', () => {
  const second = (options) => written(grown(ROMANIA, options, 1))[1];
  expect(second({ algorithm: 'greedy' })).toBe('Sibiu h=253 open');
  expect(second({ algorithm: 'dijkstra' })).toBe('Sibiu g=140 open');
  expect(second({ weight: 2 })).toBe('Sibiu 646=140+2×253 open');
});

test('a reopened node is struck from the neighbour that reopens it, and keeps its children', () => {
  const tree = grown(INCONSISTENT);
  expect(written(tree, { step: 3, tried: 0 })).toEqual([
    'S 7=0+7 taken',
    'A 8=1+7 taken',
    'B 4=4+0 taken',
    'G 9=9+0 open',
  ]);
  expect(written(tree, { step: 3, tried: 1 }).slice(2)).toEqual([
    'B 4=4+0 superseded',
    'B 3=3+0 open',
    'G 9=9+0 open',
  ]);
});

test('each round of deepening has a tree, under its bound', () => {
  const captions = (algorithm) => layOut(grown(ROMANIA, { algorithm })).captions.map(({ text }) => text);
  expect(captions('idastar')).toEqual(
    [366, 393, 413, 415, 417, 418].map((f, at) => `Round ${at + 1}: f ≤ ${f}`),
  );
  expect(captions('ids')).toEqual([0, 1, 2, 3].map((depth) => `Round ${depth + 1}: depth ≤ ${depth}`));
});

test('on any graph it follows the search, never overlaps, and shows nothing of what is to come', () => {
  const roll = seededRandom();
  const algorithms = ALGORITHMS.filter(isBasic);
  for (let round = 0; round < 210; round++) {
    const graph = randomGraph(roll);
    const options = { algorithm: algorithms[round % algorithms.length], revisit: REVISITS[roll(3)] };
    const tree = grown(graph, options);
    expect(tree.taken.map(({ node }) => node)).toEqual(tree.trace.history().slice(0, tree.steps));
    const step = roll(tree.steps + 1);
    const { places } = layOut(tree, { step });
    expect([...places.values()]).toEqual([...layOut(grown(graph, options, step)).places.values()]);
    for (const { parent, node, g } of places.keys())
      if (parent) expect(tree.trace.moves(parent.node)).toContainEqual({ to: node, cost: g - parent.g });

    tree.trace.seek(step);
    const open = [...places.keys()].filter((node) => lookOfNode(node, { step }) === 'open');
    const listed = (nodes) => nodes.map(({ node, g }) => `${node} ${g}`).sort();
    expect(listed(open)).toEqual(listed(tree.trace.open()));

    const boxes = [...places.values()].map(({ x, y, width, score }) => ({
      x,
      y,
      half: Math.max(width, nameWidth(score, TREE_SIZES.score)) / 2,
    }));
    const overlaps = (a, b) => a !== b && Math.abs(a.y - b.y) < 40 && Math.abs(a.x - b.x) < a.half + b.half;
    expect(boxes.filter((a) => boxes.some((b) => overlaps(a, b)))).toEqual([]);
  }
});

test.each(ALGORITHMS)('%s on a maze has every step in its tree', (algorithm) => {
  const tree = grown(parseMaze('S..#.\n.#...\n...#E'), { algorithm });
  expect(tree.steps).toBe(tree.trace.result.expanded);
  expect(tree.taken.every((node) => layOut(tree).places.has(node))).toBe(true);
  if (tree.rounds[0].bound === Infinity) expect(tree.rounds).toHaveLength(1);
});

test('a search with no step, or one that begins again for the nearest cell, has a tree too', () => {
  const maze = parseMaze('S.#E');
  expect(layOut(grown({ ...maze, start: { x: 2, y: 0 } })).places.size).toBe(0);
  const tree = grown(maze, { algorithm: 'jps', nearest: true });
  expect(tree.steps).toBe(tree.trace.result.expanded);
});

test('it stops at its limit', () => {
  const tree = grown(generateMaze({ kind: 'random', width: 60, height: 60, seed: 1, density: 0.1 }), {
    algorithm: 'bfs',
  });
  expect(tree.full).toBe(true);
  expect(layOut(tree).places.size).toBeLessThanOrEqual(MOST_TREE_NODES);
  expect(layOut(tree).places.size).toBeGreaterThan(MOST_TREE_NODES - 4);
});
