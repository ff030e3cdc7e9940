import { beforeAll, expect, test } from 'vitest';
import * as lib from '../../web/index.js';

beforeAll(lib.init);

const JUNK = [undefined, null, 7, 'x', true, [], [null], {}, () => {}, Symbol('x'), 1n];

/** Every copy of `value` in which one part, at any depth, is junk. */
function spoiled(value): unknown[] {
  if (typeof value !== 'object' || ArrayBuffer.isView(value)) return JUNK;
  const inside = Object.keys(value).flatMap((key) =>
    spoiled(value[key]).map((part) => Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part })),
  );
  return [...JUNK, ...inside];
}

test('a bad argument to any function is a MazeError, whichever part of it is bad', () => {
  const maze = lib.parseMaze('S.E');
  const options = { algorithm: 'astar', weight: 1, mistakes: ['no-reparent'], nearest: true };
  const scene = { maze, options, compare: [{ weight: 2 }], step: 1 };
  const query = { ...options, start: { x: 0, y: 0 }, goals: [{ x: 1, y: 0 }] };
  const calls = {
    writeScene: [scene],
    encodeLink: [scene],
    readScene: [lib.writeScene(scene)],
    decodeLink: [lib.encodeLink(scene)],
    parseMaze: ['S.#E', { wall: '#' }],
    formatMaze: [maze, 'movingai', { onLoss() {} }],
    generateMaze: [{ kind: 'random', width: 3, height: 3, seed: 1, density: 0.1 }],
    solve: [maze, query],
  };
  const raw = [];
  let refused = 0;
  for (const [name, given] of Object.entries(calls)) {
    for (const list of spoiled(given).slice(JUNK.length)) {
      try {
        Reflect.get(lib, name)(...list);
      } catch (error) {
        if (error instanceof lib.MazeError) refused++;
        else raw.push(`${name}: ${error}`);
      }
    }
  }
  expect([...new Set(raw)]).toEqual([]);
  expect(refused).toBeGreaterThan(500);
});

test('null goals are no goals', () => {
  const maze = { ...lib.parseMaze('S.E'), goals: null };
  expect(lib.decodeLink(lib.encodeLink({ maze })).maze.goals).toEqual([]);
});

test('a link passes over the usual tracking fields, and only those', () => {
  const scene = { maze: lib.parseMaze('S.E'), options: { weight: 2 }, step: 1 };
  const link = lib.encodeLink(scene);
  const stepLast = `${link.replace('&step=1', '')}&step=1`;
  for (const tracked of [
    `${link}&utm_source=x`,
    `${stepLast}?utm_source=x&utm_campaign=a%26b&utm_source=y`,
    `${stepLast}&amp;fbclid=IwAR-3_x).`,
    link.replace('&', '&spm=1001.2101&'),
    `https://example.org/?utm_medium=x%23${encodeURIComponent(`${link}&gclid=1`)}`,
  ]) {
    expect(lib.decodeLink(tracked), tracked).toEqual(scene);
  }
  for (const field of ['utm=1', 'source=x', 'algoritm=bfs', 'my_utm_source=x']) {
    expect(() => lib.decodeLink(`${link}&${field}`)).toThrow(
      expect.objectContaining({ code: 'unknown-option' }),
    );
  }
});
