import type { Point, Result } from '../../model/types.js';

/** A longer path's points are made on first use: that can take longer than the search that found it. */
const EAGER_STEPS = 24;

/** Each list, from the x and y of the path's corners. One that is reached by a portal has ~x. */
const LISTS = {
  waypoints(corners: number[]): Point[] {
    const points: Point[] = [];
    for (let at = 0; at < corners.length; at += 2)
      points.push({ x: corners[at] < 0 ? ~corners[at] : corners[at], y: corners[at + 1] });
    return points;
  },

  path(corners: number[]): Point[] {
    if (corners.length === 0) return [];
    let x = corners[0];
    let y = corners[1];
    const cells = [{ x, y }];
    for (let next = 2; next < corners.length; next += 2) {
      if (corners[next] < 0) {
        x = ~corners[next];
        y = corners[next + 1];
        cells.push({ x, y });
        continue;
      }
      // The cells that a leg at any angle passes through. It steps diagonally only through a corner.
      const dx = corners[next] - x;
      const dy = corners[next + 1] - y;
      for (let order = Math.abs(dy) - Math.abs(dx); x !== corners[next] || y !== corners[next + 1]; ) {
        const changesColumn = order <= 0;
        if (order >= 0) {
          y += Math.sign(dy);
          order -= 2 * Math.abs(dx);
        }
        if (changesColumn) {
          x += Math.sign(dx);
          order += 2 * Math.abs(dy);
        }
        cells.push({ x, y });
      }
    }
    return cells;
  },
};

// Accessors shared by all results cost a fraction of new ones for each. They find their data under a
// symbol, since a private field could not be reached through the proxies of Vue and its like.
const ROUTE = Symbol();
type Lazy = { [ROUTE]: { corners: number[]; path?: Point[]; waypoints?: Point[] } };

function lazy(list: keyof typeof LISTS): PropertyDescriptor & ThisType<Lazy> {
  return {
    enumerable: true,
    configurable: true,
    get() {
      this[ROUTE][list] ??= LISTS[list](this[ROUTE].corners);
      return this[ROUTE][list];
    },
    set(points: Point[]) {
      this[ROUTE][list] = points;
    },
  };
}

const LAZY_PATH = lazy('path');
const LAZY_WAYPOINTS = lazy('waypoints');

/** Adds `path` and `waypoints` to the summary itself. */
export function withPath(
  summary: Omit<Result, keyof typeof LISTS>,
  corners: number[],
  steps: number,
): Result {
  const result = summary as Result;
  if (steps < EAGER_STEPS) {
    result.path = LISTS.path(corners);
    result.waypoints = LISTS.waypoints(corners);
    return result;
  }
  Object.defineProperty(result, ROUTE, { value: { corners }, writable: true });
  Object.defineProperty(result, 'path', LAZY_PATH);
  return Object.defineProperty(result, 'waypoints', LAZY_WAYPOINTS);
}
