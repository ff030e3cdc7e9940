import { beforeAll, expect, test } from 'vitest';
import { describeSlip, describeSteps } from '../../web/check/answer/describe.js';
import { judgeSteps } from '../../web/check/answer/steps.js';
import { checkSteps } from '../../web/check/index.js';
import { generateMaze, init, Pathfinder, parseMaze, solve } from '../../web/index.js';
import { isBasic, searchesPaths } from '../../web/model/algorithms.js';
import { hasEvenTerrain } from '../../web/model/maze.js';
import {
  ALGORITHMS,
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  MISTAKES,
  TIE_BREAKS,
} from '../../web/model/options/schema.js';
import { traceSearch } from '../../web/solver/pathfinder.js';
import { refusal } from '../../web/solver/refusal.js';
import { combinations, costAt, dice, randomMaze } from '../solver/oracle.js';
import { placed } from '../solver/placed.js';
import { handTrace, points, same, sorted } from './answer-helpers.js';

beforeAll(init);

/** Those that can follow any choice among ties. */
const PLAIN = ALGORITHMS.filter((algorithm) => isBasic(algorithm) && !searchesPaths({ algorithm }));

function searchable(roll, terrain) {
  for (;;) {
    const maze = randomMaze(roll, { side: 7, terrain });
    if (!solve(maze).status.endsWith('blocked')) return maze;
  }
}

function coreOrder(maze, options) {
  const finder = new Pathfinder(maze);
  const trace = traceSearch(finder, options);
  const cells = [];
  for (let step = 1; !trace.done; step++) {
    trace.seek(step);
    if (trace.step < step) break;
    const [{ x, y }] = placed(trace.events());
    cells.push({ x, y });
  }
  finder.dispose();
  return cells;
}

test.each(PLAIN)('%s: any tie may be taken, and a planted slip is found', (algorithm) => {
  const roll = dice(13);
  const settings = combinations({
    algorithm: [algorithm],
    diagonal: DIAGONALS,
    costModel: COST_MODELS,
    heuristic: HEURISTICS,
    weight: [1, 0.5, 3],
    mistakes: [[], ...MISTAKES.map((one) => [one]), MISTAKES],
  }).filter((options) => !refusal(options, false));
  const slips = new Set();
  for (const options of settings.length < 100 ? Array(6).fill(settings).flat() : settings) {
    const maze = searchable(roll, roll(2) === 0);
    using finder = new Pathfinder(maze);
    const steps = handTrace(maze, options, roll, traceSearch(finder, options).landmarks);
    const cells = steps.map(({ cell }) => cell);
    const about = JSON.stringify({ options, maze, cells });
    expect(judgeSteps(maze, cells, options).verdict, about).toBe('right');
    expect(judgeSteps(maze, coreOrder(maze, options), options).verdict, about).toBe('right');
    if (cells.length < 2) continue;

    const at = 1 + roll(cells.length - 1);
    const { open, best } = steps[at];
    const { x, y } = roll(2) ? open[roll(open.length)] : { x: roll(maze.width + 1), y: roll(maze.height) };
    const isIn = (list) => list.some((cell) => same(cell, { x, y }));
    const judged = judgeSteps(maze, [...cells.slice(0, at), ...(isIn(best) ? [] : [{ x, y }])], options);
    const behind = { bfs: 'queue', dfs: 'stack', greedy: 'higher-h' }[algorithm] ?? 'higher-f';
    const [, slip] = [
      [isIn(best), 'unfinished'],
      [x === maze.width, 'outside'],
      [!costAt(maze, x, y), 'wall'],
      [isIn(cells.slice(0, at)), 'closed'],
      [isIn(open), behind],
      [true, 'unseen'],
    ].find(([applies]) => applies);
    slips.add(slip);
    expect([judged.at, judged.slip, sorted(judged.allowed)], about).toEqual([at, slip, sorted(best)]);
    expect(sorted(judged.open), about).toEqual(sorted(open));
    for (const { g, h, ...cell } of algorithm === 'astar' ? open : []) {
      const shown = judged.open.find((each) => same(each, cell));
      expect(Math.abs(shown.g - g) + Math.abs(shown.f - g - options.weight * h), about).toBeLessThan(1e-6);
    }
  }
  expect(slips.size).toBeGreaterThanOrEqual(5);
});

test.each(ALGORITHMS)('%s: with a tie rule, only the order of the search is right', (algorithm) => {
  const roll = dice(14);
  let swaps = 0;
  for (const setting of combinations({
    tieBreak: TIE_BREAKS,
    diagonal: DIAGONALS,
    costModel: COST_MODELS,
    order: [[], ['N', 'W']],
  })) {
    const options = { ...setting, algorithm };
    const maze = searchable(roll, roll(3) === 0);
    if (refusal(options, hasEvenTerrain(maze))) {
      expect(() => checkSteps(maze, [], options)).toThrow(refusal(options, hasEvenTerrain(maze)));
      continue;
    }
    const cells = coreOrder(maze, options);
    const about = JSON.stringify({ options, maze, cells });
    expect(checkSteps(maze, cells, options).verdict, about).toBe('right');
    const at = 1 + roll(cells.length);
    if (at + 1 >= cells.length || same(cells[at], cells[at + 1])) continue;
    const swapped = cells.with(at, cells[at + 1]).with(at + 1, cells[at]);
    expect(checkSteps(maze, swapped, options), about).toMatchObject({
      verdict: 'wrong',
      at,
      allowed: [cells[at]],
    });
    swaps++;
  }
  expect(swaps).toBeGreaterThan(0);
});

const room = () => parseMaze('S..\n..E');

test('a tie is free without a rule, and a slip with one, even the default', () => {
  const downFirst = points(0, 0, 0, 1, 1, 1, 2, 1);
  const rightFirst = points(0, 0, 1, 0, 1, 1, 2, 1);
  expect([downFirst, rightFirst].map((cells) => checkSteps(room(), cells).verdict)).toEqual([
    'right',
    'right',
  ]);
  expect(judgeSteps(room(), rightFirst, { tieBreak: 'last' }).slip).toBe('tie');
  expect(checkSteps(room(), downFirst, { tieBreak: 'reading' })).toEqual({
    verdict: 'wrong',
    at: 1,
    allowed: points(1, 0),
    message:
      'Step 2 is wrong: (0, 1) ties for first place, but the tie rule puts another cell before it. Step 2 takes (1, 0).',
  });
});

test('an order of neighbours fixes a queue and a stack, but not the ties of A*', () => {
  const verdict = (algorithm, order) => checkSteps(room(), points(0, 0, 1, 0), { algorithm, order }).verdict;
  for (const algorithm of ['bfs', 'dfs']) {
    expect([[], ['E'], ['S']].map((order) => verdict(algorithm, order))).toEqual([
      'unfinished',
      'unfinished',
      'wrong',
    ]);
  }
  expect(verdict('astar', ['S'])).toBe('unfinished');
});

test.each([
  ['S..\n..E', '(0,0) (1,0) (2,0) (2,1) (1,1)', 'past-goal', 4],
  ['S..\n..E', '(1,0) (0,0) (2,0) (2,1)', 'not-start', 0],
  ['S..\n..E', '', 'unfinished', 0],
  ['S..\n..E', '(1,0) (2,1)', 'unseen', 1],
  ['.S..\n...E', '(0,0) (2,0)', 'higher-f', 0],
  ['S..\n..E', '(2,1) (2,0) (1,1) (0,0)', 'unseen', 2],
  ['S.#E', '(0,0) (1,0)', undefined, null],
  ['S.#E', '(0,0) (1,0) (3,0)', 'unseen', 2],
  ['S.#E', '(0,0) (1,0) (2,0)', 'wall', 2],
  ['S.#E', '(0,0) (1,0) (0,0)', 'closed', 2],
])('in %j, %j is %s at %s', (maze, answer, slip, at) => {
  const judged = judgeSteps(parseMaze(maze), answer, { coordinates: 'xy' });
  expect([judged.slip, judged.at]).toEqual([slip, at]);
});

test('steps in (row, column) are recognised, with or without a slip', () => {
  const roll = dice(15);
  for (let seed = 1; seed <= 40; seed++) {
    const maze = generateMaze({ kind: 'prim', width: 9, height: 7, seed });
    const cells = handTrace(maze, {}, roll).map(({ cell }) => cell);
    const at = 1 + roll(cells.length - 2);
    const written = (list) => list.map(({ x, y }) => `(${y}, ${x})`).join(' → ');
    expect(judgeSteps(maze, written(cells))).toMatchObject({ verdict: 'right', assumed: ['row-col'] });
    expect(judgeSteps(maze, written(cells.with(at, cells[0])))).toMatchObject({
      slip: 'closed',
      at,
      coordinates: 'row-col',
    });
  }
});

test('what cannot be judged is refused', () => {
  const code = (answer, query, maze = room()) => {
    try {
      return checkSteps(maze, answer, query).verdict;
    } catch (error) {
      return `${error.name} ${error.code}`;
    }
  };
  for (const algorithm of ALGORITHMS.filter((name) => !isBasic(name))) {
    expect(code([], { algorithm })).toBe('MazeError steps-need-tie-break');
    expect(code([], { algorithm, tieBreak: 'last', nearest: true })).toBe('MazeError steps-need-tie-break');
  }
  expect(code('R R D', {})).toBe('MazeError steps-need-cells');
  expect(code('S**\n..E', {})).toBe('MazeError steps-need-cells');
  const walled = parseMaze('S.#E');
  expect(code(points(0, 0), { goal: { x: 2, y: 0 } }, walled)).toBe('MazeError steps-blocked');
  expect(code([], { goal: { x: 2, y: 0 } }, walled)).toBe('right');
  expect(code(points(0, 0, 1, 0), { goal: { x: 2, y: 0 }, nearest: true }, walled)).toBe('right');
});

test('a slip is told in each language, in the coordinates of the answer', () => {
  const judged = judgeSteps(parseMaze('.S..\n...E'), '(0,1) (0,0)', { coordinates: 'row-col' });
  const told = (language) => {
    const { headline, details } = describeSteps(judged, language);
    return [headline, ...details, describeSlip(judged.slip, language)].join('|').replaceAll('\u00a0', '');
  };
  expect(told('en')).toBe(
    'Step 2 is wrong: (0,0) has f = 5, and the lowest is 3.|Step 2 takes (1,1) or (0,2).|Took a cell with a higher f',
  );
  expect(told('zh-Hans')).toContain('第 2 步错了：(0,0) 的 f = 5');
  expect(told('zh-Hant')).toContain('第 2 步應取出 (1,1) 或 (0,2)');
});
