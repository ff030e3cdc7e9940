// An independent Dijkstra and a path checker, sharing nothing with the core.
import { expect } from 'vitest';

export { dice } from '../dice.mjs';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export const deepens = (algorithm) => algorithm === 'ids' || algorithm === 'idastar';

export const costAt = ({ width, height, costs }, x, y) =>
  x < 0 || y < 0 || x >= width || y >= height ? 0 : costs[y * width + x];

/** Infinity for a move that is not allowed. */
export function moveCost(maze, { diagonal = 'never', costModel = 'exact' }, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const price = costAt(maze, to.x, to.y);
  if (price === 0 || Math.max(Math.abs(dx), Math.abs(dy)) !== 1) return Infinity;
  if (dx === 0 || dy === 0) return price * (costModel === 'textbook' ? 10 : 1);
  const freeSides = Number(costAt(maze, to.x, from.y) > 0) + Number(costAt(maze, from.x, to.y) > 0);
  const needed = { never: 3, 'no-corners': 2, 'one-corner': 1, always: 0 }[diagonal];
  return freeSides < needed ? Infinity : price * { exact: Math.SQRT2, textbook: 14, moves: 1 }[costModel];
}

/** The maze on which a unit of that size is one cell, straight from its definition. */
export function unitMaze(maze, size = 1) {
  const costs = maze.costs.map((_, cell) => {
    const [x, y] = [cell % maze.width, Math.floor(cell / maze.width)];
    const under = Array.from({ length: size * size }, (_, at) =>
      costAt(maze, x + (at % size), y + Math.floor(at / size)),
    );
    return under.includes(0) ? 0 : Math.max(...under);
  });
  return { ...maze, costs };
}

/**
 * Clips the segment between two centres to a cell's closed square. What is left, if anything, is given as the
 * shares of the way at which it begins and ends: fractions of whole numbers, so that a touch is exact.
 */
function clip(a, b, cell) {
  const isBelow = ([p, q], [r, s]) => p * s < r * q;
  let [enter, leave] = [
    [0, 1],
    [1, 1],
  ];
  for (const axis of ['x', 'y']) {
    const [run, offset] = [b[axis] - a[axis], cell[axis] - a[axis]];
    if (run === 0 && offset !== 0) return undefined;
    if (run === 0) continue;
    const [near, far] = [-1, 1].map((side) => [2 * offset * Math.sign(run) + side, 2 * Math.abs(run)]);
    if (isBelow(enter, near)) enter = near;
    if (isBelow(far, leave)) leave = far;
  }
  return isBelow(leave, enter) ? undefined : { enter: enter[0] / enter[1], leave: leave[0] / leave[1] };
}

/** The cells that a segment touches, in order, each with the `share` of it that lies inside. */
function touched(a, b) {
  const cells = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      const part = clip(a, b, { x, y });
      if (part) cells.push({ x, y, enter: part.enter, share: part.leave - part.enter });
    }
  }
  return cells.sort((one, other) => one.enter - other.enter);
}

export const sees = (maze, a, b) => touched(a, b).every(({ x, y }) => costAt(maze, x, y) > 0);

export const legsOf = (points) => points.slice(1).map((to, at) => [points[at], to]);

/** Each stretch pays its length times the price of the cell that it lies in. */
export const priceOfLegs = (maze, points) =>
  legsOf(points)
    .flatMap(([a, b]) =>
      touched(a, b).map(({ x, y, share }) => share * Math.hypot(a.x - b.x, a.y - b.y) * costAt(maze, x, y)),
    )
    .reduce((sum, price) => sum + price, 0);

function anyAngleFault(
  maze,
  { heuristic = 'auto', weight = 1 },
  { status, cost, path, waypoints, guaranteed },
  best,
) {
  const legs = legsOf(waypoints);
  if (guaranteed) return 'a guarantee';
  if (!legs.every(([a, b]) => sees(maze, a, b))) return 'a leg out of sight';
  if (!(Math.abs(priceOfLegs(maze, waypoints) - cost) < 1e-7)) return `cost ${cost}, not that of its legs`;
  const crossed = legs.flatMap(([a, b]) =>
    touched(a, b)
      .filter(({ share }) => share > 0)
      .slice(1),
  );
  if (JSON.stringify([waypoints[0], ...crossed], ['x', 'y']) !== JSON.stringify(path))
    return 'the wrong cells';
  const isSound =
    status === 'found' && weight <= 1 && !['manhattan', 'octile', 'squared'].includes(heuristic);
  return isSound && cost > best.cost + 1e-4 ? `cost ${cost}, but ${best.cost} along the grid` : '';
}

/** The cost from `start` to every cell. */
export function distances(maze, options, start = maze.start) {
  const best = new Float64Array(maze.costs.length).fill(Infinity);
  const pending = new Set([start.y * maze.width + start.x]);
  best[start.y * maze.width + start.x] = 0;
  while (pending.size > 0) {
    let cell = -1;
    for (const each of pending) if (cell < 0 || best[each] < best[cell]) cell = each;
    pending.delete(cell);
    const from = { x: cell % maze.width, y: Math.floor(cell / maze.width) };
    for (const [dx, dy] of STEPS) {
      const next = cell + dy * maze.width + dx;
      const cost = best[cell] + moveCost(maze, options, from, { x: from.x + dx, y: from.y + dy });
      if (cost < best[next] - 1e-9) {
        best[next] = cost;
        pending.add(next);
      }
    }
  }
  return best;
}

/** The status and the cost of a shortest path, and with `nearest` its squared gap to a goal. */
export function truth(maze, options) {
  const { start, goals, width } = maze;
  if (costAt(maze, start.x, start.y) === 0) return { status: 'start-blocked', cost: Infinity };
  const best = distances(maze, options.algorithm === 'theta' ? { diagonal: 'no-corners' } : options);
  const cost = Math.min(...goals.map(({ x, y }) => best[y * width + x]));
  if (cost < Infinity) return { status: 'found', cost };
  if (!options.nearest) {
    return { status: goals.some(({ x, y }) => costAt(maze, x, y)) ? 'unreachable' : 'goal-blocked', cost };
  }
  const [nearest] = [...best]
    .map((cost, cell) => ({ cost, gap: gapTo(goals, { x: cell % width, y: Math.floor(cell / width) }) }))
    .filter((each) => each.cost < Infinity)
    .sort((a, b) => a.gap - b.gap || a.cost - b.cost);
  return { status: 'partial', ...nearest };
}

const gapTo = (goals, at) => Math.min(...goals.map(({ x, y }) => (x - at.x) ** 2 + (y - at.y) ** 2));

/** What is wrong with a result, if anything. */
function faultOf(maze, options, result, best) {
  const { status, cost, path, waypoints, guaranteed } = result;
  const mayGiveUp = deepens(options.algorithm) || options.revisit === 'tree';
  if (mayGiveUp && status === 'limit')
    return result.expanded === 1e6 && cost === Infinity && path.length === 0 ? '' : 'a wrong limit';
  if (status !== best.status) return `status ${status}, not ${best.status}`;
  if (best.cost === Infinity)
    return cost === Infinity && path.length + waypoints.length === 0 ? '' : 'a path';
  if (gapTo([maze.start], path[0]) !== 0) return 'the wrong start';
  if (gapTo(maze.goals, path.at(-1)) !== (best.gap ?? 0)) return 'the wrong end';
  if (options.algorithm === 'theta') return anyAngleFault(maze, options, result, best);
  if (new Set(path.map(({ x, y }) => y * maze.width + x)).size < path.length) return 'a cell visited twice';
  const walked = path.slice(1).reduce((sum, to, at) => sum + moveCost(maze, options, path[at], to), 0);
  if (!(Math.abs(walked - cost) < 1e-7)) return `cost ${cost} for a path of ${walked}`;
  if (guaranteed && cost > best.cost + 1e-7) return `cost ${cost} guaranteed, but ${best.cost} is possible`;
  const turns = path.filter(({ x, y }, at) => {
    const [before, after] = [path[at - 1], path[at + 1]];
    return !before || !after || before.x + after.x !== 2 * x || before.y + after.y !== 2 * y;
  });
  return JSON.stringify(turns) === JSON.stringify(waypoints) ? '' : 'the wrong waypoints';
}

export function expectRight(maze, options, result, best = truth(maze, options)) {
  const fault = faultOf(maze, options, result, best);
  if (fault) expect.fail(`${fault}: ${JSON.stringify({ options, ...maze, costs: [...maze.costs].join() })}`);
}

export function randomMaze(roll, { side = 14, terrain = false } = {}) {
  const [width, height] = [1 + roll(side), 1 + roll(side)];
  const walls = [0, 3, 10, 20, 30, 45][roll(6)];
  const even = roll(4) === 0 ? 1 + roll(255) : 1;
  const dearest = [2, 9, 255][roll(3)];
  const price = () => (terrain && roll(3) === 0 ? 1 + roll(dearest) : even);
  const costs = Uint8Array.from({ length: width * height }, () => (roll(100) < walls ? 0 : price()));
  const end = () => {
    const at = { x: roll(width), y: roll(height) };
    if (roll(8) > 0) costs[at.y * width + at.x] ||= price();
    return at;
  };
  return { width, height, costs, start: end(), goals: Array.from({ length: [1, 1, 2, 4][roll(4)] }, end) };
}

/** Every way to pick one value for each name. */
export function combinations(choices) {
  return Object.entries(choices).reduce(
    (sofar, [name, values]) => sofar.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [{}],
  );
}
