// The lessons' numbers come from the solver. This checks what their words claim about the cues.

import { beforeAll, describe, expect, test } from 'vitest';
import { init, type Options, Pathfinder, solve } from '../../web/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { type MazeCue as Cue, mazeOf, quotedNumber, sceneOf } from '../../web/site/lessons/cue.js';
import { GRAPHS } from '../../web/site/lessons/graphs.js';
import { LESSONS, paragraphsOf, textOf } from '../../web/site/lessons/prose.js';
import { lineUp } from '../../web/solver/line-up.js';
import { costField, traceSearch } from '../../web/solver/pathfinder.js';
import { placed } from '../solver/placed.js';

beforeAll(init);

const result = (cue: Cue, options?: Options) => solve(mazeOf(cue), { ...cue.options, ...options });
const cost = (cue: Cue) => result(cue).cost;
const expanded = (cue: Cue) => result(cue).expanded;
const moves = (cue: Cue) => result(cue).path.length - 1;
const shortest = (cue: Cue) => {
  const { diagonal, costModel } = cue.options ?? {};
  return solve(mazeOf(cue), { algorithm: 'dijkstra', diagonal, costModel }).cost;
};

function traceOf(cue: Cue, step = typeof cue.step === 'number' ? cue.step : 1e9) {
  const trace = traceSearch(new Pathfinder(mazeOf(cue)), cue.options ?? {});
  trace.seek(step);
  return trace;
}
const cellOf = (cue: Cue, step?: number) => traceOf(cue, step).cell(cue.cell.x, cue.cell.y);
const stepsOf = (cue: Cue) =>
  Array.from({ length: expanded(cue) }, (_, step) => placed(traceOf(cue, step + 1).events()));
const takenBy = (cue: Cue) => stepsOf(cue).map(([take]) => take);
const wholeOf = (cue: Cue) => ({
  x: 0,
  y: 0,
  width: mazeOf(cue).width,
  height: mazeOf(cue).height,
});

function overestimated(cue: Cue): number {
  const field = costField(new Pathfinder(mazeOf(cue)), cue.options);
  field.advance(1e6);
  const { estimate, remaining } = field.sample(wholeOf(cue), 1);
  return estimate.filter((h, cell) => h > remaining[cell] + 1e-6).length;
}

/** By flooding in four directions. */
function reachable(cue: Cue): number {
  const { width, costs, start } = mazeOf(cue);
  const seen = new Set([start.y * width + start.x]);
  for (const at of seen) {
    const beside = [at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1];
    for (const next of [...beside, at - width, at + width]) if (costs[next]) seen.add(next);
  }
  return seen.size;
}

function expectRising(...values: number[]) {
  for (const [index, value] of values.slice(1).entries())
    expect(value, `${values}`).toBeGreaterThan(values[index]);
}
function expectShortest(...cues: Cue[]) {
  for (const cue of cues) expect(cost(cue)).toBeCloseTo(shortest(cue), 6);
}

const CLAIMS: Record<string, (cues: Record<string, Cue>) => void> = {
  'first-paths'({ dfs, deadEnd, bfs }) {
    const [last, next] = takenBy(dfs).slice(Number(deadEnd.step) - 1);
    expect(last).toMatchObject(deadEnd.cell);
    expect(next.from).not.toEqual(deadEnd.cell);
    expect(takenBy(dfs)[1]).toMatchObject({ x: 1, y: 0 });
    expectRising(2 * moves(bfs), moves(dfs));
    expectShortest(bfs);
  },
  terrain({ bfs, dijkstra, waiting }) {
    const { start, costs, width } = mazeOf(bfs);
    expect(result(bfs).waypoints).toHaveLength(2);
    expectRising(moves(bfs), moves(dijkstra));
    expectRising(cost(dijkstra), cost(bfs));
    expect(result(dijkstra).path.every(({ x, y }) => costs[y * width + x] === 1)).toBe(true);
    expect(costs[waiting.cell.y * width + waiting.cell.x]).toBeGreaterThan(1);
    expect([cellOf(waiting, 5).state, cellOf(waiting).state]).toEqual(['open', 'open']);
    expect(takenBy(dijkstra).some(({ x }) => x < start.x)).toBe(true);
  },
  'f-g-h'({ start, one, toward, away, astar, dijkstra }) {
    expect(cellOf(start)).toMatchObject({ g: 0, h: 8, f: 8 });
    expect([one, toward, away].map((cue) => cellOf(cue).state)).toEqual(['open', 'open', 'open']);
    expect(cellOf(toward).parent).toEqual({ x: 2, y: 2 });
    expect(cellOf(toward).g).toBe(cellOf(away).g);
    expectRising(cellOf(toward).f, cellOf(away).f);
    expect(cellOf(away, expanded(astar)).state).toBe('open');
    expectRising(expanded(astar), expanded(dijkstra));
    expectShortest(astar);
  },
  heuristics({ manhattan, octile, euclidean, chebyshev, zero, weighted, greedy, earliest, closest }) {
    expectShortest(manhattan, octile, euclidean, chebyshev, zero, earliest, closest);
    expectRising(...[weighted, octile, euclidean, chebyshev, zero].map(expanded));
    expectRising(expanded(greedy), expanded(octile));
    expectRising(cost(weighted), 2 * cost(octile));
    expectRising(cost(octile) + 0.5, cost(greedy));
    expect(new Set(takenBy(earliest).map(({ f }) => f)).size).toBe(1);
    expect(expanded(earliest)).toBe(mazeOf(earliest).costs.length);
    expect(expanded(closest)).toBe(moves(closest) + 1);
  },
  guarantee({ safe, over, misled, noPath }) {
    expectShortest(safe);
    expect(overestimated(safe)).toBe(0);
    expect(overestimated(over)).toBeGreaterThan(1);
    expectRising(cost(safe), cost(misled));
    expect(result(noPath)).toMatchObject({ status: 'unreachable', expanded: reachable(noPath) });
    expect(traceOf(noPath).openCount).toBe(0);
  },
  diagonals({ four, strict, graze, squeeze, slip, right, blind }) {
    expectRising(...[squeeze, graze, strict, four].map(cost));
    expectShortest(slip, right);
    expectRising(2 * expanded(right), expanded(slip));
    expectRising(0.85 * expanded(blind), expanded(slip), expanded(blind) + 1);
    // The formula in the prose, ten columns and two rows from the goal.
    expect(traceOf(right).cell(2, 2).h).toBe(10 * 10 + 4 * 2);
  },
  mistakes({ walked, distance, kept, updated, hasty, patient }) {
    expectShortest(walked, updated, patient);
    expectRising(cost(walked), cost(distance));
    expectRising(cost(updated), cost(kept));
    expectRising(cost(patient), cost(hasty));
  },
  check({ lucky, one, other, caught, judge, walled }) {
    expectShortest(lucky, one, other, judge);
    expect(lucky.options).toEqual(caught.options);
    expect(result(one).path).not.toEqual(result(other).path);
    expectRising(cost(judge), cost(caught));
    expect(result(walled).path).toEqual([]);
  },
  'big-maps'({ midway, astar, rays, jps }) {
    expectRising(100, traceOf(midway).openCount);
    expectRising(Number(midway.step), expanded(astar));
    expectRising(10 * expanded(jps), expanded(astar));
    expect(stepsOf(rays)[0].map(({ kind }) => kind)).toContain('scan');
    expectShortest(jps);
  },
  bidirectional({ both, one, meeting, proven }) {
    expectRising(expanded(both), expanded(one));
    expectShortest(both, proven);
    const meetings = stepsOf(proven).map((events) => events.find(({ kind }) => kind === 'meet'));
    expect(meetings.findIndex(Boolean) + 1).toBe(meeting.step);
    expectRising(cost(proven) + 0.1, meetings.find(Boolean).g);
  },
  'moving-obstacles'({ backwards }) {
    const maze = mazeOf(backwards);
    expect(takenBy(backwards)[0]).toMatchObject(maze.goals[0]);
    const repairAfterWall = (along: number) => {
      const finder = new Pathfinder(maze);
      const plan = finder.replanner(backwards.options);
      const { x, y } = plan.solve().path.at(along);
      finder.setCost(x, y, 0);
      const [repair, fresh] = [plan.solve(), finder.solve({ ...backwards.options, algorithm: 'astar' })];
      expect(repair.cost).toBeCloseTo(fresh.cost, 6);
      return repair.expanded / fresh.expanded;
    };
    expectRising(repairAfterWall(1), 0.25);
    expectRising(2 * repairAfterWall(1), repairAfterWall(-2));
  },
  'super-nodes'({ rectangles, astar, rsr }) {
    expect(traceOf(rectangles).structure(wholeOf(rectangles)).rectangles.length).toBeGreaterThan(3);
    expectRising(expanded(rsr), 0.75 * expanded(astar));
    expect(cost(rsr)).toBe(cost(astar));
  },
  hierarchy({ chunks, hpa, astar }) {
    expect(traceOf(chunks).structure(wholeOf(chunks)).entrances.length).toBeGreaterThan(10);
    expectRising(3 * expanded(hpa), expanded(astar));
    expectRising(cost(astar) + 0.01, cost(hpa), 1.15 * cost(astar));
  },
  landmarks({ start, fooled, marked, guided, marsh }) {
    const h = (cue: Cue) => cellOf(cue).h;
    const left = solve({ ...mazeOf(start), start: start.cell }).cost;
    expectRising(2 * h(start), h(marked), left + 1);
    expect(cellOf({ ...fooled, cell: start.cell }).state).toBe('closed');
    expect(traceOf(marked).landmarks).toHaveLength(8);
    expect([overestimated(marked), overestimated(marsh)]).toEqual([0, 0]);
    expectRising(2 * expanded(guided), expanded(fooled));
    expectRising(2 * expanded(marsh), result(marsh, { heuristic: 'auto' }).expanded);
    expectShortest(guided, marsh);
  },
  'several-goals'({ start, left, both }) {
    const [near, far] = mazeOf(both).goals;
    expect(mazeOf(left).goals).toEqual([near]);
    expect(cellOf(start).h).toBe(start.cell.x - near.x);
    expectRising(cellOf(start).h, cost(both), cost(left));
    expect(takenBy(both)[1].x).toBeLessThan(start.cell.x);
    expect(result(both).path.at(-1)).toEqual(far);
  },
  nearest({ refused, nearest, end }) {
    expect(result(refused).status).toBe('unreachable');
    expect(result(nearest)).toMatchObject({ status: 'partial', expanded: reachable(nearest) });
    expect(result(nearest).path.at(-1)).toEqual(end.cell);
  },
  'any-angle'({ grid, straight }) {
    expectShortest(grid);
    expectRising(cost(straight) + 0.3, cost(grid));
    expectRising(result(straight).waypoints.length, result(grid).waypoints.length);
    expect(result(straight).guaranteed).toBe(false);
    const corner = result(straight).waypoints[1];
    const children = traceOf(straight)
      .cells(wholeOf(straight))
      .filter(({ parent }) => parent?.x === corner.x && parent.y === corner.y);
    expectRising(8, children.length);
  },
  armies({ small, around, field, tanks }) {
    const gateOf = (cue: Cue) => result(cue).path.find(({ x }) => x === 6).y;
    expect([gateOf(small), gateOf(around)]).toEqual([1, 4]);
    expectRising(cost(small), cost(around));
    const firstMove = (cue: Cue) => new Pathfinder(mazeOf(cue)).field(cue.options).next({ x: 4, y: 1 });
    expect(firstMove(field)).not.toEqual(firstMove(tanks));
  },
};

describe.each(Object.keys(LESSONS))('%s', (id) => {
  const { cues } = LESSONS[id];

  if (!(id in GRAPHS)) test('the cues show what the prose says', () => CLAIMS[id](cues));

  test('every cue runs, and has the step that it stops at', () => {
    for (const cue of Object.values(cues)) {
      const scene = sceneOf(cue);
      const boards = lineUp(scene, scene.graph ? 'graph' : 'maze');
      const steps = boards.map((options) => solve(scene.graph ?? scene.maze, options).expanded);
      expect(steps[0]).toBeGreaterThanOrEqual(typeof cue.step === 'number' ? cue.step : 1);
    }
  });

  test.each(LANGUAGES)('in %s, it calls up every cue and leaves no markup', (language) => {
    const pieces = paragraphsOf(id, language).flat();
    const cued = pieces.flatMap((piece) => (piece.kind === 'cue' ? [piece.cue] : []));
    expect(new Set([Object.keys(cues)[0], ...cued])).toEqual(new Set(Object.keys(cues)));
    expect(pieces.map(({ text }) => text).join('')).not.toMatch(/[{}[\]`∞]|\*\*|NaN/);
    expect(textOf(`${id}.title`, language)).toBeTruthy();
  });
});

test('a quoted number is the solver’s', () => {
  expect(quotedNumber(LESSONS['f-g-h'], 'astar_cost')).toBe(8);
  expect(quotedNumber(LESSONS['f-g-h'], 'away_f')).toBe(10);
  const [open, levels] = ['midway_open', 'midway_levels'].map((name) =>
    quotedNumber(LESSONS['big-maps'], name),
  );
  expectRising(2 ** (levels - 1) - 1, open, 2 ** levels);
});
