// Mazes as courses, contests and programs write them: each is read right, or refused with its cause.

import { beforeAll, describe, expect, test } from 'vitest';
import { parseMaze, readMaze } from '../../web/formats/read.js';
import { readGrid } from '../../web/formats/text/grid.js';
import { MAX_GOALS } from '../../web/model/limits.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { reads, refuses } from './read-expect.js';

beforeAll(init);

const BITS = 'grid = [[1, 0, 1], [1, 1, 0]]';
const [AS_USUAL, TURNED] = ['#.#/##.', '.#./..#'];

describe('keys', () => {
  reads([
    ...[
      '# 1 for unblocked, 0 for blocked',
      '/* 1--> The cell is not blocked\n   0--> The cell is blocked */',
      '# 1s are open cells and 0s are walls',
      '// 0 means a dead end',
      '# 1 表示可以走',
      '# 0为障碍物',
      '# 牆：0，路：1',
      '// 0은 벽, 1은 길',
      '% 0 = Wand, 1 = frei',
      '# 0: wall',
      'OBSTACLE = 0',
      'print("Grid (1 = free, 0 = blocked):")',
      '{"legend": {"0": "wall", "1": "floor"}}',
      '"""0: wall, 1: road"""',
      'print("0 = wall")',
      "legend = 'free: 1, wall: 0'",
    ].map((key) => [`${key}\n${BITS}`, TURNED]),
    ...[
      '# 0 = obstacle-free cell, 1 = obstacle',
      '# 0 表示无障碍',
      '# 0 = no wall',
      '# Step 1: find the path',
      '# Returns 1 for a path, or else 0',
      'OPEN = 1',
      'if cell == 0: blocked = True',
    ].map((key) => [`${key}\n${BITS}`, AS_USUAL]),
    ['grid = [\n[1, 0, 1],  # 0 = wall\n[1, 1, 0]]', TURNED],
    ['# False = wall\nm = [[True, False, True], [True, True, False]]', TURNED],
    ['# 0 空地 1 障碍 2 起点 3 终点\nm = [[2, 0, 1], [1, 0, 3]]', 'S.#/#.E'],
    ['WALL = 1\nSTART = 2\nGOAL = 3\nm = [[2, 0, 1], [1, 0, 3]]', 'S.#/#.E'],
    ['// 1: start, 2: end, 0: empty, -1: obstacle\n[[1, 0, -1], [-1, 0, 2]]', 'S.#/#.E'],
    ['O = wall, X = path\nSXO\nOXE', 'S.#/#.E'],
    ['# 0 = wall, 255 = free\n255 0 255\n255 255 0', TURNED],
  ]);
  refuses([
    [`x = 1\n# 0 = water, 1 = land\n${BITS}`, 'unclear-key', 2],
    [`# 0 = wall\n${BITS}\n# 0 = free`, 'unclear-key', 3],
    [`# 0 = empty, 1 = path\n${BITS}`, 'which-wall'],
    ['# 0 = free, 1 = wall\n[[2, 0, 1], [1, 0, 3]]', 'which-wall'],
  ]);
  test('the wall option overrides a key, and settles an unclear one', () => {
    for (const key of ['# 0 = wall, 1 = path', '# 0 = water, 1 = land', '# 1 = path']) {
      expect(parseMaze(`${key}\n${BITS}`, { wall: 1 })).toEqual(parseMaze('#.#\n##.'));
    }
  });
});

describe('comments, strings and printouts', () => {
  const rule = (symbol: string) => symbol.repeat(60);
  reads([
    [`/${rule('*')}\n * Lab 3\n ${rule('*')}/\nint[][] m = {{1, 0, 1}, {1, 1, 0}};`, AS_USUAL],
    [`${rule('#')}\n# Lab 3\n${rule('#')}\n[[1, 0, 1], [1, 1, 0]]`, AS_USUAL],
    [`${rule('#')}\n# Lab three\n${rule('#')}\nS #\n# E`, 'S.#/#.E'],
    [`${BITS}\nprint("${rule('-')}")\nline = "${rule('*')}"`, AS_USUAL],
    ['From (0, 0) to (2, 2)\nS.#\n#.E', 'S.#/#.E'],
    ['S.#\n#.E\npath = [(0, 0), (0, 1), (1, 1), (1, 2)]', 'S.#/#.E'],
    ['[[np.int64(1), np.int64(0), np.int64(1)], [np.float32(1.0), np.True_, np.False_]]', AS_USUAL],
    ['[[np.int8(1), np.int8(0), np.int8(1)], [np.int8(1), np.int8(1), np.int8(0)]]', AS_USUAL],
    ['var maze = @"\n#S#\n#.E";', '#S#/#.E'],
    ['var maze = @"#S#\n#.E";', '#S#/#.E'],
    ['auto maze = R"(\n#S#\n#.E\n)";', '#S#/#.E'],
    [`m = ["S.#", '#.E']`, 'S.#/#.E'],
    ['\t1\t2\t3\t4\n1\tS\t#\t\t\n2\t\t#\t\tE\n3\t\t\t\t', 'S#../.#.E/....'],
    [',A,B,C\n1,S,x,\n2,,x,E\n3,,,', 'S#./.#E/...'],
    ['0;S;1;\n1;;1;E\n2;;;', 'S#./.#E/...'],
    ['1 S . #\n2 . . #\n3 # . E', 'S.#/..#/#.E'],
    ['m =\n\n Columns 1 and 2:\n\n  1  0\n  1  1\n\n Column 3:\n\n  1\n  0\n', AS_USUAL],
    ['m =\n  1 至 2 列\n  1  0\n  1  1\n  3 列\n  1\n  0\n>>', AS_USUAL],
    ['     [,1] [,2] [,3]\n[1,]    1    0    1\n[2,]    1    1    0', AS_USUAL],
  ]);
  refuses([
    ['Columns 1 through 2\n1 0\n1 1\nColumn 3\n1', 'broken-columns', 4],
    ['Call the solver, then exit(0) when it is done.', 'no-maze'],
    ['Columns 14 through 15\n1 0\n1 1', 'broken-columns', 1],
    ['```\nS.#\n#.E\n```\n```\nS##\n..E\n```', 'two-grids'],
  ]);
});

describe('contests, courses and solutions', () => {
  reads([
    [
      'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o',
      '#########/#.S.#.E.#/#...#...#/#.......#/#########',
    ],
    ['.--.--.\n|S  G |\n.--.--.', '#######/#S..E.#/#######'],
    ['%%%%%%\n%P G %\n% %%o%\n%  . %\n%%%%%%', '######/#S...#/#.##.#/#..E.#/######'],
    ['%%%%%%\n%P..G%\n%%%%%%', '######/#S..E#/######'],
    ['%%%%%\n%P1.%\n%.%2%\n%%%%%', '#####/#S.E#/#E#.#/#####'],
    ['S*#.\n.*#.\n.**E', 'S.#./..#./...E'],
    ['S.#.\n.x#.\n..xE', 'S.#./..#./...E'],
    ['S→↓#\n.#↓.\n..→E', 'S..#/.#../...E'],
    ['S-+#\n.#|.\n..+E', 'S..#/.#../...E'],
    ['1 1 1 1\nS * * 1\n1 1 * E', '####/S..#/##.E'],
    ['S * 1\n0 * 1\n0 * E', 'S.#/..#/..E'],
  ]);
  refuses([['S*#.\n.*#*\n.*.E', 'unknown-symbol']]);
  test('a note says what was made of it', () => {
    expect(readMaze('S*#\n.*E').notes).toEqual([{ key: 'drawn-path', values: { symbols: '*' } }]);
    expect(readMaze('%%%%%\n%P .%\n%%%%%').notes).toContainEqual({ key: 'pac-man' });
  });
});

describe('a declared size is never overruled, and a row never dropped', () => {
  reads([
    ['int m[2][3] = {1, 0,\n1, 1,\n1, 0};', AS_USUAL],
    ['np.array([1, 0, 1, 1, 1, 0]).reshape(2, 3)', AS_USUAL],
    [`WIDTH = 640\nHEIGHT = 480\n${BITS}`, AS_USUAL],
    [`rows, cols = 2, 3\n${BITS}`, AS_USUAL],
  ]);
  refuses([
    ['{"height": 3, "grid": [[1, 0, 1], [1, 1, 0]]}', 'wrong-size', 1],
    ['{"data": [1, 0, 1, 1, 1],\n"width": 3, "height": 2}', 'wrong-size', 2],
    ['int m[3][3] = {{1, 0, 1}, {1, 1, 0}};', 'wrong-size', 1],
    ['#define N 3\nint m[N][N] = {{1, 0, 1}, {1, 1, 0}};', 'wrong-size', 2],
    ['var m = new int[2, 4] {{1, 0, 1}, {1, 1, 0}};', 'wrong-size'],
    ['m := [3][3]int{{1, 0, 1}, {1, 1, 0}}', 'wrong-size'],
    [`ROWS = 3\n${BITS}`, 'wrong-size'],
    ['width: 3\nheight: 3\nS.#\n#.E', 'wrong-size', 2],
    ['[[0,0,1],[0,1,0],[0,[1],1]]', 'bad-row'],
    ['[[0,[1],1],[0,0,1],[0,1,0]]', 'bad-row'],
    ['[[0,0,1],\n[0,1,0],\n0,1,1]', 'bad-row', 3],
    ['[[0,0,1],[0,1,0],(0,1,1)]', 'bad-row'],
    ['[[0,0,1],[0,1,0],[]]', 'bad-row'],
    ['[[0,0,1],[0,1,0],null]', 'bad-row'],
    ['[0,0,1]\n[0,1,0]\n0,1,1', 'bad-row', 3],
    ['0001\n0100\n0 1 0 0', 'bad-row', 3],
    ['0 1 0 0\n0001\n0100\n0000', 'bad-row', 1],
    ['S..#\n.#..\n...E <- the exit', 'bad-row', 3],
  ]);
});

describe('ends as coordinates', () => {
  const json = (start: string) => `{"grid": [[0, 0, 1], [0, 1, 0]], "start": ${start}}`;
  reads(
    ['{"y": 1, "x": 0}', '{"row": 1, "col": 0}', '{"id": 7, "x": 0.0, "y": 1e0}', 'Point(x=0, y=1)'].map(
      (start) => [json(start), '..#/S#.'],
    ),
  );
  refuses([
    [json('{"x": 1.9, "y": 0}'), 'bad-point'],
    [json('{"x": 1}'), 'bad-point'],
    [json('{"x": null, "y": 0}'), 'bad-point'],
    [json('{"x": -1, "y": 0}'), 'off-grid'],
    [json('{"x": 0, "y": 1e3}'), 'off-grid'],
  ]);
  test.each([
    'start = (0, 2)\ngoal = [1, 0]',
    'start, end = (0, 2), (1, 0)',
    '# 起点：（0，2） 终点：（1，0）',
  ])('%j is offered, and not placed', (ends) => {
    expect(readGrid(`${BITS}\n${ends}`).ends.pairs).toEqual({ start: [0, 2], goal: [1, 0] });
    expect(parseMaze(`${BITS}\n${ends}`)).toEqual(parseMaze(BITS));
  });
});

test.each(['E', 'e'])('a text of too many goals %s is refused', (goal) => {
  const text = `${goal.repeat(1024)}\n`.repeat(MAX_GOALS / 1024 + 1);
  expect(() => parseMaze(text)).toThrow(expect.objectContaining({ code: 'too-many-goals' }));
});
