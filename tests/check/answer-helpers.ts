// An A* by the book, sharing nothing with the core or the checker.
import { costAt, distances, moveCost } from '../solver/oracle.js';

export const same = (a, b) => a.x === b.x && a.y === b.y;
export const points = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }]));
export const sorted = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();

export const around = ({ x, y }) =>
  [-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => (dx || dy ? [{ x: x + dx, y: y + dy }] : [])));

function estimate(
  maze,
  { algorithm = 'astar', heuristic = 'auto', diagonal = 'never', costModel = 'exact' },
  at,
) {
  if (!['astar', 'greedy'].includes(algorithm)) return 0;
  const [straight, slant] = { exact: [1, Math.SQRT2], textbook: [10, 14], moves: [1, 1] }[costModel];
  const name = !['auto', 'landmarks'].includes(heuristic)
    ? heuristic
    : diagonal === 'never'
      ? 'manhattan'
      : 'octile';
  const free = maze.goals.filter(({ x, y }) => costAt(maze, x, y));
  const to = ({ x, y }) => {
    const [short, long] = [Math.abs(x - at.x), Math.abs(y - at.y)].sort((a, b) => a - b);
    const line = Math.sqrt(short ** 2 + long ** 2) * straight;
    return {
      zero: 0,
      manhattan: (short + long) * straight,
      chebyshev: long * straight,
      octile: short * slant + (long - short) * straight,
      euclidean: costModel === 'textbook' ? Math.floor(line) : line,
      squared: (short ** 2 + long ** 2) * straight,
    }[name];
  };
  return Math.min(...(free.length > 0 ? free : maze.goals).map(to));
}

/** What these landmarks say of the cost from a cell to a goal. Each part of the maze has eight in turn. */
function boundBy(landmarks, maze, options) {
  const isEven = new Set(maze.costs.filter(Boolean)).size === 1;
  const tables = Array.from({ length: 8 }, () => new Float64Array(maze.costs.length));
  for (const [place, landmark] of landmarks.entries()) {
    for (const [cell, cost] of distances(maze, options, landmark).entries())
      if (cost < Infinity) tables[place % 8][cell] = cost;
  }
  const gaps = (from, to) =>
    tables.map((costs) => costs[to.y * maze.width + to.x] - costs[from.y * maze.width + from.x]);
  const goals = maze.goals.filter(({ x, y }) => costAt(maze, x, y));
  return (at) =>
    Math.min(...goals.map((goal) => Math.max(0, ...gaps(at, goal), ...(isEven ? gaps(goal, at) : []))));
}

/** Each step of a search that breaks its ties by `roll`: the cell taken, the open list, and the best of it. */
export function handTrace(maze, options, roll, landmarks = []) {
  const bound = landmarks.length > 0 ? boundBy(landmarks, maze, options) : () => 0;
  const hOf = (at) => Math.max(estimate(maze, options, at), bound(at));
  const { algorithm = 'astar', weight = 1, mistakes = [], costModel } = options;
  const isGoal = (cell) => maze.goals.some((goal) => same(goal, cell));
  const key = ({ g, h, depth, seenAt }) =>
    ({ bfs: depth, dfs: -seenAt, greedy: weight * h })[algorithm] ?? g + weight * h;
  const steps = [];
  let open = [{ ...maze.start, g: 0, h: hOf(maze.start), depth: 0, seenAt: 0 }];
  while (open.length > 0) {
    const lowest = Math.min(...open.map(key));
    const best = open.filter((cell) => key(cell) < lowest + 1e-8);
    const taken = best[roll(best.length)];
    steps.push({ cell: { x: taken.x, y: taken.y }, open, best });
    if (isGoal(taken)) break;
    open = open.filter((cell) => cell !== taken);
    for (const to of around(taken)) {
      const cost = moveCost(maze, options, taken, to);
      if (cost === Infinity || steps.some(({ cell }) => same(cell, to))) continue;
      const distance =
        (Math.abs(to.x - maze.start.x) + Math.abs(to.y - maze.start.y)) * (costModel === 'textbook' ? 10 : 1);
      const g = mistakes.includes('g-is-distance') ? distance : taken.g + cost;
      const old = open.find((cell) => same(cell, to));
      const keeps = algorithm === 'bfs' || mistakes.includes('no-reparent') || g >= old?.g;
      if (old && keeps && algorithm !== 'dfs') continue;
      const fresh = {
        ...to,
        g,
        h: hOf(to),
        depth: taken.depth + 1,
        seenAt: steps.length,
      };
      open = [...open.filter((cell) => cell !== old), fresh];
    }
    if (mistakes.includes('stop-on-sight') && open.some(isGoal)) break;
  }
  return steps;
}
