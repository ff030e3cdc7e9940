import { describe, expect, test } from 'vitest';
import { Marker } from '../../web/classroom/marking/mark.js';
import { LEVELS } from '../../web/classroom/sheets/levels.js';
import { paperFile } from '../../web/classroom/sheets/paper.js';
import { spell, stepsOf } from '../../web/classroom/sheets/sheets.js';
import { formatMaze, init, solve } from '../../web/index.js';
import { everyRule, setOf } from './sets.js';
import { pagesOf, readPage, trace, wordsOf } from './student.js';

await init();

test('under every rule on offer, the printed page leads to the answer that is marked right, and to the key', () => {
  const rules = everyRule();
  expect(rules.length).toBeGreaterThan(600);
  const scored = rules.filter(({ algorithm }) => algorithm === 'astar');
  expect(new Set(scored.map(({ tieBreak }) => tieBreak))).toEqual(
    new Set(['reading', 'first', 'last', 'closest']),
  );
  for (const [seed, options] of rules.entries()) {
    const level = Object.keys(LEVELS)[seed % 3];
    const set = setOf({ count: 1, seed, level, options, coordinates: seed % 5 < 2 ? 'xy' : 'row-col' });
    const sheet = readPage(pagesOf(paperFile(set, 'sheets'))[0]);
    const steps = trace(sheet);
    const answer = { name: '', sheet: '1', steps: steps.map(sheet.write).join(' ') };
    const { why } = new Marker(new Map([[1, set.sheets[0]]]), 'en').mark(answer);
    expect(why, JSON.stringify(options)).toBe('Every step is right.');

    const rows = [...paperFile(set, 'key').matchAll(/<tr><td>.*?<\/tr>/g)].map(([row]) => wordsOf(row));
    const cellsIn = (row) => row.match(/\(.*?\)/g).slice(0, 2);
    expect(rows.slice(1).map(cellsIn)).toEqual(
      steps.slice(1).map((step) => [step, step.parent].map(sheet.write)),
    );
    if (sheet.list.length > 1) continue;
    for (const [index, row] of rows.entries())
      expect(Number(/\) ([\d.]+)/.exec(row)[1])).toBeCloseTo(steps[index].g, 1);
  }
});

describe.each(Object.keys(LEVELS))('%s sheets', (level) => {
  const set = setOf({ count: 40, level });

  test('have different answers, of about one length, that are more than the path', () => {
    expect(new Set(set.sheets.map((sheet) => spell(stepsOf(sheet)))).size).toBe(40);
    const [least, most] = LEVELS[level].steps;
    for (const { maze, options } of set.sheets) {
      const { expanded, path } = solve(maze, options);
      expect([expanded >= least, expanded <= most, expanded >= path.length + 2]).toEqual([true, true, true]);
      expect(expanded).toBeLessThan(LEVELS[level].rows);
    }
  });

  test('differ, in their source too, only by their number, walls and ends', () => {
    const bare = pagesOf(paperFile(set, 'sheets').replace('</html>\n', '')).map((page) =>
      page
        .replace(/<path d="[^"]*z"[^>]*>|<rect [^>]* rx=[^>]*>|<text [^>]*>S<\/text>/g, '')
        .replace(/(\s?\(\d,\s\d\))+|Sheet \d+|number \(\d+\)/g, ''),
    );
    expect(new Set(bare).size).toBe(1);
    expect(bare[0]).not.toMatch(/seed|<td>[^<\d]/);
  });
});

test('a seed keeps its sheets, whatever the count and the coordinates', () => {
  const drawn = (changes) => setOf(changes).sheets.map(({ maze }) => formatMaze(maze));
  expect(drawn({ count: 9, coordinates: 'row-col' }).slice(0, 3)).toEqual(drawn({}));
  expect(drawn({ seed: 2 })).not.toContain(drawn({})[0]);
  // Teachers mark by making a set again, so these must never change.
  const tenth = (changes) =>
    drawn({ count: 10, ...changes })[9]
      .trim()
      .replaceAll('\n', '/');
  expect([
    tenth({}),
    tenth({ level: 'easy', seed: 2026, options: { algorithm: 'bfs' } }),
    tenth({ level: 'hard', seed: 0, options: { diagonal: 'no-corners' } }),
  ]).toEqual([
    '###..#./....#.#/.#..E../.S##..#/#...##.',
    '#...../...#../.#.E.#/S.#.##',
    '#......#/....S.#E/....##../##....../..#####./..##.#.#',
  ]);
});

test.each([
  [{ algorithm: 'jps' }, /algorithm jps.*astar, dijkstra/],
  [{ algorithm: 'bidirectional' }, /by hand/],
  [{ algorithm: 'ids' }, /ids needs a graph/],
  [{ algorithm: 'idastar' }, /idastar needs a graph/],
  [{ revisit: 'reopen' }, /revisit needs a graph/],
  [{ revisit: 'tree' }, /revisit needs a graph/],
  [{ tieBreak: 'straight' }, /tie-break straight/],
  [{ mistakes: ['no-reparent'] }, /option mistakes/],
  [{ nearest: true }, /option nearest/],
  [{ heuristic: 'euclidean', costModel: 'exact' }, /whole numbers/],
  [{ weight: 1.37 }, /halves/],
  [{ weight: 2, diagonal: 'always', costModel: 'exact' }, /√2/],
  [{ algorithm: 'bfs', tieBreak: 'reading' }, /bfs/],
])('%j is refused', (options, message) => {
  expect(() => setOf({ options })).toThrow(message);
});
