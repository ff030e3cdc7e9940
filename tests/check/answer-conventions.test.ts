// Answers from a search by the book, written in random conventions.
import { beforeAll, expect, test } from 'vitest';
import { checkPath, checkSteps } from '../../web/check/index.js';
import { init, solve } from '../../web/index.js';
import { DIAGONALS } from '../../web/model/options/schema.js';
import { runs } from '../effort.js';
import { dice, moveCost, randomMaze } from '../solver/oracle.js';
import { around, handTrace, same } from './answer-helpers.js';

beforeAll(init);

const CELLS = [
  (a, b) => `(${a}, ${b})`,
  (a, b) => `(${a},${b})`,
  (a, b) => `[${a}, ${b}]`,
  (a, b) => `（${a}，${b}）`,
  (a, b) => `Point(${a}, ${b})`,
  (a, b) => `${a},${b}`,
];
const BETWEEN = [' ', ', ', ' -> ', '→', '-', '; ', '\n', '\r\n', ' then ', '、'];
const LABELS = [
  (cell) => cell,
  (cell) => cell,
  (cell, step) => `${step}. ${cell}`,
  (cell, step) => `Step ${step}: ${cell}`,
  (cell, step) => `${cell} f=${step + 7}`,
];
const HEADINGS = [
  () => '',
  () => 'My answer\n',
  () => '答案：',
  (start, goal) => `The answer from ${start} to ${goal} is `,
  (start, goal) => `从${start}到${goal}：\n`,
  (start, goal) => `Start: ${start}\nGoal: ${goal}\nAnswer: `,
];
const FEET = ['', '', '.', '\nCost: 12', '\nDone!'];
const TABLES = [
  (rows) => rows.map((row) => row.join('\t')),
  (rows) => rows.map((row) => `| ${row.join(' | ')} |`),
  (rows) => rows.map((row) => row.map((field) => `"${field}"`).join()),
  (rows) => rows.map((row) => row.map((field) => String(field).padEnd(16)).join('')),
];

/** The text, and the order of coordinates in which it is meant. */
function write(cells, maze, roll, mistype = (written) => written) {
  const pick = (all) => all[roll(all.length)];
  const [coordinates, base, style] = [pick(['xy', 'row-col']), +(roll(6) === 0), roll(CELLS.length)];
  const numbers = ({ x, y }) => (coordinates === 'xy' ? [x + base, y + base] : [y + base, x + base]);
  const [start, goal] = [maze.start, cells.at(-1)].map((cell) => CELLS[0](...numbers(cell)));
  const written = mistype(cells.map((cell) => CELLS[style](...numbers(cell))));
  // A sign beside its own cell names that cell, and would hide that it was taken twice.
  const repeatsEnd = same(cells[0], cells[1]) || same(cells.at(-1), cells.at(-2));
  if (base === 0 && !repeatsEnd && roll(4) === 0) {
    written[0] = pick(['S', 'start', '起点']);
    if (maze.goals.length === 1 && same(cells.at(-1), maze.goals[0]))
      written[cells.length - 1] = pick(['★', 'E', 'G', 'goal']);
  }
  if (roll(5) === 0) {
    const header = pick([
      ['Step', 'Node', 'f', 'Parent'],
      ['步', '节点', 'f', '父节点'],
    ]);
    const rows = written.map((cell, at) => [at + 1, cell, 10 + at, at ? written[roll(at)] : '-']);
    return { coordinates, text: pick(TABLES)([header, ...rows]).join('\n') };
  }
  const label = pick(LABELS);
  const list = written.map((cell, at) => label(cell, at + 1)).join(pick(BETWEEN));
  return { coordinates, text: pick(HEADINGS)(start, goal) + list + pick(FEET) };
}

/** Answers the question of the order, if it is asked, as the learner would. */
function verdictOf(check, maze, { text, coordinates }, options) {
  try {
    return check(maze, text, options).verdict;
  } catch (error) {
    if (error.code === 'which-coordinates' && !options.coordinates)
      return verdictOf(check, maze, { text }, { ...options, coordinates });
    if (error.name === 'MazeError') return 'refused';
    throw error;
  }
}

/** Each gives a right answer and a wrong one. */
const KINDS = {
  path: [
    checkPath,
    'shortest',
    (maze, options, roll) => {
      const { path } = solve(maze, options);
      const at = 1 + roll(path.length - 2);
      const aside = around(path[at]).filter(({ x, y }) => x >= 0 && y >= 0);
      const detour = path.toSpliced(at, 0, path[at], aside[roll(aside.length)]);
      const isGap = moveCost(maze, options, path[at - 1], path[at + 1]) === Infinity;
      return [path, isGap && roll(2) ? path.toSpliced(at, 1) : detour];
    },
  ],
  steps: [
    checkSteps,
    'right',
    (maze, options, roll) => {
      const steps = handTrace(maze, options, roll);
      const cells = steps.map(({ cell }) => cell);
      const at = 1 + roll(cells.length - 2);
      const others = [...steps[at].open, ...cells].filter(
        (cell) => !steps[at].best.some((best) => same(best, cell)),
      );
      return [cells, cells.with(at, others[roll(others.length)])];
    },
  ],
};

test.each(Object.keys(KINDS))('a right %s is never accused, and a wrong one never ticked', (kind) => {
  const [check, tick, answersFor] = KINDS[kind];
  const roll = dice(19);
  const counts = { tried: 0, refused: 0, excused: 0 };
  const faults = [];
  while (counts.tried < runs(2000)) {
    const maze = randomMaze(roll, { side: 12, terrain: roll(3) === 0 });
    // Half have their ends where both orders of coordinates fit.
    const far = Math.min(maze.width, maze.height) - 1;
    if (roll(2)) Object.assign(maze, { start: { x: 0, y: 0 }, goals: [{ x: far, y: far }] });
    const options = { diagonal: DIAGONALS[roll(4)] };
    if (solve(maze, options).path.length < 4) continue;
    const [right, wrong] = answersFor(maze, options, roll).map((cells) => write(cells, maze, roll));
    const verdict = verdictOf(check, maze, right, options);
    counts.tried++;
    if (verdict === 'refused') counts.refused++;
    else if (verdict !== tick) faults.push({ verdict, ...right, maze, options });
    const other = verdictOf(check, maze, wrong, options);
    if (other === 'refused') counts.excused++;
    else if (other === tick) faults.push({ verdict: tick, ...wrong, maze, options });
  }
  expect(
    faults
      .slice(0, 8)
      .map(
        ({ maze, ...fault }) => JSON.stringify(fault) + JSON.stringify([maze.width, maze.start, maze.goals]),
      ),
  ).toEqual([]);
  // Refusing everything would accuse nobody either.
  expect(counts.refused).toBeLessThan(counts.tried / 50);
  expect(counts.excused).toBeLessThan(counts.tried / 30);
});

const column = (pairs) => pairs.map((pair) => pair.join(' ')).join('\n');
const tuples = (pairs) => pairs.map((pair) => `(${pair})`).join(', ');
/** Each writes pairs in a way that has another reading. `to` gives the numbers of a cell. */
const HABITS = {
  'under the size': (cells, to, { width, height }) => column([to({ x: width, y: height }), ...cells.map(to)]),
  'under a count and a cost': (cells, to) => column([[cells.length + 20, 31], ...cells.map(to)]),
  'under its ends': (cells, to) => column([cells[0], cells.at(-1), ...cells].map(to)),
  'above a mark of the end': (cells, to) => column([...cells.map(to), [-1, -1]]),
  'above a time': (cells, to) => `${tuples(cells.map(to))}\nTime: 0.003 s`,
  twice: (cells, to) => tuples([...cells, ...cells].map(to)),
  'forwards and backwards': (cells, to) => column([...cells, ...cells.toReversed()].map(to)),
  'between dashes': (cells, to) => cells.map(to).join(' -'),
  'after dashes': (cells, to) => cells.map((cell) => `-${to(cell)}`).join('\n'),
  'beside g and h': (cells, to) => cells.map((cell, at) => `(${to(cell)}) (${at}, 20)`).join('\n'),
  'with y up': (cells, to, { height }) => tuples(cells.map(({ x, y }) => to({ x, y: height - 1 - y }))),
  'with y up from 1': (cells, to, { height }) =>
    tuples(cells.map(({ x, y }) => to({ x: x + 1, y: height - y }))),
  'with y below 0': (cells, to) => tuples(cells.map(({ x, y }) => to({ x, y: -y }))),
  'from the start': (cells, to, { start }) =>
    tuples(cells.map(({ x, y }) => to({ x: x - start.x, y: y - start.y }))),
};

test.each(Object.keys(KINDS))('a right %s with a second reading is never accused', (kind) => {
  const [check, tick, answersFor] = KINDS[kind];
  const roll = dice(21);
  const faults = [];
  for (let round = 0; round < runs(1000); round++) {
    const maze = randomMaze(roll, { side: 12 });
    const { path } = solve(maze);
    // Where y up leaves both ends in place, nothing shows that it is meant.
    const isLevel = [0, (maze.height - 1) / 2].some((y) => path[0]?.y === y && path.at(-1).y === y);
    if (path.length < 4 || isLevel) continue;
    const [habit, spell] = Object.entries(HABITS)[roll(Object.keys(HABITS).length)];
    const coordinates = ['xy', 'row-col'][roll(2)];
    const to = ({ x, y }) => (coordinates === 'xy' ? [x, y] : [y, x]);
    const [right, wrong] = answersFor(maze, {}, roll).map((cells) => ({
      coordinates,
      text: spell(cells, to, maze),
    }));
    const verdict = verdictOf(check, maze, right, {});
    if (verdict !== tick && verdict !== 'refused') faults.push(`${habit}: ${verdict} ${right.text}`);
    if (verdictOf(check, maze, wrong, {}) === tick) faults.push(`${habit}: ticked ${wrong.text}`);
  }
  expect(faults).toEqual([]);
});

const TYPOS = [
  (cell) => cell.replace(/[,，] ?/, ''),
  (cell) => cell.replace(/[,，] ?/, '.'),
  (cell) => cell.replace(/\d+/, 'l'),
  (cell) => cell.replace(/[,，] ?\d+/, ''),
];

test.each(Object.keys(KINDS))('a mistyped cell in a right %s is never taken for a fault', (kind) => {
  const [check, tick, answersFor] = KINDS[kind];
  const roll = dice(20);
  const accused = [];
  for (let round = 0; round < runs(2000); round++) {
    const maze = randomMaze(roll, { side: 12 });
    if (solve(maze).path.length < 4) continue;
    const [cells] = answersFor(maze, {}, roll);
    const at = roll(cells.length);
    const answer = write(cells, maze, roll, (written) => written.with(at, TYPOS[roll(4)](written[at])));
    if (!['refused', tick].includes(verdictOf(check, maze, answer, {})))
      accused.push(JSON.stringify(answer.text));
  }
  expect(accused).toEqual([]);
});
