// A maze as bytes: its ends, and the cells in which it differs from a base maze. See docs/links.md.

import { MazeError } from '../../model/errors.js';
import { goalsOf, indexOf, pointAt } from '../../model/maze.js';
import type { Maze } from '../../model/types.js';

/** Each goal becomes an object, so a short link must not be able to ask for millions. */
const MAX_GOALS = 65_536;
/** Seven bits a byte hold any cell's index in four. */
const NUMBER_BYTES = 4;
/** Cells to a mask, one bit each. */
const GROUP = 8;

/** Generous: a cell takes at most a byte for its cost and a quarter for its mask. */
export const mostBytes = (cells: number) => 2 * cells + NUMBER_BYTES * (MAX_GOALS + 3);

function checkGoalCount(count: number): void {
  if (count > MAX_GOALS) throw new MazeError('link-too-many-goals', { count, most: MAX_GOALS });
}

export function countChanges(costs: Uint8Array, base: Uint8Array): number {
  let changes = 0;
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] !== base[cell]) changes++;
  return changes;
}

export function writeCells(maze: Maze, base: Uint8Array): Uint8Array {
  const { width, costs, start } = maze;
  const goals = goalsOf(maze);
  checkGoalCount(goals.length);
  const changes = countChanges(costs, base);
  const bytes = new Uint8Array(mostBytes(Math.min(costs.length, NUMBER_BYTES * changes)));
  let length = 0;
  const writeNumber = (value: number) => {
    for (; value >= 128; value >>= 7) bytes[length++] = value | 128;
    bytes[length++] = value;
  };

  writeNumber(start ? indexOf({ width }, start) + 1 : 0);
  writeNumber(goals.length);
  for (const goal of goals) writeNumber(indexOf({ width }, goal));
  writeNumber(changes);
  // Masks and costs compress better apart than interleaved.
  const newCosts = new Uint8Array(changes);
  for (let first = 0, change = 0, skipped = 0; change < changes; first += GROUP) {
    let mask = 0;
    for (let bit = 0; bit < GROUP && first + bit < costs.length; bit++) {
      if (costs[first + bit] === base[first + bit]) continue;
      mask |= 1 << bit;
      newCosts[change++] = costs[first + bit];
    }
    if (mask === 0) {
      skipped++;
      continue;
    }
    if (skipped > 0) {
      bytes[length++] = 0;
      writeNumber(skipped);
      skipped = 0;
    }
    bytes[length++] = mask;
  }
  bytes.set(newCosts, length);
  return bytes.subarray(0, length + changes);
}

/** Turns the base maze's costs into the maze's, in place. */
export function unpackCells(bytes: Uint8Array, { width, height, costs }: Omit<Maze, 'goals'>): Maze {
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
  const lastCell = costs.length - 1;

  const start = readNumber(lastCell + 1);
  const goalCount = readNumber(Infinity);
  checkGoalCount(goalCount);
  const goals = Array.from({ length: goalCount }, () => pointAt({ width }, readNumber(lastCell)));
  const changes = readNumber(costs.length);
  const firstCost = bytes.length - changes;
  let nextCost = firstCost;
  for (let first = 0; position < firstCost; ) {
    const mask = bytes[position++];
    for (let bit = 0; bit < GROUP; bit++) {
      if ((mask & (1 << bit)) === 0) continue;
      if (first + bit > lastCell) throw new MazeError('link-damaged');
      costs[first + bit] = bytes[nextCost++];
    }
    first += GROUP * (mask === 0 ? readNumber(lastCell) : 1);
  }
  if (position !== firstCost || nextCost !== bytes.length) throw new MazeError('link-damaged');
  return { width, height, costs, ...(start > 0 && { start: pointAt({ width }, start - 1) }), goals };
}
