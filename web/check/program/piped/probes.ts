// The mazes that bear a layout out. Each has one path, or is so plain that even a faulty search gets through.
import type { Size } from '../../../model/cells.js';
import type { Maze } from '../../../model/types.js';
import { innerSize } from '../call/frames.js';
import { alongEdges, PROBES } from '../trials/mazes.js';
import { fitted, type Way } from '../ways.js';

export type LayoutProbes = {
  /** Under a wrong layout, one of these goes wrong. The first is the same under many layouts, which saves runs. */
  essential: Maze[];
  sealed: Maze;
  /** A length can be right by chance, so it has to be right on these too. */
  further: Maze[];
};

/** So many of the first probes have dead ends, and one path each along opposite edges. */
export const LURES = 2;

function drawn(size: Size, isWall: (x: number, y: number) => boolean): Maze {
  const [maze] = alongEdges(size);
  const costs = maze.costs.map((_, cell) =>
    Number(!isWall(cell % size.width, Math.floor(cell / size.width))),
  );
  return { ...maze, costs };
}

export function layoutProbesFor(way: Way): LayoutProbes {
  const whole = way.frame.fixed ? innerSize(way.frame) : { width: 5, height: 5 };
  const [right, bottom] = [whole.width - 1, whole.height - 1];
  // Dead ends keep the cells that a search visited from passing for its path.
  const lures = [
    drawn(whole, (x, y) => y > 0 && x < right && (x > 0 || y === bottom)),
    drawn(whole, (x, y) => x > 0 && y < bottom && (y > 0 || x === right)),
  ];
  const [wide] = alongEdges({ width: Math.min(whole.width + Number(!way.frame.fixed), 6), height: 3 });
  const [, tall] = alongEdges({ width: 3, height: Math.min(whole.height, 5) });
  // Neither is part of a path between the corners, which a program that reads no ends would print.
  const [middle, centre] = [bottom >> 1, right >> 1];
  const lopsided = [
    {
      ...drawn(whole, (x, y) => x < centre || y > middle || (x < right && y > 0)),
      start: { x: centre, y: 0 },
      goals: [{ x: right, y: middle }],
    },
    {
      ...drawn(whole, (x, y) => y < middle || x > 1 || (x > 0 && y < bottom)),
      start: { x: 0, y: middle },
      goals: [{ x: 1, y: bottom }],
    },
  ];
  const room = drawn(
    way.frame.fixed && way.ends === 'corners' ? whole : { width: 3, height: 3 },
    () => false,
  );
  const winding = drawn(whole, (x, y) => y % 2 === 1 && y < bottom && x !== (y % 4 === 1 ? right : 0));
  const fit = (mazes: Maze[]) => mazes.flatMap((maze) => fitted(maze, way) ?? []);
  return {
    essential: fit([...lures, wide, tall, ...lopsided, room]),
    sealed: fit([drawn(whole, (_, y) => y === 1)])[0],
    further: fit([winding, ...PROBES.slice(2, 4), ...PROBES.slice(6, 8)]),
  };
}
