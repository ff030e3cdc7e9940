import { beforeAll, expect, test } from 'vitest';
import { isMove } from '../../web/check/program/judge/boards.js';
import { decodersOf } from '../../web/check/program/read/decoders.js';
import type { Way } from '../../web/check/program/ways.js';
import { init, parseMaze } from '../../web/index.js';

beforeAll(() => init());

const open = () => parseMaze('S..\n...\n..G');
const way = { coordinates: 'xy', floor: '.' } as Way;
const readings = (value, result: string) =>
  decodersOf(value, open(), way)
    .filter((decoder) => decoder.result === result)
    .map(({ decode }) =>
      decode(value, open())
        ?.map(({ x, y }) => `${x}${y}`)
        .join(' '),
    );

test.each([
  ['RRDD', 'moves'],
  ['east east south south', 'moves'],
  ['右右下下', 'moves'],
  ['>>vv'.split(''), 'moves'],
  [['Move.RIGHT', 'move_right', '↓', 'S'], 'moves'],
  [['S**', '..*', '..G'], 'drawn'],
  [['***', '..*', '..*'], 'drawn'],
  ['(0, 0) (2, 0) (2, 2)', 'waypoints'],
])('a program’s %j is read as %s', (value, result) => {
  expect(readings(value, result)).toContain('00 10 20 21 22');
});

test('two directions in one word are a diagonal', () => {
  expect(readings(['down-right', 'SE'], 'moves')).toContain('00 11 22');
});

test.each([
  ['never', [false, false, false, false]],
  ['no-corners', [false, false, false, true]],
  ['one-corner', [false, true, true, true]],
  ['always', [true, true, true, true]],
] as const)('a program’s diagonals under %s are the core’s', (diagonal, allowed) => {
  const mazes = ['S#\n#G', 'S.\n#G', 'S#\n.G', 'S.\n.G'].map((text) => parseMaze(text));
  expect(mazes.map((maze) => isMove(maze, { x: 0, y: 0 }, { x: 1, y: 1 }, { diagonal }))).toEqual(allowed);
});
