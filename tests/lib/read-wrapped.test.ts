// Random mazes among random titles, keys, comments and code read as themselves or are refused, never as another maze.

import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { MazeError } from '../../web/lib/errors.js';
import { parseMaze } from '../../web/lib/read/index.js';
import { init } from '../../web/lib/wasm.js';
import { runs } from '../effort.js';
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

// In a key, {f} {w} {s} and {e} stand for the floor, the wall, the start and the goal.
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
];
const KEYS_WITH_ENDS = [
  '{f} 空地 {w} 障碍 {s} 起点 {e} 终点',
  '{f} = free, {w} = wall, {s} = start, {e} = goal',
  'start: {s}, exit: {e}, wall: {w}, floor: {f}',
  '{s} is the starting square, {e} is the ending square, {f} is empty and {w} is an obstacle',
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

type Layout = { write: (symbols: string, rows: string[]) => string; isCode?: boolean };
const lines =
  (separator: string): Layout['write'] =>
  (symbols, rows) =>
    spell(symbols, separator, rows).join('\n');
const array = (head: string, [open, close]: string, tail: string): Layout => ({
  isCode: true,
  write: (symbols, rows) => {
    const cells = [...symbols].map((symbol) => (/\d/.test(symbol) ? symbol : `'${symbol}'`));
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
  array('grid = [\n', '[]', ']'),
  array('int maze[H][W] = {\n', '{}', '};'),
  array('var map = new int[H, W] {\n', '{}', '};'),
];

/** Symbols for floor, wall, start and goal, with a key wherever they need one. */
const spellings = fc.oneof(
  fc.tuple(fc.constantFrom('.#SE', '01SE', '01', '.XSG'), fc.constant('')),
  fc.tuple(fc.constantFrom('01', '10', '10SE', '01SE'), fc.constantFrom(...KEYS)),
  fc.tuple(fc.constantFrom('0123', '1023', '0189', '2301'), fc.constantFrom(...KEYS_WITH_ENDS)),
);
const some = (items: string[]) => fc.subarray(items, { maxLength: 2 });

test('a wrapped maze reads as itself or is refused with a cause', () => {
  let read = 0;
  const wrapping = fc.record({
    layout: fc.constantFrom(...LAYOUTS),
    comment: fc.constantFrom(...COMMENTS),
    isBare: fc.boolean(),
    isKeyBelow: fc.boolean(),
    titles: some(TITLES),
    before: some(CODE),
    after: some(CODE),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  });
  const property = fc.property(mazes, spellings, wrapping, (rows, [symbols, key], { layout, ...around }) => {
    const remark = (text: string) => (around.isBare && !layout.isCode ? text : around.comment(text));
    const keyLines = key ? [remark(key.replace(/\{(.)\}/g, (_, role) => symbols['fwse'.indexOf(role)]))] : [];
    const text = [
      ...around.titles.map(remark),
      ...(layout.isCode ? around.before : []),
      ...(around.isKeyBelow ? [] : keyLines),
      layout.write(symbols, rows),
      ...(around.isKeyBelow ? keyLines : []),
      ...(layout.isCode ? around.after : []),
    ]
      .join('\n')
      .replaceAll('\n', around.lineEnd);
    let maze: ReturnType<typeof parseMaze>;
    try {
      maze = parseMaze(text);
    } catch (error) {
      expect(error, text).toBeInstanceOf(MazeError);
      return;
    }
    read++;
    expect(maze, text).toEqual(parseMaze(spell(symbols.length > 2 ? '.#SE' : '.#', '', rows).join('\n')));
  });
  fc.assert(property, RUN);
  expect(read / RUN.numRuns).toBeGreaterThan(0.9);
});
