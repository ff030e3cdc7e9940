import { beforeAll, expect, test } from 'vitest';
import { decodeLink, init, parseMaze, solve } from '../../web/index.js';
import { seededRandom } from '../../web/model/random.js';
import { Drawing } from '../../web/session/drawing.js';
import { Runs } from '../../web/session/runs.js';
import { verdictOf } from '../../web/session/verdict.js';

beforeAll(init);

function judged(maze, options, deadline = Infinity) {
  const drawing = new Drawing(maze);
  const runs = new Runs(drawing, [options]);
  runs.measure(Infinity);
  while (!runs.judge(false, deadline));
  const truth = runs.truth(runs.main);
  const { reasons } = verdictOf(runs.main.trace, truth, { language: 'en', coordinates: 'xy' });
  runs.release();
  drawing.release();
  return { ...truth, told: reasons.join(' ').replaceAll('\u00a0', ' ') };
}

test.each([Infinity, 0])('inconsistency is named where no cell overestimates (deadline %d)', (deadline) => {
  const { maze, options } = decodeLink('v=1&weight=2&layer=h&step=99&maze=4x3.Y2TkZlvBy8AEBJwA.ba2c6197');
  const { told } = judged(maze, options, deadline);
  expect(told).toMatch(/^Weight: 2 × h .* inconsistent: .* falls by 2, but the move costs 1\./);
  expect(told).not.toMatch(/overestimat/);
});

test('an overestimate is named with its cell', () => {
  const options = { heuristic: 'manhattan', diagonal: 'no-corners' };
  expect(judged(parseMaze('..S\n.#.\n...\nE..'), options).told).toMatch(
    /^Heuristic: Manhattan can overestimate.* At \(2, 1\), .* says 4 where only 3.41 remains\.$/,
  );
});

test.each([
  [
    'S....\n...#.\n#.#..\n##.E.',
    { diagonal: 'no-corners', tieBreak: 'first', weight: 1.001, mistakes: ['no-reparent', 'stop-on-sight'] },
    ['no-reparent'],
  ],
  ['S9E\n...', { algorithm: 'bfs', diagonal: 'no-corners' }, ['terrain']],
  ['S9E\n...', { algorithm: 'greedy', weight: 3 }, ['algorithm']],
])('a setting that did no harm on %j is not blamed', (rows, options, culprits) => {
  expect(judged(parseMaze(rows), options).blame.culprits).toEqual(culprits);
});

test('on random mazes every longer path gets a cause that holds there', () => {
  const random = seededRandom(7);
  const pick = (values) => values[random(values.length)];
  const kinds = new Set();
  for (let attempt = 0; attempt < 1500; attempt++) {
    const [width, height] = [3 + random(4), 3 + random(3)];
    const costs = Uint8Array.from({ length: width * height }, () => pick([0, 1, 1, 1, 2, 6, 13]));
    costs[0] = 1;
    costs[costs.length - 1] = pick([1, 30]);
    const maze = { width, height, costs, start: { x: 0, y: 0 }, goals: [{ x: width - 1, y: height - 1 }] };
    const rules = {
      diagonal: pick(['never', 'no-corners', 'always']),
      costModel: pick(['exact', 'textbook']),
    };
    const options = {
      ...rules,
      ...pick([
        { algorithm: 'bfs' },
        { heuristic: 'squared' },
        { weight: 3 },
        { weight: 2, heuristic: 'manhattan' },
      ]),
    };
    if (solve(maze, options).cost <= solve(maze, rules).cost + 1e-6) continue;
    const { culprits, flaw } = judged(maze, options).blame;
    expect(culprits).not.toEqual([]);
    if (options.algorithm) continue;
    kinds.add(flaw.kind);
    const remaining = (start) => solve(maze, { ...rules, start }).cost;
    if (flaw.kind === 'overestimate') expect(flaw.estimate).toBeGreaterThan(remaining(flaw.cell));
    else expect(flaw.fall).toBeGreaterThan(remaining(flaw.from) - remaining(flaw.to));
  }
  expect([...kinds].sort()).toEqual(['inconsistent', 'overestimate']);
});
