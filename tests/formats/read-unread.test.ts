// Whatever stands around a grid and could change the maze is read, or asked about.
import { beforeAll, describe, expect, test } from 'vitest';
import { parseMaze, readMaze } from '../../web/formats/read.js';
import { readGrid } from '../../web/formats/text/grid.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { reads, refuses } from './read-expect.js';

beforeAll(init);

const BITS = 'grid = [[1, 0, 1], [1, 1, 0]]';
const [AS_USUAL, TURNED] = ['#.#/##.', '.#./..#'];
const above = (texts: string[], rows: string) => texts.map((text) => [`${text}\n${BITS}`, rows]);

describe('names for values', () => {
  reads([
    ...above(
      [
        'WALL, EMPTY = 0, 1',
        'EMPTY, WALL = 1, 0',
        'wall, path = range(2)',
        '(WALL, FREE) = (0, 1)',
        'const [WALL, OPEN] = [0, 1];',
        'local WALL, FLOOR = 0, 1',
        'const int WALL = 0, ROAD = 1;',
        'enum Cell { WALL, PATH };',
        'enum class Tile { Floor = 1, Wall = 0 };',
        'const (\n  Wall = iota\n  Floor\n)',
        'CELL_WALL = 0',
        'WALL, OPEN = False, True',
        'constexpr int kWallValue = 0;',
        'WALL: int = 0',
        '#define TILE_BLOCKED 0',
        '墙 = 0\n路 = 1',
      ],
      TURNED,
    ),
    ...above(
      [
        'EMPTY, WALL = 0, 1',
        'EMPTY, WALL, START, GOAL = range(4)',
        'enum Cell { EMPTY, WALL };',
        'enum Tool { START, END, WALL };',
        'self.wall = False',
        'self.wall = 0',
        'walls = 0',
        'wall_count = 0',
        'WALL_THICKNESS = 0',
        'blocked = 0\nblocked += 1',
        'path_cost = 1  # path cost',
        'rows, walls = 2, 3',
      ],
      AS_USUAL,
    ),
    ['FREE, WALL, START, GOAL = 0, 1, 2, 3\nm = [[2, 0, 1], [1, 0, 3]]', 'S.#/#.E'],
  ]);
  refuses(
    ['WALKABLE = 1', 'local walkable = 1', 'obstacle = 0', 'X = 0  # wall', 'enum { WALL, GRASS };'].map(
      (text) => [`n = 4\n${text}\n${BITS}`, 'unclear-key', 2],
    ),
  );
});

describe('keys in sentences', () => {
  reads([
    ...above(
      [
        '# zeros are walls, ones are open',
        '# Ones are walkable',
        '# a zero is an obstacle',
        '# walls are zeros',
        '# Anything that is not 1 is a wall',
        '# 0/1 = wall/free',
        '# wall/free = 0/1',
        '# 0 and 1 stand for walls and free cells respectively',
        '# Obstacles and free cells are marked 0 and 1, respectively.',
        '// 1和0分别表示迷宫中的通路和障碍',
        '// 零表示墙',
      ],
      TURNED,
    ),
    ...above(
      [
        '# ones are walls, zeros are open',
        '# non-zero is a wall',
        '// 非0表示墙',
        '// 0和1分别表示通路和障碍',
        '# the blocked ones are drawn in grey',
        '# there is only one path',
        '# a grid of 0 and 1 with some walls',
        '# (0, 0) must not be a wall',
        '# you can move 1 step at a time',
        '# the walls of this level use the value 1',
        '# return 0 if a wall is hit',
        'seen = np.zeros(shape)  # walls too',
      ],
      AS_USUAL,
    ),
    ['O is a wall and X is open\nSXO\nOXE', 'S.#/#.E'],
    ['Dots are walls and hashes are open\nS#.\n.#E', 'S.#/#.E'],
  ]);
  refuses(
    [
      '# the walls of this level use the value 0',
      '# You can only walk on cells that hold 1',
      '# the robot cannot enter a cell with a zero',
      '# we put a 1 wherever the ground is passable',
      '// 只能走数字1的格子',
      '// 遇到0就是撞墙了',
      '// 0 墙',
      '# the ones form the corridors',
      '// 值为1的格子可以通过',
      '# 0 = lava',
      '// 0 \ufffd\ufffd\u02be\ufffd\u03f0\ufffd',
    ].map((text) => [`n = 4\n${text}\n${BITS}`, 'unclear-key', 2]),
  );
});

describe("a program's own tests of a cell", () => {
  const tests = (floor: number) => [
    `bool isSafe(int x, int y) {\n  return x >= 0 && x < N && maze[x][y] == ${floor};\n}`,
    `def is_wall(r, c):\n    return grid[r][c] == ${1 - floor}`,
    `if grid[r][c] != ${floor}:\n    continue`,
    `if (r < 0 || grid[r][c] === ${1 - floor} || seen[r][c]) return false;`,
    `if 0 <= r < rows and grid[r][c] == ${floor}:\n    queue.append((r, c))`,
  ];
  reads(tests(0).map((text) => [`${BITS}\n${text}`, AS_USUAL]));
  refuses(tests(1).map((text) => [`${BITS}\n${text}`, 'unclear-key']));
  reads(
    tests(1).map((text) => [`${BITS}\n${text}`, TURNED]),
    { wall: 0 },
  );
});

describe('changes after the literal', () => {
  const OPEN = 'grid = [[0, 0, 0], [0, 0, 1]]';
  const C = 'int grid[2][3] = {{0, 0, 0}, {0, 0, 1}};';
  reads([
    [`${OPEN}\ngrid[0][1] = 1\ngrid[1][2] = 0`, '.#./...'],
    [`${OPEN}; grid[0][1] = 1; grid[1][0] = 1`, '.#./#.#'],
    [`${OPEN}\ngrid[0][0] = grid[-1][0] = 1  # closed`, '#../#.#'],
    [`WALL = 1\n${OPEN}\ndef solve(grid):\n    pass\ngrid[0][1] = WALL`, '.#./..#'],
    [`${OPEN}\ngrid[0][0] = 'S'\ngrid[0][2] = 'E'`, 'S.E/..#'],
    ['grid = np.array([[0, 0, 0], [0, 0, 1]])\ngrid[0, 1] = 1', '.#./..#'],
    [`int main() {\n  ${C}\n  grid[1][0] = 1;\n}`, '.../#.#'],
    ['local map = {\n  {0, 0, 0},\n  {0, 0, 1},\n}\nmap[1][2] = 1', '.#./..#'],
    ['grid = np.zeros((2, 3), dtype=int)\ngrid[0, 1] = 1', '.#./...'],
    ['H, W = 2, 3\ngrid = [[0] * W for _ in range(H)]\ngrid[0][1] = 1', '.#./...'],
    ['grid = [[1 for x in range(3)] for y in range(2)]\ngrid[0][1] = 0', '#.#/###'],
    ['int[][] map = new int[2][3];\nmap[0][1] = 1;', '.#./...'],
    ['map = zeros(2, 3);\nmap(1, 2) = 1;', '.#./...'],
    [`${OPEN}\nseen = np.zeros((2, 3))\nseen[0, 0] = 1`, '.../..#'],
    ['grid = [0 0 0; 0 0 1];\nseen = zeros(2, 3);\nseen(1, 1) = 1;', '.../..#'],
    ['grid = """\n...\n..#\n"""\nseen = np.zeros((9, 9))\nseen[0, 0] = 1', '.../..#'],
    ['map = [0 0 0; 0 0 1];\nmap(1, 2) = 1;', '.#./..#'],
    ...[
      '# grid[0][1] = 1',
      'seen[0][1] = 1',
      'if grid[0][1] == 1: pass',
      'def dfs(r, c):\n    grid[r][c] = 1\n    grid[r][c] = 0',
      'def search():\n    grid[0][0] = -1',
      'while queue:\n    r, c = queue.pop()\n    grid[r][c] = 1',
      "for r, c in path:\n    grid[r][c] = '*'",
      'for r, c in path:\n    grid[r][c] = 2',
      'grid = np.array(grid, dtype=int)',
      'grid = [list(row) for row in grid]',
      'for row in grid:\n    print(row)',
    ].map((code) => [`${OPEN}\n${code}`, '.../..#']),
    [`${C}\nint other() { int grid[2][3] = {0}; }`, '.../..#'],
  ]);
  const UNFOLLOWED = [
    'for x in range(2): grid[0][x] = 1',
    'for r, c in walls: grid[r][c] = 1',
    'for r, c in swamp: grid[r][c] = 5',
    'if hard: grid[0][1] = 1',
    'grid[rows - 1][0] = 1',
    'grid[n//2][0] = 1',
    'grid[0][1] = random.randint(0, 1)',
    'grid[0, 0:2] = 1',
    'grid[grid == 0] = 1',
    'grid[0] = [1, 1, 0]',
    'grid[7][7] = 1',
    'grid.reverse()',
    'grid += [[1, 1, 0]]',
    'del grid[0]',
    'grid[0][1]++;',
    'grid = [row[::-1] for row in grid]',
    'grid = with_border(grid)',
    'grid = np.flipud(grid)',
    'grid = 1 - np.array(grid)',
    'grid = grid[::-1]',
    'add_wall(0, 1)',
    'finder.setWalkableAt(0, 1, false);',
    'print(solve(grid)); grid[0][1] = 1',
    'maze = np.array(grid); maze[0, 1] = 1',
  ].map((code) => `${OPEN}\n${code}`);
  refuses([
    ...UNFOLLOWED.map((text): [string, string, number] => [text, 'changed-later', 2]),
    [`${OPEN}\nfor x in range(2):\n    grid[0][x] = 1`, 'changed-later', 3],
    [`${C}\nint main() {\n  grid[0][1] = 1;\n}`, 'changed-later', 3],
    [`${C}\nif (hard) {\ngrid[0][1] = 1;\n}`, 'changed-later', 3],
    [`${C}\nif (hard)\n{\ngrid[0][1] = 1;\n}`, 'changed-later', 4],
    ['grid = np.array([[0, 0, 0], [0, 0, 1]]).T', 'changed-later', 1],
    ['grid = 1 - np.array([[0, 0, 0], [0, 0, 1]])', 'changed-later', 1],
    ["map = [0 0 0; 0 0 1]';", 'changed-later', 1],
    ['grid = np.zeros((2, 3))\ngrid[0, 1:] = 1', 'changed-later', 2],
    ['m <- matrix(c(0, 1, 0,\n0, 0, 0), nrow = 2)', 'changed-later'],
    [`${OPEN}\ndef close(r, c):\n    grid[r][c] = 1\nclose(0, 1)`, 'changed-later', 3],
    [`${OPEN}\nwhile i < 2:\n    grid[i][i] = 1\n    i += 1`, 'changed-later', 3],
    [`${OPEN}\nrow = grid[0]\nrow[1] = 1`, 'changed-later', 3],
  ]);
  reads(
    [...UNFOLLOWED, `${OPEN}\ngrid[0][1] = 1`].map((text) => [text, '.../..#']),
    { asWritten: true },
  );
});

describe('ends', () => {
  const TABLE = 'level = {\n  {0, 0, 1},\n  {0, 1, 0},\n}';
  const LIST = 'grid = [[0, 0, 1], [0, 1, 0]]';
  const JAVA = 'int[][] grid = {{0, 0, 1}, {0, 1, 0}};';
  const [PLACED, UNPLACED] = ['.E#/S#.', '..#/.#.'];
  reads([
    [`local ${TABLE}\nlocal start = {x = 1, y = 2}\nlocal goal = {x = 2, y = 1}`, PLACED],
    [`${TABLE}\nstart = {row = 2, col = 1}\ngoal = {row = 1, col = 2}`, PLACED],
    [
      'return {\n  start = {x = 1, y = 2}, goal = {x = 2, y = 1},\n  tiles = {{0, 0, 1}, {0, 1, 0}},\n}',
      PLACED,
    ],
    [`${TABLE}\nstart = {x = 1, y = 2}\ngoal = {x = 2, y = 1}\n-- once start = (0, 2)`, PLACED],
    [`${TABLE}\nstart = {x = 0, y = 1}\ngoal = {x = 1, y = 0}`, PLACED],
    ['grid = [0 0 1; 0 1 0]\nstart = (x = 1, y = 2)\ngoal = (x = 2, y = 1)', PLACED],
    [`${LIST}\n// 1-based\nstart = {x: 1, y: 2}\ngoal = {x: 2, y: 1}`, PLACED],
    [`${JAVA}\nPoint start = new Point(0, 1);\nPoint goal = new Point(1, 0);`, PLACED],
    [`${JAVA}\nPoint start(0, 1);\nPoint end{1, 0};`, PLACED],
    [`${JAVA}\nvar startPos = new Vector2Int(0, 1);\nvar target = new Vector2Int(1, 0);`, PLACED],
    [`struct Point { int x, y; };\n${JAVA}\nPoint start = {0, 1};\nPoint goal = {1, 0};`, PLACED],
    [`${JAVA}\nstart = new Point(1, 0);\ngoal = new Point(0, 1);\nint v = grid[p.x][p.y];`, PLACED],
    [`${LIST}\n// start = {x: 2, y: 1}\nstart = {x: 0, y: 1}\ngoal = {x: 1, y: 0}`, PLACED],
    [`${LIST}\nstart = {x: 0, y: 1}\nstart.x = 2`, UNPLACED],
    [`${LIST}\nstart = {x: 2, y: 1}\nstart = {x: 0, y: 1}`, UNPLACED],
    [`${LIST}\n// the origin is at the bottom left\nstart = {x: 0, y: 1}`, UNPLACED],
    [`class Point { int row, col; }\n${JAVA}\nPoint start = new Point(1, 0);`, UNPLACED],
    [`${JAVA}\nPoint start = new Point(1, 0);\nreturn cells[x][y];`, UNPLACED],
  ]);
  test('a conversion is noted', () => {
    expect(readMaze(`${TABLE}\nstart = {x = 1, y = 2}`).notes).toEqual([{ key: 'from-one' }]);
  });
  test('bare pairs are offered as the language counts them', () => {
    const { ends } = readGrid('map = [0 0 1; 0 1 0];\nstart = [2 1];');
    expect(ends).toMatchObject({ pairs: { start: [2, 1] }, firstIndex: 1 });
    expect(readGrid(`${LIST}\nstart = (1, 1)`).ends.firstIndex).toBe(0);
    expect(readGrid('a = array([\n  0, 0, 1,\n  0, 1, 0])\nstart = (1, 1)').ends.firstIndex).toBe(0);
  });
});

test('the other wall is offered only where nothing says which it is', () => {
  expect(readMaze(BITS).otherWall).toBe('0');
  expect(readMaze(`# 1 = wall\n${BITS}`).otherWall).toBeUndefined();
  expect(readMaze(BITS, { wall: 1 }).otherWall).toBeUndefined();
  expect(() => parseMaze(BITS, { asWritten: 'yes' })).toThrow(/asWritten/);
});
