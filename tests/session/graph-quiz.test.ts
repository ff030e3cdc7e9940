import { beforeAll, expect, test } from 'vitest';
import { loadAllFeatures } from '../../web/features/features.js';
import { init, Pathfinder, parseMaze } from '../../web/index.js';
import CASES from '../fixtures/graphs.json';
import { at, figureOf, figureOfGraph } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

const [ROMANIA, INCONSISTENT] = CASES.map(({ text }) => text);
const DIAMOND = 'start: S\ngoal: G\nS -> B 1\nS -> A 1\nA -> C 1\nB -> C 5\nB -> D 3\nC -> G 9';
const SETTINGS = ['astar', 'dijkstra', 'greedy', 'bfs', 'dfs', 'ids', 'idastar'].flatMap((algorithm) =>
  ['never', 'reopen', 'tree'].map((revisit) => ({ algorithm, revisit })),
);

const scoreOf = ({ features }) => features.all.find((each) => each.score).score;

/** What is said of the last answer. */
function answer(text, options, ...names) {
  const quiz = figureOfGraph(text, { options }, { quiz: true });
  for (const name of names) quiz.tapNode(name);
  return quiz.story();
}

function takenIn(space, options) {
  const search = new Pathfinder(space).search(options);
  search.seek(Infinity);
  return search.taken();
}

test.each(SETTINGS)('the order that %o takes gets every point, on a graph and in a maze', (options) => {
  const onGraph = figureOfGraph(ROMANIA, { options }, { quiz: true });
  const names = takenIn(onGraph.session.scene.graph, options);
  for (const name of names) onGraph.tapNode(name);
  expect(scoreOf(onGraph)).toEqual({ right: names.length, asked: names.length, steps: names.length });

  const inMaze = figureOf('S..\n.#.\n..E', { options }, { quiz: true });
  const cells = takenIn(parseMaze('S..\n.#.\n..E'), options);
  for (const cell of cells) inMaze.tap(cell);
  expect(scoreOf(inMaze)).toEqual({ right: cells.length, asked: cells.length, steps: cells.length });
});

test('asks for a node, says why a wrong one is wrong, and marks it', () => {
  const quiz = figureOfGraph(ROMANIA, {}, { quiz: true });
  expect(quiz.story()).toBe('Tap the node that is taken next.');
  quiz.tapNode('Arad');
  quiz.tapNode('Zerind');
  expect(quiz.story()).toMatch(/^No: Zerind has f = 449, and another open node has only 393\..* 1 of 2\.$/);
  const node = quiz.session.graphDrawing.state.nodeNamed('Zerind');
  expect(quiz.features.all.at(-1).graphFrame(0)).toEqual({ marks: [{ node, kind: 'wrong' }] });
});

test('a tie is right, and the rule that breaks it is named', () => {
  expect(answer(DIAMOND, {}, 'S', 'B')).toMatch(/^Right: B ties with A, .* in alphabetical order\./);
  expect(answer(DIAMOND, { tieBreak: 'first' }, 'S', 'A')).toMatch(
    /^Right: A ties with B, .* earliest added/,
  );
  expect(answer(DIAMOND, { algorithm: 'dfs' }, 'S', 'A')).toMatch(
    /^Right: .* tries B, whose edge is written first/,
  );
  expect(answer(DIAMOND, { algorithm: 'dfs' }, 'S', 'B', 'A')).toMatch(/^No: A is not on top of the stack/);
});

test('says that a closed node stays closed only where it does', () => {
  expect(answer(INCONSISTENT, {}, 'S', 'B', 'B')).toMatch(/^No: B is closed, and only a cheaper way/);
  expect(answer(INCONSISTENT, {}, 'S', 'B', 'A', 'B')).toMatch(/^Right\. Take B/);
  expect(answer(INCONSISTENT, { revisit: 'never' }, 'S', 'B', 'A', 'B')).toMatch(/takes no node twice/);
  expect(answer(INCONSISTENT, { revisit: 'tree' }, 'S', 'B', 'B')).toMatch(/no other path to it is open/);
});

test('in a tree search a node is judged by the best of its open paths, not the latest', () => {
  const tree = { revisit: 'tree' };
  const twoWays = 'start: S\ngoal: G\nS -> A 1\nS -> Z 3\nS -> Y 3\nA -> Z 7\nZ -> G 1';
  expect(answer(twoWays, tree, 'S', 'A', 'Z')).toMatch(/^Right: Z ties with Y/);
  expect(answer(twoWays.replace('Y 3', 'Y 2'), tree, 'S', 'A', 'Z')).toMatch(/^No: Z has f = 3,/);
});

test('in a tree search an older path is not mistaken for one that was just added', () => {
  const text = 'start: S\ngoal: G\nS -> A 1\nS -> X 1\nA -> X 1\nA -> Y 1\nY -> G 1';
  expect(answer(text, { algorithm: 'dfs', revisit: 'tree' }, 'S', 'A', 'X', 'X')).toMatch(
    /^No: X is not on top/,
  );
  const queue = { algorithm: 'bfs', revisit: 'tree' };
  expect(answer(text, queue, 'S', 'X')).toMatch(/^Right: X is as few edges away as A/);
  expect(answer(text, queue, 'S', 'A', 'Y')).toMatch(/^No: another path has waited longer/);
});

test('between two rounds of deepening only the start is right', () => {
  const ids = { algorithm: 'ids' };
  expect(answer(ROMANIA, ids, 'Arad', 'Zerind')).toMatch(
    /^No: the open list is empty .* another round begins/,
  );
  expect(answer(ROMANIA, ids, 'Arad', 'Arad', 'Zerind', 'Oradea')).toMatch(/nothing past its bound of 1\./);
  const inMaze = figureOf('S.E', { options: ids }, { quiz: true });
  inMaze.tap(at(0, 0));
  inMaze.tap(at(1, 0));
  expect([inMaze.session.player.step, scoreOf(inMaze).right]).toEqual([1, 1]);
});
