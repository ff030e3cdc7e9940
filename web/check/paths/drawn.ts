// A path that is drawn as marks in the maze.
import { isInside } from '../../model/cells.js';
import { indexOf } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import { STRAIGHT_STEPS } from './moves.js';

/** The straight ones first. */
const AROUND = [...STRAIGHT_STEPS, { x: 1, y: 1 }, { x: -1, y: 1 }, { x: -1, y: -1 }, { x: 1, y: -1 }];

type Following = {
  maze: Maze;
  start: Point;
  isGoal(cell: Point): boolean;
  allows?(from: Point, to: Point): boolean;
  /** How many wrong turns to try, where marks run beside one another. */
  patience: number;
};

/** A line from the start through every mark to a goal, or else as far as any line got. The ends are not among the marks. */
export function followMarks(
  marks: number[],
  { maze, start, isGoal, allows = () => true, patience }: Following,
) {
  const left = new Set(marks);
  const isNext = (cell: Point) => (left.size > 0 ? left.has(indexOf(maze, cell)) : isGoal(cell));
  const waysFrom = (from: Point) =>
    AROUND.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }))
      .filter((to) => isInside(maze, to) && isNext(to) && allows(from, to))
      .reverse();
  const line = [start];
  const untried = [waysFrom(start)];
  let farthest = { length: 1, cell: start };
  for (let turns = 0; line.length > 0 && turns < patience; ) {
    const next = untried[untried.length - 1].pop();
    if (!next) {
      untried.pop();
      left.add(indexOf(maze, line.pop() as Point));
      turns++;
      continue;
    }
    line.push(next);
    if (!left.delete(indexOf(maze, next))) return { line, stuck: next };
    untried.push(waysFrom(next));
    if (line.length > farthest.length) farthest = { length: line.length, cell: next };
  }
  return { stuck: farthest.cell };
}
