import { expect, test } from 'vitest';
import { machineRunner } from '../../web/check/cli/runner.js';
import { LESSON_OF_CAUSE } from '../../web/check/program/explain/causes.js';
import { checkProgram, describeConvention, describeReport } from '../../web/check/program/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { BASICS } from '../../web/site/lessons/basics.js';
import { moveCost, truth } from '../solver/oracle.js';
import {
  BOUNDS,
  check,
  EIGHT_WAYS,
  estimating,
  javascript,
  NO_CORNERS,
  python,
  TRUE_LENGTHS,
} from './program-helpers.js';

const KEEPS_FIRST_ROUTE = [' or cost < g[near]', ''];
const GOAL_AS_NEIGHBOUR = ['if cell == goal:', 'if goal in g and goal != start:\n            cell = goal'];

test.each([
  ['longer', 'overestimate', python(...EIGHT_WAYS, ...TRUE_LENGTHS)],
  ['longer', 'overestimate', python(...EIGHT_WAYS, ...TRUE_LENGTHS, ...NO_CORNERS)],
  ['longer', 'squared', python(...estimating('(a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2'))],
  ['longer', 'no-reparent', python(...KEEPS_FIRST_ROUTE)],
  [
    'longer',
    'stop-on-sight',
    python(
      ...EIGHT_WAYS,
      ...TRUE_LENGTHS,
      ...estimating('0'),
      'near))',
      'near))\n                if (neighbour := near) == goal:\n                    heap = [(0, near)]\n                    break',
    ),
  ],
  ['longer', 'not-cheapest-first', javascript('.sort((a, b) => f(a) - f(b)).shift()', '.pop()')],
  [
    'throws',
    'tie',
    python(
      'goal), near))',
      'goal), near if r < 0 else Box(near)))',
      '(0, start)',
      '(0, Box(start))',
      'heappop(heap)[1]',
      'heappop(heap)[1].at',
      'return None',
      'return None\nclass Box:\n    def __init__(self, it): self.at = it',
    ),
    // Both the pop and the push compare nodes.
    { line: expect.toBeOneOf([14, 30]) },
  ],
  ['illegal', 'edge', python(BOUNDS, 'not (-1 <= r < len(grid) and 0 <= c < len(grid[0]))')],
  ['missed', 'edge', javascript('x < 0', 'x <= 0')],
  ['throws', 'edge', javascript('y >= grid.length', 'y > grid.length'), { line: 13 }],
  ['throws', 'non-square', python('len(grid[0])', 'len(grid)'), { line: 25 }],
  ['throws', 'no-path', python('return None', 'return parents[goal]'), { line: 31 }],
  ['missed', 'start-is-goal', python(...GOAL_AS_NEIGHBOUR)],
  [
    'hangs',
    'revisits',
    javascript(
      'closed.add',
      'closed.has',
      'open.sort((a, b) => f(a) - f(b)).shift()',
      'open.shift()',
      'if (grid[y][x] === 0)',
      'if (grid[y][x] === 0 && !open.some((each) => each.x === x && each.y === y))',
    ),
  ],
])('%s: %s (%#)', async (verdict, cause, given, thrown = {}) => {
  const report = await check(given, { mazes: cause === 'start-is-goal' ? 150 : 3000 });
  expect(report).toMatchObject({ verdict, cause });
  const { maze, path, shortest, conventions, at } = report;
  expect(maze.width * maze.height).toBeLessThanOrEqual(42);
  expect(report.thrown ?? {}).toMatchObject(thrown);

  const costOf = (cells) =>
    cells.slice(1).reduce((sum, cell, index) => sum + moveCost(maze, conventions, cells[index], cell), 0);
  const best = truth(maze, conventions).cost;
  if (best === Infinity) expect(shortest).toEqual([]);
  else expect([costOf(shortest), report.best]).toEqual([expect.closeTo(best), expect.closeTo(best)]);
  if (verdict === 'longer') expect(costOf(path)).toBeGreaterThan(best + 0.01);
  if (verdict === 'longer') expect(report.cost).toBeCloseTo(costOf(path));
  if (verdict === 'illegal')
    expect([costOf(path.slice(0, at)) < Infinity, costOf(path.slice(0, at + 1))]).toEqual([true, Infinity]);
  if (verdict === 'missed') expect(best).toBeLessThan(Infinity);

  for (const language of LANGUAGES) {
    const words = [
      describeReport(report, language),
      ...report.choices.map(({ name, value }) => describeConvention(name, value, language)),
    ];
    expect(JSON.stringify(words)).not.toMatch(/undefined"|\{\w+\}|NaN/);
  }
});

test('every cause has a lesson', () => {
  expect(Object.keys(BASICS)).toEqual(expect.arrayContaining(Object.values(LESSON_OF_CAUSE)));
});

test.each([python, javascript])(
  'the cells that it read hold its path, and a cell comes once',
  async (given) => {
    const { reads, path, maze } = await check(given(), { mazes: 60 });
    expect(reads).toEqual(expect.arrayContaining(path.slice(1)));
    expect(Math.abs(reads[0].x - maze.start.x) + Math.abs(reads[0].y - maze.start.y)).toBe(1);
    expect(new Set(reads.map(JSON.stringify as never)).size).toBe(reads.length);
  },
);

test.each([
  ['syntax', python('while heap:', 'while heap'), { line: 13 }],
  ['syntax', javascript('return node;', 'return node node;'), { line: 7 }],
  ['no-search', { source: 'print("hello")', language: 'python' }],
  [
    'needs-module',
    python('import math', 'from my_tools import distance', ...estimating('distance(a, b)')),
    { message: 'my_tools' },
  ],
  [
    'needs-module',
    python('import math', 'from settings import WALL', '== 1', '== WALL'),
    { message: 'settings' },
  ],
  ['needs-numpy', python('import math', 'import numpy.absent as np', ...estimating('np.abs(a, b)'))],
  ['throws', javascript('open.length', 'opne.length'), { line: 5 }],
  ['unreadable', javascript('return node;', 'return true;')],
  ['too-large', { source: ' '.repeat(200_001), language: 'python' }],
])('cannot be called: %s (%#)', async (reason, given, thrown = {}) => {
  const report = await check(given);
  expect(report).toMatchObject({ verdict: 'uncallable', reason });
  expect(report.thrown ?? {}).toMatchObject(thrown);
  expect(describeReport(report, 'zh-Hant').headline).toMatch(/\p{Script=Han}/u);
});

test('a search that takes an array needs NumPy, though it does not import it', async () => {
  // Python then finds no such module, wherever it is installed.
  const runner = (harness) => machineRunner('python')(`import sys; sys.modules["numpy"] = None\n${harness}`);
  expect(await check(python('len(grid[0])', 'grid.shape[1]'), { runner })).toMatchObject({
    reason: 'needs-numpy',
  });
});

test('an interpreter that dies on one maze is replaced, and that maze is the one shown', async () => {
  const report = await check(python('return None', '__import__("os")._exit(1)'), {
    runner: machineRunner('python'),
  });
  expect(report).toMatchObject({ verdict: 'hangs', shortest: [] });
});

test('progress only rises, and cancelling kills the interpreter', async () => {
  const [controller, shares, kills] = [new AbortController(), [], []];
  const runner = async (harness) => {
    const { ask, kill } = await machineRunner('javascript')(harness);
    return { ask, kill: () => kills.push(kill()) };
  };
  const onProgress = ({ share, tried }) => shares.push(share) && tried > 0 && controller.abort('enough');
  await expect(
    checkProgram({ ...javascript(), runner, onProgress, seconds: Infinity, signal: controller.signal }),
  ).rejects.toBe('enough');
  expect(kills).toHaveLength(1);
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0);
});

const STALE_PLACE = [
  ...['[(0, start)]', '[(0, 0, start)]', 'heappop(heap)[1]', 'heappop(heap)[2]'],
  'heapq.heappush(heap, (cost + estimate(near, goal), near))',
  `if all(near != waiting for _, _, waiting in heap):
                    heapq.heappush(heap, (cost + estimate(near, goal), len(g), near))`,
];

test.each([
  ['any', []],
  ['any', ['[(0, 1), (1, 0), (0, -1), (-1, 0)]', '[(1, 0), (-1, 0), (0, 1), (0, -1)]']],
  ['square', []],
])(
  'a better route that keeps its old place in the queue is caught, on %s sizes (%#)',
  async (sizes, moves) => {
    const report = await check(python(...STALE_PLACE, ...moves), { conventions: { sizes } });
    expect(report.verdict).toBe('longer');
  },
);

test.each([
  ['passes', 'print("The open list is empty")\n    return [goal]'],
  ['illegal', 'return [goal]'],
])(
  'the goal alone, where there is no path, is an answer only beside a message: %s',
  async (verdict, ending) => {
    expect(await check(python('return None', ending))).toMatchObject({ verdict });
  },
);

test('a character that cells are compared with is taken for a wall before any other', async () => {
  const others = "MODES = ['r', 'w', 'a', 'b', 't', 'u', 'v', 'k']\nMOVES =";
  const report = await check(python('MOVES =', others, '== 1', "== 'x'"));
  expect(report).toMatchObject({ verdict: 'passes', conventions: { wall: '"x"' } });
});
