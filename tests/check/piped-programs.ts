// Programs that read standard input as `cin` does: a read that fails gives 0, and so do all after it.
import type { Execute } from '../../web/check/program/piped/index.js';

export const USUAL_HABITS = {
  isCounted: false,
  size: 'rows-cols' as 'rows-cols' | 'cols-rows' | 'side' | number,
  cells: 'numbers' as 'numbers' | 'characters' | 'lines',
  wall: '1',
  floor: '0',
  /** Whether all but the floor is a wall, or all but a wall is floor. */
  testsFloor: false,
  ends: 'after' as string,
  from: 0,
  isXy: false,
  isDiagonal: false,
  answer: 'cells' as 'cells' | 'bare' | 'backwards' | 'inner' | 'steps' | 'length' | 'moves' | 'drawing',
  talk: 'none' as 'none' | 'english' | 'chinese' | 'echo' | 'trace',
  room: 100,
  needsBorder: false,
  hasPrices: false,
  fault: undefined as undefined | 'depth-first' | 'crashes' | 'never-up' | 'square-bounds',
};
export type Habits = typeof USUAL_HABITS;
type Cell = [row: number, column: number];

export function randomHabits(random: (limit: number) => number): Habits {
  const pick = <const T>(...values: T[]) => values[random(values.length)];
  const [wall, floor] = pick('10', '10', '10', '01', '01', '#.', '*.');
  const isDigits = /\d/.test(wall);
  const answer = pick('cells', 'bare', 'backwards', 'inner', 'steps', 'length', 'moves', 'drawing');
  return {
    ...USUAL_HABITS,
    isCounted: random(6) === 0,
    size: pick('rows-cols', 'rows-cols', 'rows-cols', 'cols-rows', 'side', pick(5, 8, 10)),
    cells: isDigits ? pick('numbers', 'numbers', 'characters', 'lines') : pick('characters', 'lines'),
    wall,
    floor,
    testsFloor: random(2) === 0,
    ends: pick('after', 'after', 'before', 'corners', 'inner-corners', isDigits ? '23' : pick('SE', 'ST')),
    from: random(2),
    isXy: random(4) === 0,
    isDiagonal: answer !== 'moves' && random(4) === 0,
    answer,
    talk: pick('none', 'english', 'chinese', 'echo', 'trace'),
    room: pick(10, 20, 100, 100, 100, 100),
    needsBorder: random(8) === 0,
  };
}

const PROMPTS: Record<string, Record<string, string>> = {
  english: {
    size: 'Enter the size (e.g. 5, 5; at most 100): ',
    row: 'Row #: ',
    ends: 'Start and goal, from (0,0) to (#,#): ',
  },
  chinese: {
    size: '请输入行数和列数（1-20）：',
    row: '请输入第#行（0表示通路，1表示墙）：',
    ends: '请输入起点和终点，如 1,1：',
  },
};
const MOVES: [...Cell, string][] = [
  [0, 1, 'R'],
  [1, 0, 'D'],
  [0, -1, 'L'],
  [-1, 0, 'U'],
  [1, 1, ''],
  [1, -1, ''],
  [-1, 1, ''],
  [-1, -1, ''],
];

function search(grid: string[][], start: Cell, goal: Cell, habits: Habits, visit: (cell: Cell) => void) {
  const { fault, wall, floor, testsFloor, hasPrices } = habits;
  const moves = MOVES.slice(0, habits.isDiagonal ? 8 : fault === 'never-up' ? 3 : 4);
  const open = [{ path: [start], cost: 0 }];
  const closed = new Set<string>();
  while (open.length > 0) {
    if (hasPrices) open.sort((a, b) => a.cost - b.cost);
    const { path, cost } = (fault === 'depth-first' ? open.pop() : open.shift()) as (typeof open)[0];
    const cell = path.at(-1) as Cell;
    if (closed.has(`${cell}`)) continue;
    closed.add(`${cell}`);
    visit(cell);
    if (`${cell}` === `${goal}`) return path;
    for (const [down, across] of moves) {
      const next: Cell = [cell[0] + down, cell[1] + across];
      const mark = grid[next[0]]?.[next[1]];
      if (mark === undefined && habits.needsBorder) throw new Error('Segmentation fault');
      if (mark === undefined || (fault === 'square-bounds' && next[1] >= grid.length)) continue;
      if (mark === wall || (testsFloor && mark !== floor && `${next}` !== `${goal}`)) continue;
      open.push({ path: [...path, next], cost: cost + Number(mark) });
    }
  }
  if (fault === 'crashes') throw new Error('Segmentation fault');
  return undefined;
}

function answerOf(
  path: Cell[] | undefined,
  grid: string[][],
  { answer, talk }: Habits,
  pair: (cell: Cell) => number[],
) {
  const length = (steps: number) =>
    talk === 'chinese' ? `最短路径共${steps}步\n` : talk === 'none' ? `${steps}\n` : `Length: ${steps}\n`;
  if (!path) return answer === 'length' ? length(-1) : 'No path (error 404)\n';
  const listed = (cells: Cell[]) => cells.map((cell) => `(${pair(cell)})`).join('->');
  const letter = ([row, column]: Cell, at: number) =>
    MOVES.find(([down, across]) => path[at][0] + down === row && path[at][1] + across === column)?.[2];
  const onPath = new Set(path.map(String));
  return {
    cells: () =>
      `Path from ${listed([path[0]])} to ${listed(path.slice(-1))}:\n${listed(path)}\n${length(path.length - 1)}`,
    bare: () => `${path.length}\n${path.map((cell) => pair(cell).join(' ')).join('\n')}\n`,
    backwards: () => `${listed(path.toReversed())}\n`,
    inner: () => `Via: ${listed(path.slice(1, -1))}\n`,
    steps: () => path.map((cell, at) => `第${at + 1}步: (${pair(cell)},${at % 4})\n`).join(''),
    length: () => length(path.length - 1),
    moves: () => `Moves: ${path.slice(1).map(letter).join('')}\n${length(path.length - 1)}`,
    drawing: () =>
      `${grid.map((row, r) => row.map((mark, c) => (onPath.has(`${r},${c}`) ? '+' : mark)).join('')).join('\n')}\n${length(path.length)}`,
  }[answer]();
}

function run(input: string, habits: Habits, say: (text: string) => void): void {
  const { size, cells, ends, from, isXy, talk } = habits;
  let rest = input;
  const take = (pattern: RegExp) => {
    const [whole, token = ''] = pattern.exec(rest) ?? [rest];
    rest = rest.slice(whole.length);
    return token;
  };
  const number = () => Number(take(/^\s*(-?\d{1,9})/));
  const prompt = (name: string, count = 0) => say(PROMPTS[talk]?.[name].replaceAll('#', `${count}`) ?? '');
  if (habits.isCounted && number() === 0) return;
  prompt('size');
  const first = typeof size === 'number' ? size : number();
  const second = size === 'rows-cols' || size === 'cols-rows' ? number() : first;
  const [rows, columns] = size === 'cols-rows' ? [second, first] : [first, second];
  if (Math.max(rows, columns) > habits.room || Math.min(rows, columns) < 0)
    throw new Error('Segmentation fault');
  const cell = () => {
    const numbers = [number() - from, number() - from];
    return (isXy ? numbers.reverse() : numbers) as Cell;
  };
  const readEnds = () => {
    prompt('ends', rows - 1);
    return [cell(), cell()];
  };
  const before = ends === 'before' && readEnds();
  const grid = Array.from({ length: rows }, (_, row) => {
    prompt('row', row + 1);
    const line = cells === 'lines' ? take(/^\s*(\S+)/) : '';
    return Array.from({ length: columns }, (_, at) =>
      cells === 'lines' ? (line[at] ?? '') : cells === 'numbers' ? `${number()}` : take(/^\s*(\S)/),
    );
  });
  const marked = (mark: string): Cell => {
    const at = Math.max(0, grid.flat().indexOf(mark));
    return [Math.floor(at / columns), at % columns];
  };
  const inset = Number(ends === 'inner-corners');
  const corners: Cell[] = [
    [inset, inset],
    [rows - 1 - inset, columns - 1 - inset],
  ];
  const [start, goal] =
    before || (ends === 'after' ? readEnds() : ends.length === 2 ? [...ends].map(marked) : corners);
  const pair = (each: Cell) => (isXy ? each.toReversed() : each).map((index) => index + from);
  if (talk === 'echo') say(grid.map((row) => `${row.join(' ')}\n`).join(''));
  const path = search(
    grid,
    start,
    goal,
    habits,
    (each) => talk === 'trace' && say(`Visiting (${pair(each)})\n`),
  );
  say(answerOf(path, grid, habits, pair));
}

export const mockProgram =
  (habits: Habits): Execute =>
  async (input) => {
    let output = '';
    try {
      run(input, habits, (text) => {
        output += text;
      });
      return { output, ms: 1, failure: {} };
    } catch (error) {
      return { output, ms: 1, failure: { thrown: { message: String(error) } } };
    }
  };
