// Random mazes among random titles, keys, comments and code read as themselves or are refused, never as another maze.

import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { decodeText } from '../../web/formats/decode-text.js';
import { TEXT_ENCODINGS } from '../../web/formats/encodings.js';
import { parseMaze } from '../../web/formats/read.js';
import { MazeError } from '../../web/model/errors.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { runs } from '../effort.js';
import { inBoxLines, inUnderscores, walledMaze } from './line-drawings.js';
import { spell } from './read-samples.js';

const RUN = {
  seed: Number(process.env.FUZZ_SEED ?? 11),
  numRuns: Number(process.env.FUZZ_RUNS ?? runs(1500)),
};

beforeAll(init);

/** Rows with a start, a goal, and at least two cells each of wall and floor. */
const mazes = fc
  .tuple(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 3, max: 7 }), fc.constantFrom('.#', '...#', '.##'))
  .chain(([width, height, mix]) => {
    const count = width * height;
    const cells = fc.array(fc.constantFrom(...mix), { minLength: count, maxLength: count });
    const places = fc.uniqueArray(fc.nat(count - 1), { minLength: 6, maxLength: 6 });
    return fc.tuple(cells, places).map(([all, chosen]) => {
      const text = all.map((cell, at) => 'SE..##'[chosen.indexOf(at)] ?? cell).join('');
      return text.match(new RegExp(`.{${width}}`, 'g')) as string[];
    });
  });

// In a key, {f} {w} {s} and {e} stand for the floor, the wall, the start and the goal. Capitals are in words.
const KEYS = [
  '{w} = wall, {f} = free',
  '{f} for unblocked, {w} for blocked',
  '{f} = obstacle-free cell, {w} = obstacle',
  'Legend: {w}: wall, {f}: path',
  '{f} --> The cell is not blocked, {w} --> The cell is blocked',
  'walls are {w} and open cells are {f}',
  'each cell is a wall ({w}) or a path ({f})',
  '{w} means not walkable',
  '{f} is walkable',
  '{w} - obstacle; {f} - empty',
  '{f}表示通路，{w}表示墙',
  '其中{w}代表不可通行，{f}代表可通行',
  '{f} 空地 {w} 障礙',
  '墙为{w}，路为{f}',
  '{w}は壁、{f}は通路',
  '{w} = pared, {f} = camino',
  '{w} — стена, {f} — проход',
  '{w} = seinä, {f} = käytävä',
  '{W}s are walls, {F}s are open',
  'a {W} marks an obstacle',
  '{f} and {w} stand for floor and wall respectively',
  '{w}和{f}分别表示障碍和通路',
  'the walls of this level use the value {w}',
  'you can only walk on cells that hold {f}',
  '牆壁是{w}，通道是{f}',
  '{w} = Wände, {f} = frei',
];
const ASKED = /of this level|can only walk|WALKABLE|is_wall/;
const KEYS_WITH_ENDS = [
  '{f} 空地 {w} 障碍 {s} 起点 {e} 终点',
  '{f} = free, {w} = wall, {s} = start, {e} = goal',
  'start: {s}, exit: {e}, wall: {w}, floor: {f}',
  '{s} is the starting square, {e} is the ending square, {f} is empty and {w} is an obstacle',
];
const KEYS_IN_CODE = [
  'EMPTY, WALL = {f}, {w}',
  'WALL, PATH = {w}, {f}',
  'const [FREE, BLOCKED] = [{f}, {w}];',
  'enum Cell { Wall = {w}, Floor = {f} };',
  '#define CELL_WALL {w}',
  'WALKABLE = {f}',
  'def is_wall(r, c): return grid[r][c] == {w}',
];
const TITLES = [
  'Lab 1: path finding',
  'Step 0: build the walls',
  'Maze 1 - open field',
  'Level 12 (hard)',
  '实验1：路径规划',
  '初始地图：',
  'From (0, 0) to (2, 2) [easy]',
  "Ann's maze, week 3",
  'Returns 0 if there is no path',
  'TODO try 8 directions',
];
const CODE = [
  'print("--------------------------------------------------")',
  'print("*** ### *** ### *** ### *** ### *** ### *** ###")',
  'moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]',
  'path = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (3, 2), (4, 2), (5, 2), (5, 3)]',
  'start = (0, 2)',
  'if grid[y][x] == 1: blocked = True',
  'count = sum(1 for cell in path)',
  'OPEN = 1\nCLOSED = 0',
  'WIDTH = 640\nHEIGHT = 480',
  'start = 0\nend = 1',
  '"""\nExample:\n  solve([[0,0,0,0,0,0,0,0,0], [0,1,1,1,1,1,1,1,0], [0,0,0,0,0,0,0,0,0]])\n"""',
];
const COMMENTS = [
  (text: string) => `# ${text}`,
  (text: string) => `// ${text}`,
  (text: string) => `% ${text}`,
  (text: string) => `/* ${text} */`,
  (text: string) => `/${'*'.repeat(70)}\n * ${text}\n ${'*'.repeat(70)}/`,
  (text: string) => `${'#'.repeat(60)}\n# ${text}\n${'#'.repeat(60)}`,
];

type Layout = {
  write: (symbols: string, rows: string[]) => string;
  isCode?: boolean;
  /** How the array is indexed, if its cells can be set. */
  cell?: (x: number, y: number) => string;
  point?: (name: string, x: number, y: number) => string;
};
const literal = (symbol: string) => (/\d/.test(symbol) ? symbol : `'${symbol}'`);
const lines =
  (separator: string): Layout['write'] =>
  (symbols, rows) =>
    spell(symbols, separator, rows).join('\n');
const array = (head: string, [open, close]: string, tail: string): Layout => ({
  isCode: true,
  write: (symbols, rows) => {
    const cells = [...symbols].map(literal);
    const body = spell(cells, ', ', rows).map((row) => `  ${open}${row}${close},\n`);
    return head.replace('H', String(rows.length)).replace('W', String(rows[0].length)) + body.join('') + tail;
  },
});
const LAYOUTS: Layout[] = [
  ...['', ' ', ',', '\t'].map((separator) => ({ write: lines(separator) })),
  { write: (symbols, rows) => `\`\`\`\n${lines(' ')(symbols, rows)}\n\`\`\`` },
  { write: (symbols, rows) => `maze = """\n${lines('')(symbols, rows)}\n"""`, isCode: true },
  { write: (symbols, rows) => `var maze = @"\n${lines('')(symbols, rows)}";`, isCode: true },
  { write: (symbols, rows) => `maze = ${JSON.stringify(spell(symbols, '', rows), null, 2)}`, isCode: true },
  {
    ...array('grid = [\n', '[]', ']'),
    cell: (x, y) => `grid[${y}][${x}]`,
    point: (name, x, y) => `${name} = {"x": ${x}, "y": ${y}}`,
  },
  { ...array('int maze[H][W] = {\n', '{}', '};'), cell: (x, y) => `maze[${y}][${x}]` },
  array('const int N = 105;\nint maze[N][N] = {\n', '{}', '};'),
  {
    ...array('var map = new int[H, W] {\n', '{}', '};'),
    cell: (x, y) => `map[${y}, ${x}]`,
    point: (name, x, y) => `var ${name} = new Point(${x}, ${y});`,
  },
  {
    ...array('local level = {\n', '{}', '}'),
    cell: (x, y) => `level[${y + 1}][${x + 1}]`,
    point: (name, x, y) => `local ${name} = {x = ${x + 1}, y = ${y + 1}}`,
  },
  {
    isCode: true,
    write: (symbols, rows) =>
      [
        `var grid = new int[${rows.length}][];`,
        ...spell([...symbols].map(literal), ', ', rows).map((row, y) => `grid[${y}] = new int[] {${row}};`),
      ].join('\n'),
    cell: (x, y) => `grid[${y}][${x}]`,
  },
];

/** The layout's text, with one cell written wrong and mended afterwards, and the ends as coordinates if it can. */
function writeMaze({ write, cell, point }: Layout, symbols: string, rows: string[], mend: string) {
  const place = (symbol: string): [number, number] => {
    const y = rows.findIndex((row) => row.includes(symbol));
    return [rows[y].indexOf(symbol), y];
  };
  const [x, y] = place('#');
  const isMended = cell && mend !== '';
  const written = rows.map((row, at) => (isMended && at === y ? row.replace('#', '.') : row));
  const ends =
    point && symbols.length === 2 ? [point('start', ...place('S')), point('goal', ...place('E'))] : [];
  const mending = isMended ? [mend.replace('@', `${cell(x, y)} = ${literal(symbols[1])}`)] : [];
  return {
    text: [write(symbols, written), ...mending, ...ends].join('\n'),
    hasEnds: symbols.length > 2 || ends.length > 0,
  };
}

/** The text as a file in that encoding. What the encoding lacks becomes a question mark, as editors have it. */
function encoderOf(encoding: string): (text: string) => Uint8Array {
  if (encoding.startsWith('utf')) return (text) => Buffer.from(`\ufeff${text}`, encoding as BufferEncoding);
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  for (let code = encoding === 'windows-1252' ? 0xff : 0xffff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return (text) => Uint8Array.from([...text].flatMap((character) => codes.get(character) ?? [63]));
}

/** Symbols for floor, wall, start and goal, with a key wherever they need one. */
const spellings = fc.oneof(
  fc.tuple(fc.constantFrom('.#SE', '01SE', '01', '.XSG'), fc.constant('')),
  fc.tuple(fc.constantFrom('01', '10', '10SE', '01SE'), fc.constantFrom(...KEYS)),
  fc.tuple(fc.constantFrom('01', '10'), fc.constantFrom(...KEYS_IN_CODE)),
  fc.tuple(fc.constantFrom('0123', '1023', '0189', '2301'), fc.constantFrom(...KEYS_WITH_ENDS)),
);
const some = (items: string[]) => fc.subarray(items, { maxLength: 2 });

test('a wrapped maze reads as itself or is refused with a cause', () => {
  let [plain, read] = [0, 0];
  const encoders = new Map(TEXT_ENCODINGS.map((encoding) => [encoding, encoderOf(encoding)]));
  const wrapping = fc.record({
    layout: fc.constantFrom(...LAYOUTS),
    comment: fc.constantFrom(...COMMENTS),
    isBare: fc.boolean(),
    isKeyBelow: fc.boolean(),
    titles: some(TITLES),
    before: some(CODE),
    after: some(CODE),
    mend: fc.oneof({ weight: 8, arbitrary: fc.constantFrom('', '@', '@;') }, fc.constant('if hard: @')),
    encoding: fc.constantFrom(...TEXT_ENCODINGS),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  });
  const property = fc.property(mazes, spellings, wrapping, (rows, [symbols, key], { layout, ...around }) => {
    const remark = (text: string) => (around.isBare && !layout.isCode ? text : around.comment(text));
    const isCodeKey = KEYS_IN_CODE.includes(key);
    fc.pre(layout.isCode || !isCodeKey);
    const filled = key.replace(/\{(.)\}/g, (_, role) => {
      const symbol = symbols['fwse'.indexOf(role.toLowerCase())];
      return role === role.toLowerCase() ? symbol : ['zero', 'one'][symbol];
    });
    const keyLines = key ? [isCodeKey ? filled : remark(filled)] : [];
    const written = writeMaze(layout, symbols, rows, around.mend);
    const text = [
      ...around.titles.map(remark),
      ...(layout.isCode ? around.before : []),
      ...(around.isKeyBelow ? [] : keyLines),
      written.text,
      ...(around.isKeyBelow ? keyLines : []),
      ...(layout.isCode ? around.after : []),
    ]
      .join('\n')
      .replaceAll('\n', around.lineEnd);
    const bytes = encoders.get(around.encoding)(text);
    const expected = parseMaze(spell(written.hasEnds ? '.#SE' : '.#', '', rows).join('\n'));
    const isRead = (source, options = {}) => {
      let maze: ReturnType<typeof parseMaze>;
      try {
        maze = parseMaze(source, options);
      } catch (error) {
        expect(error, text).toBeInstanceOf(MazeError);
        return false;
      }
      expect(maze, text).toEqual(expected);
      return true;
    };
    const isTextRead = isRead(text);
    isRead(bytes);
    const isFileRead = isRead(bytes, { encoding: around.encoding });
    if (decodeText(bytes, around.encoding) === text) expect(isFileRead, text).toBe(isTextRead);
    // These are questions by design.
    if (!ASKED.test(key) && !(layout.cell && around.mend.startsWith('if'))) {
      plain++;
      if (isTextRead) read++;
    }
  });
  fc.assert(property, RUN);
  expect(read / plain).toBeGreaterThan(0.9);
});

test('a drawing among titles and code reads as itself', () => {
  const drawings = fc.constantFrom(inBoxLines, inUnderscores);
  const sizes = fc.tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 8 }), fc.nat(999));
  const wrapping = fc.record({
    titles: some(TITLES),
    comment: fc.constantFrom(...COMMENTS),
    code: some(CODE),
  });
  const pitches = fc.integer({ min: 2, max: 4 });
  const property = fc.property(sizes, drawings, pitches, wrapping, (size, draw, pitch, around) => {
    const rows = walledMaze(...size);
    const drawn = draw(rows, pitch).join('\n');
    const body = around.code.length > 0 ? [`maze = """\n${drawn}\n"""`, ...around.code] : [drawn];
    const text = [...around.titles.map(around.comment), ...body].join('\n');
    expect(parseMaze(text), text).toEqual(parseMaze(rows.join('\n')));
  });
  fc.assert(property, { ...RUN, numRuns: RUN.numRuns / 3 });
});
