/** Visits each joined stretch of cells that are not 0. The list of cells holds only during the visit. */
export function eachRegion(
  marks: Uint8Array,
  width: number,
  joinedBy: 'sides' | 'corners',
  visit: (cells: Int32Array) => void,
): void {
  const waiting = marks.map(Math.sign);
  const queue = new Int32Array(marks.length);
  let count = 0;
  const reach = (cell: number) => {
    if (cell < 0 || cell >= waiting.length || !waiting[cell]) return;
    waiting[cell] = 0;
    queue[count++] = cell;
  };
  const reachColumn = (cell: number, aboveAndBelow: boolean) => {
    reach(cell);
    if (!aboveAndBelow) return;
    reach(cell - width);
    reach(cell + width);
  };
  for (let seed = waiting.indexOf(1); seed >= 0; seed = waiting.indexOf(1, seed)) {
    count = 0;
    reach(seed);
    for (let next = 0; next < count; next++) {
      const cell = queue[next];
      reachColumn(cell, true);
      if (cell % width > 0) reachColumn(cell - 1, joinedBy === 'corners');
      if (cell % width < width - 1) reachColumn(cell + 1, joinedBy === 'corners');
    }
    visit(queue.subarray(0, count));
  }
}

/** The costs with all but the largest stretch of floor walled up. Real maps have specks of floor at their edges. */
export function mainRegion({ width, costs }: { width: number; costs: Uint8Array }): Uint8Array {
  let largest = new Int32Array(0);
  eachRegion(costs, width, 'sides', (cells) => {
    if (cells.length > largest.length) largest = cells.slice();
  });
  const main = new Uint8Array(costs.length);
  for (const cell of largest) main[cell] = 1;
  return main;
}

export function countMarked(marks: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell]) count++;
  return count;
}
