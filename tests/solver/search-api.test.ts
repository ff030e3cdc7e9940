import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { generateMaze, init, MazeError, Pathfinder, parseMaze, solve } from '../../web/index.js';
import { optionsFromText, optionsToText } from '../../web/model/options/options.js';
import { ALGORITHMS } from '../../web/model/types.js';
import { adaptOptions, refusal } from '../../web/solver/refusal.js';
import { deepens } from './oracle.js';

beforeAll(init);

const CASES = JSON.parse(readFileSync(new URL('../fixtures/search-cases.json', import.meta.url), 'utf8'));
const open = (width, height, price = 1) => ({
  width,
  height,
  costs: new Uint8Array(width * height).fill(price),
  start: { x: 0, y: 0 },
  goals: [{ x: width - 1, y: height - 1 }],
});

function codeOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof MazeError) return error.code;
    throw error;
  }
}

test.each(CASES)('$name', ({ rows, options, expect: { status, cost = Infinity }, goesWrongWith }) => {
  const maze = parseMaze(rows.join('\n'));
  const even = !/\d/.test(rows.join(''));
  for (const algorithm of ALGORITHMS) {
    if (refusal({ ...options, algorithm }, even)) continue;
    const result = solve(maze, { ...options, algorithm });
    expect(result.status).toBe(status);
    if (result.guaranteed) expect(result.cost).toBeCloseTo(cost, 5);
  }
  expect(solve(maze, options).guaranteed).toBe(true);
  if (goesWrongWith) {
    const wrong = solve(maze, { ...options, ...goesWrongWith.options });
    expect(wrong.cost).toBeCloseTo(goesWrongWith.cost, 5);
    expect(wrong.guaranteed).toBe(false);
  }
});

test.each([
  [{ heuristic: 'manhattan' }, true],
  [{ heuristic: 'manhattan', diagonal: 'no-corners' }, false],
  [{ heuristic: 'manhattan', diagonal: 'no-corners', weight: 0.7 }, true],
  [{ heuristic: 'euclidean', diagonal: 'always' }, true],
  [{ heuristic: 'euclidean', diagonal: 'always', costModel: 'textbook' }, false],
  [{ heuristic: 'euclidean', costModel: 'textbook' }, true],
  [{ weight: 1.01 }, false],
  [{ weight: 5, heuristic: 'zero' }, true],
  [{ algorithm: 'bfs' }, true],
  [{ algorithm: 'bfs', diagonal: 'always' }, false],
  [{ algorithm: 'dfs' }, false],
  [{ algorithm: 'greedy' }, false],
  [{ algorithm: 'hpa' }, false],
  [{ mistakes: ['stop-on-sight'] }, false],
])('guaranteed with %j is %s', (options, guaranteed) => {
  expect(solve(open(4, 3), options).guaranteed).toBe(guaranteed);
});

test('breadth-first search loses its guarantee on terrain, and regains it when that is gone', () => {
  using finder = new Pathfinder(open(4, 3));
  finder.setCost(1, 1, 5);
  expect(finder.solve({ algorithm: 'bfs' }).guaranteed).toBe(false);
  expect(codeOf(() => finder.solve({ algorithm: 'jps' }))).toBe('uneven-terrain');
  finder.setCost(1, 1, 1);
  expect(finder.solve({ algorithm: 'bfs' }).guaranteed).toBe(true);
  expect(finder.solve({ algorithm: 'jps' }).cost).toBe(5);
});

test.each(ALGORITHMS)('%s: start equal to goal is one cell at no cost', (algorithm) => {
  const at = { x: 1, y: 1 };
  const result = solve(open(3, 3), { algorithm, start: at, goal: at });
  expect(result).toMatchObject({ status: 'found', cost: 0, path: [at], waypoints: [at] });
});

test.each(ALGORITHMS)(
  '%s: a million steps through the dearest terrain cost what they should',
  (algorithm) => {
    const maze = open(1500, 1401, 255);
    for (let y = 1; y < maze.height; y += 2) {
      maze.costs.fill(0, y * maze.width, (y + 1) * maze.width);
      maze.costs[y * maze.width + (y % 4 === 1 ? maze.width - 1 : 0)] = 255;
    }
    const steps = 701 * 1499 + 1400;
    const [costModel, each] = algorithm === 'theta' ? ['exact', 255] : ['textbook', 2550];
    const stopped = { status: 'limit', cost: Infinity, expanded: 1e6 };
    expect(solve(maze, { algorithm, costModel })).toMatchObject(
      deepens(algorithm) ? stopped : { cost: steps * each },
    );
  },
);

describe('a result', () => {
  test('is left alone by later queries, growing memory and dispose', () => {
    const finder = new Pathfinder(open(300, 2));
    const result = finder.solve();
    result.waypoints.length = 0;
    expect(result.waypoints).toEqual([]);
    finder.solve({ goal: { x: 1, y: 1 } });
    finder.dispose();
    solve(open(3000, 3000));
    expect(result.path).toHaveLength(301);
    expect(result.path.at(-1)).toEqual({ x: 299, y: 1 });
  });

  test('is plain data, though its path is built late', () => {
    const fresh = () => solve(open(300, 2));
    const { path } = fresh();
    expect(JSON.parse(JSON.stringify(fresh())).path).toEqual(path);
    expect(structuredClone(fresh())).toStrictEqual({ ...fresh() });
    expect(Object.freeze(fresh()).path).toEqual(path);
    expect(new Proxy(fresh(), {}).path).toEqual(path);
    expect(Object.assign(fresh(), { path: [] }).path).toEqual([]);
  });
});

test('a query object may be changed and used again', () => {
  using finder = new Pathfinder(open(4, 4));
  const query = { diagonal: 'always', costModel: 'textbook' };
  expect(finder.solve(query).cost).toBe(42);
  finder.replanner(query);
  expect(refusal({ algorithm: 'bfs' }, true)).toBeUndefined();
  expect(finder.search(query).open()).toMatchObject([{ x: 0, y: 0, h: 42 }]);
  query.diagonal = 'never';
  expect(finder.solve(query).cost).toBe(60);
  query.mistakes = [];
  expect(finder.solve(query).guaranteed).toBe(true);
  query.mistakes.push('no-reparent');
  expect(finder.solve(query).guaranteed).toBe(false);
});

test('a finder has its own copy of the maze', () => {
  const maze = open(3, 1);
  using finder = new Pathfinder(maze);
  maze.costs[1] = 0;
  maze.start.x = 2;
  expect(finder.solve().cost).toBe(2);
  finder.setCost(2, 0, 9);
  expect(maze.costs[2]).toBe(1);
});

describe('bad input', () => {
  test.each([
    [{ algorithm: 'a*' }, 'bad-choice'],
    [{ diagonals: 'always' }, 'unknown-option'],
    [{ nearest: 1 }, 'bad-choice'],
    [{ weight: NaN }, 'bad-number'],
    [{ weight: -1 }, 'bad-number'],
    [{ weight: Infinity }, 'bad-number'],
    [{ weight: '2' }, 'bad-number'],
    [{ mistakes: 'no-reparent' }, 'bad-list'],
    [{ mistakes: ['typo'] }, 'bad-choice'],
    [{ start: { x: 0.5, y: 0 } }, 'bad-point'],
    [{ start: null }, 'bad-point'],
    [{ goal: [1, 1] }, 'bad-point'],
    [{ goal: { x: NaN, y: 0 } }, 'bad-point'],
    [{ goal: { x: 4, y: 0 } }, 'off-grid'],
    [{ goals: [{ x: 0, y: -1 }] }, 'off-grid'],
    [{ goals: [] }, 'no-goal'],
    [{ goals: [], goal: { x: 0, y: 0 } }, 'goal-and-goals'],
    [null, 'bad-query'],
    [{ algorithm: 'dijkstra', heuristic: 'octile' }, 'unsupported-heuristic'],
    [{ algorithm: 'bfs', weight: 2 }, 'unsupported-weight'],
    [{ algorithm: 'dfs', tieBreak: 'closest' }, 'unsupported-tie-break'],
    [{ algorithm: 'jps', mistakes: ['no-reparent'] }, 'unsupported-mistakes'],
    [{ algorithm: 'rsr', diagonal: 'always' }, 'unsupported-diagonal'],
    [{ algorithm: 'dstar-lite', diagonal: 'always', heuristic: 'manhattan' }, 'overestimating-heuristic'],
  ])('%j is %s, and the finder goes on working', (query, code) => {
    using finder = new Pathfinder(open(4, 3));
    expect(codeOf(() => finder.solve(query))).toBe(code);
    expect(codeOf(() => finder.search(query))).toBe(code);
    expect(finder.solve().cost).toBe(5);
  });

  test.each([
    [undefined, 'bad-maze'],
    [{ ...open(2, 2), costs: [1, 1, 1, 1] }, 'bad-maze'],
    [{ ...open(2, 2), width: 3 }, 'bad-maze'],
    [{ ...open(2, 2), width: 0 }, 'bad-size'],
    [{ ...open(2, 2), width: 16_385 }, 'too-large'],
    [{ ...open(2, 2), width: 4097, height: 4096 }, 'too-large'],
    [{ ...open(2, 2), start: { x: 2, y: 0 } }, 'off-grid'],
    [{ ...open(2, 2), start: undefined }, 'no-start'],
  ])('maze %#', (maze, code) => {
    expect(codeOf(() => solve(maze))).toBe(code);
  });

  test('to setCost, a search or a replanner', () => {
    using finder = new Pathfinder(open(4, 3));
    const [search, plan] = [finder.search(), finder.replanner()];
    const actions = [
      () => finder.setCost(0, 0, 256),
      () => finder.setCost(0, 0, 1.5),
      () => finder.setCost(4, 0, 1),
      () => search.seek(-1),
      () => search.seek(NaN),
      () => search.open(0.5),
      () => search.cell(0, 3),
      () => plan.moveTo({ x: 9, y: 0 }),
      () => finder.replanner({ algorithm: 'jps' }),
      () => finder.replanner({ weight: 2 }),
    ];
    expect(actions.map(codeOf).join(' ')).toBe(
      'bad-integer bad-integer off-grid bad-integer bad-integer bad-integer off-grid off-grid replanner-algorithm unsupported-weight',
    );
    expect(plan.solve().cost).toBe(5);
  });

  test('after dispose', () => {
    const finder = new Pathfinder(open(4, 3));
    const [search, plan] = [finder.search(), finder.replanner()];
    finder.dispose();
    finder.dispose();
    const actions = [
      () => finder.solve(),
      () => finder.setCost(0, 0, 1),
      () => finder.replanner(),
      () => search.seek(1),
      () => search.done,
      () => plan.solve(),
      () => plan.moveTo({ x: 0, y: 0 }),
    ];
    expect(new Set(actions.map(codeOf))).toEqual(new Set(['disposed']));
  });
});

test('a replanner does no work while nothing changes, and less than a fresh search after an edit', () => {
  const maze = generateMaze({ kind: 'caves', width: 120, height: 120, seed: 3 });
  using finder = new Pathfinder(maze);
  using plan = finder.replanner({ diagonal: 'always' });
  const first = plan.solve();
  plan.moveTo(first.path[1]);
  expect(plan.solve().expanded).toBe(0);
  finder.setCost(first.path[3].x, first.path[3].y, 9);
  const repaired = plan.solve();
  const fresh = finder.solve({ diagonal: 'always', start: first.path[1] });
  expect(repaired.cost).toBeCloseTo(fresh.cost, 9);
  expect(repaired.expanded).toBeGreaterThan(0);
  expect(repaired.expanded).toBeLessThan(fresh.expanded / 5);
});

test('options go to text and back, in either case of name', () => {
  const options = {
    costModel: 'textbook',
    weight: 1.5,
    mistakes: ['g-is-distance', 'no-reparent'],
    nearest: true,
  };
  expect(optionsFromText(optionsToText({ ...options, algorithm: 'astar' }))).toEqual(options);
  expect(optionsFromText([['tie-break', ' first ']])).toEqual({ tieBreak: 'first' });
  expect(codeOf(() => optionsFromText([['weight', '']]))).toBe('bad-number');
  expect(codeOf(() => optionsFromText([['nearest', 'toString']]))).toBe('bad-choice');
  expect(adaptOptions({ ...options, algorithm: 'bfs' })).toEqual({
    algorithm: 'bfs',
    costModel: 'textbook',
    nearest: true,
  });
});
