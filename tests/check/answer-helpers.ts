// An A* by the book, sharing nothing with the core or the checker.
import { costAt, moveCost } from '../solver/oracle.js';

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
  const name = heuristic !== 'auto' ? heuristic : diagonal === 'never' ? 'manhattan' : 'octile';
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

/** Each step of a search that breaks its ties by `roll`: the cell taken, the open list, and the best of it. */
export function handTrace(maze, options, roll) {
  const { algorithm = 'astar', weight = 1, mistakes = [], costModel } = options;
  const isGoal = (cell) => maze.goals.some((goal) => same(goal, cell));
  const key = ({ g, h, depth, seenAt }) =>
    ({ bfs: depth, dfs: -seenAt, greedy: weight * h })[algorithm] ?? g + weight * h;
  const steps = [];
  let open = [{ ...maze.start, g: 0, h: estimate(maze, options, maze.start), depth: 0, seenAt: 0 }];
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
        h: estimate(maze, options, to),
        depth: taken.depth + 1,
        seenAt: steps.length,
      };
      open = [...open.filter((cell) => cell !== old), fresh];
    }
    if (mistakes.includes('stop-on-sight') && open.some(isGoal)) break;
  }
  return steps;
}
