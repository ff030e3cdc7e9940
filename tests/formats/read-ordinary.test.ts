// Ordinary ways to write a maze that are no plain rectangle of cells.
import { beforeAll, describe, expect, test } from 'vitest';
import { parseMaze } from '../../web/formats/read.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { inBoxLines, inUnderscores, walledMaze } from './line-drawings.js';
import { reads, refuses } from './read-expect.js';

beforeAll(init);

const ROWS = '#.#/##.';

describe('an array with room to spare', () => {
  const LITERAL = '{{1, 0, 1}, {1, 1, 0}};';
  reads([
    ...[
      'const int N = 105;\nint m[N][N]',
      'int m[10][10]',
      'int m[3][4]',
      'int m[100][3]',
      'int m[][20]',
      '#define MAX_ROWS 3\n#define MAX_COLS 4\nint m[MAX_ROWS][MAX_COLS]',
      '#define ROWS 50\n#define COLS 50\nint m[ROWS][COLS]',
      'const int N = 9;\nint n = 2, rows = 2;\nint m[N][N]',
    ].map((head) => [`${head} = ${LITERAL}`, ROWS]),
    ['char m[20][20] = {"#.#", "##."};', ROWS],
  ]);
  refuses([
    [`#define ROWS 3\n#define COLS 4\nint m[ROWS][COLS] = ${LITERAL}`, 'wrong-size', 3],
    [`int rows = 3;\nint m[50][50] = ${LITERAL}`, 'wrong-size', 1],
    [`int m[50][2] = ${LITERAL}`, 'wrong-size'],
    ['int m[50][50] = {{1, 0, 1}, {1, 1}, {0, 0, 0}};', 'ragged-row'],
    ['int m[50][50] = {1, 0, 1, 1, 1, 0};', 'wrong-size'],
  ]);
  reads([[`int m[3][3] = ${LITERAL}`, ROWS]], { asWritten: true });
});

describe('an array filled row by row', () => {
  reads([
    ['int[][] g = new int[2][];\ng[0] = new int[] {1, 0, 1};\ng[1] = new int[] {1, 1, 0};', ROWS],
    ['var g = new int[2][];\n  g[1] = new[] { 1, 1, 0 }; // last\n  g[0] = new int[3] { 1, 0, 1 };', ROWS],
    ['g[0] = [1, 0, 1]; g[1] = [1, 1, 0];', ROWS],
    ['this.g = [];\r\nthis.g[0] = new Array(1, 0, 1);\r\nthis.g[1] = new Array(1, 1, 0);', ROWS],
    ['g = {}\ng[1] = {1, 0, 1}\ng[2] = {1, 1, 0}\nstart = {x = 2, y = 1}', '#S#/##.'],
    ['g(1, :) = [1 0 1];\ng(2, :) = [1 1 0];', ROWS],
    ['g[0] = "#.#".ToCharArray();\ng[1] = "##.".ToCharArray();', ROWS],
    ['g[0] = [1, 0, 1]\ng[1] = [1, 1, 0]\ng[0][1] = 1', '###/##.'],
    ['d[0] = [0, 1]\nd[1] = [0, -1]\ng = [[1, 0, 1], [1, 1, 0]]', ROWS],
    ['names[0] = "left";\nnames[3] = "right";\ng = [[1, 0, 1], [1, 1, 0]]', ROWS],
  ]);
  refuses([
    ['g[0] = [1, 0, 1]\ng[2] = [1, 1, 0]', 'missing-row', 2],
    ['g[0] = [1, 0, 1]\ng[0] = [1, 1, 0]', 'missing-row', 2],
    ['var g = new int[3][];\ng[0] = new[] {1, 0, 1};\ng[1] = new[] {1, 1, 0};', 'missing-row', 3],
    ['g[0] = [1, 0, 1]\ng[1] = [1, 1, 0]\ng[2] = g[0]', 'changed-later', 3],
  ]);
});

describe('walls drawn between rooms', () => {
  const STYLES = {
    'box lines': (rows) => inBoxLines(rows),
    'narrow box lines': (rows) => inBoxLines(rows, 1),
    'wide box lines': (rows) => inBoxLines(rows, 4),
    underscores: (rows) => inUnderscores(rows),
    'unbroken underscores': (rows) => inUnderscores(rows, 2, '_'),
    'wide underscores': (rows) => inUnderscores(rows, 3),
    'underscores with dots': (rows) => inUnderscores(rows, 2, '.'),
  };
  const WRAPPINGS = [
    (lines) => lines.join('\n'),
    (lines) => lines.join('\r\n').trim(),
    (lines) => `My maze:\n\n${lines.map((line) => `    ${line}`).join('\n')}\nGood luck!`,
    (lines) => `\`\`\`\n${lines.join('\n')}\n\`\`\``,
    (lines) => `maze = """${lines.join('\n')}"""`,
    (lines) => `String maze =\n${lines.map((line) => `  "${line}\\n"`).join(' +\n')};`,
    (lines) => JSON.stringify(lines, null, 2),
    (lines) => lines.map((line) => `// ${line}`).join('\n'),
  ];
  test.each(Object.entries(STYLES))('%s', (_, draw) => {
    for (let seed = 0; seed < 24; seed++) {
      const [width, height] = [2 + (seed % 5), 2 + (seed % 4)];
      const rows = walledMaze(width, height, seed);
      const text = WRAPPINGS[seed % WRAPPINGS.length](draw(rows));
      expect(parseMaze(text), text).toEqual(parseMaze(rows.join('\n')));
    }
  });
  reads([
    ['╔═══╗\n╠═╸ ║\n╚═══╝', '#####/#...#/###.#/#...#/#####'],
    ['╷S╶─┐\n├─╴ │\n└─╴E╵', '#S###/#...#/###.#/#...#/###E#'],
    [' _ _\n|S _|\n|_ E|', '#####/#S..#/#.###/#..E#/###.#'],
    [' __ __\n|     |\n|__   |\n|     |\n|__ __|', '#####/#...#/###.#/#...#/#####'],
    // These have room for their corridors.
    [
      '┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘',
      '#########/#.S.#.E.#/#...#...#/#.......#/#########',
    ],
    ['┌─────┐\n│S    │\n│ ┌─┐ │\n│ └─┘E│\n└─────┘', '#######/#S....#/#.###.#/#.###E#/#######'],
    ['S_|_\n__|E', 'S.#./..#E'],
    ['/*\n _____ \n|  _  |\n|_| |_|\n*/\nint m[2][3] = {{1, 0, 1}, {1, 1, 0}};', ROWS],
  ]);
  refuses([[' _ _\n|  _|\n|_ _|\nand\n _ _\n|_  |\n|_ _|', 'two-grids', 5]]);
});

describe("Tiled's CSV export", () => {
  reads([['0,-1,0\n0,0,-1', ROWS]], { wall: 0 });
  reads([['17,-1,17\n-2147483631,17,300', ROWS]], { wall: 17 });
  reads([['3,-1,10\n12,11,5', ROWS]], { wall: '3,10-12' });
  reads([['-1,0,-1\n-1,-1,0', ROWS]], { wall: -1 });
  reads([['# -1 = wall\n-1,0,-1\n-1,-1,0', ROWS]]);
  refuses([
    ['0,-1,0\n0,0,-1', 'which-wall'],
    ['17,-1,17\n17,17,-1', 'which-wall'],
    ['(1),(1),17,(1)\n(1),17,(1),(1)', 'no-maze'],
  ]);
});

reads([['type octile\nheight 2\nwidth 3\nmap\n@E@\n@TS', ROWS]]);
