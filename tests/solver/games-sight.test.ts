import { beforeAll, describe, expect, test } from 'vitest';
import { checkPath } from '../../web/check/index.js';
import { init, Pathfinder, parseMaze, solve } from '../../web/index.js';
import { pointAt } from '../../web/model/maze.js';
import { DIAGONALS } from '../../web/model/types.js';
import { traceSearch } from '../../web/solver/pathfinder.js';
import { dice, expectRight, legsOf, priceOfLegs, randomMaze, sees, unitMaze } from './oracle.js';
import { placed } from './placed.js';

beforeAll(init);

const withCode = (code) => expect.objectContaining({ code });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

describe('canSee', () => {
  test('agrees with exact geometry between every two cells, both ways', () => {
    const roll = dice(1);
    const answers = new Set();
    for (let round = 0; round < 60; round++) {
      const maze = randomMaze(roll, { side: 11 });
      const size = round % 5 === 0 ? 2 : 1;
      const unit = unitMaze(maze, size);
      using finder = new Pathfinder(maze);
      for (let one = 0; one < maze.costs.length; one++) {
        for (let other = 0; other <= one; other++) {
          const [a, b] = [pointAt(maze, one), pointAt(maze, other)];
          const truth = sees(unit, a, b);
          answers.add(truth);
          if (finder.canSee(a, b, { size }) !== truth || finder.canSee(b, a, { size }) !== truth)
            expect.fail(JSON.stringify({ round, a, b, truth }));
        }
      }
    }
    expect(answers.size).toBe(2);
  });

  test.each([
    ['side by side', 'SE', true],
    ['corner to corner', 'S.\n.E', true],
    ['past the corner of a wall', 'S#\n.E', false],
    ['between two diagonal walls', 'S#\n#E', false],
    ['through a corner far from both ends', 'S.#.\n...E', false],
    ['clipping a wall that Bresenham steps past', 'S....\n.#...\n....E', false],
    ['along a wall', '####\nS..E\n####', true],
    ['close by a corner', 'S.#\n..E', true],
  ])('%s', (_, text, expected) => {
    const maze = parseMaze(text);
    using finder = new Pathfinder(maze);
    const [a, b] = [maze.start, maze.goals[0]];
    expect([finder.canSee(a, b), finder.canSee(b, a)]).toEqual([expected, expected]);
  });

  test('tells a touch from a miss across the widest map, and follows edits', () => {
    using finder = new Pathfinder({ width: 16_384, height: 2, costs: new Uint8Array(32_768).fill(1) });
    finder.setCost(8192, 0, 0);
    expect(finder.canSee({ x: 0, y: 0 }, { x: 16_383, y: 1 })).toBe(false);
    expect(finder.canSee({ x: 0, y: 0 }, { x: 16_382, y: 1 })).toBe(true);
  });
});

describe('theta', () => {
  test('crosses open floor in one leg', () => {
    const result = solve(parseMaze('S....\n.....\n....E'), { algorithm: 'theta' });
    expect(result).toMatchObject({
      cost: Math.sqrt(20),
      waypoints: points([0, 0], [4, 2]),
      guaranteed: false,
    });
    expect(result.path).toEqual(points([0, 0], [1, 0], [1, 1], [2, 1], [3, 1], [3, 2], [4, 2]));
  });

  test("offers a cell's parent to exactly those neighbours that see it", () => {
    const roll = dice(2);
    let offers = 0;
    for (let round = 0; round < 60; round++) {
      const maze = randomMaze(roll, { side: 30 });
      using finder = new Pathfinder(maze);
      const options = { algorithm: 'theta', weight: [0, 1, 3][round % 3] };
      const trace = traceSearch(finder, options);
      while (!trace.done) {
        trace.seek(trace.step + 1);
        const [taken, ...tried] = placed(trace.events());
        for (const next of tried.filter(({ kind }) => ['add', 'improve', 'skip-open'].includes(kind))) {
          const { x, y } = sees(maze, taken.from, next) ? taken.from : taken;
          if (next.from.x !== x || next.from.y !== y) expect.fail(JSON.stringify({ round, taken, next }));
          offers++;
        }
      }
      expectRight(maze, options, trace.result);
      expect(finder.solve(options)).toEqual(trace.result);
    }
    expect(offers).toBeGreaterThan(5000);
  });

  test.each([
    [{ diagonal: 'one-corner' }, 'S.E', 'unsupported-diagonal'],
    [{ costModel: 'textbook' }, 'S.E', 'unsupported-cost-model'],
    [{ costModel: 'moves' }, 'S.E', 'unsupported-cost-model'],
    [{ mistakes: ['no-reparent'] }, 'S.E', 'unsupported-mistakes'],
    [{}, 'S.5E', 'uneven-terrain'],
  ])('refuses %j on %s', (options, text, code) => {
    expect(() => solve(parseMaze(text), { algorithm: 'theta', ...options })).toThrow(withCode(code));
  });

  test('is no rule to check a path by', () => {
    const check = () => checkPath(parseMaze('SE'), points([0, 0], [1, 0]), { algorithm: 'theta' });
    expect(check).toThrow(withCode('path-at-any-angle'));
  });
});

describe('smooth', () => {
  test('keeps the ends, stays in sight and is never dearer, from cells or from waypoints', () => {
    const roll = dice(3);
    let spared = 0;
    for (let round = 0; round < 900; round++) {
      const terrain = round % 2 === 0;
      const maze = randomMaze(roll, { side: 24, terrain });
      const algorithm = ['astar', 'dfs', terrain ? 'greedy' : 'theta'][round % 3];
      const diagonal = DIAGONALS[roll(algorithm === 'theta' ? 2 : 4)];
      const size = roll(8) === 0 ? 2 : 1;
      const unit = unitMaze(maze, size);
      using finder = new Pathfinder(maze);
      const { path, waypoints } = finder.solve({ algorithm, diagonal, size, nearest: true });
      const cutsCorners = DIAGONALS.indexOf(diagonal) > 1;
      for (const given of [path, waypoints]) {
        const smoothed = finder.smooth(given, { size });
        expect([smoothed[0], smoothed.at(-1)]).toEqual([path[0], path.at(-1)]);
        expect(priceOfLegs(unit, smoothed)).toBeLessThanOrEqual(priceOfLegs(unit, given) + 1e-6);
        const blind = legsOf(smoothed).filter(([a, b]) => !sees(unit, a, b));
        const ownSteps = cutsCorners ? legsOf(path) : [];
        for (const leg of blind) expect(ownSteps).toContainEqual(leg);
        if (!cutsCorners && (given === waypoints || algorithm !== 'theta'))
          expect(smoothed.length).toBeLessThanOrEqual(waypoints.length);
        if (!terrain) expect(smoothed.slice(2).some((to, at) => sees(unit, smoothed[at], to))).toBe(false);
        spared += waypoints.length - smoothed.length;
      }
    }
    expect(spared).toBeGreaterThan(2000);
  });

  test('goes round a swamp that it could see across, and over one that is cheap enough', () => {
    const around = points([0, 0], [0, 2], [4, 2], [4, 0]);
    const smoothed = (rows) => new Pathfinder(parseMaze(rows)).smooth(around);
    expect(smoothed('S999E\n.999.\n.....')).toEqual(around);
    expect(smoothed('S.2.E\n..2..\n.....')).toEqual(points([0, 0], [4, 0]));
  });

  test('takes the shortest of paths, and leaves its argument alone', () => {
    using finder = new Pathfinder(parseMaze('S.\n.E'));
    expect(finder.smooth([])).toEqual([]);
    expect(finder.smooth(points([1, 0], [1, 0]))).toEqual(points([1, 0]));
    expect(finder.smooth(Object.freeze(points([0, 0], [1, 0])))).toEqual(points([0, 0], [1, 0]));
    expect(finder.smooth(points([0, 0], [1, 0], [1, 1], [0, 0]))).toEqual(points([0, 0]));
  });

  test.each([
    [points([0, 0], [1, 0]), 'blocked-path'],
    [points([0, 0], [2, 0]), 'blocked-path'],
    [points([0, 0], [2, 1]), 'blocked-path'],
    [points([0, 0], [3, 0]), 'off-grid'],
    [[[0, 0]], 'bad-point'],
    [undefined, 'bad-list'],
  ])('refuses %j', (path, code) => {
    using finder = new Pathfinder(parseMaze('S#.\n..E'));
    expect(() => finder.smooth(path)).toThrow(withCode(code));
  });
});
