// What a pass needs. The subject here is the core, with a clock of its own, so nothing depends on the machine's speed.
import { afterEach, expect, test, vi } from 'vitest';
import { examine } from '../../web/check/program/examine.js';
import { describeReport } from '../../web/check/program/index.js';
import { Bench } from '../../web/check/program/trials/bench.js';
import { PROBES, trapMazes } from '../../web/check/program/trials/mazes.js';
import { LEAST_MAZES } from '../../web/check/program/trials/rounds.js';
import { solve } from '../../web/solver/pathfinder.js';
import { init } from '../../web/solver/wasm/wasm.js';

await init();
afterEach(() => vi.restoreAllMocks());

const WAY = {
  call: 'search',
  name: 'astar',
  wall: 1,
  floor: 0,
  coordinates: 'xy',
  ends: 'given',
  frame: { walled: false, square: false },
};
const HUNG = { hung: true, steps: 0 };
const sideOf = ({ width, height }) => Math.max(width, height);

/** Each call takes `startUp` seconds and then `work`. `instead` may give another outcome, and say how long that took. */
function examined({ query = {}, startUp = 0, work = 0, instead = () => undefined, conventions = {} }) {
  let [elapsed, worked, calls] = [0, 0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => 1000 * elapsed);
  const subject = {
    code: '',
    source: '',
    calls: [WAY.call],
    shrinksAhead: 0,
    searches: () => [[WAY]],
    rivals: () => [],
    async run([{ maze }], effort) {
      const right = { value: solve(maze, query).path.map(({ x, y }) => [x, y]), steps: 0 };
      const { took = work, ...outcome } = instead({ maze, effort, call: ++calls }) ?? right;
      [elapsed, worked] = [elapsed + startUp + took, worked + took];
      return [outcome];
    },
  };
  return examine(new Bench(subject, { conventions, mazes: 1000 }, () => worked));
}

test('start-up is not counted as work', async () => {
  const [starting, working] = [await examined({ startUp: 0.015 }), await examined({ work: 0.015 })];
  expect(starting).toMatchObject({ verdict: 'passes', largest: 30 });
  expect(starting.tried).toBeGreaterThan(950);
  expect(working.tried).toBeLessThan(400);
});

test('a slow program gets the time for enough mazes', async () => {
  const report = await examined({ work: 0.15 });
  expect(report.verdict).toBe('passes');
  expect(report.tried).toBeGreaterThanOrEqual(LEAST_MAZES);
});

test('one that is too slow for that does not pass, until it is given more time', async () => {
  const report = await examined({ startUp: 1 });
  expect(report).toMatchObject({ verdict: 'unclear', question: { name: 'time' } });
  expect(describeReport(report, 'en').details[0]).toContain(`only ${report.tried} mazes`);
  expect(await examined({ startUp: 1, conventions: { time: 'tenfold' } })).toMatchObject({
    verdict: 'passes',
  });
});

test('a wrong search that takes a second to start is still caught', async () => {
  expect(await examined({ startUp: 1, query: { weight: 1.5 } })).toMatchObject({ verdict: 'longer' });
});

test.each([1, 2])('with %i s to start, too few faults are no ground for a wrong cause', async (startUp) => {
  const { verdict, cause } = await examined({ startUp, query: { weight: 2, tieBreak: 'straight' } });
  expect(verdict).toBe('longer');
  expect(['overestimate', undefined]).toContain(cause);
});

test.each([1, 5, 16, 40, 200])('a stall of half a minute at call %i changes nothing', async (at) => {
  const stalled = await examined({
    instead: ({ call }) => (call === at ? { ...HUNG, silent: true, took: 30 } : undefined),
  });
  expect(stalled).toMatchObject({ verdict: 'passes', tried: (await examined({})).tried, isSlow: false });
});

test.each([
  ['time', HUNG],
  ['stack', { thrown: { message: 'RecursionError: maximum recursion depth exceeded' }, steps: 0 }],
])('a program that lacks the %s for large mazes passes on the others, and is told so', async (_, outcome) => {
  const report = await examined({ instead: ({ maze }) => (sideOf(maze) > 20 ? outcome : undefined) });
  expect(report).toMatchObject({ verdict: 'passes', largest: 13, isSlow: true });
  expect(describeReport(report, 'en').details.join(' ')).toMatch(/left out.*more than 13 cells/);
});

test('a failure on large mazes alone may be a limit in the code, and is asked about', async () => {
  const instead = ({ maze }) =>
    sideOf(maze) > 20 ? { thrown: { message: 'IndexError' }, steps: 0 } : undefined;
  expect(await examined({ instead })).toMatchObject({ verdict: 'unclear', question: { name: 'sizes' } });
  expect(await examined({ instead, conventions: { sizes: 'small' } })).toMatchObject({ verdict: 'passes' });
  expect(await examined({ instead, conventions: { sizes: 'any' } })).toMatchObject({ verdict: 'throws' });
});

test.each([
  { mistakes: ['no-reparent'], tieBreak: 'reading' },
  { mistakes: ['no-reparent'], tieBreak: 'first' },
  { mistakes: ['no-reparent'], diagonal: 'always', heuristic: 'euclidean' },
  { mistakes: ['g-is-distance'], tieBreak: 'reading' },
  { mistakes: ['stop-on-sight'], diagonal: 'always', heuristic: 'zero' },
  { diagonal: 'no-corners', heuristic: 'manhattan' },
  { heuristic: 'squared' },
  { weight: 2 },
])('the first twenty mazes catch %j', (query) => {
  const excesses = trapMazes(WAY, 20).map(
    (maze) => solve(maze, query).cost - solve(maze, { diagonal: query.diagonal }).cost || 0,
  );
  expect(Math.max(...excesses)).toBeGreaterThan(0.01);
});

test.each([0.04, 0.15])('a machine that takes %f s a call still shows a small maze', async (work) => {
  const query = { diagonal: 'no-corners', heuristic: 'euclidean', mistakes: ['no-reparent'] };
  const { verdict, maze } = await examined({ work, query, conventions: { costModel: 'exact' } });
  expect(verdict).toBe('longer');
  expect(maze.costs.length).toBeLessThanOrEqual(42);
});

test('legal paths settle the order of coordinates, even where most probes fail', async () => {
  const isProbe = (maze) => PROBES.slice(2).some(({ costs }) => `${costs}` === `${maze.costs}`);
  const instead = ({ maze }) => (isProbe(maze) ? HUNG : undefined);
  expect(await examined({ query: { weight: 2 }, instead })).toMatchObject({ verdict: 'longer' });
});
