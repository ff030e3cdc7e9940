import { beforeAll, describe, expect, test } from 'vitest';
import { init, Pathfinder, parseMaze } from '../../web/index.js';
import { ALGORITHMS, DIAGONALS, TIE_BREAKS } from '../../web/model/types.js';
import { costField, traceSearch } from '../../web/solver/pathfinder.js';
import { refusal } from '../../web/solver/refusal.js';
import { LOOK } from '../../web/solver/trace/types.js';
import { deepens, dice, distances, randomMaze } from './oracle.js';
import { placed } from './placed.js';

beforeAll(init);

const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });
const place = ({ x, y }) => ({ x, y });
const snapshot = (trace, maze) =>
  JSON.stringify([
    trace.step,
    trace.done,
    placed(trace.open()),
    placed(trace.events()),
    placed(trace.closed(256)),
    trace.cells(whole(maze)),
  ]);
const floor = (side) => ({
  width: side,
  height: side,
  costs: new Uint8Array(side * side).fill(1),
  start: { x: 0, y: 0 },
  goals: [{ x: side - 1, y: side - 1 }],
});

function* traces(algorithm, count, side) {
  const roll = dice(7);
  while (count > 0) {
    const maze = randomMaze(roll, { side, terrain: roll(2) === 0 && !refusal({ algorithm }, false) });
    const options = {
      algorithm,
      diagonal: DIAGONALS[roll(4)],
      tieBreak: TIE_BREAKS[roll(TIE_BREAKS.length)],
      nearest: roll(4) === 0,
    };
    if (refusal(options, true)) continue;
    using finder = new Pathfinder(maze);
    yield { maze, options, finder, roll, trace: traceSearch(finder, options) };
    count--;
  }
}

describe.each(ALGORITHMS)('%s, a step at a time', (algorithm) => {
  test('takes the first open cell each time, and ends as solve does', () => {
    for (const { maze, options, finder, trace } of traces(algorithm, 25, 10)) {
      while (!trace.done) {
        expect(trace.result).toBeUndefined();
        const [open, before] = [placed(trace.open()), trace.seekingNearest];
        expect(open).toHaveLength(trace.openCount);
        trace.seek(trace.step + 1);
        const [taken] = placed(trace.events());
        expect(taken.kind).toBe('take');
        // When a round of iterative deepening runs dry, the next begins at the start.
        const first = deepens(algorithm) && open.length === 0 ? maze.start : open[0];
        if (before === trace.seekingNearest) expect(taken).toMatchObject(first);
        expect(trace.cell(taken.x, taken.y).state).toBe('closed');
      }
      const looks = new Uint8Array(maze.costs.length);
      for (const { x, y, state, side } of trace.cells(whole(maze))) {
        looks[y * maze.width + x] = LOOK[side === 'forward' ? state : `${state}Backward`];
      }
      expect(trace.view(whole(maze), 1)).toEqual(looks);
      expect(trace.step).toBe(trace.result.expanded);
      // Aimed at a wall, `solve` may stop sooner.
      const isAtWall =
        options.nearest && maze.goals.every(({ x, y }) => maze.costs[y * maze.width + x] === 0);
      expect(trace.result).toEqual({ ...finder.solve(options), ...(isAtWall && { expanded: trace.step }) });
    }
  });

  test('shows the same step however it got there, even between other queries', () => {
    for (const { maze, options, finder, roll, trace } of traces(algorithm, 8, 36)) {
      trace.seek(Infinity);
      const { expanded } = trace.result;
      const steps = [roll(expanded + 1), roll(expanded + 1), expanded, expanded + 300, Infinity, 0];
      const direct = steps.map((step) => {
        const fresh = traceSearch(finder, options);
        fresh.seek(Math.min(step, expanded));
        return snapshot(fresh, maze);
      });
      for (let turn = 0; turn < 12; turn++) {
        const pick = roll(steps.length);
        if (roll(3) === 0) trace.seek(roll(expanded + 1), roll(4));
        trace.seek(steps[pick]);
        if (roll(3) === 0) finder.solve({ algorithm: 'bfs' });
        expect(snapshot(trace, maze)).toBe(direct[pick]);
      }
    }
  });

  test('stops between neighbours', () => {
    const isNeighbour = ({ kind }) => /^(add|improve|skip)/.test(kind);
    for (const { trace, roll } of traces(algorithm, 20, 8)) {
      trace.seek(1 + roll(6));
      const { step } = trace;
      const all = placed(trace.events()).filter(isNeighbour);
      for (let count = 0; count <= all.length; count++) {
        trace.seek(step, count);
        expect(placed(trace.events()).filter(isNeighbour)).toEqual(all.slice(0, count));
        if (count < all.length) expect(trace.done).toBe(false);
      }
    }
  });
});

test('the first step on the classic maze, in numbers', () => {
  using finder = new Pathfinder(parseMaze('S....\n##.#.\n.....\n.###.\n....E'));
  const search = finder.search({ diagonal: 'always', costModel: 'textbook', weight: 2 });
  expect(search.open(5)).toEqual([{ x: 0, y: 0, g: 0, h: 56, f: 112 }]);
  search.seek(2);
  expect(search.cell(0, 0)).toEqual({ state: 'closed', g: 0, h: 56, f: 112, parent: null });
  expect(search.cell(2, 1)).toEqual({ state: 'open', g: 24, h: 38, f: 100, parent: { x: 1, y: 0 } });
  expect(search.cell(4, 4)).toEqual({ state: 'unseen', g: Infinity, h: 0, f: Infinity, parent: null });
});

test.each([
  ['last', { x: 0, y: 1 }],
  ['first', { x: 1, y: 0 }],
  ['straight', { x: 1, y: 0 }],
])('tieBreak %s', (tieBreak, next) => {
  using finder = new Pathfinder(parseMaze('S...\n...E'));
  const search = finder.search({ tieBreak });
  search.seek(1);
  expect(place(search.open(1)[0])).toEqual(next);
});

test('among equal f, each tie-break keeps its rule through every step', () => {
  const roll = dice(9);
  for (const tieBreak of ['last', 'first', 'closest']) {
    for (let round = 0; round < 15; round++) {
      using finder = new Pathfinder(randomMaze(roll, { terrain: round % 2 === 0 }));
      const trace = traceSearch(finder, {
        tieBreak,
        diagonal: 'always',
        costModel: 'textbook',
        heuristic: 'chebyshev',
      });
      const times = new Map();
      let clock = 0;
      while (!trace.done) {
        trace.seek(trace.step + 1);
        for (const { kind, x, y } of placed(trace.events())) {
          if (kind === 'add' || (kind === 'improve' && tieBreak !== 'first')) times.set(`${x},${y}`, ++clock);
        }
        const age = ({ x, y }) => times.get(`${x},${y}`) * (tieBreak === 'first' ? 1 : -1);
        const open = placed(trace.open());
        const rule = (a, b) => a.f - b.f || (tieBreak === 'closest' && a.h - b.h) || age(a) - age(b);
        expect(open).toEqual(open.toSorted(rule));
      }
    }
  }
});

test('depth-first search visits cells as recursive backtracking does', () => {
  const roll = dice(10);
  for (let round = 0; round < 40; round++) {
    const maze = randomMaze(roll);
    const visited = [];
    const visit = (x, y) => {
      const isFree = x >= 0 && x < maze.width && maze.costs[y * maze.width + x] > 0;
      if (!isFree || visited.some((at) => at.x === x && at.y === y)) return false;
      visited.push({ x, y });
      const isGoal = maze.goals.some((goal) => goal.x === x && goal.y === y);
      return isGoal || visit(x + 1, y) || visit(x, y + 1) || visit(x - 1, y) || visit(x, y - 1);
    };
    visit(maze.start.x, maze.start.y);
    using finder = new Pathfinder(maze);
    const trace = traceSearch(finder, { algorithm: 'dfs', nearest: true });
    trace.seek(Infinity);
    expect(placed(trace.closed(256)).reverse().map(place)).toEqual(visited);
  }
});

test('after an edit, a search shows its step on the changed maze', () => {
  using finder = new Pathfinder(parseMaze('S..E\n....'));
  const search = finder.search();
  search.seek(Infinity);
  expect(search.result.cost).toBe(3);
  finder.setCost(1, 0, 0);
  expect([search.step, search.done]).toEqual([4, false]);
  search.seek(Infinity);
  expect(search.result.cost).toBe(5);
});

test('a coarse view keeps every open cell and jump point', () => {
  const maze = floor(90);
  for (let wall = 50; wall < 8000; wall += 37) maze.costs[wall] = 0;
  using finder = new Pathfinder(maze);
  const trace = traceSearch(finder, { algorithm: 'jps', diagonal: 'no-corners' });
  trace.seek(20);
  const area = { x: 3, y: 2, width: 80, height: 85 };
  const blocks = new Set(
    trace.cells(area).map(({ x, y }) => Math.floor((y - 2) / 7) * 12 + Math.floor((x - 3) / 7)),
  );
  expect(blocks.size).toBeGreaterThan(10);
  expect(new Set([...trace.view(area, 7).entries()].filter(([, look]) => look).map(([at]) => at))).toEqual(
    blocks,
  );
});

test('a coarse view sees the floor between shelves that line up with its samples', () => {
  const maze = floor(32);
  for (let y = 0; y < 32; y += 8) maze.costs.fill(0, y * 32, y * 32 + 31);
  using finder = new Pathfinder(maze);
  const trace = traceSearch(finder, { algorithm: 'dijkstra', start: { x: 0, y: 1 }, goal: { x: 0, y: 31 } });
  trace.seek(Infinity);
  expect([...trace.view(whole(maze), 8)]).toEqual(Array(16).fill(LOOK.closed));
});

test('rectangles and chunks are there to draw', () => {
  const maze = floor(8);
  using finder = new Pathfinder(maze);
  expect(traceSearch(finder, { algorithm: 'rsr' }).structure(whole(maze)).rectangles).toEqual([whole(maze)]);
  const { chunkSize, entrances } = traceSearch(finder, { algorithm: 'hpa' }).structure(whole(maze));
  expect([chunkSize, entrances.length]).toEqual([4, 8]);
});

test('the cost field is the true cost from each cell to its cheapest goal', () => {
  const roll = dice(12);
  for (let round = 0; round < 30; round++) {
    const maze = randomMaze(roll, { side: 7, terrain: true });
    const options = { diagonal: DIAGONALS[round % 4], costModel: 'textbook' };
    using finder = new Pathfinder(maze);
    const field = costField(finder, options);
    while (!field.advance(9)) finder.solve();
    const { estimate, remaining } = field.sample(whole(maze), 1);
    const expected = [...maze.costs].map((cost, cell) => {
      const from = distances(maze, options, { x: cell % maze.width, y: Math.floor(cell / maze.width) });
      return cost ? Math.min(...maze.goals.map(({ x, y }) => from[y * maze.width + x])) : Infinity;
    });
    expect([...remaining]).toEqual(expected);
    expect(estimate.every((h, cell) => h <= expected[cell])).toBe(true);
  }
});
