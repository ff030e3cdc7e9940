import { beforeAll, expect, test } from 'vitest';
import { generateMaze, init, Pathfinder } from '../../web/index.js';
import { ALGORITHMS, COST_MODELS, DIAGONALS, HEURISTICS } from '../../web/model/types.js';
import { costField } from '../../web/solver/pathfinder.js';
import { refusal } from '../../web/solver/refusal.js';
import { combinations, deepens, dice, expectRight, randomMaze } from './oracle.js';

beforeAll(init);

const [width, height] = [70, 45];
const list = (length, pointAt) => Array.from({ length }, (_, at) => pointAt(at));
const roll = dice(1);
// Lines and rings are where many goals are equally near.
const LAYOUTS = {
  scattered: list(60, () => ({ x: roll(width), y: roll(height) })),
  huddled: list(80, () => ({ x: 60 + roll(6), y: 3 + roll(6) })),
  row: list(width, (x) => ({ x, y: 0 })),
  diagonal: list(height, (y) => ({ x: 50 - y, y })),
  ring: list(60, (at) => ({ x: Math.round(35 + 20 * Math.cos(at)), y: Math.round(22 + 20 * Math.sin(at)) })),
};

test.each(Object.entries(LAYOUTS))('h is exactly the least over the goals: %s', (_, goals) => {
  using finder = new Pathfinder(generateMaze({ kind: 'random', width, height, density: 0 }));
  for (const options of combinations({ heuristic: HEURISTICS, costModel: COST_MODELS })) {
    const estimates = (some) => {
      const field = costField(finder, { ...options, goals: some });
      const { estimate } = field.sample({ x: 0, y: 0, width, height }, 1);
      field.dispose();
      return estimate;
    };
    const least = goals
      .map((goal) => estimates([goal]))
      .reduce((sofar, each) => sofar.map((h, cell) => Math.min(h, each[cell])));
    expect(estimates(goals).findIndex((h, cell) => h !== least[cell])).toBe(-1);
  }
});

test.each(ALGORITHMS)('%s is right with dozens of goals, in reach or not', (algorithm) => {
  const roll = dice(2);
  const statuses = new Set();
  for (let round = 0; round < 80; round++) {
    const maze = randomMaze(roll, { side: deepens(algorithm) ? 12 : 40 });
    const top = roll(maze.height);
    maze.goals = list(7 + roll(60), () => ({ x: roll(maze.width), y: top + roll(maze.height - top) }));
    if (top > 0 && roll(2)) maze.costs.fill(0, (top - 1) * maze.width, top * maze.width);
    const options = { algorithm, diagonal: DIAGONALS[roll(4)], nearest: !deepens(algorithm) };
    if (refusal(options, true)) continue;
    using finder = new Pathfinder(maze);
    const result = finder.solve(options);
    expectRight(maze, options, result);
    statuses.add(result.status);
  }
  expect([...statuses]).toEqual(
    expect.arrayContaining(['found', deepens(algorithm) ? 'unreachable' : 'partial']),
  );
});
