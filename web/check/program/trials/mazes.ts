// The mazes that a program is tried on.
import type { Size } from '../../../model/cells.js';
import { indexOf, pointAt } from '../../../model/maze.js';
import { seededRandom } from '../../../model/random.js';
import type { Maze, Point } from '../../../model/types.js';
import { fitted, goalOf, hasSameEnds, padded, startOf, type Way } from '../ways.js';
import { sharpestOf } from './sharpest.js';

type Random = (limit: number) => number;
/** Says where the walls are, given the ends. */
type Trap = (random: Random, size: Size, start: Point, goal: Point) => (cell: Point) => boolean;

export function mazeWithWalls(size: Size, start: Point, goal: Point, isWall: (cell: Point) => boolean): Maze {
  const costs = Uint8Array.from({ length: size.width * size.height }, (_, index) =>
    Number(!isWall(pointAt(size, index))),
  );
  for (const end of [start, goal]) costs[indexOf(size, end)] = 1;
  return { ...size, costs, start, goals: [goal] };
}

/** Rows parted by slashes. */
function sketch(text: string): Maze {
  const rows = text.split('/');
  const size = { width: rows[0].length, height: rows.length };
  const find = (symbol: string) => pointAt(size, rows.join('').indexOf(symbol));
  return mazeWithWalls(size, find('S'), find('E'), ({ x, y }) => rows[y][x] === '#');
}

/** Their ends read the same as (x, y) and as (row, column). No two cells tie, so that even a faulty search gets through. */
export const FIRST_PROBES = ['S..../####./...../.####/....E', 'S../##./##E'].map(sketch);

/** Lopsided, and most with dead ends, so that the cells that a search visited don't pass for its path. */
export const PROBES = [
  ...FIRST_PROBES,
  ...[
    'S#.../.#.#./.#.#./...#./.###E',
    'S..../.###./.#.../.####/....E',
    'S.../.##./.###/...E',
    'S../.#./.#E',
  ].map(sketch),
  ...[
    '..S../####./E#.#./.#.#./.....',
    '.S.#E/.###./.###./...../#.#.#',
    '.S./##./E..',
    '..E/.##/S..',
    '.E../###./S.../.###',
  ].map(sketch),
];

export const SEALED = ['S.#../..#../..#../..#../..#.E', 'S#./.#./.#E'].map(sketch);

/** One corridor along the top and the right, and one along the left and the bottom. */
export function alongEdges(size: Size): Maze[] {
  const far = { x: size.width - 1, y: size.height - 1 };
  return [(cell: Point) => cell.y > 0 && cell.x < far.x, (cell: Point) => cell.x > 0 && cell.y < far.y].map(
    (isWall) => mazeWithWalls(size, { x: 0, y: 0 }, far, isWall),
  );
}

const scattered =
  (percent: number): Trap =>
  (random) =>
  () =>
    random(100) < percent;

/** Walls with a gap or two: the gap that looks nearer is often the longer way. */
const barriers: Trap = (random, size) => {
  const [along, across] = random(2) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const side = { x: size.width, y: size.height };
  const lines = Array.from({ length: 1 + random(2) }, () => [
    random(side[across]),
    random(side[along]),
    random(side[along]),
  ]);
  return (cell) =>
    random(100) < 8 || lines.some(([line, ...gaps]) => cell[across] === line && !gaps.includes(cell[along]));
};

/** Rooms full of rubble, for a large maze: the open list grows long, and many cells in it find a better route. */
const rooms: Trap = (random, size) => {
  const rubble = 10 + random(14);
  const side = { x: size.width, y: size.height };
  const walls = Array.from({ length: 2 + random(2) }, () => {
    const [along, across] = random(2) ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const [line, doors] = [random(side[across]), Array.from({ length: 5 }, () => random(side[along]))];
    return (cell: Point) => cell[across] === line && !doors.includes(cell[along]);
  });
  return (cell) => random(100) < rubble || walls.some((isWall) => isWall(cell));
};

/** A cup around an end, which lures an overestimate and makes cells be reached twice. Some are shut. */
const cup: Trap = (random, _, start, goal) => {
  const centre = random(3) ? goal : start;
  const mouth = { x: centre.x + random(3) - 1, y: centre.y + random(3) - 1 };
  const away = (a: Point, b: Point) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  return (cell) => (away(cell, centre) === 1 ? away(cell, mouth) > 0 && random(8) > 0 : random(100) < 12);
};

/** Open floor is full of ties. */
const TRAPS = [
  scattered(0),
  scattered(12),
  scattered(20),
  scattered(25),
  scattered(30),
  scattered(40),
  barriers,
  barriers,
  cup,
];

/** Only a few mazes have a longer side, and only some programs are meant for those. */
export const USUAL_SIDE = 13;
export const LARGE_SIDE = 30;
export const DEAREST = 9;
/** Each pair is the least side and the number of choices. */
const SIDES = {
  tiny: [2, 3],
  small: [3, 4],
  usual: [5, 2],
  snug: [6, 1],
  roomy: [7, 6],
  large: [LARGE_SIDE, 0],
};
type Scale = keyof typeof SIDES;

function sizeOf(random: Random, scale: Scale, { frame, ends }: Way): Size {
  const [least, choices] = SIDES[scale];
  const [short, long] = [least + random(choices), least + random(choices + 1)];
  const [width, height] = frame.square ? [short, short] : random(2) ? [short, long] : [long, short];
  if (!frame.fixed) return { width, height };
  const room = (side: number) => side - (frame.walled ? 2 : 0);
  const most = { width: room(frame.fixed.width), height: room(frame.fixed.height) };
  const isWhole = ends === 'corners' || (random(5) === 0 && most.width * most.height <= 400);
  return isWhole ? most : { width: Math.min(width, most.width), height: Math.min(height, most.height) };
}

function trapMaze(random: Random, scale: Scale, way: Way): Maze {
  const size = sizeOf(random, scale, way);
  const anywhere = () => ({ x: random(size.width), y: random(size.height) });
  let [start, goal] = [anywhere(), anywhere()];
  if (scale === 'snug') start.x = random(2) * (size.width - 1);
  if (way.ends === 'corners')
    [start, goal] = [
      { x: 0, y: 0 },
      { x: size.width - 1, y: size.height - 1 },
    ];
  else if (random(2) || scale === 'large' || scale === 'snug')
    goal = {
      x: start.x < size.width / 2 ? size.width - 1 : 0,
      y: start.y < size.height / 2 ? size.height - 1 - random(2) : random(2),
    };
  const trap = scale === 'large' ? rooms : TRAPS[random(TRAPS.length)];
  return withPrices(mazeWithWalls(size, start, goal, trap(random, size, start, goal)), random, way);
}

/** Dear cells, strewn about or in patches. The ends cost 1, so it does not matter whether a program pays for them. */
function withPrices(maze: Maze, random: Random, { prices }: Way): Maze {
  if (!prices) return maze;
  const [percent, patch] = [[30, 60, 100][random(3)], 1 + random(2)];
  const ofPatch = Array.from(maze.costs, () => {
    const price = random(100) < percent ? 1 + random(DEAREST) : 1;
    return prices[price] === undefined ? 1 : price;
  });
  const costs = maze.costs.map((cost, index) => {
    const { x, y } = pointAt(maze, index);
    return cost && ofPatch[indexOf(maze, { x: x - (x % patch), y: y - (y % patch) })];
  });
  for (const end of [startOf(maze), goalOf(maze)]) costs[indexOf(maze, end)] = 1;
  return { ...maze, costs };
}

/** Small mazes show most faults, and show them best. The larger ones catch those that need room. */
function scaleAt(index: number): Scale {
  if (index % (index < 300 ? 4 : 30) === 3) return 'large';
  if (index < 120 && index % 3 === 1) return 'tiny';
  return index % 6 === 0 ? 'roomy' : index % 3 === 0 ? 'small' : 'usual';
}

/** As large as a maze may be and still be taken in at a glance. */
export const SMALL_ENOUGH = 42;

/** Small mazes with their ends far apart, where a fault that needs room is likeliest to show. */
export function snugMazes(way: Way, count: number): Maze[] {
  const random = seededRandom();
  return Array.from({ length: count }, () => trapMaze(random, 'snug', way)).filter(
    (maze) => maze.costs.length <= SMALL_ENOUGH && fitted(maze, way),
  );
}

/** A few mazes of the usual size, for a first look at how a program takes prices. */
export function sampleMazes(way: Way, count: number): Maze[] {
  const random = seededRandom();
  return Array.from({ length: count }, () => trapMaze(random, 'usual', way)).filter(
    (maze) => !hasSameEnds(maze),
  );
}

/**
 * A cell that gets a better route but keeps its old place in the queue spoils about one random maze in ten thousand.
 * It spoils these, in whatever order the four neighbours are taken.
 */
const STALE_PLACES = [
  '.##....#/E#..#.../.#..#.#S/...#..#./.#......',
  '.S.#/.#../..../..#./.##./..../#.##/...E',
].map(sketch);

/**
 * A search that carries f on as g pays for the estimate at every step. That rarely shows, and mostly passes for a cheap
 * diagonal. Here the shortest way keeps far from the goal, and one of more moves stays near it.
 */
const NEAR_DETOURS = [
  'E.#..#../.##.#.#./.#....#./#.###.#./.#..##../....#.../#.#...#S',
  '.###..E./####...#/##...#../....###./...##.../#..#...#/.#.S.#..',
  '.....#../.#....../..#E###./#.##S##./#......./.#.#.###/.#..#.##',
].map(sketch);

const POOL = 600;

/** The same mazes on every run, before they are fitted to the program's frame. Every other one is sharp, while those last. They have prices if the way has. */
export function trapMazes(way: Way, count: number, seed?: number): Maze[] {
  const random = seededRandom(seed);
  const some = (length: number, scaleOf: (index: number) => Scale) =>
    Array.from({ length }, (_, index) => trapMaze(random, scaleOf(index), way)).filter((maze) =>
      fitted(maze, way),
    );
  const isAlwaysWhole = way.ends === 'corners' && way.frame.fixed;
  const sharp = sharpestOf(
    some(isAlwaysWhole ? POOL / 10 : POOL, (index) => (index % 2 ? 'roomy' : 'usual')),
  );
  for (const maze of [...STALE_PLACES, ...NEAR_DETOURS]) {
    const side = Math.max(maze.width, maze.height);
    const shaped = way.frame.square ? padded(maze, { width: side, height: side }) : maze;
    if (fitted(shaped, way)) sharp.push(shaped);
  }
  const others = some(count, scaleAt);
  return others.flatMap((maze, at) => (sharp[at] ? [sharp[at], maze] : maze)).slice(0, count);
}
