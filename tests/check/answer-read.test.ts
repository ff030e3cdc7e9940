import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { judgePath } from '../../web/check/answer/path.js';
import { judgeSteps } from '../../web/check/answer/steps.js';
import { init, MazeError, parseMaze, solve } from '../../web/lib/index.js';
import { DIAGONALS } from '../../web/lib/option-schema.js';
import { formatPath, PATH_FORMATS } from '../../web/lib/write/path.js';
import { rowsOf, spellCosts } from '../../web/lib/write/rows.js';
import { dice, randomMaze } from '../lib/oracle.js';
import { points } from './answer-helpers.js';

beforeAll(init);

const maze = () => parseMaze('S..#\n##.E');
const PATH = points(0, 0, 1, 0, 2, 0, 2, 1, 3, 1);
const each = (write, between = ', ') => PATH.map(({ x, y }, index) => write(x, y, index + 1)).join(between);
const TUPLES = each((x, y) => `(${x}, ${y})`);
const ROWS = each((x, y) => `(${y}, ${x})`);

test.each([
  [`[${TUPLES}]`, 'xy'],
  [`[${ROWS}]`, 'row-col'],
  [
    JSON.stringify(
      PATH.map(({ x, y }) => [x, y]),
      null,
      2,
    ),
    'xy',
  ],
  [JSON.stringify(PATH), ''],
  [
    JSON.stringify(
      PATH.map(({ x, y }) => ({ y, x, g: 1 })),
      null,
      2,
    ),
    '',
  ],
  [each((x, y) => `{ row: ${y}, col: ${x} }`), ''],
  [each((x, y) => `Cell(col=${x}, row=${y})`), ''],
  [each((x, y) => `Node(x=${y}, y=${x}, f=4)`), 'x-is-row'],
  [each((x, y) => `第${y}行第${x}列`, '、'), ''],
  [each((x, y) => `第${x}行第${y}列`, '、'), 'xy'],
  [`Path: [${each((x, y) => `Point(${x}, ${y})`)}]`, 'xy'],
  [each((x, y) => `{${x},${y}}`), 'xy'],
  [each((x, y) => `(np.int64(${y}), np.int64(${x}))`), 'row-col'],
  [`[${each((x, y) => `[${x}. ${y}.]`, '\n ')}]`, 'xy'],
  [`array([${each((x, y) => `[${x}, ${y}]`, ',\n ')}], dtype=int32)`, 'xy'],
  [each((x, y) => `(${x},${y})`, '->'), 'xy'],
  [each((x, y) => `(${x},${y})`, ''), 'xy'],
  [each((x, y) => `${x},${y}`, ' '), 'xy'],
  [each((x, y) => `${x},${y}`), 'xy'],
  [each((x, y) => `${x},${y}`, '->'), 'xy'],
  [`Path: ${each((x, y) => `${x}, ${y}`, ' → ')}`, 'xy'],
  [each((x, y) => `${x} ${y}`, '; '), 'xy'],
  [`5\r\n${each((x, y) => `${y} ${x}`, '\r\n')}\r\n`, 'row-col'],
  [each((x, y) => `${x};${y}`, '\n'), 'xy'],
  [each((x, y) => `${x}\t${y}`, '\n'), 'xy'],
  [`step,row,col,f\n${each((x, y, step) => `${step},${y},${x},4`, '\n')}`, ''],
  [`| x | y |\n| --- | --- |\n${each((x, y) => `| ${x} | ${y} |`, '\n')}`, ''],
  [`\ufeff路径：${each((x, y) => `（${x}，${y}）`, '→')}。`, 'xy'],
  [`\`\`\`python\npath = [${TUPLES}]\n\`\`\``, 'xy'],
  [`Homework 3, 4 March\nPath (row, col): ${ROWS}\nCost: 4`, ''],
  [`Path from (0, 0) to (3, 1): ${TUPLES}`, 'xy'],
  [`Start: (0, 0)\nGoal: (3, 1)\nPath: ${TUPLES}`, 'skipped xy'],
  [`Visited: (0, 0), (1, 0)\nPath: ${TUPLES}\nWalls: (3, 0), (0, 1)`, 'skipped xy'],
  [each((x, y, step) => `Step ${step}: (${x}, ${y}) g=${step}, h=2, f=4.5`, '\n'), 'xy'],
  [each((x, y, step) => `${step}. (${x}, ${y})`, '\n'), 'xy'],
  ['Start (0,0) -> (1,0) -> (2,0) -> (2,1) -> goal (3,1)', 'xy'],
  ['Waypoints (x, y): (0, 0), (2, 0), (2, 1), (3, 1)', 'waypoints'],
  [each((x, y) => `(${y + 1}, ${x + 1})`), 'row-col from-one'],
  ['(1,3) (1,2) (0,2) (0,1) (0,0)', 'row-col reversed'],
  ['S -> (1,0) -> (2,0) -> (2,1) -> E', 'xy start-added'],
  ['E <- (1,2) <- (0,2) <- (0,1) <- (0,0)', 'row-col reversed'],
  [`([${TUPLES}], 4.0)`, 'xy'],
  [`x,y\n${each((x, y) => `${x}E+00,${y}`, '\n')}`, ''],
  [`(4, [${TUPLES}])`, 'xy'],
  [`Path: ${TUPLES}\nGoal: (3, 1)`, 'skipped xy'],
  [`Start: (0, 0)\nGoal: (3, 1)\n${TUPLES}`, 'skipped xy'],
  [each((x, y) => `${x}.000000e+00 ${y}.000000e+00`, '\n'), 'xy'],
  [`x,y\n${each((x, y) => `${x},${y}`, '\n')}\nTotal,5`, ''],
  ['(1,0) (2,0) (2,1) (3,1)', 'xy start-added'],
  ['(3,1) (2,1) (2,0) (1,0)', 'xy reversed start-added'],
  ...[
    'R R D R',
    'RRDR',
    'Path RRDR (4 moves)',
    'rrdr\n',
    'RR DR',
    'R2 D R',
    '2R1D1R',
    'R×2, D, R.',
    'right 2, down 1, right 1',
    "['Right', 'Right', 'Down', 'Right']",
    '[Direction.EAST, Direction.EAST, Direction.SOUTH, Direction.EAST]',
    'My answer\nMoves: E -> E -> S -> E\nCost: 4',
    'Start: (0, 0)\nGoal: (3, 1)\nPath: RRDR',
    '1. right\n2. right\n3. down\n4. right',
    '右→右→下→右',
    '右右下右',
    '向右走2步，向下，向右',
    '東、東、南、東',
    '→ → ↓ →',
    '➡️➡️⬇️➡️',
    'ＲＲＤＲ',
  ].map((text) => [text, 'moves']),
  ...[
    'S**#\n##*E',
    '***#\n##**',
    'Solution:\nS > v #\n# # > E',
    'Soo█\n██oE',
    '[[2, 2, 2, 1], [1, 1, 2, 2]]',
  ].map((text) => [text, 'drawn']),
])('%j is the path, assuming "%s"', (text, assumed) => {
  const judged = judgePath(maze(), text);
  expect([judged.verdict, judged.cells, judged.assumed.join(' ')]).toEqual(['shortest', PATH, assumed]);
});

test.each([
  '',
  ' \n',
  '[]',
  'None',
  'Path: null',
  'Start: (0, 0)\nGoal: (3, 1)\nPath: None',
  'path = []',
  '-1',
  'No path found.',
  'Path not found',
  '无解',
  '沒有找到路徑',
  'No path from (0, 0) to (3, 1)',
])('%j says that there is no path', (text) => {
  expect(judgePath(maze(), text).verdict).toBe('missed');
});

test.each([
  ['hello there', 'no-answer'],
  ['Cost: 4', 'no-answer'],
  ['0 0 1 0 2 0 2 1 3 1', 'no-answer'],
  ['(0,0) (1,0) (2.0) (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) 2,0 (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0)\n(1,0)\n2,0\n(2,1)\n(3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) (2,O) (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) (2,0,4) (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1.5,0) (2,0) (2,1) (3,1)', 'bad-answer-cell'],
  ['[(0,0), (1,0), (2,0), (2,', 'bad-answer-cell'],
  ['0 0\n1 0\n2 0 7\n2 1\n3 1', 'bad-answer-cell'],
  ['0 0\n1 0\n2\n2 1\n3 1', 'bad-answer-cell'],
  ['{x:0,y:0} {x:1,y:0} {x:2} {x:2,y:1} {x:3,y:1}', 'bad-answer-cell'],
  ['(0,0), (1,0), …, (3,1)', 'answer-elided'],
  [`Path: ${TUPLES}\nPath: ${TUPLES}`, 'two-answers'],
  ['take (0,0)\nadd (1,0)\ntake (1,0)\nadd (2,0)', 'two-answers'],
  [`[${TUPLES}]\n[${TUPLES}]`, 'two-answers'],
  ['Mine: RRDR\nYours: RRDR', 'two-answers'],
  ['x,y\n0,0\nNaN,0\n2,0\n2,1\n3,1', 'bad-answer-cell'],
  ['(0,0), (1,0), (2,0), ...', 'answer-elided'],
  ['error: index not found', 'no-answer'],
  ['S**#.\n##*E.', 'other-size'],
  ['R R\nD X Y', 'bad-answer-move'],
  ['x,y\n0,0\nInfinity,0\n2,0', 'bad-answer-cell'],
  ['R R Q R', 'bad-answer-move'],
  ['R R S R', 'bad-answer-move'],
  ['D D S D', 'bad-answer-move'],
  ['S*.#\n##.E', 'unclear-drawing'],
  ['S**.\n##*E', 'other-maze'],
  ['(\x000\x00,\x000\x00)\x00', 'not-utf8'],
])('%j is refused as %s', (text, code) => {
  expect(() => judgePath(maze(), text)).toThrow(expect.objectContaining({ name: 'MazeError', code }));
});

test('coordinates are honoured, but never turn a point or a named number', () => {
  const verdict = (answer, coordinates) => judgePath(maze(), answer, { coordinates }).verdict;
  expect([verdict(TUPLES, 'xy'), verdict(TUPLES, 'row-col'), verdict(ROWS, 'xy')]).toEqual([
    'shortest',
    'illegal',
    'illegal',
  ]);
  const rows = [PATH.map(({ x, y }) => [y, x]), PATH.map(({ x, y }) => ({ row: y, col: x }))];
  for (const answer of [ROWS, PATH, JSON.stringify(PATH), ...rows])
    expect(verdict(answer, 'row-col')).toBe('shortest');
  expect(verdict(PATH.map(({ x, y }) => ({ x: y, y: x })))).toBe('illegal');
});

test('where both orders fit, it says so, and asks if the verdict depends on it', () => {
  expect(judgePath(parseMaze('S.\n.E'), '(0,0) (1,0) (1,1)').assumed).toEqual(['either']);
  expect(() => judgePath(parseMaze('S5.\n...\n..E'), '(0,0) (1,0) (1,1) (2,1) (2,2)')).toThrow(/coordinates/);
});

test('a diagonal is two letters among single moves', () => {
  const cells = (text, diagonal) => judgePath(parseMaze('S..\n..E'), text, { diagonal }).cells;
  for (const text of ['R DR', 'E SE', 'right down-right', 'RIGHT, DOWN_RIGHT', '右 右下', '东→东南', '→↘'])
    expect(cells(text, 'never'), text).toEqual(points(0, 0, 1, 0, 2, 1));
  expect([
    cells('DR', 'never').length,
    cells('DR', 'always').length,
    cells('down right', 'always').length,
  ]).toEqual([3, 2, 3]);
});

test("a program's output gives its path to one check, and its order to the other", () => {
  const text = `Expanded: ${TUPLES}\nPath: (0, 0), (3, 1), (3, 1)`;
  expect([judgeSteps(maze(), text).verdict, judgePath(maze(), text).verdict]).toEqual(['right', 'illegal']);
});

test('every form in which the product writes a shortest path reads as one', () => {
  const roll = dice(31);
  for (let round = 0; round < 400; round++) {
    const random = randomMaze(roll, { side: 9, terrain: roll(2) === 0 });
    const diagonal = DIAGONALS[roll(4)];
    const { path } = solve(random, { diagonal });
    if (path.length < 3) continue;
    const marks = new Map(path.map(({ x, y }) => [y * random.width + x, '*']));
    const spelling = spellCosts('#', '.').map((symbol) => (symbol.length > 1 ? '+' : symbol));
    const drawn = rowsOf(random, spelling, '', marks).join('\n');
    for (const format of [...PATH_FORMATS, 'drawn']) {
      const text = format === 'drawn' ? drawn : formatPath(path, format);
      const coordinates = format === 'row-column' ? 'row-col' : 'xy';
      expect(judgePath(random, text, { diagonal, coordinates }).verdict, text).toBe('shortest');
    }
  }
});

test('any text gets a verdict or a MazeError', () => {
  const pieces = [...'()[]{},;:.-> \n012xyRDSE*#右→↘行第', 'row', 'path', '(0,0)', 'x,y\n', '99999'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 24 }).map((parts) => parts.join(''));
  const survives = (text, judge) => {
    try {
      return typeof judge(maze(), text).verdict === 'string';
    } catch (error) {
      return error instanceof MazeError;
    }
  };
  fc.assert(fc.property(texts, fc.constantFrom(judgePath, judgeSteps), survives), { seed: 1, numRuns: 600 });
});
