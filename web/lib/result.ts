import type { Point, Result, Status } from './types.js';
import { core } from './wasm.js';

/** By the Status enum in core/search/query.hpp. */
const STATUSES: readonly Status[] = ['found', 'partial', 'unreachable', 'start-blocked', 'goal-blocked'];
const HEADER = 7;
/** A longer path's points are made on first use: that can take longer than the search that found it. */
const EAGER_STEPS = 24;

const costHalves = new Int32Array(2);
const costWhole = new Float64Array(costHalves.buffer);
let memory = new Int32Array();

/** Each list, from the x and y of the path's corners. */
const LISTS = {
  waypoints(corners: number[]): Point[] {
    const points: Point[] = [];
    for (let at = 0; at < corners.length; at += 2) points.push({ x: corners[at], y: corners[at + 1] });
    return points;
  },

  path(corners: number[]): Point[] {
    if (corners.length === 0) return [];
    let x = corners[0];
    let y = corners[1];
    const cells = [{ x, y }];
    for (let next = 2; next < corners.length; next += 2) {
      const dx = Math.sign(corners[next] - x);
      const dy = Math.sign(corners[next + 1] - y);
      while (x !== corners[next] || y !== corners[next + 1]) {
        x += dx;
        y += dy;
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

/** Copies a result out of wasm memory; wasm/search.cpp has the layout. */
export function readResult(at: number): Result {
  // The view's length drops to 0 when memory grows.
  if (memory.length === 0) memory = new Int32Array(core().memory());
  costHalves[0] = memory[at + 5];
  costHalves[1] = memory[at + 6];
  const result = {
    status: STATUSES[memory[at]],
    cost: costWhole[0],
    expanded: memory[at + 1],
    guaranteed: memory[at + 2] === 1,
  } as Result;

  // A plain array is several times quicker to make and to collect than a typed one.
  const corners = new Array<number>(2 * memory[at + 4]);
  for (let index = 0; index < corners.length; index++) corners[index] = memory[at + HEADER + index];
  if (memory[at + 3] < EAGER_STEPS) {
    result.path = LISTS.path(corners);
    result.waypoints = LISTS.waypoints(corners);
    return result;
  }
  Object.defineProperty(result, ROUTE, { value: { corners }, writable: true });
  Object.defineProperty(result, 'path', LAZY_PATH);
  return Object.defineProperty(result, 'waypoints', LAZY_WAYPOINTS);
}
