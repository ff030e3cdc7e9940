import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../web/formats/link/index.js';
import { generateMaze, init, solve } from '../../web/index.js';
import { MAZE_KINDS } from '../../web/solver/generate.js';

// tests/core/generators.cpp holds the native build to the same file.
const frozen = readFileSync(new URL('../fixtures/generated-mazes.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

beforeAll(init);

test.each(frozen)('is frozen: %s', (line) => {
  const [kind, ...numbers] = line.split(' ');
  const [width, height, seed, density, hash] = numbers.map(Number);
  const maze = generateMaze({ kind, width, height, seed, density: density || undefined });
  expect(maze.costs.reduce((sum, cost) => (Math.imul(sum, 31) + cost) >>> 0, 0)).toBe(hash);
  if (kind !== 'random') expect(solve(maze).status).toBe('found');
});

test('a random maze is a quarter walls by default, from corner to corner', () => {
  const maze = generateMaze({ kind: 'random', width: 40, height: 10 });
  expect(maze.costs.filter((cost) => cost === 0)).toHaveLength(100);
  expect(maze).toMatchObject({ start: { x: 0, y: 0 }, goals: [{ x: 39, y: 9 }] });
});

test.each(['backtracker', 'prim', 'division', 'rooms', 'caves'])(
  '%s fills the largest maze',
  { tags: 'slow' },
  (kind) => {
    const maze = generateMaze({ kind, width: 16_384, height: 1024 });
    expect(maze.goals).toEqual([{ x: 16_383, y: 1023 }]);
    expect(maze.costs.at(-1)).toBe(1);
  },
);

test.each([
  [{ kind: 'spiral' }, 'bad-choice'],
  [{ kind: undefined }, 'bad-choice'],
  [{ width: 0 }, 'bad-size'],
  [{ height: 2.5 }, 'bad-size'],
  [{ width: 5000, height: 5000 }, 'too-large'],
  [{ seed: -1 }, 'bad-integer'],
  [{ seed: 2 ** 32 }, 'bad-integer'],
  [{ seed: Number.NaN }, 'bad-integer'],
  [{ density: 25 }, 'bad-density'],
  [{ density: Number.NaN }, 'bad-density'],
  [{ density: '0.2' }, 'bad-density'],
  [{ kind: 'prim', density: 0.2 }, 'unsupported-density'],
  [{ terrain: 'yes' }, 'bad-choice'],
  [{ walls: 3 }, 'unknown-option'],
])('refuses %o', (change, code) => {
  expect(() => generateMaze({ kind: 'random', width: 9, height: 9, ...change })).toThrow(
    expect.objectContaining({ name: 'MazeError', code }),
  );
});

test('a generated maze equals a plain one, yet its recipe follows its costs', () => {
  const made = generateMaze({ kind: 'prim', width: 9, height: 7, seed: 3 });
  const plain = structuredClone(made);
  deepStrictEqual(made, plain);
  expect(made).toStrictEqual(plain);
  expect(encodeLink({ maze: { ...plain, costs: made.costs } })).toContain('9x7-prim-3.');
  expect(encodeLink({ maze: plain })).toContain('9x7.');
});

test.each(MAZE_KINDS)('terrain prices the floor of %s from 1 to 9, and travels in a short link', (kind) => {
  const recipe = { kind, width: 40, height: 30, seed: 5 };
  const maze = generateMaze({ ...recipe, terrain: true });
  expect(maze.costs.map(Math.sign)).toEqual(generateMaze(recipe).costs);
  expect([...new Set(maze.costs)].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect([maze.costs[0], maze.costs[maze.goals[0].y * 40 + maze.goals[0].x]]).toEqual([1, 1]);
  const link = encodeLink({ maze });
  expect(link.length).toBeLessThan(70);
  expect(decodeLink(link).maze).toEqual(maze);
});

test('terrain is frozen, since links name it', () => {
  const { costs } = generateMaze({ kind: 'prim', width: 9, height: 5, seed: 2, terrain: true });
  expect(costs.join('')).toMatchInlineSnapshot(`"101510381100070100121311131000060107151140101"`);
});
