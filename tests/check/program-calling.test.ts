// How a program is called: as its demo shows, with its other files, or as it declares.
import { describe, expect, test } from 'vitest';
import { describeReport } from '../../web/check/program/index.js';
import { BOUNDS, check, estimating, javascript, program, python } from './program-helpers.js';

const plus = (given, text) => ({ ...given, source: `${given.source}\n${text}\n` });
const words = (report, language = 'en') => Object.values(describeReport(report, language)).flat().join('\n');
const SIGNATURE = 'def astar(grid, start, goal):';
const DEMO = '[[0, 0, 0], [1, 1, 0], [0, 0, 0]], (0, 0), (2, 0)';
const WEIGHTED = python('goal):', 'goal, k=1):', 'cost + estimate', 'cost + k * estimate');
/** Nothing but its demo says what it takes. */
const IN_A_WORLD = python(
  SIGNATURE,
  `class Welt:
    def __init__(self, text):
        zeilen = text.split()
        self.feld = [[int(zeichen == "X") for zeichen in zeile] for zeile in zeilen]
        self.von, self.nach = ([(z, zeile.index(k)) for z, zeile in enumerate(zeilen) if k in zeile][0] for k in "AZ")
def astar(welt):
    grid, start, goal = welt.feld, welt.von, welt.nach`,
);

describe('a demo', () => {
  test.each([
    [
      'makes its own objects from a text',
      plus(IN_A_WORLD, 'astar(Welt("""\nA--X\n-X--\n---Z\n"""))'),
      { wall: '"X"' },
    ],
    [
      'has its maze inside the search',
      plus(python(SIGNATURE, `def astar():\n    grid, start, goal = ${DEMO}`), 'print(astar())'),
      { call: 'astar()', sizes: 'any' },
    ],
    [
      'fills in a blank grid, which a small maze would break',
      plus(
        python(),
        'def main():\n    m = [[0] * 9 for _ in range(9)]\n    m[7][7] = 1\n    astar(m, (0, 0), (8, 8))\nmain()',
      ),
      { sizes: 'any' },
    ],
    [
      'first runs another search, which fails where there is no path',
      plus(
        python(),
        `def bfs(grid, start, goal):\n    return astar(grid, start, goal)[1:]\nbfs(${DEMO})\nastar(${DEMO})`,
      ),
      { call: 'astar(grid, start, goal)' },
    ],
    [
      'passes an argument that no name explains',
      plus(
        javascript('goal) {', 'goal, kit) {', 'grid[y][x] === 0', 'kit.ok(grid[y][x])'),
        'astar([[4, 4, 4], [7, 7, 4]], { x: 0, y: 0 }, { x: 2, y: 1 }, { ok: (mark) => mark % 2 === 0 });',
      ),
      { call: 'astar(grid, start, goal, kit)', wall: '7' },
    ],
  ])('passes where it %s', async (_, given, conventions) => {
    expect(await check(given)).toMatchObject({ verdict: 'passes', conventions });
  });

  test('outranks a default: the search is tested as it is really called', async () => {
    expect(await check(WEIGHTED)).toMatchObject({ verdict: 'passes' });
    const report = await check(plus(WEIGHTED, `astar(${DEMO}, 9)`));
    expect(report.conventions.call).toBe('astar(grid, start, goal, 9)');
    expect(report.verdict).not.toBe('passes');
  });

  test('does not let a nameless search pass for an A* that cannot be called', async () => {
    const broken = 'def a_star(world):\n    while world.pending:\n        world.tick()';
    const given = plus(python('def astar', 'def solve'), `${broken}\nprint(solve(${DEMO}))`);
    expect(await check(given)).toMatchObject({ verdict: 'uncallable' });
  });

  test('that never hands on its maze gets no pass', async () => {
    const given = python('    heap, g,', '    grid = [[0] * len(row) for row in grid]\n    heap, g,');
    expect((await check(plus(given, `astar(${DEMO})`))).verdict).not.toBe('passes');
  });
});

describe('a path that is only drawn', () => {
  const inWindow = (...edits) =>
    python(
      'import math',
      'from tkinter import *\nclass App(Frame):\n    def __init__(self):\n        super().__init__(Tk(), bg=RAISED)\n        self.pack()',
      'return path',
      'return App().create_line(path)',
      ...edits,
    );
  test('is taken from its variable', async () => {
    expect(await check(inWindow())).toMatchObject({ verdict: 'passes' });
    expect(await check(inWindow('cost + estimate', 'estimate'))).toMatchObject({ verdict: 'longer' });
  });

  test('is not taken from a variable that only follows the search', async () => {
    const given = inWindow(
      'path = []',
      'return\n            found = []',
      'heapq.heappush',
      'path = [near]\n                while parents[path[0]]: path.insert(0, parents[path[0]])\n                heapq.heappush',
    );
    expect(await check(given)).toMatchObject({ verdict: 'uncallable' });
  });
});

test('a printed path is told from the printed cells that were visited', async () => {
  const given = python(
    '    while heap:',
    '    print("Visited:")\n    while heap:',
    '        if cell == goal:',
    '        print(cell)\n        if cell == goal:',
    'return path',
    'return print("Found:", *path, sep="\\n")',
  );
  expect(await check(given)).toMatchObject({ verdict: 'passes', conventions: { result: 'printed' } });
});

test('a printed drawing may have rows of nothing but spaces', async () => {
  const drawing = '"".join("*" if (r, c) in found else " #"[mark] for c, mark in enumerate(row))';
  const given = python(
    'path',
    'found',
    'return found',
    `return print(*(${drawing} for r, row in enumerate(grid)), sep="\\n")`,
  );
  expect(await check(given)).toMatchObject({ verdict: 'passes', conventions: { result: 'printed' } });
});

describe('other files', () => {
  const DISTANCE = 'def distance(a, b):\n    return abs(a[0] - b[0]) + abs(a[1] - b[1])\n';
  const importing = (line, call) => python('import math', line, ...estimating(call));
  test.each([
    ['import tools', 'tools.distance(a, b)', { 'tools.py': DISTANCE }],
    ['from tools import *', 'distance(a, b)', { 'tools.py': `\uFEFF${DISTANCE.replaceAll('\n', '\r\n')}` }],
    ['import pkg.grid', 'pkg.grid.distance(a, b)', { 'pkg/grid.py': DISTANCE }],
    ['from pkg import grid as g2', 'g2.distance(a, b)', { 'pkg/grid.py': DISTANCE }],
    [
      'from pkg import distance',
      'distance(a, b)',
      { 'pkg/__init__.py': 'from .grid import *', 'pkg/grid.py': DISTANCE },
    ],
    ['from game.tools import distance', 'distance(a, b)', { 'tools.py': DISTANCE }],
  ])('are found by “%s”', async (line, call, files) => {
    expect(await check(importing(line, call), { files })).toMatchObject({ verdict: 'passes' });
  });

  test.each([
    ["const { isFree } = require('./lib/grid');", 'module.exports = { isFree: (mark) => mark === 0 };'],
    ["import isFree from './lib/grid.js';", 'export default function (mark) { return mark === 0; }'],
    ["import { free as isFree } from './lib/grid.js';", "export { free } from '../marks.js';"],
  ])('are found by “%s”', async (line, text) => {
    const given = javascript(
      'function astar',
      `${line}\nfunction astar`,
      'grid[y][x] === 0',
      'isFree(grid[y][x])',
    );
    const files = { 'lib/grid.js': text, 'marks.js': 'export const free = (mark) => mark === 0;' };
    expect(await check(given, { files })).toMatchObject({ verdict: 'passes' });
  });

  test('start afresh for each maze', async () => {
    const given = python(
      'import math',
      'from state import g',
      'heap, g, parents = [(0, start)], {start: 0},',
      'heap, g[start], parents = [(0, start)], 0,',
    );
    expect(await check(given, { files: { 'state.py': 'g = {}' } })).toMatchObject({ verdict: 'passes' });
  });

  test('may hold the search, and an error there names its file', async () => {
    const main = { source: `import finder\nprint(finder.astar(${DEMO}))`, language: 'python' };
    expect(await check(main, { files: { 'finder.py': python().source } })).toMatchObject({
      verdict: 'passes',
    });
    const files = { 'finder.py': python('return None', 'return parents[goal]').source };
    const { verdict, thrown } = await check(main, { files });
    expect([verdict, thrown.message]).toEqual(['throws', expect.stringMatching(/^finder\.py:31: KeyError/)]);
    expect(await check(main, { files: { 'finder.py': '\ndef (' } })).toMatchObject({
      reason: 'syntax',
      thrown: { message: expect.stringContaining('finder.py:2') },
    });
  });
});

describe('an adapter', () => {
  const declaring = (body, given = python('== 1', '== 0')) =>
    plus(given, `def starmaze_search(grid, start, goal):\n    ${body}`);
  const STRANGE = python('goal):', 'end, rules):\n    goal = end', 'grid[r][c] == 1', 'rules[grid[r][c]]()');

  test('is called as the contract says', async () => {
    const conventions = { wall: '0', floor: '1', coordinates: 'row-col', sizes: 'any', border: 'open' };
    const asserting = 'assert grid[start[0]][start[1]] == 1\n    return astar(grid, start, goal)';
    expect(await check(declaring(asserting))).toMatchObject({ verdict: 'passes', conventions });
    const inJavaScript = `const starmazeSearch = (grid, [y, x], goal) => {
      const path = [];
      const own = grid.map((row) => row.map((price) => +!price));
      for (let at = astar(own, { x, y }, { x: goal[1], y: goal[0] }); at; at = at.parent) path.unshift([at.y, at.x]);
      return path;
    };`;
    expect(await check(plus(javascript(), inJavaScript))).toMatchObject({ verdict: 'passes', conventions });
  });

  test.each([
    ['missed', 'return None'],
    ['missed', 'return astar(grid, start, goal)', python()],
    ['throws', 'return grid[99]'],
    ['illegal', 'return astar([[1] * len(row) for row in grid], start, goal)'],
  ])('is never second-guessed: %s (%#)', async (verdict, body, given?) => {
    expect(await check(declaring(body, given))).toMatchObject({ verdict });
  });

  test('that returns no cells is shown its answer, and gets no second adapter', async () => {
    const report = await check(declaring('return "found"'));
    expect(report).toMatchObject({
      reason: 'unreadable',
      shown: { rows: ['S..', '##.', '##E'], answer: '"found"' },
    });
    expect(report.adapter).toBeUndefined();
  });

  test('is offered with the program’s own names, accuses nobody as it comes, and works once finished', async () => {
    const { verdict, adapter } = await check(STRANGE);
    expect(verdict).toMatch(/uncallable|unclear/);
    expect(adapter).toMatch(/astar\(grid=own_grid, start=start, end=goal, rules=\.\.\.\)/);
    expect(await check(plus(STRANGE, adapter))).toMatchObject({ verdict: 'uncallable', reason: 'throws' });
    const finished = adapter.replace('...', '[lambda: False, lambda: True]');
    expect(await check(plus(STRANGE, finished))).toMatchObject({ verdict: 'passes' });
  });

  test.each([
    ['a class', program('kinds/longer-class-eight-ways.py'), 'longer'],
    ['globals', python(SIGNATURE, 'grid = [[0, 0, 0], [0, 1, 0]]\ndef astar(start, goal):'), 'passes'],
    [
      'JavaScript',
      program(
        'kinds/illegal-wraps-rows.js',
        '=== 0',
        '=== 0 && cells[next] !== 1',
        'y * width + x',
        'x * width + y',
        'next % width, Math.floor(next / width)',
        'Math.floor(next / width), next % width',
      ),
      'illegal',
    ],
  ])('for %s is offered on “none of these”, and runs', async (_, given, verdict) => {
    const { adapter } = await check(given, { conventions: { wall: 'none' }, locale: 'zh-Hans' });
    expect(adapter.split('\n').length).toBeLessThanOrEqual(10);
    expect(adapter).toMatch(/\p{Script=Han}/u);
    expect(await check(plus(given, adapter))).toMatchObject({ verdict });
  });

  test.each([
    ['a question', python(BOUNDS, 'False')],
    ['no search', { source: 'print(1)', language: 'python' }],
  ])('comes with %s', async (_, given) => {
    expect((await check(given)).adapter).toMatch(/^def starmaze_search\(grid, start, goal\):/);
  });
});

describe('the simplest maze', () => {
  test.each([
    ['missed', python('cost = g[cell] + 1', 'cost = g[cell] + 1\n            if cost > 1: continue')],
    [
      'throws',
      python(
        'g[near], parents[near] = cost, cell',
        'g[near], parents[near] = cost, cell\n                [0, 0][cost]',
      ),
    ],
  ])('is a finding once the call is certain: %s', async (verdict, given) => {
    const report = await check(given);
    expect(report).toMatchObject({ verdict, maze: { width: 3, height: 3 } });
  });

  test('is shown with what came back, where the call is not certain', async () => {
    const report = await check(javascript('return node;', 'return { found: true };'));
    expect(report.verdict).toBe('uncallable');
    for (const language of ['en', 'zh-Hans', 'zh-Hant'])
      expect(words(report, language)).toMatch(/#S\.\.#.*"found": true/s);
  });
});

describe('never accused', () => {
  test.each([
    [61, 61],
    [80, 100],
    [1000, 1000],
    [8, 12],
  ])('%i rows of %i written in the code', async (rows, columns) => {
    const report = await check(python('len(grid[0])', `${columns}`, 'len(grid)', `${rows}`));
    expect(report).toMatchObject({ verdict: 'passes', conventions: { sizes: 'fixed' } });
  });

  test('but a large number does not excuse a missing bound', async () => {
    const given = python('MOVES =', 'WINDOW = 800\nMOVES =', ' < len(grid[0])', '');
    expect(await check(given)).toMatchObject({ verdict: 'throws' });
  });

  test('a search with no test of the edge, whose mazes may all have a wall around', async () => {
    const given = python(
      BOUNDS,
      'False',
      'while heap:',
      'while len(heap) > 0:',
      'dr, dc in MOVES:',
      'k in range(4):\n            dr, dc = MOVES[k]',
    );
    expect(await check(given)).toMatchObject({ verdict: 'unclear', question: { name: 'border' } });
  });

  test('one side named for both', async () => {
    const given = python(
      '    heap, g,',
      '    n = len(grid)\n    heap, g,',
      BOUNDS,
      'not (0 <= r < n and 0 <= c < n)',
    );
    expect(await check(given)).toMatchObject({ verdict: 'passes', conventions: { sizes: 'square' } });
  });

  test('a named graph, with its demo or without', async () => {
    expect(await check(program('kinds/innocent-named-graph.py'))).toMatchObject({
      verdict: 'passes',
      space: 'graph',
    });
    const alone = program('kinds/innocent-named-graph.py', 'print(a_star(graph, "P", "T"))', '');
    expect(await check(alone)).toMatchObject({ verdict: 'uncallable' });
  });

  test('a search that reads a file', async () => {
    expect(await check(python('return None', 'open("absent.txt")'))).toMatchObject({
      reason: 'needs-system',
    });
  });

  test('a builtin whose name sounds like a grid', async () => {
    expect(await check(python('return None', 'bytearray(3)'))).toMatchObject({ verdict: 'passes' });
  });
});

test.each([
  ['import numpy.absent as np', 'np.inf'],
  ['import numpy.absent as np\nFAR = 2 * np.inf', 'FAR'],
  ['from numpy.absent import *', 'inf'],
  ['from numpy.absent import inf', 'inf'],
])('“%s” names NumPy where it is absent', async (line, endless) => {
  const report = await check(
    python('import math', line, 'near not in g or cost < g[near]', `cost < g.get(near, ${endless})`),
  );
  expect(report).toMatchObject({ reason: 'needs-numpy' });
  expect(words(report)).not.toMatch(/stand.?in/i);
});
