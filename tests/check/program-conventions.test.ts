// Correct programs in many shapes: none may be accused.
import { expect, test } from 'vitest';
import {
  BOUNDS,
  check,
  EIGHT_WAYS,
  estimating,
  javascript,
  NO_CORNERS,
  program,
  python,
  TRUE_LENGTHS,
} from './program-helpers.js';

const SIGNATURE = 'def astar(grid, start, goal):';
const WALLED_DEMO = 'maze = [[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 0, 1], [1, 1, 1, 1]]\nMOVES =';
const ZERO = estimating('0');

test.each([
  [
    'the plain one, saved on Windows',
    python('\n', '\r\n', 'import heapq', '\uFEFFimport heapq'),
    {
      call: 'astar(grid, start, goal)',
      wall: '1',
      coordinates: 'row-col',
      diagonal: 'never',
      result: 'cells',
      sizes: 'any',
      border: 'open',
    },
  ],
  [
    'nameless parameters in another order',
    python(SIGNATURE, 'def astar(p, q, z):\n    start, goal, grid = p, q, z', '== 1', '== 0'),
    { call: 'astar(start, goal, grid)', wall: '0' },
  ],
  [
    '(x, y) and characters',
    python(
      'grid[r][c] == 1',
      'grid[c][r] == "@"',
      BOUNDS,
      'not (0 <= c < len(grid) and 0 <= r < len(grid[0]))',
    ),
    { wall: '"@"', coordinates: 'xy' },
  ],
  [
    'a demo that prints, plots, waits and fails',
    python(
      'return None',
      'return None\nimport matplotlib.pyplot as plt\nplt.show()\nwhile True: print(input())\nprint(astar(1, 2, 3))',
    ),
    {},
  ],
  [
    'true diagonals that cut no corners',
    python(...EIGHT_WAYS, ...TRUE_LENGTHS, ...NO_CORNERS, ...estimating('math.dist(a, b)')),
    { diagonal: 'no-corners', costModel: 'exact' },
  ],
  ['diagonals that cost 1', python(...EIGHT_WAYS, ...ZERO), { diagonal: 'always', costModel: 'moves' }],
  [
    'a path backwards, without its start, beside the visited cells',
    python('return path', 'return list(g), path[:0:-1]'),
    { result: 'cells' },
  ],
  ['a table of parents', python('return path', 'return parents, g'), { result: 'parents' }],
  [
    'moves',
    python(
      'return path',
      'return "".join({(0, 1): "R", (1, 0): "D", (0, -1): "L", (-1, 0): "U"}[b[0] - a[0], b[1] - a[1]] for a, b in zip(path, path[1:]))',
    ),
    { result: 'moves' },
  ],
  [
    'a count of cells',
    python('return path', 'return len(path)', 'return None', 'return -1'),
    { result: 'cost' },
  ],
  [
    'printing, of failure too',
    python(
      'return path',
      'return print("Path:", path)',
      'return None',
      'print(f"No path from {start} to {goal}")',
    ),
    { result: 'printed' },
  ],
  ['an exception for no path', python('return None', 'raise ValueError("No path")'), {}],
  [
    'a global grid and sizes',
    python(
      SIGNATURE,
      'grid = [[0, 0, 0], [0, 1, 0]]\nROWS, COLS = 2, 3\ndef astar(start, goal):',
      BOUNDS,
      'not (0 <= r < ROWS and 0 <= c < COLS)',
    ),
    { call: 'astar(start, goal)', sizes: 'any' },
  ],
  ['a size in the code', python(BOUNDS, 'not (0 <= r < 8 and 0 <= c < 8)'), { sizes: 'fixed' }],
  [
    'one side for both',
    python('goal):', 'goal, size):', BOUNDS, 'not (0 <= r < size and 0 <= c < size)'),
    { sizes: 'square' },
  ],
  ['a wall all around', python(BOUNDS, 'False', 'MOVES =', WALLED_DEMO), { border: 'walled' }],
  [
    'a set of walls',
    python(
      'grid, start, goal',
      'start, goal, obstacles, rows, cols',
      BOUNDS,
      'not (0 <= r < rows and 0 <= c < cols)',
      'grid[r][c] == 1',
      'near in obstacles',
    ),
    { call: 'astar(start, goal, walls, height, width)' },
  ],
  [
    'ends marked in the grid',
    python(
      SIGNATURE,
      'def astar(grid):\n    start, goal = ([(r, row.index(m)) for r, row in enumerate(grid) if m in row][0] for m in ("S", "G"))',
      '== 1',
      '== "#"',
    ),
    { call: 'astar(grid)', wall: '"#"' },
  ],
  [
    'prices, with a mark of its own for walls',
    python('== 1', '== 9', 'g[cell] + 1', 'g[cell] + grid[r][c]'),
    { wall: '9', floor: '1' },
  ],
  [
    'a greedy search that says so',
    python('def astar', 'def greedy', 'cost + estimate', 'estimate'),
    { promise: 'any-path' },
  ],
  ['endless prices', python('== 1', '== math.inf'), { wall: '"∞"' }],
  [
    'an object from another file that holds it all',
    javascript(
      'astar(grid, start, goal) {',
      'astar(level) { const [grid, start, goal] = [level.tiles, level.start, level.exit];',
    ),
    { call: 'astar(grid)' },
  ],
  [
    'a graph from another file',
    python(
      'grid, start',
      'graph, start',
      'dr, dc in MOVES',
      'near in graph.neighbors(cell)',
      'r, c = near = cell[0] + dr, cell[1] + dc',
      'pass',
      BOUNDS,
      'False',
      'grid[r][c] == 1',
      'False',
    ),
    { diagonal: 'never' },
  ],
  ['a search in no function', program('script.py'), { sizes: 'any' }],
  ['a pygame grid of objects', program('spots.py'), { result: 'drawn', sizes: 'square' }],
  ['nodes with parents', javascript(), { coordinates: 'xy', result: 'cells' }],
  [
    'a class',
    javascript(
      'function astar(grid, start, goal) {',
      'class Finder { constructor(map) { this.map = map; }\nfind(start, goal) { const grid = this.map;',
      'return null;',
      'return null; }',
    ),
    { call: 'Finder(grid).find(start, goal)' },
  ],
  ['an animated module with linked cells', program('planner.js'), { call: 'bfs(start, goal)' }],
])('passes %s', async (_, given, conventions) => {
  const report = await check(given);
  expect(report).toMatchObject({ verdict: 'passes', conventions });
  expect(report.tried).toBeGreaterThan(100);
});

test.each([
  ['border', 'walled', python(BOUNDS, 'False')],
  [
    'promise',
    'any-path',
    python(
      'astar',
      'run',
      'cost + estimate',
      'estimate',
      ' or cost < g[near]',
      '',
      'cost',
      'far',
      'g[',
      'seen[',
      'heap, g,',
      'heap, seen,',
      'in g:',
      'in seen:',
    ),
  ],
  ['wall', 'W?', python('== 1', '== chr(87) + chr(63)')],
  [
    'costModel',
    'double',
    python(...EIGHT_WAYS, ...NO_CORNERS, 'g[cell] + 1', 'g[cell] + abs(dr) + abs(dc) - 1e-9 * abs(dr * dc)'),
  ],
  [
    'promise',
    'any-path',
    javascript('astar', 'walk', '.sort((a, b) => f(a) - f(b)).shift()', '.pop()', 'Math.abs', 'Number'),
  ],
])('asks about %s, and passes once told', async (name, value, given) => {
  expect(await check(given, { mazes: 600 })).toMatchObject({ verdict: 'unclear', question: { name } });
  expect(await check(given, { conventions: { [name]: value } })).toMatchObject({ verdict: 'passes' });
});

test('a search that is only slow is not taken for an endless one', async () => {
  const slow = javascript(
    'const closed',
    'for (let turn = 0; turn < 400_000; turn++) if (grid.length !== 6 || grid[0].length !== 7) break;\nconst closed',
  );
  expect(await check(slow)).toMatchObject({ verdict: 'passes' });
});

test('a correct search beside a faulty A* does not pass in its place, but can be chosen', async () => {
  const source =
    javascript('astar', 'bfs').source + javascript('return node;', 'return node.no.path;').source;
  expect(await check({ source, language: 'javascript' })).toMatchObject({
    verdict: 'uncallable',
    reason: 'throws',
  });
  expect(await check({ source, language: 'javascript' }, { conventions: { call: 'bfs' } })).toMatchObject({
    verdict: 'passes',
  });
});
