import { beforeAll, expect, test } from 'vitest';
import { init, Pathfinder } from '../../web/index.js';
import { COST_MODELS, DIAGONALS, TIE_BREAKS } from '../../web/model/types.js';
import { runs } from '../effort.js';
import { combinations, dice } from './oracle.js';
import { isStep, Level, nameOf, ruled } from './rules-oracle.js';

beforeAll(init);

const BASIC = ['astar', 'dijkstra', 'bfs', 'dfs', 'greedy'];
const AMOUNTS = [0, 0.1, 0.25, 1, 1, 2, 3.125, 12, 40, 1 / 3];
const pick = (roll, values) => values[roll(values.length)];
const several = (count, make) => Array.from({ length: count }, make);
const anywhere = (roll, { width, height }) => ({ x: roll(width), y: roll(height) });

function randomLevel(roll, side) {
  const [width, height] = [2 + roll(side), 1 + roll(side)];
  const walls = pick(roll, [0, 8, 8, 30]);
  const costs = Uint8Array.from({ length: width * height }, () =>
    roll(100) < walls ? 0 : pick(roll, [1, 1, 1, 2, 3]),
  );
  const maze = { width, height, costs };
  return new Level(maze, new Pathfinder(maze));
}

function setRandomMove(roll, level, isTwoWay = roll(2) === 0) {
  const { width, height } = level.maze;
  const from = anywhere(roll, level.maze);
  const near = { x: Math.abs(from.x + roll(3) - 1) % width, y: Math.abs(from.y + roll(3) - 1) % height };
  const old = [...(level.moves.get(nameOf(from))?.values() ?? [])];
  const to = old.length > 0 && roll(2) ? pick(roll, old).to : roll(3) ? near : anywhere(roll, level.maze);
  if (nameOf(to) === nameOf(from)) return;
  const cost = pick(roll, [Infinity, Infinity, null, pick(roll, AMOUNTS), pick(roll, AMOUNTS)]);
  level.setMove(from, to, cost);
  if (isTwoWay) level.setMove(to, from, cost);
}

const PARTS = {
  blocked: (roll, { maze }) => several(1 + roll(5), () => anywhere(roll, maze)),
  prices: (roll) =>
    Object.fromEntries(
      several(1 + roll(3), () => [roll(4), pick(roll, [0.5, 0.001, 0.333, 1, 4, 700, Infinity])]),
    ),
  size: (roll) => 2 + Number(roll(4) === 0),
  turnCost: (roll) => pick(roll, AMOUNTS.slice(1)),
  maxCost: (roll) => roll(3) * roll(40) + roll(10) + 0.0004,
  maxExpanded: (roll) => roll(30),
  goals: (roll, { maze }) => several(2 + roll(3), () => anywhere(roll, maze)),
  nearest: () => true,
};

const withParts = (roll, level, names) => ({
  diagonal: pick(roll, DIAGONALS),
  costModel: pick(roll, COST_MODELS),
  ...Object.fromEntries(names.map((name) => [name, PARTS[name](roll, level)])),
});

function randomQuery(roll, level, names, algorithm) {
  const sometimes = (option) => (roll(4) === 0 ? option : {});
  const isInformed = algorithm === 'astar' || algorithm === 'greedy';
  return {
    algorithm,
    start: anywhere(roll, level.maze),
    goals: [anywhere(roll, level.maze)],
    ...withParts(roll, level, names),
    ...(isInformed &&
      sometimes({ heuristic: pick(roll, ['euclidean', 'chebyshev', 'manhattan', 'squared']) })),
    ...(isInformed && sometimes({ heuristic: 'landmarks' })),
    ...(isInformed && sometimes({ weight: pick(roll, [0.5, 3]) })),
    ...(!/fs$/.test(algorithm) && sometimes({ tieBreak: pick(roll, TIE_BREAKS.slice(0, 5)) })),
    ...sometimes({ revisit: 'reopen' }),
  };
}

function expectRight(level, query) {
  const { start, goals, nearest, maxCost = Infinity, maxExpanded = Infinity } = query;
  const { status, cost, path, waypoints, expanded, guaranteed } = level.finder.solve(query);
  const ground = ruled(level, query);
  const because = JSON.stringify({ query, status, cost });
  const expectStatus = (...allowed) => expect(allowed, because).toContain(status);
  if (!ground.isFree(start)) return expectStatus('start-blocked');
  if (!nearest && !goals.some(ground.isFree)) return expectStatus('goal-blocked');

  const least = ground.costsFrom(start);
  const best = Math.min(...goals.map((goal) => least.get(nameOf(goal)) ?? Infinity));
  const ranOut = expanded === maxExpanded;
  expect(expanded).toBeLessThanOrEqual(maxExpanded);
  if (best === Infinity || best > maxCost) {
    if (nearest) expectStatus('partial');
    else if (best < Infinity) expectStatus('limit');
    else expectStatus('unreachable', ...(ranOut || maxCost < Infinity ? ['limit'] : []));
  } else if (ranOut || (!guaranteed && maxCost < Infinity))
    expectStatus('found', nearest ? 'partial' : 'limit');
  else expectStatus('found');
  if (status !== 'found' && status !== 'partial') return expect([cost, path]).toEqual([Infinity, []]);

  expect(path[0]).toEqual(start);
  expect(cost, because).toBeCloseTo(ground.costOfPath(path), 7);
  expect(cost, because).toBeLessThanOrEqual(maxCost);
  const stride = (at) => `${path[at + 1].x - path[at].x},${path[at + 1].y - path[at].y}`;
  const goesOn = (at) =>
    path[at - 1] && path[at + 1] && isStep(path[at], path[at + 1]) && stride(at - 1) === stride(at);
  expect(waypoints).toEqual(path.filter((_, at) => !goesOn(at)));
  if (status === 'found') {
    expect(goals).toContainEqual(path.at(-1));
    if (guaranteed) expect(cost, because).toBeCloseTo(best, 7);
  } else if (!ranOut && (guaranteed || maxCost === Infinity)) {
    const gapOf = (at) => Math.min(...goals.map(({ x, y }) => (x - at.x) ** 2 + (y - at.y) ** 2));
    const within = level.cells.filter((at) => least.get(nameOf(at)) <= maxCost);
    const gap = Math.min(...within.map(gapOf));
    expect(gapOf(path.at(-1)), because).toBe(gap);
    const cheapest = Math.min(...within.filter((at) => gapOf(at) === gap).map((at) => least.get(nameOf(at))));
    if (guaranteed) expect(cost, because).toBeCloseTo(cheapest, 7);
  }
  return status;
}

const subsetsOf = (names) =>
  combinations(Object.fromEntries(names.map((name) => [name, [false, true]]))).map((chosen) =>
    names.filter((name) => chosen[name]),
  );

test.each(BASIC)('%s honours every combination of rules', (algorithm) => {
  const roll = dice(BASIC.indexOf(algorithm) + 1);
  let found = 0;
  for (const names of subsetsOf([...Object.keys(PARTS), 'setMove'])) {
    for (let round = 0; round < runs(algorithm === 'astar' ? 8 : 2); round++) {
      const level = randomLevel(roll, 9);
      for (let left = names.includes('setMove') ? 1 + roll(25) : 0; left > 0; left--)
        setRandomMove(roll, level);
      const parts = names.filter((name) => name !== 'setMove');
      found += Number(expectRight(level, randomQuery(roll, level, parts, algorithm)) === 'found');
      level.finder.dispose();
    }
  }
  expect(found).toBeGreaterThan(100);
});

test.each([16, 300])('A* is shortest, and says so, among %i portals on a wide map', (count) => {
  const roll = dice(count);
  for (let round = 0; round < runs(24); round++) {
    const level = randomLevel(roll, 60);
    for (let left = count; left > 0; left--) {
      const [from, to] = [anywhere(roll, level.maze), anywhere(roll, level.maze)];
      if (nameOf(from) !== nameOf(to)) level.setMove(from, to, roll(2) * pick(roll, AMOUNTS));
    }
    const query = {
      ...withParts(roll, level, round % 2 ? ['prices'] : []),
      start: anywhere(roll, level.maze),
    };
    const least = ruled(level, query).costsFrom(query.start);
    for (const goal of several(30, () => anywhere(roll, level.maze))) {
      const heuristic = query.costModel === 'exact' ? pick(roll, ['auto', 'euclidean']) : 'auto';
      const { cost, guaranteed } = level.finder.solve({ ...query, goal, heuristic });
      expect(guaranteed).toBe(true);
      expect(cost).toBeCloseTo(least.get(nameOf(goal)) ?? Infinity, 7);
    }
  }
});

test('fields and ranges honour every combination too', () => {
  const roll = dice(6);
  for (const names of subsetsOf(['blocked', 'prices', 'size', 'setMove'])) {
    for (let round = 0; round < runs(16); round++) {
      const level = randomLevel(roll, 6);
      for (let left = names.includes('setMove') ? 1 + roll(20) : 0; left > 0; left--)
        setRandomMove(roll, level);
      const rules = withParts(
        roll,
        level,
        names.filter((name) => name !== 'setMove'),
      );
      const [start, goals, budget] = [
        anywhere(roll, level.maze),
        PARTS.goals(roll, level),
        PARTS.maxCost(roll),
      ];

      const least = ruled(level, { ...rules, start }).costsFrom(start);
      const range = level.finder.reachable({ ...rules, start, budget });
      expect(range.map(nameOf).sort()).toEqual(
        [...least.keys()].filter((name) => least.get(name) <= budget).sort(),
      );
      for (const cell of range) expect(cell.cost).toBeCloseTo(least.get(nameOf(cell)), 7);

      const [field, ground] = [level.finder.field({ ...rules, goals }), ruled(level, rules)];
      for (const [index, cell] of level.cells.entries()) {
        const onward = ground.costsFrom(cell);
        const best = Math.min(...goals.map((goal) => onward.get(nameOf(goal)) ?? Infinity));
        expect(field.costs[index]).toBeCloseTo(best, 7);
        if (best === Infinity) expect(field.next(cell)).toBeNull();
        const path = [cell];
        for (let at = field.next(cell); at && path.length <= level.maze.costs.length; at = field.next(at))
          path.push(at);
        if (best < Infinity)
          expect([goals.map(nameOf).includes(nameOf(path.at(-1))), ground.costOfPath(path)]).toEqual([
            true,
            expect.closeTo(best, 7),
          ]);
      }
    }
  }
});

test.each([true, false])(
  'through long runs of edits, two-way %s, connected and solve stay right',
  (isTwoWay) => {
    const roll = dice(7);
    let joined = 0;
    for (let round = 0; round < runs(16); round++) {
      const level = randomLevel(roll, 11);
      const units = [[], ['prices'], ['size'], ['prices', 'size'], ['blocked']].map((names) =>
        withParts(roll, level, names),
      );
      for (let edit = 0; edit < 200; edit++) {
        if (round % 4 > 0 && roll(3) === 0) setRandomMove(roll, level, isTwoWay);
        else level.setCost(anywhere(roll, level.maze), pick(roll, [0, 0, 1, 1, 2, 3]));
        if (roll(4) === 0) continue;
        const [rules, start] = [pick(roll, units), anywhere(roll, level.maze)];
        const least = ruled(level, { ...rules, start }).costsFrom(start);
        const reached = level.cells.filter((at) => level.finder.connected(start, at, rules));
        expect(reached.map(nameOf).sort()).toEqual([...least.keys()].sort());
        joined += reached.length;
        if (edit % 8 === 0) expectRight(level, { ...rules, start, goals: [anywhere(roll, level.maze)] });
      }
    }
    expect(joined).toBeGreaterThan(1000);
  },
);

test('connected stays right where the way round a new wall is long', () => {
  const maze = { width: 200, height: 120, costs: new Uint8Array(200 * 120).fill(1) };
  const finder = new Pathfinder(maze);
  const [west, east, roll] = [{ x: 0, y: 0 }, { x: 199, y: 0 }, dice(8)];
  for (let y = 0; y < 120; y++) {
    expect(finder.connected(west, east)).toBe(true);
    finder.setCost(100, (y * 49) % 120, 0);
  }
  const doors = new Set();
  for (let edit = 0; edit < 60; edit++) {
    expect(finder.connected(west, east)).toBe(doors.size > 0);
    const y = 59 * roll(3);
    finder.setCost(100, y, doors.delete(y) ? 0 : doors.add(y) && 1);
  }
});
