import type { Point, Result, Status } from './types.js';

/** By the Status enum in core/search/query.hpp. */
const STATUSES: readonly Status[] = ['found', 'partial', 'unreachable', 'start-blocked', 'goal-blocked'];
const HEADER = 6;
/** A longer path is built on first use: it can take longer than the search that found it. */
const EAGER_CELLS = 64;

const costHalves = new Int32Array(2);
const costWhole = new Float64Array(costHalves.buffer);

function cellsBetween(corners: Int32Array): Point[] {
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

/** Copies a result out of wasm memory; wasm/search.cpp has the layout. */
export function readResult(reply: Int32Array): Result {
  const status = STATUSES[reply[0]];
  const expanded = reply[1];
  const guaranteed = reply[2] === 1;
  costHalves[0] = reply[4];
  costHalves[1] = reply[5];
  const cost = costWhole[0];

  const waypoints: Point[] = [];
  let steps = 0;
  for (let at = HEADER; at < reply.length; at += 2) {
    waypoints.push({ x: reply[at], y: reply[at + 1] });
    if (at > HEADER) {
      steps += Math.max(Math.abs(reply[at] - reply[at - 2]), Math.abs(reply[at + 1] - reply[at - 1]));
    }
  }
  if (steps < EAGER_CELLS) {
    return { status, cost, path: cellsBetween(reply.subarray(HEADER)), waypoints, expanded, guaranteed };
  }

  const corners = reply.slice(HEADER);
  let path: Point[] | undefined;
  return {
    status,
    cost,
    get path() {
      path ??= cellsBetween(corners);
      return path;
    },
    set path(cells) {
      path = cells;
    },
    waypoints,
    expanded,
    guaranteed,
  };
}
