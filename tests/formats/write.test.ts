import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { parseMaze } from '../../web/formats/read.js';
import { readScene, writeScene } from '../../web/formats/scene-file.js';
import { formatMaze } from '../../web/formats/write/index.js';
import { formatPath } from '../../web/formats/write/path.js';
import type { Maze, Scene } from '../../web/model/types.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { runs } from '../effort.js';

beforeAll(init);

const RUN = { seed: 7, numRuns: runs(400) };

/** Mazes with their ends anywhere, walls and terrain included. Goals are in reading order. */
const mazes = (most: number) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: 8 }),
      fc.integer({ min: 1, max: 8 }),
      fc.constantFrom([0, 1], [0, most], [most, most], [1, most]),
    )
    .chain(([width, height, [min, max]]) => {
      const cell = fc.nat(width * height - 1);
      const point = (index: number) => ({ x: index % width, y: Math.floor(index / width) });
      return fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        costs: fc.uint8Array({ min, max, minLength: width * height, maxLength: width * height }),
        start: fc.option(cell.map(point), { nil: undefined }),
        goals: fc.array(cell, { maxLength: 4 }).map((cells) => cells.sort((a, b) => a - b).map(point)),
      });
    });

describe('formatMaze', () => {
  test.each([
    ['text', 9],
    ['python', 255],
    ['c', 255],
    ['csv', 255],
    ['csv', 9],
    ['json', 255],
  ] as const)('%s reads back the same, with costs up to %i', (format, most) => {
    fc.assert(
      fc.property(mazes(most), (maze) => {
        const text = formatMaze(maze, format);
        expect(parseMaze(text), text).toEqual(maze);
      }),
      RUN,
    );
  });

  test('movingai reads back the same walls, and says when it drops the ends', () => {
    fc.assert(
      fc.property(mazes(1), ({ start, goals, ...walls }) => {
        const onLoss = vi.fn();
        expect(parseMaze(formatMaze({ ...walls, start, goals }, 'movingai', { onLoss }))).toEqual({
          ...walls,
          goals: [],
        });
        expect(onLoss.mock.calls.map(([loss]) => loss.code)).toEqual(
          start || goals.length ? ['cannot-hold-ends'] : [],
        );
      }),
      RUN,
    );
  });

  test('writes what each kind of program expects', () => {
    const maze = parseMaze('S#\n.E');
    expect(formatMaze(maze, 'text')).toBe('S#\n.E\n');
    expect(formatMaze(maze, 'csv')).toBe('S,1\n0,E\n');
    expect(formatMaze(maze, 'movingai')).toBe('type octile\nheight 2\nwidth 2\nmap\n.@\n..\n');
    expect(formatMaze(maze, 'python')).toContain('maze = [\n    [0, 1],\n    [0, 0],\n]\n');
    expect(formatMaze(maze, 'c')).toContain('int maze[2][2] = {\n    {0, 1},\n    {0, 0},\n};\n');
    expect(JSON.parse(formatMaze(maze, 'json'))).toMatchObject({
      wall: 1,
      start: maze.start,
      goals: maze.goals,
    });
  });

  test('keeps more goals than a maze can have rows', () => {
    const maze = parseMaze(`${'E'.repeat(150)}\n`.repeat(150));
    for (const format of ['json', 'python', 'c'] as const)
      expect(parseMaze(formatMaze(maze, format))).toEqual(maze);
  });

  test('refuses terrain that the format cannot hold', () => {
    const maze: Maze = { width: 2, height: 1, costs: Uint8Array.of(2, 10), goals: [] };
    expect(() => formatMaze(maze, 'text')).toThrow(/terrain .* \(1, 0\) costs 10/);
    expect(() => formatMaze(maze, 'movingai')).toThrow(/terrain .* \(0, 0\) costs 2/);
    expect(() => formatMaze(maze, 'xml')).toThrow(/format cannot be "xml"/);
  });
});

test('a path is written as coordinates or as moves', () => {
  const path = [
    [1, 0],
    [2, 0],
    [1, 1],
    [1, 2],
    [2, 1],
  ].map(([x, y]) => ({ x, y }));
  expect(formatPath(path.slice(0, 2), 'xy')).toBe('(1, 0), (2, 0)');
  expect(formatPath(path.slice(0, 2), 'row-column')).toBe('(0, 1), (0, 2)');
  expect(formatPath(path, 'moves')).toBe('R DL D UR');
});

describe('scene files', () => {
  // Frozen: every later version must open this file as this scene.
  const VERSION_1 = readFileSync('tests/fixtures/scene-v1.json', 'utf8');
  const scene: Scene = {
    maze: {
      width: 3,
      height: 2,
      costs: Uint8Array.of(1, 0, 1, 5, 200, 1),
      start: { x: 0, y: 0 },
      goals: [{ x: 2, y: 0 }],
    },
    options: { diagonal: 'no-corners', weight: 1.5, mistakes: ['no-reparent'] },
    compare: [{ weight: 1 }],
    step: 2,
  };

  test('version 1 is read and written', () => {
    expect(readScene(VERSION_1)).toEqual(scene);
    expect(writeScene(scene)).toBe(VERSION_1);
    expect(readScene(`\ufeff${JSON.stringify(JSON.parse(VERSION_1), null, '\t')}`)).toEqual(scene);
    expect(parseMaze(VERSION_1)).toEqual(scene.maze);
  });

  test('a code fence does no harm, and damage is placed on its line', () => {
    expect(readScene(`\`\`\`json\n${VERSION_1}\`\`\``)).toEqual(scene);
    expect(() => readScene(VERSION_1.replace('"step": 2,', '"step": 2,,'))).toThrow(/^Line 6/);
    expect(() => readScene(VERSION_1.replace('1.5', 'NaN'))).toThrow(/^Line 4/);
  });

  test('any maze survives', () => {
    fc.assert(
      fc.property(mazes(255), (maze) => {
        expect(readScene(writeScene({ maze, options: {} }))).toEqual({ maze, options: {} });
      }),
      RUN,
    );
  });

  test.each([
    ['"version": 1', '"version": 2', 'later-scene'],
    ['"width": 3', '"width": 99999', 'too-large'],
    ['"width": 3', '"width": 4', 'bad-field'],
    ['200', '256', 'bad-field'],
    ['"step": 2', '"step": -2', 'bad-integer'],
    ['"step": 2', `"step": ${'['.repeat(99)}`, 'too-deep'],
    ['"x":2', '"x":3', 'off-grid'],
    ['no-corners', 'sometimes', 'bad-choice'],
    ['"diagonal"', '"diagonals"', 'unknown-option'],
    ['  ]\n}', '', 'bad-scene'],
  ])('%j changed to %j is refused', (from, to, code) => {
    expect(() => readScene(VERSION_1.replace(from, to))).toThrow(expect.objectContaining({ code }));
  });
});
