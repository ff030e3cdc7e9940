import { beforeAll, expect, test } from 'vitest';
import { Hunt } from '../../web/features/breaker/hunt.js';
import { init, type Options, solve } from '../../web/index.js';

beforeAll(init);

test.each<Options>([
  { algorithm: 'dfs' },
  { algorithm: 'greedy' },
  { algorithm: 'hpa' },
  { algorithm: 'bfs' },
  { algorithm: 'bfs', diagonal: 'always' },
  { algorithm: 'jps', weight: 2 },
  { algorithm: 'bidirectional', weight: 2 },
  { algorithm: 'ids', diagonal: 'always' },
  { algorithm: 'idastar', weight: 2 },
  { algorithm: 'greedy', revisit: 'tree' },
  { weight: 1.5 },
  { heuristic: 'manhattan', diagonal: 'no-corners' },
  { mistakes: ['g-is-distance'] },
  { mistakes: ['no-reparent'], diagonal: 'no-corners' },
  { mistakes: ['stop-on-sight'], diagonal: 'no-corners', heuristic: 'chebyshev' },
  { mistakes: ['stop-on-sight'] },
])('%j is broken by a small maze that needs every obstacle it has', (options) => {
  const breaker = new Hunt(options);
  breaker.advance(Infinity);
  const excess = (maze) =>
    solve(maze, options).cost - solve(maze, { algorithm: 'dijkstra', diagonal: options.diagonal }).cost;
  const maze = breaker.found;
  expect(excess(maze)).toBeGreaterThan(0.01);
  expect(maze.costs.length).toBeLessThan(100);
  maze.costs.forEach((cost, index) => {
    if (cost !== 1) expect(excess({ ...maze, costs: maze.costs.with(index, 1) })).toBeCloseTo(0);
  });
});
