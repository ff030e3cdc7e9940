import { describe, expect, test } from 'vitest';
import { Marker } from '../../web/classroom/marking/mark.js';
import { LEVELS } from '../../web/classroom/sheets/levels.js';
import { paperFile } from '../../web/classroom/sheets/paper.js';
import { hasIdleTerrain } from '../../web/classroom/sheets/rules.js';
import { makeSheets } from '../../web/classroom/sheets/sheets.js';
import { packMaze } from '../../web/formats/link/packed-maze.js';
import { formatMaze, generateMaze, init, parseMaze } from '../../web/index.js';
import { sample } from '../effort.js';
import V2 from '../fixtures/homework-v2.json';
import { everyRule, setOf } from './sets.js';
import { pagesOf, readPage, trace } from './student.js';

await init();

/** Solves each sheet from its page, and holds the marker and the key to that answer. */
function solved(set) {
  const marker = new Marker(new Map(set.sheets.map((sheet, index) => [index + 1, sheet])), 'en');
  const keys = pagesOf(paperFile(set, 'key'));
  return pagesOf(paperFile(set, 'sheets')).map((page, index) => {
    const sheet = readPage(page);
    const steps = trace(sheet);
    const answer = { name: '', sheet: String(index + 1), steps: steps.map(sheet.write).join(' ') };
    expect(marker.mark(answer).why, JSON.stringify(set.options)).toBe('Every step is right.');
    expect(Number(/Cost<span>([\d.,]+)/.exec(keys[index])[1].replace(',', ''))).toBe(steps.at(-1).g);
    expect(page.match(/<tr><td>/g).length).toBeGreaterThan(steps.length);
    const forgetful = trace({ ...sheet, keepsFirstParent: true });
    return { sheet, steps, needsNewParent: forgetful.at(-1).g !== steps.at(-1).g, key: keys[index] };
  });
}

test('with terrain, a sheet needs a new parent under every rule that lets there be one', () => {
  const rules = everyRule().filter(
    ({ diagonal, costModel }) => diagonal === 'never' || costModel !== 'exact',
  );
  const halved = rules.filter(({ weight }) => weight !== 1).map((options) => ({ ...options, weight: 0.5 }));
  // A prime stride meets every value of every option.
  const some = [...rules, ...halved].filter((_, place) => place % 7 === 0);
  for (const [seed, options] of sample(some).entries()) {
    const set = setOf({ count: 1, seed, level: Object.keys(LEVELS)[seed % 3], options, terrain: true });
    const [{ sheet, needsNewParent, key }] = solved(set);
    if (sheet.list !== 'f' && sheet.list !== 'g') continue;
    const goesByG = sheet.list === 'g' || options.heuristic === 'zero';
    const may = !goesByG || (options.diagonal !== 'never' && options.costModel !== 'moves');
    expect(/\*(;|<\/td>)/.test(key), JSON.stringify(options)).toBe(may);
    if (options.weight === 1 && options.heuristic !== 'squared')
      expect(needsNewParent, JSON.stringify(options)).toBe(may);
    expect(hasIdleTerrain(set)).toBe(!may);
  }
}, 120_000);

describe.each(Object.keys(LEVELS))('%s sheets with terrain', (level) => {
  test.each(['astar', 'dijkstra'])('all need a new parent under the defaults of %s', (algorithm) => {
    const sheets = solved(setOf({ count: 20, level, options: { algorithm }, terrain: true }));
    expect(sheets.filter(({ needsNewParent }) => needsNewParent)).toHaveLength(20);
    expect(sheets[0].sheet.mostWalls).toBe(algorithm === 'astar' ? -1 : 0);
  });
});

test.each([false, true])('one maze serves several algorithms (terrain: %s)', (terrain) => {
  const set = setOf({ count: 4, also: ['greedy', 'dfs', 'bfs', 'dijkstra'], terrain });
  const all = solved(set);
  expect(all).toHaveLength(20);
  for (let first = 0; first < 20; first += 5) {
    const five = all.slice(first, first + 5);
    expect(five.map(({ sheet }) => sheet.list)).toEqual(['f', 'g', 'queue', 'stack', 'h']);
    expect(new Set(set.sheets.slice(first, first + 5).map(({ maze }) => formatMaze(maze))).size).toBe(1);
    const [astar, dijkstra] = five;
    expect(astar.steps.at(-1).g).toBe(dijkstra.steps.at(-1).g);
    expect(astar.steps.length).toBeLessThan(dijkstra.steps.length);
    if (terrain) expect([astar.needsNewParent, dijkstra.needsNewParent]).toEqual([true, true]);
  }
});

test('later algorithms take what they can of the rules of the first, and the same costs', () => {
  const { sheets } = setOf({
    count: 1,
    options: { heuristic: 'euclidean', weight: 2 },
    also: ['bfs', 'greedy'],
  });
  expect(sheets.map(({ options }) => [options.costModel, options.weight])).toEqual([
    ['textbook', 2],
    ['textbook', undefined],
    ['textbook', undefined],
  ]);
  expect(sheets[2].options.heuristic).toBe('euclidean');
});

describe("a teacher's own maze", () => {
  const priced = (text, cost) => ({
    ...parseMaze(text),
    costs: parseMaze(text).costs.map((one) => one * cost),
  });

  test.each([
    ['a corridor', parseMaze('S\n.\n.\nE')],
    ['priced ends and no floor at 1', priced('S..#\n.#..\n...E', 25)],
    ['the largest', generateMaze({ kind: 'rooms', width: 16, height: 16, terrain: true })],
  ])('is solved from its pages: %s', (_, maze) => {
    const set = setOf({ count: 1, maze: packMaze(maze), seed: Number.NaN, also: ['dijkstra', 'bfs'] });
    expect(set.sheets.map((sheet) => sheet.maze)).toEqual([maze, maze, maze]);
    expect(solved(set)).toHaveLength(3);
  });

  test('has a numbered copy for each student, and one key', () => {
    const set = setOf({ count: 3, maze: packMaze(parseMaze('S.E')), also: ['bfs'] });
    const titles = (kind) => [...paperFile(set, kind).matchAll(/<h2>.*?(\d: .)/g)].map(([, title]) => title);
    expect(titles('sheets')).toEqual(['1: A', '2: B', '3: A', '4: B', '5: A', '6: B']);
    expect(titles('key')).toEqual(['1: A', '2: B']);
  });
});

test.each([
  [{ maze: packMaze(parseMaze('S#E')) }, /no path/],
  [{ maze: packMaze(parseMaze('S..')) }, /one goal/],
  [{ maze: packMaze(parseMaze('E.S.E')) }, /one goal/],
  [{ maze: packMaze(parseMaze(`S${'.'.repeat(15)}E`)) }, /at most 16/],
  [{ maze: packMaze(parseMaze('S.5\n..E')), options: { diagonal: 'always', costModel: 'exact' } }, /√2/],
  [{ terrain: true, options: { algorithm: 'dijkstra', costModel: 'exact' } }, /√2/],
  [{ terrain: true, kind: 'graph' }, /not on graphs/],
  [{ also: ['bfs'], kind: 'graph' }, /not on graphs/],
  [{ also: ['jps'] }, /by hand/],
  [{ also: ['bfs'], count: 501 }, /500/],
])('%j is refused', (changes, message) => {
  expect(() => setOf(changes)).toThrow(message);
});

// Teachers mark by making a set again, so these must never change.
test.each(V2)('a stored set keeps its sheets: $homework', ({ homework, last }) => {
  const { maze, options } = [...makeSheets(homework)].at(-1);
  expect({ maze: formatMaze(maze), options }).toEqual(last);
});
