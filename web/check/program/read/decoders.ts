// The shapes in which programs hold a path, each turned into cells.

import { indexOf, pointAt } from '../../../model/maze.js';
import type { Coordinates } from '../../../model/scene/view.js';
import type { Maze, Point } from '../../../model/types.js';
import { solve } from '../../../solver/pathfinder.js';
import { cellsOfLeg, movesOfLeg, pairsIn } from '../../paths/cells.js';
import { followMarks } from '../../paths/drawn.js';
import { cellsAlong, lettersNamedIn, STRAIGHT_STEPS, stepOfLetters } from '../../paths/moves.js';
import type { Conventions } from '../types.js';
import { goalOf, same, startOf, type Way } from '../ways.js';
import type { Plain } from '../wire.js';

type Held = Plain | undefined;
type Place = (first: number, second: number) => Point;

/** `decode` gives nothing for a value of another shape. */
export type Decoder = { result: Conventions['result']; decode(value: Held, maze: Maze): Point[] | undefined };

const PLACES: Record<Coordinates, Place> = { xy: (x, y) => ({ x, y }), 'row-col': (y, x) => ({ x, y }) };
const LONGEST_LEG = 100;
/** Only programs write moves so. In an answer, `>` parts two cells. */
const POINTERS: [RegExp, string][] = [
  [/>/, '→'],
  [/^v$/, '↓'],
  [/</, '←'],
  [/\^/, '↑'],
];
const MOVE_LETTERS = /^[udns]?[lrew]?$/;

/** A pair, with anything after it; a text such as `3,4`; or a list that holds one of those, as in `((3, 4), 'up')`. */
function cellOf(item: Held, place: Place): Point | undefined {
  const parts = typeof item === 'string' ? item.match(/(?<!\d)-?\d+/g)?.map(Number) : item;
  if (!Array.isArray(parts)) return undefined;
  if (Number.isInteger(parts[0]) && Number.isInteger(parts[1]))
    return place(parts[0] as number, parts[1] as number);
  const inner = parts.filter(Array.isArray);
  return inner.length === 1 ? cellOf(inner[0], place) : undefined;
}

function each<Item>(value: Item[] | Held, convert: (item: Item) => Point | undefined): Point[] | undefined {
  const cells = Array.isArray(value) ? (value as Item[]).map(convert) : [undefined];
  return cells.includes(undefined) ? undefined : (cells as Point[]);
}

function cellsOf(value: Held, place: Place): Point[] | undefined {
  const items = typeof value === 'string' && value.includes(',') ? pairsIn(value) : value;
  // A lineage may end in the start's parent, which is nothing.
  return each<Plain>(
    Array.isArray(items) && items.length > 2 ? items.filter((item) => item !== null) : items,
    (item) => cellOf(item, place),
  );
}

/** Two lists, of the cells' first numbers and of their second. */
function zipped(value: Held): Held {
  const [firsts, seconds] = Array.isArray(value) ? value : [];
  if (!Array.isArray(firsts) || !Array.isArray(seconds) || firsts.length !== seconds.length) return undefined;
  return firsts.map((first, at) => [first, seconds[at]]);
}

/** Moves under codes of the program's own. A corridor shows what three of them mean, and any other is the fourth. */
function codedMoves(sample: Held, maze: Maze): Decoder['decode'][] {
  if (!Array.isArray(sample) || sample.some((code) => typeof code === 'object')) return [];
  const { path } = solve(maze, { diagonal: 'never' });
  const moves = path.slice(1).map(({ x, y }, at) => `${[x - path[at].x, y - path[at].y]}`);
  const meanings = new Map(sample.map((code, at) => [code, moves[at]]));
  const unseen = STRAIGHT_STEPS.map(({ x, y }) => `${[x, y]}`).filter((move) => !moves.includes(move));
  const isSteady =
    sample.length === moves.length && sample.every((code, at) => meanings.get(code) === moves[at]);
  if (!isSteady || meanings.size !== 3 || unseen.length !== 1) return [];
  const moveOf = (code: Plain) => cellOf(meanings.get(code) ?? unseen[0], PLACES.xy);
  return [(value, other) => walked(each(value, moveOf), other)];
}

const walked = (moves: Point[] | undefined, maze: Maze): Point[] | undefined =>
  moves?.length ? cellsAlong(startOf(maze), moves) : moves;

function lettersOf(word: string): string[] {
  if (MOVE_LETTERS.test(word)) return [...word];
  return [...lettersNamedIn(word), ...POINTERS.flatMap(([sign, arrow]) => (sign.test(word) ? arrow : []))];
}

function movesOf(value: Held, turn: Place): Point[] | undefined {
  const text = typeof value === 'string' ? value.trim() : undefined;
  const words =
    text === undefined
      ? value
      : /^([udlrnsew]+|[^a-z\s,]+)$/i.test(text)
        ? [...text]
        : text.split(/\s*->\s*|[\s,'"[\]]+/).filter(Boolean);
  return each<Plain>(words, (word) => {
    const letters = typeof word === 'string' ? lettersOf(word.toLowerCase()) : [];
    const { x, y } = stepOfLetters(letters);
    return letters.length > 0 ? turn(x, y) : undefined;
  });
}

/** Fills in the straight and diagonal legs. */
function joined(corners: Point[] | undefined): Point[] | undefined {
  return corners?.flatMap((to, at) => {
    const from = corners[at - 1] ?? to;
    return movesOfLeg(from, to) > LONGEST_LEG ? [to] : cellsOfLeg(from, to);
  });
}

/** Follows a table from one end until it comes to the other, or to no entry. */
function followed(value: Held, place: Place, from: Point, to: Point): Point[] | undefined {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return undefined;
  const links = new Map(
    value.entries.map(([key, item]) => [JSON.stringify(cellOf(key, place)), cellOf(item, place)]),
  );
  const cells = [from];
  for (
    let next = links.get(JSON.stringify(from));
    next && cells.length <= links.size;
    next = links.get(JSON.stringify(next))
  ) {
    cells.push(next);
    if (same(next, to)) break;
  }
  return cells.length > 1 ? cells : undefined;
}

const rowsOf = (value: Held): Plain[][] =>
  Array.isArray(value)
    ? value.map((row) => (typeof row === 'string' ? [...row] : Array.isArray(row) ? row : []))
    : [];

/** Walks through the cells that hold a mark. */
function drawn(value: Held, maze: Maze, isMark: (cell: Plain) => boolean): Point[] | undefined {
  const rows = rowsOf(value)
    .filter((row) => row.length === maze.width)
    .slice(-maze.height);
  if (rows.length !== maze.height) return undefined;
  const [start, goal] = [startOf(maze), goalOf(maze)];
  const ends = [indexOf(maze, start), indexOf(maze, goal)];
  const marks = rows.flat().flatMap((cell, index) => (isMark(cell) && !ends.includes(index) ? index : []));
  if (same(start, goal)) return marks.length === 0 ? [start] : undefined;
  // Marks beside the path mean that this is not its mark, but that of the floor or of visited cells.
  return followMarks(marks, { maze, start, isGoal: (cell) => same(cell, goal), patience: marks.length + 1 })
    .line;
}

/** The decoders that are worth trying on a value. */
export function decodersOf(sample: Held, sampleMaze: Maze, { coordinates, floor }: Way): Decoder[] {
  if (!sample || typeof sample === 'number' || sample === true) return [];
  const place = PLACES[coordinates];
  // "Up" is any of the four directions, depending on how a program pictures its grid.
  const turns = [1, -1].flatMap((sign): Place[] => [
    (x, y) => ({ x, y: sign * y }),
    (y, x) => ({ x: sign * x, y }),
  ]);
  const marks = [...new Set(rowsOf(sample).flat())]
    .filter((mark) => typeof mark !== 'object' && String(mark) !== String(floor))
    .slice(-12);
  const decoders: [Decoder['result'], Decoder['decode']][] = [
    ['cells', (value) => cellsOf(value, place)],
    ['cells', (value) => cellsOf(zipped(value), place)],
    ['parents', (value, maze) => followed(value, place, goalOf(maze), startOf(maze))],
    ['parents', (value, maze) => followed(value, place, startOf(maze), goalOf(maze))],
    [
      'indices',
      (value, maze) =>
        each<Plain>(value, (index) => (Number.isInteger(index) ? pointAt(maze, index as number) : undefined)),
    ],
    ['moves', (value, maze) => walked(cellsOf(value, place), maze)],
    ...turns.map((turn): (typeof decoders)[number] => [
      'moves',
      (value, maze) => walked(movesOf(value, turn), maze),
    ]),
    ...codedMoves(sample, sampleMaze).map((decode): (typeof decoders)[number] => ['moves', decode]),
    ...marks.map((mark): (typeof decoders)[number] => [
      'drawn',
      (value, maze) => drawn(value, maze, (cell) => cell === mark),
    ]),
    ['waypoints', (value) => joined(cellsOf(value, place))],
  ];
  return decoders.map(([result, decode]) => ({ result, decode }));
}
