// How a maze is written to a program's standard input.
import { rowsOf, spellCosts } from '../../../formats/write/rows.js';
import type { Size } from '../../../model/cells.js';
import { indexOf } from '../../../model/maze.js';
import type { Maze, Point } from '../../../model/types.js';
import { goalOf, markOf, startOf, type Way } from '../ways.js';
import type { GridMark } from '../wire.js';

/** The parts of a layout that have a fixed set of values. */
export const LAYOUT_VALUES = {
  inputCases: ['one', 'counted', 'until-zero'],
  inputSize: ['rows-cols', 'cols-rows', 'side', 'unsent'],
  inputCells: ['spaced', 'joined'],
  inputEnds: ['after', 'before', 'first', 'marked', 'corners'],
  inputOrder: ['row-col', 'xy'],
  inputFrom: ['0', '1'],
} as const;

/** The form of the other parts. */
export const LAYOUT_FORMS = {
  inputFixed: {
    pattern: /^(any|([3-9]|[1-5]\d|60)x([3-9]|[1-5]\d|60))$/,
    takes: 'any, or rows and columns from 3 to 60, such as 5x8',
  },
  inputMarks: { pattern: /^([!-~])(?!\1)[!-~]$/, takes: 'the marks of the start and the goal, such as SE' },
};

export type LayoutWords = { [Name in keyof typeof LAYOUT_VALUES]: (typeof LAYOUT_VALUES)[Name][number] } & {
  [Name in keyof typeof LAYOUT_FORMS]: string;
};

/** `border` is that of the mazes which bear the layout out. */
export type InputLayout = LayoutWords & { wall: GridMark; floor: GridMark; border: 'open' | 'walled' };

export const COMMONEST_LAYOUT: InputLayout = {
  inputCases: 'one',
  inputSize: 'rows-cols',
  inputFixed: 'any',
  inputCells: 'spaced',
  inputEnds: 'after',
  inputOrder: 'row-col',
  inputFrom: '0',
  inputMarks: 'SE',
  wall: 1,
  floor: 0,
  border: 'walled',
};

export const DOCUMENTED_LAYOUT: InputLayout = {
  ...COMMONEST_LAYOUT,
  inputSize: 'unsent',
  inputCells: 'joined',
  inputEnds: 'marked',
  wall: '#',
  floor: '.',
};

export const sendsEnds = ({ inputEnds }: LayoutWords): boolean =>
  inputEnds !== 'marked' && inputEnds !== 'corners';

export function fixedSizeOf({ inputFixed }: LayoutWords): Size | undefined {
  const [height, width] = inputFixed.split('x').map(Number);
  return width ? { width, height } : undefined;
}

/** A `way` may spell the cells otherwise, as it does once they have prices. */
export function inputFor(maze: Maze, layout: InputLayout, way?: Way): string {
  const { inputCases, inputEnds, inputMarks } = layout;
  const { width, height } = maze;
  const sizes = { 'rows-cols': [height, width], 'cols-rows': [width, height], side: [height], unsent: [] };
  const size = sizes[layout.inputSize];
  const cell = ({ x, y }: Point) =>
    (layout.inputOrder === 'xy' ? [x, y] : [y, x]).map((index) => index + Number(layout.inputFrom)).join(' ');
  const endsIf = (place: typeof inputEnds) =>
    inputEnds === place ? [startOf(maze), goalOf(maze)].map(cell) : [];
  const marks = new Map([
    [indexOf(maze, goalOf(maze)), inputMarks[1]],
    [indexOf(maze, startOf(maze)), inputMarks[0]],
  ]);
  const plain = spellCosts(String(layout.wall), String(layout.floor));
  const lines = [
    inputCases === 'counted' ? '1' : '',
    ...endsIf('first'),
    size.join(' '),
    ...endsIf('before'),
    ...rowsOf(
      maze,
      way ? plain.map((_, cost) => String(markOf(way, cost))) : plain,
      layout.inputCells === 'spaced' ? ' ' : '',
      inputEnds === 'marked' ? marks : undefined,
    ),
    ...endsIf('after'),
    inputCases === 'until-zero' ? size.map(() => 0).join(' ') : '',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
