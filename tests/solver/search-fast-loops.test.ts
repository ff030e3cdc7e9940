import { beforeAll, expect, test } from 'vitest';
import { DIRECTIONS } from '../../web/model/options/schema.js';
import {
  ALGORITHMS,
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  MISTAKES,
  TIE_BREAKS,
} from '../../web/model/types.js';
import { Pathfinder, traceSearch } from '../../web/solver/pathfinder.js';
import { adaptOptions, refusal } from '../../web/solver/refusal.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { dice, randomMaze } from './oracle.js';

beforeAll(init);

test.each(ALGORITHMS)('%s does the same unobserved as in the loop that reports each cell', (algorithm) => {
  const roll = dice(16);
  const seldom = (values) => (roll(3) === 0 ? values[roll(values.length)] : undefined);
  let expanded = 0;
  for (let round = 0; round < 400; round++) {
    const maze = randomMaze(roll, { side: 70, terrain: roll(2) === 0 && !refusal({ algorithm }, false) });
    const options = adaptOptions({
      algorithm,
      diagonal: DIAGONALS[roll(4)],
      costModel: seldom(COST_MODELS),
      heuristic: seldom(HEURISTICS),
      weight: seldom([0, 0.6, 1.5, 40, 1e300]),
      tieBreak: seldom(TIE_BREAKS),
      order: seldom([[DIRECTIONS[roll(8)]], [...DIRECTIONS].reverse()]),
      mistakes: seldom([[MISTAKES[roll(3)]], MISTAKES]),
      nearest: seldom([true]),
    });
    if (refusal(options, true)) continue;
    using finder = new Pathfinder(maze);
    const trace = traceSearch(finder, options);
    trace.keepOrder();
    trace.seek(Infinity);
    // Aimed at a wall, `solve` may stop sooner.
    const isAtWall = options.nearest && maze.goals.every(({ x, y }) => maze.costs[y * maze.width + x] === 0);
    const facts = ({ status, cost, expanded, waypoints }) => [status, cost, isAtWall || expanded, waypoints];
    expect(JSON.stringify(facts(finder.solve(options))), JSON.stringify(options)).toBe(
      JSON.stringify(facts(trace.result)),
    );
    expanded += trace.step;
  }
  expect(expanded).toBeGreaterThan(2000);
});
