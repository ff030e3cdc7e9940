import { beforeAll, expect, test } from 'vitest';
import { checkPath, checkSteps } from '../../web/check/index.js';
import { decodeLink, encodeLink, init, Pathfinder, parseMaze, solve } from '../../web/index.js';
import { ALGORITHMS, COST_MODELS, DIAGONALS } from '../../web/model/types.js';
import { costField, mazeForUnit, traceSearch } from '../../web/solver/pathfinder.js';
import { adaptOptions } from '../../web/solver/refusal.js';
import { core } from '../../web/solver/wasm/wasm.js';
import { deepens, dice, expectRight, unitMaze } from './oracle.js';
import { placed } from './placed.js';

beforeAll(init);

const floor = (width, height) => ({
  width,
  height,
  costs: new Uint8Array(width * height).fill(1),
  goals: [],
});
const anywhere = (roll, { width, height }) => ({ x: roll(width), y: roll(height) });

function edit(roll, maze, finder, dearest) {
  for (let edits = roll(5); edits > 0; edits--) {
    const { x, y } = anywhere(roll, maze);
    maze.costs[y * maze.width + x] = [0, 1, 1 + roll(dearest)][roll(3)];
    finder.setCost(x, y, maze.costs[y * maze.width + x]);
  }
}

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    if (!error.code) throw error;
    return error.code;
  }
}

test.each(ALGORITHMS)(
  '%s for a large unit is the ordinary search on its grid, through edits',
  (algorithm) => {
    const roll = dice(1);
    const statuses = new Set();
    for (let round = 0; round < 10; round++) {
      const maze = floor(4 + roll(30), 4 + roll(20));
      using finder = new Pathfinder(maze);
      for (let turn = 0; turn < 20; turn++) {
        edit(roll, maze, finder, round % 2 ? 255 : 1);
        const rules = {
          diagonal: DIAGONALS[roll(4)],
          costModel: COST_MODELS[roll(3)],
          nearest: roll(2) === 0,
        };
        const options = adaptOptions({ algorithm, ...rules });
        const ends = { start: anywhere(roll, maze), goals: [anywhere(roll, maze)] };
        const size = 2 + roll(3);
        const unit = { ...unitMaze(maze, size), ...ends };
        const result = outcomeOf(() => finder.solve({ ...options, ...ends, size }));
        const fresh = outcomeOf(() => solve(unit, options));
        expect(result).toEqual(fresh);
        if (result.status) expectRight(unit, options, result);
        statuses.add(result.status);
      }
    }
    expect([...statuses]).toEqual(
      expect.arrayContaining([
        'found',
        deepens(algorithm) ? 'unreachable' : 'partial',
        'start-blocked',
        'goal-blocked',
      ]),
    );
  },
);

test('the grid of every size stays right through edits, up to sizes that fit nowhere', () => {
  const roll = dice(2);
  for (let round = 0; round < 12; round++) {
    const maze = floor(1 + roll(14), 1 + roll(14));
    using finder = new Pathfinder(maze);
    for (let turn = 0; turn < 60; turn++) {
      if (turn % 6 === 0) edit(roll, maze, finder, 255);
      const size = 1 + roll(roll(2) ? 4 : 20);
      expect(mazeForUnit(finder, maze, size).costs).toEqual(unitMaze(maze, size).costs);
    }
  }
});

test('a replanner and a stepped search follow edits while many other sizes are asked', () => {
  const roll = dice(3);
  const maze = { ...floor(24, 24), start: { x: 0, y: 0 }, goals: [{ x: 21, y: 21 }] };
  using finder = new Pathfinder(maze);
  const options = { size: 2, diagonal: 'no-corners' };
  const [plan, search] = [finder.replanner(options), finder.search(options)];
  for (let turn = 0; turn < 60; turn++) {
    finder.solve({ size: 3 + (turn % 20) });
    edit(roll, maze, finder, 9);
    search.seek(Infinity);
    for (const result of [plan.solve(), search.result]) expectRight(unitMaze(maze, 2), options, result);
  }
});

test('memory does not grow with the number of sizes asked', () => {
  using finder = new Pathfinder({ ...floor(300, 300), start: { x: 0, y: 0 }, goals: [{ x: 1, y: 0 }] });
  const after = (first) => {
    for (let size = first; size < first + 20; size++) finder.solve({ size });
    return core().bytesInUse();
  };
  const early = after(2);
  after(22);
  expect(after(42)).toBeLessThan(1.2 * early);
});

const GAP = 'S.#...\n..#...\n....E.\n..#...\n......\n......';

test('the h layer and the checker go by the size', () => {
  const maze = parseMaze(GAP);
  using finder = new Pathfinder(maze);
  const field = costField(finder, { size: 2 });
  field.advance(99);
  expect(field.sample({ x: 0, y: 0, width: 1, height: 1 }, 1).remaining[0]).toBe(10);

  const [narrow, wide] = [finder.solve().path, finder.solve({ size: 2 }).path];
  expect(checkPath(maze, wide, { size: 2 })).toMatchObject({ verdict: 'shortest', best: 10 });
  expect(checkPath(maze, wide).verdict).toBe('longer');
  expect(checkPath(maze, narrow, { size: 2 }).verdict).toBe('illegal');
  const trace = traceSearch(finder, { size: 2 });
  trace.seek(Infinity);
  const steps = placed(trace.closed(99))
    .reverse()
    .map(({ x, y }) => ({ x, y }));
  expect(checkSteps(maze, steps, { size: 2 }).verdict).toBe('right');
  expect(checkSteps(maze, steps).verdict).toBe('wrong');
});

test('a size travels in links', () => {
  const scene = { maze: parseMaze(GAP), options: { size: 2 }, compare: [{ size: 1 }] };
  expect(decodeLink(encodeLink(scene))).toMatchObject({ options: scene.options, compare: scene.compare });
});

test.each([0, -1, 1.5, Number.NaN, Infinity, 16_385, '2', null])('the size %j is refused', (size) => {
  expect(outcomeOf(() => solve(parseMaze(GAP), { size }))).toBe('bad-integer');
});
