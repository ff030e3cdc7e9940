// The maze with a path drawn in. The maze is known, so a mark is whatever differs from it.

import { commonest } from '../../../formats/source.js';
import { type Grid, readGrid } from '../../../formats/text/grid.js';
import { BLANK, FLOORS, isLineArt, WALLS } from '../../../formats/text/vocabulary.js';
import { MazeError } from '../../../model/errors.js';
import { pointAt } from '../../../model/maze.js';
import type { Maze, Point } from '../../../model/types.js';
import { followMarks } from '../../paths/drawn.js';
import { answerError, checkAnswerSize } from '../errors.js';
import { among } from '../rules.js';
import { type AnswerSetting, fromPoints, type Written } from './written.js';

/** How many wrong turns to try in following marks that run beside one another. */
const PATIENCE = 20_000;

/** Each cell's symbol, if the text is a grid of the maze's size. */
function symbolsOf(text: string, { width, height }: Maze): string[] | undefined {
  let grid: Grid;
  try {
    grid = readGrid(text);
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
  if (grid.width === width && grid.height === height)
    return Array.from(grid.cells, (symbol) => grid.symbols[symbol]);
  const isMaze = grid.height > 1 && grid.symbols.some((symbol) => WALLS.has(symbol));
  if (isMaze) throw answerError('other-size', { found: `${grid.width} × ${grid.height}`, width, height });
  return undefined;
}

/** The marked cells, by their symbol. */
function marksOf(symbols: string[], { maze, start, goals }: AnswerSetting): Map<string, number[]> {
  const isEnd = among(maze, [start, ...goals]);
  const wall = commonest(
    symbols.flatMap((symbol, cell) => (maze.costs[cell] || symbol === '*' ? [] : [[symbol, 1] as const])),
  );
  const marks = new Map<string, number[]>();
  symbols.forEach((symbol, cell) => {
    const price = maze.costs[cell];
    if (isEnd(pointAt(maze, cell))) return;
    const isWall = symbol === wall || (price === 0 && isLineArt(wall ?? '') && isLineArt(symbol));
    const isTerrain = price > 0 && (symbol === String(price) || (price > 9 && symbol === '+'));
    const isFloor = !isWall && (isTerrain || symbol === BLANK || symbol === '0' || FLOORS.has(symbol));
    if (price === 0 ? isFloor : isWall) throw answerError('other-maze', pointAt(maze, cell));
    if (isWall || isFloor) return;
    if (!marks.has(symbol)) marks.set(symbol, []);
    marks.get(symbol)?.push(cell);
  });
  return marks;
}

/** Undefined if the text is not a grid of the maze's size, with marks. */
export function readDrawn(text: string, setting: AnswerSetting): Written | undefined {
  const symbols = symbolsOf(text, setting.maze);
  if (!symbols) return undefined;
  const marks = marksOf(symbols, setting);
  const all = [...marks.values()].flat();
  checkAnswerSize(all.length);
  // One of several symbols may be an unusual floor, or the cells that the search visited.
  const choices = marks.size > 1 && marks.size < 5 ? [...marks.values(), all] : [all];
  const rules = [
    (from: Point, to: Point) => !setting.moves.fault(from, to),
    (from: Point, to: Point) => from.x === to.x || from.y === to.y,
    () => true,
  ];
  const { maze, start, goals } = setting;
  const isGoal = among(maze, goals);
  let stuck = start;
  for (const allows of rules) {
    for (const choice of choices) {
      const followed = followMarks(choice, { maze, start, isGoal, allows, patience: PATIENCE });
      if (followed.line) return fromPoints(followed.line, 'drawn');
      stuck = followed.stuck;
    }
  }
  if (all.length === 0) return undefined;
  throw answerError('unclear-drawing', stuck);
}
