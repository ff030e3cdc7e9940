// The moves that a program may take to be legal. The core knows those of a plain square grid alone.

import type { Diagonal, Maze, Point } from '../../../model/types.js';
import { solve } from '../../../solver/pathfinder.js';
import { isFree, same } from '../ways.js';

/** A grid whose cells have other neighbours than usual. */
export type Topology = {
  kind: 'hex' | 'wrapping';
  name: string;
  /** The axes along which the last cell is next to the first. */
  wraps?: (keyof Point)[];
  /** Which of the diagonal cells are neighbours. */
  touches?(from: Point, step: Point): boolean;
};

export type TopologyMoves = { diagonal: Diagonal; board?: Topology };

const shifted = (line: number, parity: number) => (line % 2 === parity ? 1 : -1);

export const BOARDS: Topology[] = [
  { kind: 'hex', name: 'axial', touches: (_, step) => step.x !== step.y },
  { kind: 'hex', name: 'axial, mirrored', touches: (_, step) => step.x === step.y },
  { kind: 'hex', name: 'odd rows', touches: ({ y }, step) => step.x === shifted(y, 1) },
  { kind: 'hex', name: 'even rows', touches: ({ y }, step) => step.x === shifted(y, 0) },
  { kind: 'hex', name: 'odd columns', touches: ({ x }, step) => step.y === shifted(x, 1) },
  { kind: 'hex', name: 'even columns', touches: ({ x }, step) => step.y === shifted(x, 0) },
  { kind: 'wrapping', name: 'torus', wraps: ['x', 'y'] },
  { kind: 'wrapping', name: 'left to right', wraps: ['x'] },
  { kind: 'wrapping', name: 'top to bottom', wraps: ['y'] },
];

export const STEPS: Point[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));

const cornersNeeded = new Map<Diagonal, number>();

/** How many free cells a diagonal needs beside it. The core is asked on mazes of four cells, so the answer holds over an edge too. */
function freeCornersNeeded(diagonal: Diagonal): number {
  const isRefusedWith = (free: number) => {
    const costs = Uint8Array.of(1, Number(free > 0), Number(free > 1), 1);
    const square = { width: 2, height: 2, costs, start: { x: 0, y: 0 }, goals: [{ x: 1, y: 1 }] };
    return solve(square, { diagonal }).path.length !== 2;
  };
  const needed = cornersNeeded.get(diagonal) ?? [0, 1, 2].filter(isRefusedWith).length;
  cornersNeeded.set(diagonal, needed);
  return needed;
}

/** The heading of a legal move. One that crosses the grid went over the edge, the other way. */
export function stepBetween(from: Point, to: Point): Point {
  const unit = (change: number) => (Math.abs(change) > 1 ? -Math.sign(change) : change);
  return { x: unit(to.x - from.x), y: unit(to.y - from.y) };
}

/** Where a step leads, if it may be taken. */
export function afterStep(maze: Maze, from: Point, step: Point, { diagonal, board }: TopologyMoves) {
  const along = (axis: keyof Point, side: number) =>
    board?.wraps?.includes(axis) ? (from[axis] + step[axis] + side) % side : from[axis] + step[axis];
  const to = { x: along('x', maze.width), y: along('y', maze.height) };
  if (!isFree(maze, to)) return undefined;
  if (!step.x || !step.y) return to;
  if (board?.touches) return board.touches(from, step) ? to : undefined;
  const corners = Number(isFree(maze, { x: from.x, y: to.y })) + Number(isFree(maze, { x: to.x, y: from.y }));
  return corners >= freeCornersNeeded(diagonal) ? to : undefined;
}

export function isMove(maze: Maze, from: Point, to: Point, moves: TopologyMoves): boolean {
  const reached = afterStep(maze, from, stepBetween(from, to), moves);
  return !!reached && same(reached, to) && !same(from, to);
}
