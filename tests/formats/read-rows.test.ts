import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { checkPath, checkSteps } from '../../web/check/index.js';
import { encodeLink, formatMaze, init, Pathfinder, parseMaze, solve, writeScene } from '../../web/index.js';

beforeAll(() => init());

const outcome = (read) => {
  try {
    return read();
  } catch (error) {
    return error.code;
  }
};

test('rows mean what their text means', () => {
  const rowsOf = (values) =>
    fc.array(fc.array(fc.constantFrom(...values), { minLength: 4, maxLength: 4 }), {
      minLength: 2,
      maxLength: 5,
    });
  const rows = fc
    .constantFrom([0, 1], [0, 255], [0, 1, 5], [1, 300], [true, false], [0, 0, 1, 1, 'S', 'E'], ['.', '#', 3])
    .chain(rowsOf);
  fc.assert(
    fc.property(rows, fc.constantFrom(undefined, 0, 1, '#'), (given, wall) => {
      expect(outcome(() => parseMaze(given, { wall }))).toEqual(
        outcome(() => parseMaze(JSON.stringify(given), { wall })),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a row may be a typed array or a string, and a maze may be one cell wide', () => {
  const drawn = (...given) => formatMaze(parseMaze(...given), 'text');
  expect(drawn([Uint8Array.of(0, 1), Float32Array.of(0, 0)])).toBe('.#\n..\n');
  expect(drawn(['S#', '5E'])).toBe('S#\n5E\n');
  expect(drawn([[0], [1], [0]])).toBe('.\n#\n.\n');
  expect(drawn([[1, Infinity, 4]])).toBe('.#4\n');
});

test.each([
  [[], /cannot be 0 × 0/],
  [[0, 1], /rows\[0\] cannot be 0/],
  [[[0, 1], [0]], /Line 2: this row has 1 cells/],
  [[[0, null]], /rows\[0\]\[1\] cannot be null/],
  [[[0, NaN]], /cannot be NaN/],
  [[Array(2)], /cannot be undefined/],
  [[[0, { wall: true }]], /cannot be \{…\}/],
  [[[0, 1, 2]], /Which value is the wall/],
  [Array(5000).fill(Array(5000)), /too large/],
])('bad rows are refused: %#', (rows, message) => {
  expect(() => parseMaze(rows)).toThrow(message);
});

test.each([
  solve,
  (maze) => new Pathfinder(maze),
  (maze) => formatMaze(maze, 'text'),
  (maze) => encodeLink({ maze, options: {} }),
  (maze) => writeScene({ maze, options: {} }),
  (maze) => checkPath(maze, []),
  (maze) => checkSteps(maze, []),
])('rows in place of a maze get an error that names the way in: %#', (call) => {
  expect(() => call([[0, 1]])).toThrow('parseMaze(rows)');
});
