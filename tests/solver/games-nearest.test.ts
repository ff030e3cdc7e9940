import { beforeAll, expect, test } from 'vitest';
import { generateMaze, init, Pathfinder } from '../../web/index.js';
import { indexOf } from '../../web/model/maze.js';
import {
  ALGORITHMS,
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  MISTAKES,
  TIE_BREAKS,
} from '../../web/model/types.js';
import { adaptOptions, refusal } from '../../web/solver/refusal.js';
import { deepens, dice, expectRight, randomMaze } from './oracle.js';

beforeAll(init);

test.each(ALGORITHMS.filter(deepens))('%s refuses nearest', (algorithm) => {
  expect(refusal({ algorithm, nearest: true }, true)?.code).toBe('unsupported-nearest');
});

// A stepped search goes through every cell, as the released one did.
test.each(ALGORITHMS.filter((algorithm) => !deepens(algorithm)))(
  '%s aimed at walls finds the same path as the flood',
  (algorithm) => {
    const roll = dice(1);
    const sometimes = (values) => values[roll(2) ? 0 : roll(values.length)];
    let sooner = 0;
    for (let round = 0; round < 400; round++) {
      const maze = randomMaze(roll, { side: 22, terrain: roll(2) === 0 && !refusal({ algorithm }, false) });
      for (const { x, y } of maze.goals) {
        const reach = roll(2) * roll(5);
        for (let row = Math.max(0, y - reach); row <= y; row++)
          maze.costs.fill(0, row * maze.width + Math.max(0, x - reach), row * maze.width + x + 1);
      }
      const options = adaptOptions({
        algorithm,
        nearest: true,
        diagonal: DIAGONALS[roll(4)],
        costModel: COST_MODELS[roll(3)],
        heuristic: sometimes(HEURISTICS),
        weight: sometimes([1, 0.5, 3]),
        tieBreak: sometimes(TIE_BREAKS),
        mistakes: MISTAKES.filter(() => roll(6) === 0),
      });
      if (refusal(options, true)) continue;
      using finder = new Pathfinder(maze);
      const [result, flood] = [finder.solve(options), finder.search(options)];
      flood.seek(Infinity);
      expect({ ...result, expanded: flood.step }).toEqual(flood.result);
      expect(result.expanded).toBeLessThanOrEqual(flood.step);
      if (round % 8 === 0) expectRight(maze, options, result);
      sooner += Number(result.expanded < flood.step);
    }
    if (algorithm !== 'theta') expect(sooner).toBeGreaterThan(50);
  },
);

test.each(['astar', 'jps', 'dijkstra', 'theta'])(
  '%s stops beside a wall that it is aimed at',
  (algorithm) => {
    const maze = generateMaze({ kind: 'warehouse', width: 200, height: 200 });
    const goal = { x: maze.costs.indexOf(0, indexOf(maze, { x: 10, y: 10 })) % 200, y: 10 };
    maze.costs[indexOf(maze, goal)] = 0;
    using finder = new Pathfinder(maze);
    const { status, expanded } = finder.solve({ algorithm, goal, nearest: true });
    expect(status).toBe('partial');
    expect(expanded).toBeLessThan(400);
  },
);

test('the far side of a wall is not waited for, though it is as near and cannot be reached', () => {
  const costs = Uint8Array.from({ length: 10_000 }, (_, cell) => Number(cell % 100 !== 50));
  using finder = new Pathfinder({ width: 100, height: 100, costs, start: { x: 40, y: 7 } });
  expect(finder.solve({ goal: { x: 50, y: 7 }, nearest: true })).toMatchObject({ cost: 9, expanded: 10 });
});
