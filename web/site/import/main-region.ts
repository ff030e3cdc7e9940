import type { Maze } from '../../lib/types.js';

/** Sets `to` on the cells joined to `seed` that hold what it holds, and counts them. */
function flood(marks: Uint8Array, width: number, seed: number, to: number, queue: Int32Array): number {
  const from = marks[seed];
  let count = 0;
  const reach = (cell: number) => {
    if (marks[cell] !== from) return;
    marks[cell] = to;
    queue[count++] = cell;
  };
  reach(seed);
  for (let next = 0; next < count; next++) {
    const cell = queue[next];
    if (cell % width > 0) reach(cell - 1);
    if (cell % width < width - 1) reach(cell + 1);
    if (cell >= width) reach(cell - width);
    if (cell + width < marks.length) reach(cell + width);
  }
  return count;
}

/** The costs with all but the largest stretch of floor walled up. Real maps have specks of floor at their edges. */
export function mainRegion({ width, costs }: Maze): Uint8Array {
  const [FLOOR, SEEN, MAIN] = [1, 2, 3];
  const marks = costs.map(Math.sign);
  const queue = new Int32Array(costs.length);
  let largest = { seed: -1, size: 0 };
  for (let seed = marks.indexOf(FLOOR); seed >= 0; seed = marks.indexOf(FLOOR, seed)) {
    const size = flood(marks, width, seed, SEEN, queue);
    if (size > largest.size) largest = { seed, size };
  }
  if (largest.size > 0) flood(marks, width, largest.seed, MAIN, queue);
  return marks.map((mark) => Number(mark === MAIN));
}
