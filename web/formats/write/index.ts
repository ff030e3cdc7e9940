import type { MazeError } from '../../model/errors.js';
import { checkMaze, goalsOf, pointAt } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import { checkChoice, checkFunction, checkKeys } from '../../model/validate.js';
import { readError } from '../errors.js';
import { checkFileSize } from '../source.js';
import { arrayRows, rowsOf, spellCosts, toJson } from './rows.js';

export const MAZE_FORMATS = ['text', 'python', 'c', 'csv', 'json', 'movingai'] as const;
export type MazeFormat = (typeof MAZE_FORMATS)[number];

export type FormatOptions = {
  /** Told when the start and the goals are left out, as they are from a Moving AI map. */
  onLoss?: (loss: MazeError) => void;
};

const hasTerrain = (maze: Maze) => maze.costs.some((cost) => cost > 1);

function checkCosts({ costs, width }: Maze, format: MazeFormat, most: number): void {
  const cell = costs.findIndex((cost) => cost > most);
  if (cell < 0) return;
  const place = pointAt({ width }, cell);
  throw readError('cannot-hold-cost', { format, most, ...place, cost: costs[cell] });
}

/** Marks the ends in the grid. Where a mark would hide a cost or another end, a comment gives the place. */
function markEnds(maze: Maze): { marks: Map<number, string>; comments: string[] } {
  const marks = new Map<number, string>();
  const comments: string[] = [];
  const mark = (name: string, symbol: string, points: Point[]) => {
    const cells = new Set(points.map(({ x, y }) => y * maze.width + x));
    if (
      cells.size === points.length &&
      [...cells].every((cell) => maze.costs[cell] === 1 && !marks.has(cell))
    ) {
      for (const cell of cells) marks.set(cell, symbol);
    } else {
      comments.push(`// ${name}: ${points.map(({ x, y }) => `x=${x} y=${y}`).join(' / ')}`);
    }
  };
  mark('start', 'S', maze.start ? [maze.start] : []);
  mark('goals', 'E', maze.goals);
  return { marks, comments };
}

function writeText(maze: Maze): string[] {
  checkCosts(maze, 'text', 9);
  const { marks, comments } = markEnds(maze);
  return [...rowsOf(maze, spellCosts('#', '.'), '', marks), ...comments];
}

function writeCsv(maze: Maze): string[] {
  const { marks, comments } = markEnds(maze);
  const terrain = hasTerrain(maze);
  const rows = rowsOf(maze, terrain ? spellCosts('#', '.') : spellCosts('1', '0'), ',', marks);
  if (terrain && !rows.some((row) => /[#.]/.test(row))) comments.push('// wall = 0');
  // Without a comma, a column of 12s would read as two columns.
  return [...(maze.width === 1 && terrain ? rows.map((row) => `${row},`) : rows), ...comments];
}

/** Programs expect 0 for floor and 1 for a wall. With terrain, the numbers are the costs and 0 is the wall. */
function numberRows(maze: Maze): { wall: number; rows: string[] } {
  const wall = hasTerrain(maze) ? 0 : 1;
  return { wall, rows: arrayRows(maze, wall) };
}

function writePython(maze: Maze): string[] {
  const { wall, rows } = numberRows(maze);
  const point = ({ x, y }: Point) => `{"x": ${x}, "y": ${y}}`;
  return [
    `WALL = ${wall}`,
    'maze = [',
    ...rows.map((row) => `    [${row}],`),
    ']',
    `start = ${maze.start ? point(maze.start) : 'None'}`,
    `goals = [${maze.goals.map(point).join(', ')}]`,
  ];
}

function writeC(maze: Maze): string[] {
  const { wall, rows } = numberRows(maze);
  const point = ({ x, y }: Point) => `{.x = ${x}, .y = ${y}}`;
  const ends = [
    ...(maze.start ? [`struct Point start = ${point(maze.start)};`] : []),
    ...(maze.goals.length > 0 ? [`struct Point goals[] = {${maze.goals.map(point).join(', ')}};`] : []),
  ];
  return [
    `const int WALL = ${wall};`,
    `int maze[${maze.height}][${maze.width}] = {`,
    ...rows.map((row) => `    {${row}},`),
    '};',
    ...(ends.length > 0 ? ['struct Point { int x, y; };', ...ends] : []),
  ];
}

function writeMovingAi(maze: Maze, onLoss?: FormatOptions['onLoss']): string[] {
  checkCosts(maze, 'movingai', 1);
  if (maze.start || maze.goals.length > 0) onLoss?.(readError('cannot-hold-ends'));
  const header = ['type octile', `height ${maze.height}`, `width ${maze.width}`, 'map'];
  return [...header, ...rowsOf(maze, spellCosts('@', '.'), '')];
}

const WRITERS: Record<MazeFormat, typeof writeMovingAi> = {
  text: writeText,
  python: writePython,
  c: writeC,
  csv: writeCsv,
  json: (maze) => [toJson(maze, hasTerrain(maze) ? 0 : 1)],
  movingai: writeMovingAi,
};

/** Writes a maze so that `parseMaze` reads it back. Terrain that the format cannot hold is an error. */
export function formatMaze(maze: Maze, format: MazeFormat = 'text', options: FormatOptions = {}): string {
  checkMaze(maze);
  checkChoice('format', format, MAZE_FORMATS);
  checkKeys(options, ['onLoss']);
  if (options.onLoss != null) checkFunction('onLoss', options.onLoss);
  const text = `${WRITERS[format]({ ...maze, goals: goalsOf(maze) }, options.onLoss).join('\n')}\n`;
  checkFileSize(text.length);
  return text;
}
