import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { judgePath } from '../../web/check/answer/path.js';
import { judgeSteps } from '../../web/check/answer/steps.js';
import { checkPath, checkSteps } from '../../web/check/index.js';
import { formatPath, PATH_FORMATS } from '../../web/formats/write/path.js';
import { rowsOf, spellCosts } from '../../web/formats/write/rows.js';
import { init, MazeError, parseMaze, solve } from '../../web/index.js';
import { DIAGONALS } from '../../web/model/options/schema.js';
import CASES from '../fixtures/answers.json';
import { dice, randomMaze } from '../solver/oracle.js';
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
  ['S -> (1,0) -> (2,0) -> (2,1) -> E', 'xy'],
  [`4 2\n${each((x, y) => `${x} ${y}`, '\n')}`, 'size xy'],
  [`shape (2, 4)\n[${ROWS}]`, 'size row-col'],
  [`[${TUPLES}]\nTime: 0.003 s`, 'xy'],
  [each((x, y) => `${y}行${x}列`, '，'), ''],
  [each((x, y) => `${x}，${y}`, '。'), 'xy'],
  ...[
    `Shortest path from (0, 0) to (3, 1) is [${TUPLES}]`,
    `The path between (0,0) and (3,1) has 4 steps:\n${TUPLES}`,
    `Searching from (0,0) to (3,1)...\n[${TUPLES}]`,
    `Path from (0,0) to (3,1)\n${TUPLES}`,
    `从(0,0)到(3,1)的最短路径为 ${TUPLES}，代价为4`,
    `Path from S to E: ${TUPLES}`,
    `S → ★\n${TUPLES}`,
    'S→(1,0)→(2,0)→(2,1)→★',
    'S (1,0) (2,0) (2,1) ★',
    'S(start) → (1,0) → (2,0) → (2,1) → ★(goal)',
    'S, (1,0), (2,0), (2,1), G.',
    '起点→(1,0)→(2,0)→(2,1)→终点',
    'Path: start -> 1,0 -> 2,0 -> 2,1 -> goal (cost 4)',
    'S\n(1,0)\n(2,0)\n(2,1)\n☆',
    '1. S\n2. (1,0)\n3. (2,0)\n4. (2,1)\n5. ★',
    'S(0,0) (1,0) (2,0) (2,1) ★(3,1)',
    '(0,0) (start), (1,0), (2,0), (2,1), (3,1) (goal)',
    'S (0,0) → (1,0) → (2,0) → (2,1) → (3,1) ★',
    '0,0-1,0-2,0-2,1-3,1',
    '0,0、1,0、2,0、2,1、3,1',
    'Path from (0,0) to (3,1):\n0 0\n1 0\n2 0\n2 1\n3 1',
    '0, 0 - 1, 0 - 2, 0 - 2, 1 - 3, 1',
    '(0,0) E (1,0) E (2,0) S (2,1) E (3,1)',
    '(0,0) right (1,0) right (2,0) down (2,1) right (3,1)',
    'Start: (0,0)\nStep 1: (1,0)\nStep 2: (2,0)\nStep 3: (2,1)\nStep 4: (3,1)',
    `${TUPLES} 4`,
    `${TUPLES}\n40`,
    `${TUPLES} is my answer`,
    each((x, y) => `* (${x}, ${y})`, '\n'),
    each((x, y) => `Visiting node (${x}, ${y})`, '\n'),
    each((x, y) => `(${x}, ${y}) visited`, '\n'),
    each((x, y) => `(${x},${y})(40)`, ' '),
    each((x, y, step) => `${step} (${x}, ${y}) ${step}0 20 40`, '\n'),
    each((x, y, step) => `${'①②③④⑤'[step - 1]}(${x},${y})`, ' '),
    each((x, y, step) => `第${step}步：(${x},${y}) f=1+3=4`, '；'),
    `Step\tCell\tAction\n${each((x, y, step) => `${step}\t${x},${y}\tmove ${step % 2 ? 'on' : 'again'}`, '\n')}`,
  ].map((text) => [text, 'xy']),
  ...[
    `A* (0,0) -> (3,1): [${TUPLES}]`,
    `Start S (0, 0), goal ★ (3, 1).\n${TUPLES}`,
    `Start (0,0) End (3,1) ${TUPLES}`,
    `Found a path to (3, 1): ${TUPLES}`,
    `${TUPLES}\nReached the goal at (3, 1) in 4 steps`,
    `Goal: (3, 1)\n${TUPLES}`,
    each((x, y) => `(${x},${y}) parent (0,0)`, '\n'),
    `Parent,Node\n${each((x, y) => `"(0, 0)","(${x}, ${y})"`, '\n')}`,
    `step node parent\n${each((x, y, step) => `${step} (${x}, ${y}) (0, 0)`, '\n')}`,
    `Node    Open list\n${each((x, y) => `(${x}, ${y})  (9, 9) (8, 8)`, '\n')}`,
    `| 步 | 节点 | 父节点 |\n|---|---|---|\n${each((x, y, step) => `| ${step} | (${x},${y}) | (0,0) |`, '\n')}`,
    `Node ${TUPLES}\nParent ${TUPLES}`,
  ].map((text) => [text, 'skipped xy']),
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
    'Step 1: R, Step 2: R, Step 3: D, Step 4: R',
    'Path: RRDR, cost: 4',
    '(0,0) R R D R',
    'Visited: (0,0) (1,0) (2,0)\nPath: RRDR',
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
  'Visited: (0,0) (1,0) (2,0)\nNo path found',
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
  [`${TUPLES}\n${TUPLES}`, 'answer-twice'],
  [`${TUPLES}\n(3,1) (2,1) (2,0) (1,0) (0,0)`, 'answer-twice'],
  ['R2 D R\nR2 D R', 'answer-twice'],
  ['0,0 -1,0 -2,0 -2,1 -3,1', 'answer-dash'],
  ['0,0 -1,0 2,0 2,1 3,1', 'answer-dash'],
  ['5 4\n0 0\n1 0\n2 0\n2 1\n3 1', 'answer-extra-pair'],
  ['0 0\n1 0\n2 0\n2 1\n3 1\n-1 -1', 'answer-extra-pair'],
  ['(0,1) (1,1) (2,1) (2,0) (3,0)', 'answer-origin'],
  ['Mine: RRDR\nYours: RRDR', 'two-answers'],
  ['step,x,y\n0,0,\n1,1,\n2,2,\n3,2,\n4,3,', 'bad-answer-cell'],
  ['step,x,y\n0,0\n1,1\n2,2\n3,2\n4,3', 'bad-answer-cell'],
  ['x,y\n0,0\nNaN,0\n2,0\n2,1\n3,1', 'bad-answer-cell'],
  ['(0,0), (1,0), (2,0), ...', 'answer-elided'],
  ['error: index not found', 'no-answer'],
  ['S**#.\n##*E.', 'other-size'],
  ['R R\nD X Y', 'bad-answer-move'],
  ['x,y\n0,0\nInfinity,0\n2,0', 'bad-answer-cell'],
  ['(0,0) (1,0) (20) (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) 20 (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) (2,0) (2,1) (31)', 'bad-answer-cell'],
  ['(00) (10) (2,0) (2,1) (3,1)', 'bad-answer-cell'],
  [`${TUPLES} (21)`, 'bad-answer-cell'],
  ['0 0\n1 0\n2 0\n2 1\n31', 'bad-answer-cell'],
  ['(0,0) (1,0) (2,0)\n(21) (31)', 'bad-answer-cell'],
  ['0,0 1,0 2.0 2,1 3,1', 'bad-answer-cell'],
  ['Path: (0,0) (1,0) oops (2,0) (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) ? (2,1) (3,1)', 'bad-answer-cell'],
  ['(0,0) (1,0) (2,0) (2,1) finally (3,1)', 'bad-answer-cell'],
  ['(0,0) → (1,0) → (2,0) → (2,1) → B', 'bad-answer-cell'],
  ['(0,0) (1,0) (2,0) down right', 'bad-answer-cell'],
  ['(0,0) (1,0) right down (2,1) (3,1)', 'bad-answer-cell'],
  ['(1,0) R D R', 'bad-answer-cell'],
  ['(0,0), (1,0), (2,0), (2,1) ★', 'answer-sign'],
  ['(0,0) -\n(1,0) (0,0)\n(2,0) (1,0)\n(2,1) (2,0)', 'answer-columns'],
  ['(0,0)->(1,0), (1,0)->(2,0), (2,0)->(2,1), (2,1)->(3,1)', 'answer-columns'],
  ['Node\tCell\n(0,0)\t(1,0)\n(2,0)\t(2,1)', 'answer-columns'],
  ['Step\tNode\tParent\n1\t(0,0)\t-\n2\t\t(0,0)\n3\t(2,0)\t(1,0)', 'answer-columns'],
  ['(0,0) open: (1,0)\n(1,0) open: (2,0)\n(2,0) open: (2,1)', 'two-answers'],
  ['Step 1: (0,0)\nOpen: (1,0)\nStep 2: (1,0)\nOpen: (2,0)', 'two-answers'],
  ['Path from (0,0) to (3,1): in the photo', 'no-answer'],
  ['First: R R, then: D R', 'two-answers'],
  ['RR\nDQR', 'bad-answer-move'],
  ['R R Q R', 'bad-answer-move'],
  ['R R S R', 'bad-answer-move'],
  ['D D S D', 'bad-answer-move'],
  ['S*.#\n##.E', 'unclear-drawing'],
  ['S**.\n##*E', 'other-maze'],
  ['(\x000\x00,\x000\x00)\x00', 'not-utf8'],
])('%j is refused as %s', (text, code) => {
  expect(() => judgePath(maze(), text)).toThrow(expect.objectContaining({ name: 'MazeError', code }));
});

test.each([
  ['(0,0) (-1,0) (2,0) (2,1) (3,1)', 'outside', 1],
  ['0,0 0,-1 1,-1 1,0 2,0 2,1 3,1', 'outside', 1],
  ['4 2\n0 0\n1 0\n1 1\n2 1\n3 1', 'wall', 2],
  ['0 0\n1 0\n2 0\n2 1\n3 1\n4 1', 'outside', 5],
  [`${TUPLES}, (3, 1)`, 'repeat', 5],
])('%j has no other reading, and keeps its fault', (text, fault, at) => {
  expect(judgePath(maze(), text)).toMatchObject({ verdict: 'illegal', fault, at });
});

test('a fault is not excused by a mirror image of the answer', () => {
  expect(judgePath(parseMaze('S#E\n...'), '(0,0) (0,-1) (1,-1) (2,-1) (2,0)').fault).toBe('outside');
  expect(judgePath(parseMaze('S.\n#.\nE.'), '(0,0) (1,0) (1,1) (1,2)').fault).toBe('end');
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

test.each(CASES)('$name', ({ rows, path, steps, options, verdict, mustAsk, mayRefuse }) => {
  const check = () => (path ? checkPath : checkSteps)(parseMaze(rows.join('\n')), path ?? steps, options);
  if (mustAsk) expect(check).toThrow(expect.objectContaining({ code: 'which-coordinates' }));
  else if (mayRefuse && steps.includes('(20)')) expect(check).toThrow('Line 1: "(20)" is not a cell');
  else expect(check().verdict).toBe(verdict);
});

test('where both orders join the ends and differ, only the learner can say which is meant', () => {
  const square = parseMaze('S#.\n...\n..E');
  const cells = points(0, 0, 1, 0, 2, 0, 2, 1, 2, 2);
  const pairs = cells.map(({ x, y }) => `(${x},${y})`).join(' ');
  const asks = expect.objectContaining({ code: 'which-coordinates' });
  for (const text of [pairs, JSON.stringify(cells), `S ${pairs.slice(6, -6)} ★`, pairs.slice(6)]) {
    expect(() => checkPath(square, text), text).toThrow(asks);
    const verdicts = ['xy', 'row-col'].map((coordinates) => checkPath(square, text, { coordinates }).verdict);
    expect(verdicts, text).toEqual(['illegal', 'shortest']);
  }
  expect(() => checkSteps(square, pairs)).toThrow(asks);
});

test.each([
  ['(0,0) (1,0) (1,1) (1,2) (1,3)', '(1, 0)'],
  ['Path (row, col): (0,0) (1,0) (1,1) (1,2) (1,3)', '(1, 0)'],
  ['Path (col, row): (0,0) (0,1) (1,1) (2,1) (3,1)', '(0, 1)'],
  ['{y:0,x:0} {y:1,x:0} {y:1,x:1}', '(1, 0)'],
  ['{col:0,row:0} {col:0,row:1} {col:1,row:1}', '(0, 1)'],
  ['col,row\n0,0\n0,1\n1,1', '(0, 1)'],
  [[0, 1].map((row) => ({ row, col: 0 })), '(1, 0)'],
])('the reply to %j names the wall as %s', (answer, cell) => {
  expect(checkPath(maze(), answer).message).toContain(`to ${cell}, goes into a wall`);
});

test("the sheet's own table gives the cells that were taken, and its foot the path", () => {
  const table = [
    'Step\tCell taken\tg\th\tf\tIts parent\tNeighbours added or improved, each with its f',
    '1\tS\t0\t4\t4\t–\t(1, 0) 4',
    '2\t(1, 0)\t1\t3\t4\t(0, 0)\t(2, 0) 4; (1, 1) 4*',
    '3\t(2, 0)\t2\t2\t4\t(1, 0)\t(2, 1) 4',
    '4\t\t\t\t\t\t',
    `Path ${TUPLES}`,
  ].join('\n');
  expect(judgeSteps(maze(), table)).toMatchObject({ verdict: 'unfinished', cells: PATH.slice(0, 3) });
  expect(judgePath(maze(), table)).toMatchObject({ verdict: 'shortest', cells: PATH });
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
