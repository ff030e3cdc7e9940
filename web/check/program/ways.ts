// A way is one guess at how a program takes a maze. A subject is a program that can be given mazes in such ways.
import type { Size } from '../../model/cells.js';
import { pointAt } from '../../model/maze.js';
import type { Coordinates } from '../../model/scene/view.js';
import type { Maze, Point } from '../../model/types.js';
import { solve } from '../../solver/pathfinder.js';
import { priceAt } from '../answer/rules.js';
import type { GridMark, Outcome } from './wire.js';

/** The mazes that a program is meant for. */
export type MazeFrame = { walled: boolean; square: boolean; fixed?: Size };

export type Way = {
  call: string;
  /** The names of the search and its class, which hint at what it promises. */
  name: string;
  wall: GridMark;
  floor: GridMark;
  /** The mark for each price from 1 to 9, once its mazes have terrain. A price without one is never used. */
  prices?: (GridMark | undefined)[];
  coordinates: Coordinates;
  /** Ends that are marked in the grid, or taken to be its corners, can't be one cell. */
  ends: 'given' | 'marked' | 'corners';
  frame: MazeFrame;
  /** Of the mazes that its tables hold, unless its size is fixed. */
  longestSide?: number;
  /** It is told of the walls but not of the size, so only a wall all around keeps it in. */
  isEndless?: boolean;
  /** Its mazes always have a path. */
  isJoined?: boolean;
  /** Its mazes are turned by half a turn, as it starts at the bottom right. */
  isTurned?: boolean;
  /** Its ends were not seen, and may be written in the code. Only solving every probe bears it out. */
  isSupposed?: boolean;
  /** The program's own demo makes the call. */
  isWatched?: boolean;
  /** Cells that the checker made up may lack what the program needs, so its failing the probes proves nothing. */
  cells?: { isMadeUp?: boolean };
  /** It takes the maze as a graph, so it may be a search of named places that merely copes with some mazes. */
  isGraph?: boolean;
};

export type Job<W extends Way = Way> = { way: W; maze: Maze };

/** A `brief` call that is stopped is only suspected of an endless loop. */
export type Effort = 'brief' | 'patient' | 'traced';

export interface Subject<W extends Way = Way> {
  /** The source without comments, and with them; blank where there is none. */
  readonly code: string;
  readonly source: string;
  /** The grid of the program's own demo. */
  readonly demo?: GridMark[][];
  /** A module that it imports and that is absent, other than NumPy. */
  readonly missing?: string;
  readonly lacksNumpy?: boolean;
  /** The call of its `starmaze_search`, and whether that is still the one that it was handed to finish. */
  readonly declared?: W;
  readonly isUnfinished?: boolean;
  /** Its demo searches between named places, or gives its search what an absent module makes. */
  readonly obstacle?: { isNamedGraph?: boolean; module?: string };
  /** Every call that could be the search. */
  readonly calls: string[];
  /** How many mazes are worth trying on the chance that shrinking will want them. */
  readonly shrinksAhead: number;
  /** A list for each search, the likeliest first. */
  searches(): Iterable<W[]>;
  /** The ways that differ from one in a single guess. */
  rivals(way: W): W[];
  /** Where a way hands prices over, if it can: by default in the grid. */
  placeOfPrices?(way: W): 'grid' | 'table' | undefined;
  /** Whether its search names a source of prices that the way does not fill. */
  keepsPricesApart?(way: W): boolean;
  /** Answers as many of the jobs, from the first, as it can in a moment. */
  run(jobs: Job<W>[], effort: Effort): Promise<Outcome[]>;
}

export const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const startOf = (maze: Maze): Point => maze.start as Point;
export const goalOf = (maze: Maze): Point => maze.goals[0];
export const hasSameEnds = (maze: Maze): boolean => same(startOf(maze), goalOf(maze));
export const isFree = (maze: Maze, at: Point): boolean => priceAt(maze, at) > 0;

export const withoutPrices = (maze: Maze): Maze => ({ ...maze, costs: maze.costs.map(Math.sign) });

/** What stands in the program's grid for a cell of this cost. */
export const markOf = ({ wall, floor, prices }: Way, cost: number): GridMark =>
  cost === 0 ? wall : (prices?.[cost] ?? floor);

/** The maze in a larger one that is all wall, `offset` cells from its top and its left. */
export function padded(maze: Maze, { width, height }: Size, offset = 0): Maze {
  const moved = ({ x, y }: Point, by: number) => ({ x: x + by, y: y + by });
  const costs = Uint8Array.from({ length: width * height }, (_, index) =>
    priceAt(maze, moved(pointAt({ width }, index), -offset)),
  );
  return { width, height, costs, start: moved(startOf(maze), offset), goals: [moved(goalOf(maze), offset)] };
}

export const withBorder = (maze: Maze): Maze =>
  padded(maze, { width: maze.width + 2, height: maze.height + 2 }, 1);

function turned(maze: Maze): Maze {
  const opposite = ({ x, y }: Point) => ({ x: maze.width - 1 - x, y: maze.height - 1 - y });
  const costs = maze.costs.slice().reverse();
  return { ...maze, costs, start: opposite(startOf(maze)), goals: [opposite(goalOf(maze))] };
}

/** Mazes of such a size are too slow to try by the hundred. The harness fills a small one out to it with walls. */
export const isVast = (size?: Size): boolean => !!size && Math.max(size.width, size.height) > 60;

/** The maze as the program is to get it, or nothing if it is not meant for such a one. */
export function fitted(
  bare: Maze,
  { ends, frame, isJoined, isTurned, longestSide = Infinity }: Way,
): Maze | undefined {
  const [start, goal] = [startOf(bare), goalOf(bare)];
  const inCorners = start.x + start.y === 0 && same(goal, { x: bare.width - 1, y: bare.height - 1 });
  if ((ends === 'corners' && !inCorners) || (ends !== 'given' && hasSameEnds(bare))) return undefined;
  if (isJoined && solve(bare, { diagonal: 'never' }).path.length === 0) return undefined;
  const inner = isTurned ? turned(bare) : bare;
  const maze = frame.walled ? withBorder(inner) : inner;
  if (!frame.fixed && Math.max(maze.width, maze.height) > longestSide) return undefined;
  if (!frame.fixed) return frame.square && maze.width !== maze.height ? undefined : maze;
  const spare = [frame.fixed.width - maze.width, frame.fixed.height - maze.height];
  if (spare.some((cells) => cells < 0 || (cells > 0 && ends === 'corners'))) return undefined;
  const fenced = { width: maze.width + Math.sign(spare[0]), height: maze.height + Math.sign(spare[1]) };
  return padded(maze, isVast(frame.fixed) ? fenced : frame.fixed);
}
