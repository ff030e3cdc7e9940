import { beforeAll, describe, expect, test } from 'vitest';
import { hasEvenTerrain } from '../../web/model/maze.js';
import { DIRECTIONS, REVISITS } from '../../web/model/options/schema.js';
import {
  ALGORITHMS,
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  MISTAKES,
  TIE_BREAKS,
} from '../../web/model/types.js';
import { Pathfinder, solve } from '../../web/solver/pathfinder.js';
import { refusal } from '../../web/solver/refusal.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { runs } from '../effort.js';
import { combinations, deepens, dice, expectRight, randomMaze, truth } from './oracle.js';

beforeAll(init);

const RULES = combinations({ diagonal: DIAGONALS, costModel: COST_MODELS, nearest: [false, true] });
const MISTAKE_SETS = Array.from({ length: 8 }, (_, bits) => MISTAKES.filter((_, at) => bits & (1 << at)));
const SETTINGS = combinations({
  heuristic: HEURISTICS,
  weight: [1, 0, 0.6, 1.5, 1e300],
  tieBreak: TIE_BREAKS,
  mistakes: MISTAKE_SETS,
});
const EXACT = ALGORITHMS.filter(
  (algorithm) => !['bfs', 'dfs', 'greedy', 'hpa', 'theta', 'ids'].includes(algorithm),
);

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('is right under every combination of options that it accepts', () => {
    const roll = dice(1);
    let checked = 0;
    // Iterative deepening refuses `nearest`, so it has the other rules twice.
    for (const rules of RULES.map((each) => (deepens(algorithm) ? { ...each, nearest: false } : each))) {
      const order = refusal({ algorithm, order: ['N'] }, true) || roll(2) ? [] : [DIRECTIONS[roll(8)]];
      const accepted = SETTINGS.map((each) => ({ algorithm, order, ...rules, ...each })).filter(
        (options) => !refusal(options, true),
      );
      for (let round = 0; accepted.length > 0 && round < Math.ceil(1500 / (accepted.length + 40)); round++) {
        const maze = randomMaze(roll, { terrain: roll(2) === 0 && !refusal({ algorithm }, false) });
        const best = truth(maze, { algorithm, ...rules });
        const finder = new Pathfinder(maze);
        for (const options of accepted) expectRight(maze, options, finder.solve(options), best);
        checked += accepted.length;
        finder.dispose();
      }
    }
    expect(checked).toBeGreaterThan(1000);
  });

  test('stays right through long runs of edits, on mazes wider than a machine word', () => {
    const roll = dice(2);
    for (let round = 0; round < runs(12); round++) {
      const maze = randomMaze(roll, { side: (deepens(algorithm) ? [8, 14, 20] : [20, 70, 135])[round % 3] });
      const floor = maze.costs.find(Boolean) ?? 1;
      const terrain = round % 2 === 0 && !refusal({ algorithm }, false);
      const finder = new Pathfinder(maze);
      const point = () => ({ x: roll(maze.width), y: roll(maze.height) });
      let rules = RULES[roll(RULES.length)];
      for (let turn = 0; turn < 20; turn++) {
        for (let edits = roll(30); edits > 0; edits--) {
          const { x, y } = point();
          maze.costs[y * maze.width + x] = roll(2) ? 0 : terrain ? 1 + roll(9) : floor;
          finder.setCost(x, y, maze.costs[y * maze.width + x]);
        }
        if (roll(6) === 0) rules = RULES[roll(RULES.length)];
        const options = { algorithm, ...rules };
        if (refusal(options, hasEvenTerrain(maze))) continue;
        const ends = { start: point(), goals: Array.from({ length: 1 + roll(2) }, point) };
        const result = finder.solve({ ...options, ...ends });
        expectRight({ ...maze, ...ends }, options, result);
        // A link holds the maze and not its edits, so they must leave no mark on the search.
        expect(result).toEqual(solve(maze, { ...options, ...ends }));
        if (EXACT.includes(algorithm) && result.status !== 'limit') expect(result.guaranteed).toBe(true);
      }
      finder.dispose();
    }
  });
});

test.each(['astar', 'dijkstra', 'greedy', 'bfs', 'dfs', 'ids', 'idastar'])(
  '%s is right on a maze under every revisit',
  (algorithm) => {
    const roll = dice(5);
    const found = new Set();
    for (let round = 0; round < 150; round++) {
      // Small enough for a tree search to try every path.
      const maze = randomMaze(roll, { side: 3 + (round % 2), terrain: roll(2) === 0 });
      const rules = { diagonal: round % 2 ? 'never' : DIAGONALS[roll(4)], costModel: COST_MODELS[roll(3)] };
      for (const revisit of REVISITS) {
        const options = { algorithm, ...rules, revisit };
        const result = solve(maze, options);
        expectRight(maze, options, result);
        expect(result.status).not.toBe('limit');
        if (result.status === 'found') found.add(revisit);
        if (EXACT.includes(algorithm) && (revisit !== 'never' || !deepens(algorithm)))
          expect(result.guaranteed).toBe(true);
        if (
          result.status === 'found' &&
          (algorithm === 'bfs' || (algorithm === 'ids' && revisit !== 'never'))
        ) {
          const flat = { ...maze, costs: maze.costs.map((cost) => Math.min(cost, 1)) };
          expect(result.path.length - 1).toBe(truth(flat, { ...rules, costModel: 'moves' }).cost);
        }
      }
    }
    expect(found.size).toBe(REVISITS.length);
  },
);

test('the tuned loop and the general one take cells in the same order', () => {
  const roll = dice(3);
  for (let round = 0; round < 300; round++) {
    const algorithm = ['astar', 'dijkstra', 'jps', 'hpa'][round % 4];
    const maze = randomMaze(roll, { side: 60, terrain: algorithm !== 'jps' && roll(2) === 0 });
    const [goal] = maze.goals;
    const options = { algorithm, ...RULES[roll(RULES.length)], nearest: false };
    // Naming the goal twice changes nothing, but is not the plain case.
    expect(solve(maze, { ...options, goals: [goal, goal] })).toEqual(solve(maze, { ...options, goal }));
  }
});

test('every repair is as short as a fresh search, as the walker moves and cells change', () => {
  const roll = dice(4);
  const statuses = new Set();
  for (const rules of combinations({ rule: RULES, heuristic: HEURISTICS })) {
    const options = {
      ...rules.rule,
      heuristic: rules.heuristic,
      algorithm: 'dstar-lite',
      order: [DIRECTIONS[roll(8)]],
    };
    if (refusal(options, false)) continue;
    const maze = randomMaze(roll, { side: 18, terrain: roll(2) === 0 });
    const finder = new Pathfinder(maze);
    const plan = finder.replanner(options);
    for (let turn = 0; turn < 80; turn++) {
      const result = plan.solve();
      expectRight(maze, options, result);
      expect(result.guaranteed).toBe(true);
      statuses.add(result.status);
      const anywhere = () => ({ x: roll(maze.width), y: roll(maze.height) });
      maze.start = (roll(8) > 0 && result.path[1 + roll(2)]) || anywhere();
      plan.moveTo(maze.start);
      for (let edits = roll(5); edits > 0; edits--) {
        const { x, y } = (roll(3) === 0 && result.path[roll(result.path.length)]) || anywhere();
        maze.costs[y * maze.width + x] = [0, 0, 1, 1, 1, 1 + roll(9)][roll(6)];
        finder.setCost(x, y, maze.costs[y * maze.width + x]);
      }
    }
    finder.dispose();
  }
  expect(statuses.size).toBe(5);
});
