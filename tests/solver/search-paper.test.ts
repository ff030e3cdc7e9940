// The options that let a search match one done on paper, or in a learner's program.

import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import {
  decodeLink,
  encodeLink,
  generateMaze,
  init,
  Pathfinder,
  parseMaze,
  readScene,
  solve,
  writeScene,
} from '../../web/index.js';
import { optionsFromText } from '../../web/model/options/options.js';
import {
  ALGORITHMS,
  COST_MODELS,
  DIAGONALS,
  DIRECTIONS,
  HEURISTICS,
} from '../../web/model/options/schema.js';
import { traceSearch } from '../../web/solver/pathfinder.js';
import { adaptOptions, refusal } from '../../web/solver/refusal.js';
import { combinations, costAt, dice, expectRight, randomMaze } from './oracle.js';
import { placed } from './placed.js';

beforeAll(init);

/** Searches as courses write them, in (row, column). It shares nothing with the core or the listings. */
const TEXTBOOK_SEARCH = `
import heapq, itertools, json, math, sys
STEP = dict(E=(0, 1), S=(1, 0), W=(0, -1), N=(-1, 0), SE=(1, 1), SW=(1, -1), NW=(-1, -1), NE=(-1, 1))

def search(grid, start, goal, algorithm, diagonal, costModel, heuristic, tieBreak, order):
    one, two = dict(exact=(1, math.sqrt(2)), textbook=(10, 14), moves=(1, 1))[costModel]
    def free(r, c):
        return 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] > 0
    def h(cell):
        a, b = sorted((abs(cell[0] - goal[0]), abs(cell[1] - goal[1])))
        line = math.isqrt(100 * (a * a + b * b)) if one == 10 else math.hypot(a, b)
        octile, manhattan = two * a + one * (b - a), one * (a + b)
        return dict(auto=manhattan if diagonal == 'never' else octile, manhattan=manhattan, octile=octile,
                    chebyshev=one * b, euclidean=line, zero=0, squared=one * (a * a + b * b))[heuristic]
    def neighbours(r, c):
        for name in order + [each for each in STEP if each not in order]:
            dr, dc = STEP[name]
            needed = {'never': 3, 'no-corners': 2, 'one-corner': 1, 'always': 0}[diagonal] if dr and dc else 0
            if free(r + dr, c + dc) and free(r + dr, c) + free(r, c + dc) >= needed:
                yield (r + dr, c + dc), (two if dr and dc else one) * grid[r + dr][c + dc]
    taken, g, heap, clock, added = [], {start: 0}, [(0, start)], itertools.count(), {}
    def dive(cell):
        taken.append(cell)
        return cell == goal or any(near not in taken and dive(near) for near, _ in neighbours(*cell))
    if algorithm == 'dfs':
        dive(start)
        return taken
    while heap and goal not in taken:
        cell = heapq.heappop(heap)[-1]
        if cell in taken:
            continue
        taken.append(cell)
        for near, cost in neighbours(*cell):
            if near in taken or near in g and (algorithm == 'bfs' or g[cell] + cost > g[near] - 1e-9):
                continue
            g[near], now = g[cell] + cost, next(clock)
            f = round(dict(astar=g[near] + h(near), dijkstra=g[near], greedy=h(near), bfs=now)[algorithm], 7)
            tie = dict(reading=(), last=(-now,), first=(added.setdefault(near, now),))[tieBreak]
            heapq.heappush(heap, (f, *tie, near))
    return taken

print(json.dumps([search(grid, tuple(a), tuple(b), **rest) for grid, a, b, rest in json.load(sys.stdin)]))
`;

function takenCells(maze, options) {
  using finder = new Pathfinder(maze);
  const cells = [];
  for (const search = finder.search(options); !search.done; search.seek(search.step + 1)) {
    cells.push(...search.open(1).map(({ x, y }) => [y, x]));
  }
  expect(finder.solve(options).expanded).toBe(cells.length);
  return cells;
}

function expectAsPython(cases): void {
  const input = JSON.stringify(
    cases.map(({ maze: { width, height, costs, start, goals }, options }) => [
      Array.from({ length: height }, (_, y) => [...costs.subarray(y * width, (y + 1) * width)]),
      [start.y, start.x],
      [goals[0].y, goals[0].x],
      { heuristic: 'auto', tieBreak: 'last', order: [], ...options },
    ]),
  );
  const answers = JSON.parse(execFileSync('python3', ['-c', TEXTBOOK_SEARCH], { input, encoding: 'utf8' }));
  cases.forEach(({ maze, options }, at) => {
    expect(takenCells(maze, options), JSON.stringify(options)).toEqual(answers[at]);
  });
}

function mazeWithOneGoal(roll) {
  const maze = randomMaze(roll, { terrain: roll(4) === 0 });
  const isFree = [maze.start, maze.goals[0]].every(({ x, y }) => costAt(maze, x, y) > 0);
  return isFree && maze.costs.length > 30 ? { ...maze, goals: [maze.goals[0]] } : mazeWithOneGoal(roll);
}

const someOrder = (roll) => [...new Set(Array.from({ length: roll(10) }, () => DIRECTIONS[roll(8)]))];
const RULES = { diagonal: DIAGONALS, costModel: COST_MODELS };

test('reading order is what a Python heap of (f, (row, col)) does', () => {
  const roll = dice(1);
  const algorithm = ['astar', 'astar', 'astar', 'dijkstra', 'greedy'];
  // No textbook places landmarks as we do. The listings' test runs those in Python.
  const heuristic = HEURISTICS.filter((name) => name !== 'landmarks');
  expectAsPython(
    combinations({ algorithm, ...RULES, heuristic, tieBreak: ['reading'] }).map((options) => ({
      maze: mazeWithOneGoal(roll),
      options: adaptOptions({ ...options, order: someOrder(roll) }),
    })),
  );
});

test('in reading order, Euclidean offsets of (5, 5) and (1, 7) tie', () => {
  const maze = generateMaze({ kind: 'random', width: 9, height: 9, density: 0 });
  Object.assign(maze, { start: { x: 0, y: 0 }, goals: [{ x: 8, y: 8 }] });
  // Mud makes (3, 3) as dear to reach as (1, 7), whose row comes later.
  maze.costs[3 * 9 + 3] = 3;
  const options = { algorithm: 'astar', diagonal: 'never', costModel: 'exact', heuristic: 'euclidean' };
  expectAsPython([{ maze, options: { ...options, tieBreak: 'reading' } }]);
});

test('neighbours are tried in the order given, and the rest as usual', () => {
  const roll = dice(2);
  const algorithm = ['astar', 'dijkstra', 'greedy', 'bfs', 'dfs'];
  const heuristic = ['auto', 'auto', 'manhattan', 'squared'];
  expectAsPython(
    combinations({ algorithm, ...RULES, heuristic, tieBreak: ['last', 'first'] }).map((options) => ({
      maze: mazeWithOneGoal(roll),
      options: adaptOptions({ ...options, order: someOrder(roll) }),
    })),
  );
});

test.each(ALGORITHMS)('%s tells of neighbours in the order given, or refuses it', (algorithm) => {
  const maze = { ...parseMaze('S...E\n.....\n.....'), start: { x: 1, y: 1 }, goals: [{ x: 3, y: 1 }] };
  using finder = new Pathfinder(maze);
  const options = { algorithm, order: ['N', 'SE', 'W'] };
  if (['jps', 'rsr', 'hpa'].includes(algorithm)) {
    expect(() => finder.solve(options)).toThrow(expect.objectContaining({ code: 'unsupported-order' }));
    expect(finder.solve({ algorithm, order: ['E', 'S'] })).toEqual(finder.solve({ algorithm }));
    return;
  }
  const trace = traceSearch(finder, options);
  trace.seek(1);
  const [taken, ...tried] = placed(trace.events());
  expect(tried.map(({ x, y }) => `${x - taken.x},${y - taken.y}`).join(' ')).toBe(
    algorithm === 'theta' ? '0,-1 1,1 -1,0 1,0 0,1 -1,1 -1,-1 1,-1' : '0,-1 -1,0 1,0 0,1',
  );
});

test('an order survives links and scene files, and is read as people type it', () => {
  const options = { order: ['W', 'NE', 'N'], costModel: 'moves', heuristic: 'squared', tieBreak: 'reading' };
  const scene = { maze: parseMaze('S.E'), options, compare: [{ order: ['S', 'E'] }, { order: [] }] };
  expect(decodeLink(encodeLink(scene))).toMatchObject({ options, compare: scene.compare });
  expect(readScene(writeScene(scene))).toMatchObject({ options, compare: scene.compare });
  expect(optionsFromText([['order', ' n，w、S, e']])).toEqual({ order: ['N', 'W', 'S', 'E'] });
});

test.each([
  [['N', 'W', 'N'], 'repeated-value'],
  [['up'], 'bad-choice'],
  ['NWSE', 'bad-list'],
])('the order %j is refused', (order, code) => {
  expect(() => solve(parseMaze('S.E'), { order })).toThrow(expect.objectContaining({ code }));
});

test.each([
  [{ costModel: 'moves' }, true],
  [{ costModel: 'moves', algorithm: 'bfs' }, true],
  [{ costModel: 'moves', heuristic: 'octile' }, true],
  [{ costModel: 'moves', heuristic: 'euclidean' }, false],
  [{ costModel: 'moves', heuristic: 'euclidean', diagonal: 'never' }, true],
  [{ costModel: 'moves', heuristic: 'manhattan' }, false],
  [{ costModel: 'moves', heuristic: 'manhattan', weight: 0.5 }, true],
  [{ heuristic: 'squared', diagonal: 'never' }, false],
  [{ heuristic: 'squared', weight: 0 }, true],
])('with diagonals, %j is guaranteed: %s', (options, guaranteed) => {
  expect(solve(parseMaze('S..\n..E'), { diagonal: 'always', ...options }).guaranteed).toBe(guaranteed);
});

// Jump points and rectangles were made for diagonals that cost more, and here far more paths tie.
test.each(['jps', 'rsr'])('%s finds the fewest moves', (algorithm) => {
  const roll = dice(3);
  for (let round = 0; round < 1500; round++) {
    const options = { algorithm, costModel: 'moves', diagonal: DIAGONALS[1 + roll(3)] };
    if (refusal(options, true)) continue;
    const maze = randomMaze(roll, { side: 20 });
    const result = solve(maze, options);
    expectRight(maze, options, result);
    expect(result.guaranteed).toBe(true);
  }
});

test.each([1, 1e300])('a squared estimate with weight %d does not overflow on the longest map', (weight) => {
  const maze = generateMaze({ kind: 'random', width: 16_384, height: 2, density: 0 });
  const ends = { start: { x: 2000, y: 0 }, goal: { x: 16_383, y: 0 } };
  const result = solve(maze, { ...ends, heuristic: 'squared', tieBreak: 'closest', weight });
  expect(result.expanded).toBe(14_384);
});
