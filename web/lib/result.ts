import type { Point, Result, Status } from './types.js';

/** By the Status enum in core/search/query.hpp. */
const STATUSES: readonly Status[] = ['found', 'partial', 'unreachable', 'start-blocked', 'goal-blocked'];
const HEADER = 6;
/** A longer path is built on first use: it can take longer than the search that found it. */
const EAGER_CELLS = 48;

const costHalves = new Int32Array(2);
const costWhole = new Float64Array(costHalves.buffer);

/** `corners` holds x and y in turns. */
function cellsBetween(corners: number[]): Point[] {
  if (corners.length === 0) return [];
  let [x, y] = corners;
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
}

// One accessor shared by all results costs a fraction of a new one for each. It finds its data under a
// symbol, since a private field could not be reached through the proxies of Vue and its like.
const ROUTE = Symbol();
type Lazy = { [ROUTE]: { corners: number[]; cells: Point[] | undefined } };

const LAZY_PATH: PropertyDescriptor & ThisType<Lazy> = {
  enumerable: true,
  configurable: true,
  get() {
    this[ROUTE].cells ??= cellsBetween(this[ROUTE].corners);
    return this[ROUTE].cells;
  },
  set(cells: Point[]) {
    this[ROUTE].cells = cells;
  },
};

/** Copies a result out of wasm memory; wasm/search.cpp has the layout. */
export function readResult(reply: Int32Array): Result {
  const corners = new Array<number>(reply.length - HEADER);
  const waypoints = new Array<Point>(corners.length >> 1);
  let steps = 0;
  for (let at = 0; at < corners.length; at += 2) {
    const x = reply[HEADER + at];
    const y = reply[HEADER + at + 1];
    corners[at] = x;
    corners[at + 1] = y;
    waypoints[at >> 1] = { x, y };
    if (at > 0) steps += Math.max(Math.abs(x - corners[at - 2]), Math.abs(y - corners[at - 1]));
  }

  costHalves[0] = reply[4];
  costHalves[1] = reply[5];
  const result = {
    status: STATUSES[reply[0]],
    cost: costWhole[0],
    waypoints,
    expanded: reply[1],
    guaranteed: reply[2] === 1,
  } as Result;
  if (steps < EAGER_CELLS) {
    result.path = cellsBetween(corners);
    return result;
  }
  Object.defineProperty(result, ROUTE, { value: { corners, cells: undefined }, writable: true });
  return Object.defineProperty(result, 'path', LAZY_PATH);
}
