// A maze as bytes: its ends, and the cells in which it differs from a base maze. See docs/links.md.

import { MazeError } from '../errors.js';
import type { Maze, Point } from '../types.js';

/** Each goal becomes an object, so a short link must not be able to ask for millions. */
const MAX_GOALS = 65_536;
/** Seven bits a byte hold any cell's index in four. */
const NUMBER_BYTES = 4;

/** A gap never takes more bytes than the cells it passes, so a cell costs at most two. */
export const mostBytes = (cells: number) => 2 * cells + NUMBER_BYTES * (MAX_GOALS + 3);

function checkGoalCount(count: number): void {
  if (count > MAX_GOALS) throw new MazeError('link-too-many-goals', { count, most: MAX_GOALS });
}

export function countChanges(costs: Uint8Array, base: Uint8Array): number {
  let changes = 0;
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] !== base[cell]) changes++;
  return changes;
}

export function writeCells({ width, costs, start, goals }: Maze, base: Uint8Array): Uint8Array {
  checkGoalCount(goals.length);
  const changes = countChanges(costs, base);
  const bytes = new Uint8Array(mostBytes(Math.min(costs.length, NUMBER_BYTES * changes)));
  let length = 0;
  const writeNumber = (value: number) => {
    for (; value >= 128; value >>= 7) bytes[length++] = value | 128;
    bytes[length++] = value;
  };
  const indexOf = ({ x, y }: Point) => y * width + x;

  writeNumber(start ? indexOf(start) + 1 : 0);
  writeNumber(goals.length);
  for (const goal of goals) writeNumber(indexOf(goal));
  writeNumber(changes);
  // Gaps and costs compress better apart than interleaved.
  const newCosts = new Uint8Array(changes);
  for (let cell = 0, next = 0, change = 0; change < changes; cell++) {
    if (costs[cell] === base[cell]) continue;
    writeNumber(cell - next);
    newCosts[change++] = costs[cell];
    next = cell + 1;
  }
  bytes.set(newCosts, length);
  return bytes.subarray(0, length + changes);
}

/** Turns the base maze's costs into the maze's, in place. */
export function readCells(bytes: Uint8Array, { width, height, costs }: Omit<Maze, 'goals'>): Maze {
  let position = 0;
  const readNumber = (most: number) => {
    let value = 0;
    for (let shift = 0; shift < 7 * NUMBER_BYTES && position < bytes.length; shift += 7) {
      const byte = bytes[position++];
      value |= (byte & 127) << shift;
      if (value > most) break;
      if (byte < 128) return value;
    }
    throw new MazeError('link-damaged');
  };
  const pointAt = (index: number) => ({ x: index % width, y: Math.floor(index / width) });
  const lastCell = costs.length - 1;

  const start = readNumber(lastCell + 1);
  const goalCount = readNumber(Infinity);
  checkGoalCount(goalCount);
  const goals = Array.from({ length: goalCount }, () => pointAt(readNumber(lastCell)));
  const changes = readNumber(costs.length);
  const firstCost = bytes.length - changes;
  for (let change = 0, next = 0; change < changes; change++) {
    const cell = next + readNumber(lastCell - next);
    costs[cell] = bytes[firstCost + change];
    next = cell + 1;
  }
  if (position !== firstCost) throw new MazeError('link-damaged');
  return { width, height, costs, ...(start > 0 && { start: pointAt(start - 1) }), goals };
}
