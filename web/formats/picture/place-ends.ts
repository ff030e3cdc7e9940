// Puts a picture's ends on its green and red dots, or else in the openings of its outer wall.
import { checkGoalCount } from '../../model/limits.js';
import { indexOf } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import type { ReadNote } from '../source.js';
import { type Cuts, cellUnder, middleOfCell } from './cuts.js';
import { floorNear } from './openings.js';
import type { Dot } from './tones.js';

type Placed = { maze: Maze; notes: ReadNote[] };

/** `corridor` is in pixels. `isSlanted`: the maze is round or tilted. */
type Ground = { openings: Point[]; cuts: Cuts; corridor: number; isSlanted: boolean };

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function inOpenings(maze: Maze, { openings: [start, ...others], isSlanted }: Ground): Placed {
  if (!start) return { maze, notes: [] };
  const last = others.at(-1);
  if (last) {
    const count = others.length + 1;
    const note: ReadNote =
      count > 2 ? { key: 'picture-many-openings', values: { count } } : { key: 'picture-openings' };
    return { maze: { ...maze, start, goals: [last] }, notes: [note] };
  }
  const middle = isSlanted ? floorNear(maze, { x: maze.width / 2, y: maze.height / 2 }) : undefined;
  const key = middle ? 'picture-middle' : 'picture-one-opening';
  return { maze: { ...maze, start, goals: middle ? [middle] : [] }, notes: [{ key }] };
}

/** The cells of the dots that lie on floor. Failing those, the openings that dots lie by: one further off is a key. */
function cellsOf(dots: Dot[], maze: Maze, { openings, cuts, corridor }: Ground): Point[] {
  const away = (cell: Point, dot: Dot) => distance(middleOfCell(cell, cuts), dot.at);
  const [{ columns, rows }, found] = [cuts, new Map<number, Point>()];
  for (const dot of dots) {
    const { x, y } = dot.at;
    if (x < columns[0] || y < rows[0] || x > columns[maze.width] || y > rows[maze.height]) continue;
    const under = cellUnder(dot.at, cuts);
    const around = [-1, 0, 1].flatMap((right) =>
      [-1, 0, 1].map((down) => ({ x: under.x + right, y: under.y + down })),
    );
    const isFloor = (cell: Point) =>
      cell.x >= 0 && cell.x < maze.width && maze.costs[indexOf(maze, cell)] > 0;
    const cell = isFloor(under)
      ? under
      : around.filter(isFloor).sort((a, b) => away(a, dot) - away(b, dot))[0];
    if (cell) found.set(indexOf(maze, cell), cell);
  }
  if (found.size > 0) return [...found.values()];
  const nearest = (dot: Dot) =>
    [...openings]
      .sort((a, b) => away(a, dot) - away(b, dot))
      .slice(0, 1)
      .filter((cell) => away(cell, dot) <= 3 * corridor);
  return [...new Set(dots.slice(0, 100).flatMap(nearest))];
}

export function placeEnds(maze: Maze, dots: Dot[], ground: Ground): Placed {
  checkGoalCount(dots.length);
  const [starts, goals] = [true, false].map((isStart) =>
    cellsOf(
      dots.filter((dot) => dot.isStart === isStart),
      maze,
      ground,
    ),
  );
  const start = starts.length === 1 ? starts[0] : undefined;
  const dot = start ?? goals[0];
  if (!dot) return inOpenings(maze, ground);
  const notes: ReadNote[] = [{ key: 'picture-dots' }];
  if (start && goals.length > 0) return { maze: { ...maze, start, goals }, notes };
  // The end without a dot is in the one opening that the other does not take.
  const away = (cell: Point) => distance(middleOfCell(cell, ground.cuts), middleOfCell(dot, ground.cuts));
  const free = ground.openings.filter((cell) => away(cell) > 1.5 * ground.corridor);
  const other = free.length === 1 ? free : [];
  return {
    maze: start ? { ...maze, start, goals: other } : { ...maze, ...(other[0] && { start: other[0] }), goals },
    notes,
  };
}
