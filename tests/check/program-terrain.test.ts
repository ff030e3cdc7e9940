import { describe, expect, test } from 'vitest';
import { reportAsJson, reportInWords } from '../../web/check/cli/report.js';
import { seededRandom } from '../../web/model/random.js';
import { solve } from '../../web/solver/pathfinder.js';
import { check, javascript, python } from './program-helpers.js';
import { CHARGED, HOLDERS, terrainSearch, WALLS } from './program-terrain-writer.js';

const onTerrain = (program, options = {}) => check(program, { terrain: true, mazes: 100, ...options });
const IGNORING = ['length * price(r, c)', 'length'];
const BREADTH_FIRST = ['heapq.heappop(heap)', 'heap.pop(0)', 'heapq.heappush(heap, ', 'heap.append('];
const adapted = ({ source, language }, grid = 'grid') => ({
  language,
  source: `${source}\ndef starmaze_search(grid, start, goal):\n    return astar(${grid}, start, goal)\n`,
});

describe('a right search of terrain is never accused', () => {
  const random = seededRandom(23);
  const oneOf = (items) => items[random(items.length)];
  const styles = Array.from({ length: 24 }, (_, at) => ({
    holder: at < 12 ? 'numbers' : HOLDERS[1 + (at % 5)],
    wall: Object.values(WALLS)[at % 4],
    charge: oneOf(Object.keys(CHARGED)),
    diagonal: oneOf(['', 'math.sqrt(2)', '1.41', '1.4', '1']),
    hasDemo: at % 3 !== 0,
  }));
  test.each(styles)('$holder, $wall, $charge, diagonal $diagonal, demo $hasDemo', async (style) => {
    // Only a demo with prices turns terrain on by itself.
    const report = await onTerrain(terrainSearch(style), { terrain: style.hasDemo ? undefined : true });
    expect(report).toMatchObject({ verdict: 'passes', terrain: expect.any(String), informed: true });
    expect(Math.max(...report.maze.costs)).toBeGreaterThan(1);
  });

  test('in JavaScript, with null for a wall', async () => {
    const program = javascript(
      'grid[y][x] === 0',
      'grid[y][x] !== null',
      'node.g + 1',
      'node.g + grid[y][x]',
    );
    expect(await onTerrain(program)).toMatchObject({ verdict: 'passes', terrain: 'entering' });
  });

  test('and a table of costs is shown in its call', async () => {
    const report = await onTerrain(terrainSearch({ holder: 'table', hasDemo: true }));
    expect(report.conventions.call).toBe('astar(grid, prices, start, goal)');
  });

  test('that gives only the cost', async () => {
    const program = terrainSearch({}, 'return path', 'return g[goal]');
    expect(await onTerrain(program)).toMatchObject({ verdict: 'passes', terrain: 'entering' });
  });

  test('through an adapter, which gets the prices', async () => {
    const report = await onTerrain(adapted(terrainSearch()));
    expect(report).toMatchObject({ verdict: 'passes', terrain: 'entering' });
  });

  test.each([
    ['a scale of its own', 'return grid[r][c]', 'return 5 if grid[r][c] == 2 else 1'],
    ['squared prices', 'return grid[r][c]', 'return grid[r][c] ** 2'],
    ['a cost for climbing', 'length * price(r, c)', '1 + abs(price(r, c) - price(*cell))'],
  ])('with %s, it is asked; unasked, it keeps its pass', async (_, ...edits) => {
    const program = terrainSearch({ hasDemo: true }, ...edits);
    const report = await onTerrain(program);
    expect(report).toMatchObject({ verdict: 'unclear', question: { name: 'surcharge' } });
    expect(reportInWords(report, 'en')).toContain('it heeds prices');
    expect(await onTerrain(program, { terrain: undefined })).toMatchObject({ verdict: 'passes' });
  });
});

describe('a search that ignores prices is at fault', () => {
  test.each([
    ['A*', terrainSearch({}, ...IGNORING), true],
    ['breadth-first search named astar', terrainSearch({}, ...IGNORING, ...BREADTH_FIRST), false],
    [
      'in eight directions',
      terrainSearch({ diagonal: 'math.sqrt(2)', wall: '-1', hasDemo: true }, ...IGNORING),
      true,
    ],
    ['with digits in strings', terrainSearch({ holder: 'digits', hasDemo: true }, ...IGNORING), true],
    ['beside a table of costs', terrainSearch({ holder: 'table', hasDemo: true }, ...IGNORING), true],
    ['through an adapter', adapted(python(), '[[0 if price else 1 for price in row] for row in grid]'), true],
  ])('%s', async (_, program, informed) => {
    const report = await onTerrain(program);
    expect(report).toMatchObject({ verdict: 'longer', cause: 'ignores-prices', lesson: 'terrain', informed });
    const { maze, cost, best, conventions } = report;
    expect(maze.costs.length).toBeLessThanOrEqual(12);
    expect(best).toBeCloseTo(solve(maze, { diagonal: conventions.diagonal }).cost);
    expect(cost).toBeGreaterThan(best);
    expect(reportAsJson(report, 'en').maze).toMatch(/[2-9]/);
    expect(reportInWords(report, 'en')).toMatch(/Prices:\n( {2}[#.SE]*\n)* {2}[#.SE]*[2-9]/);
  });

  test('by default if its demo has prices, but not if it has none or terrain is off', async () => {
    const program = terrainSearch({ hasDemo: true }, ...IGNORING);
    expect(await onTerrain(program, { terrain: undefined })).toMatchObject({ cause: 'ignores-prices' });
    for (const report of [
      await onTerrain(program, { terrain: false }),
      await onTerrain(terrainSearch({}, ...IGNORING), { terrain: undefined }),
    ]) {
      expect(report.verdict).toBe('passes');
      expect(report).not.toHaveProperty('terrain');
    }
  });
});

test('another fault that shows only on terrain is certain through an adapter, or once the question is answered', async () => {
  const program = terrainSearch({}, 'cost + h', 'cost + h * price(r, c)');
  expect((await onTerrain(adapted(program))).verdict).toBe('longer');
  const answered = await onTerrain(program, { conventions: { surcharge: 'nothing' } });
  expect(answered.verdict).toBe('longer');
  expect(answered.cause).not.toBe('ignores-prices');
});

describe('a grid that can’t hold prices is no fault', () => {
  const ownMarks = ['int(grid[r][c])', '5 if grid[r][c] == "~" else 1'];
  test.each([
    ['1 is a wall', python()],
    ['all but 0 is a wall', javascript()],
    ['all but 1 is a wall', terrainSearch({}, 'grid[r][c] == 0', 'grid[r][c] != 1')],
    ['a mark for water', terrainSearch({ holder: 'digits' }, ...ownMarks)],
    ['a table of kinds', terrainSearch({}, 'return grid[r][c]', 'return {1: 1, 2: 5}[grid[r][c]]')],
    [
      'prices by cell',
      terrainSearch(
        {},
        'start, goal):',
        'start, goal, weights={}):',
        'return grid[r][c]',
        'return weights.get((r, c), 1)',
      ),
    ],
  ])('%s', async (_, program) => {
    const report = await onTerrain(program);
    expect(report).toMatchObject({ verdict: 'uncallable', reason: 'no-prices' });
    expect(report.adapter).toMatch(/price if price else|price \? price/);
  });
});
