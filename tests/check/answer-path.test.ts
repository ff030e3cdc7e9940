import { beforeAll, expect, test } from 'vitest';
import { describePath } from '../../web/check/answer/describe.js';
import { judgePath } from '../../web/check/answer/path.js';
import * as published from '../../web/check/index.js';
import { init, MazeError, parseMaze, solve } from '../../web/index.js';
import { describeError } from '../../web/model/describe-error.js';
import { COST_MODELS, DIAGONALS } from '../../web/model/options/schema.js';
import { combinations, dice, distances, moveCost, randomMaze, truth } from '../solver/oracle.js';
import { around, points } from './answer-helpers.js';

const { checkPath } = published;
beforeAll(init);

const costOf = (maze, options, path) =>
  path.slice(1).reduce((sum, to, at) => sum + moveCost(maze, options, path[at], to), 0);

test('the module exports its two checks', () => {
  expect(Object.keys(published).sort()).toEqual(['checkPath', 'checkSteps']);
});

test('a path that wanders first is judged as Dijkstra would judge it', () => {
  const roll = dice(21);
  const verdicts = new Set();
  for (const options of combinations({
    diagonal: DIAGONALS,
    costModel: COST_MODELS,
    nearest: [false, true],
  })) {
    for (let round = 0; round < 30; round++) {
      const maze = randomMaze(roll, { side: 8, terrain: roll(2) === 0 });
      const { cost: best, status } = truth(maze, options);
      const about = JSON.stringify({ options, maze });
      expect(checkPath(maze, [], options).verdict, about).toBe(best < Infinity ? 'missed' : 'shortest');
      if (best === Infinity) continue;
      expect(checkPath(maze, solve(maze, options).path, options).verdict, about).toBe('shortest');
      if (status === 'partial') continue;

      const walk = [maze.start];
      const diagonal = roll(4) ? options.diagonal : 'always';
      for (let moves = roll(4); moves > 0; moves--) {
        const ways = around(walk.at(-1)).filter(
          (to) => moveCost(maze, { diagonal }, walk.at(-1), to) < Infinity,
        );
        if (ways.length > 0) walk.push(ways[roll(ways.length)]);
      }
      const rest = solve(maze, { diagonal, costModel: options.costModel, start: walk.at(-1) }).path;
      const path = [...walk, ...rest.slice(1)];
      const judged = judgePath(maze, path, options);
      const cost = costOf(maze, options, path);
      verdicts.add(judged.verdict);
      expect(judged.best, about).toBeCloseTo(best, 7);
      expect(judged.cost, about).toBeCloseTo(cost, 7);
      expect(costOf(maze, options, judged.shortest), about).toBeCloseTo(best, 7);
      const at = path.findIndex((cell, index) => {
        const sofar = costOf(maze, options, path.slice(0, index + 1));
        if (cost === Infinity) return sofar === Infinity;
        const onward = distances(maze, options, cell);
        return sofar + Math.min(...maze.goals.map(({ x, y }) => onward[y * maze.width + x])) > best + 1e-7;
      });
      const verdict = cost === Infinity ? 'illegal' : at < 0 ? 'shortest' : 'longer';
      expect([judged.verdict, judged.at], about).toEqual([verdict, at < 0 ? null : at]);
      if (verdict === 'longer') expect(judged.shortest.slice(0, at), about).toEqual(path.slice(0, at));
      if (verdict === 'illegal')
        expect(judged.legalUnder, about).toEqual(
          DIAGONALS.filter((diagonal) => costOf(maze, { diagonal }, path) < Infinity),
        );
    }
  }
  expect([...verdicts].sort()).toEqual(['illegal', 'longer', 'shortest']);
});

test.each([
  ['S#E\n...', '(0,0) (1,0) (2,0)', 'never', 1, 'Move 1, from (0, 0) to (1, 0), goes into a wall.'],
  ['S#E\n...', 'U R R D', 'never', 1, 'to (0, -1), leaves the maze.'],
  ['S.E', '(0,0) (2,0)', 'never', 1, 'jumps from (0, 0) to (2, 0)'],
  ['S.E', '(0,0) (0,0) (1,0) (2,0)', 'never', 1, 'listed twice'],
  ['S.E', '(0,0) (1,0)', 'never', 1, 'ends at (1, 0), which is not a goal'],
  ['S...E', '(2,0) (3,0) (4,0)', 'never', 0, 'begins at (2, 0), which is not the start'],
  ['S.\n.E', '(0,0) (1,1)', 'never', 1, 'legal with diagonal moves (diagonal: no-corners)'],
  ['S#\n.E', '(0,0) (1,1)', 'no-corners', 1, 'may cut a corner (diagonal: one-corner)'],
  ['S#\n#E', '(0,0) (1,1)', 'one-corner', 1, 'between two walls (diagonal: always)'],
  ['S#E', 'RR', 'always', 1, 'This maze has no path'],
  ['S..#E', '(4,0) (3,0) (2,0) (1,0) (0,0)', 'never', 1, 'Move 3, from (2, 0) to (3, 0)'],
  ['S..#E', '(1,0) (2,0) (3,0) (4,0)', 'never', 2, 'The start was left out'],
  ['S..#E', '(4,0) (3,0) (2,0) (1,0)', 'never', 1, 'in reverse'],
  ['S#E\n###', 'S*E\n###', 'never', 1, 'goes into a wall'],
])('in %j, %j is illegal under %s at %i', (maze, answer, diagonal, at, words) => {
  const result = checkPath(parseMaze(maze), answer, { diagonal, coordinates: 'xy' });
  expect(result).toMatchObject({ verdict: 'illegal', at, cost: Infinity });
  expect(result.message).toContain(words);
});

test('a longer path is faulted where it leaves every shortest one, not just ours', () => {
  const maze = parseMaze('S...\n....\n...E\n....');
  expect(checkPath(maze, points(0, 0, 0, 1, 0, 2, 1, 2, 1, 3, 2, 3, 3, 3, 3, 2))).toEqual({
    verdict: 'longer',
    cost: 7,
    best: 5,
    at: 4,
    message:
      'This path is legal, but longer than the shortest by 2: it costs 7, not 5. It leaves every shortest path at move 4, from (1, 2) to (1, 3); a shortest one goes on to (2, 2).',
  });
  const past = judgePath(parseMaze('SE.E'), 'RRR');
  expect(describePath(past, 'en').details[0]).toMatch(/^It could have stopped at \(1,\s0\)/);
  expect(describePath(past, 'zh-Hans').headline).toBe(
    '这条路径合法，但比最短路径长 2：代价是 3，而最短为 1。',
  );
});

test('a path that is shortest under a stricter rule is told so, and no other is', () => {
  const told = (rows, moves, diagonal) => checkPath(parseMaze(rows), moves, { diagonal }).message;
  expect(told('S..\n..E', 'R R D', 'no-corners')).toContain(
    'a shortest path in four directions (diagonal: never)',
  );
  expect(told('S#.\n...\n..E', 'D DR R', 'always')).toContain('if no move may cut a corner');
  expect(told('S..\n..E', 'D U R R D', 'no-corners')).not.toContain('It is a shortest');
});

test('with nearest, any cell that is as near will do', () => {
  const maze = parseMaze('S..\n.##\n.#E');
  const verdicts = ['RR', 'DD', 'R', 'RLDD'].map(
    (moves) => checkPath(maze, moves, { nearest: true }).verdict,
  );
  expect(verdicts).toEqual(['shortest', 'shortest', 'illegal', 'longer']);
});

test("the query's ends stand in for the maze's, and may be one cell", () => {
  const cell = { x: 1, y: 0 };
  expect(checkPath(parseMaze('S.E'), [cell], { start: cell, goal: cell })).toMatchObject({
    verdict: 'shortest',
    cost: 0,
  });
});

test.each([
  [null, {}, 'bad-answer'],
  [[{ x: 0.5, y: 0 }], {}, 'bad-point'],
  [[[0, 0, 1]], {}, 'bad-point'],
  [[null], {}, 'bad-point'],
  [[], null, 'bad-query'],
  [[], { coordinates: 'yx' }, 'bad-choice'],
  [[], { diagonals: 'always' }, 'unknown-option'],
  [[], { blocked: [{ x: 1, y: 0 }] }, 'unknown-option'],
  [[], { algorithm: 'bfs', weight: 2 }, 'unsupported-weight'],
  [[], { start: { x: 9, y: 9 } }, 'off-grid'],
  ['R9999999', {}, 'answer-too-long'],
])('%j with %j is refused', (answer, query, code) => {
  const check = () => checkPath(parseMaze('S.E'), answer, query);
  expect(check).toThrow(MazeError);
  expect(check).toThrow(expect.objectContaining({ code }));
});

test("the checker's errors are translated", () => {
  const error = (() => {
    try {
      return checkPath(parseMaze('S.E'), '(0,0) ... (2,0)');
    } catch (thrown) {
      return thrown;
    }
  })();
  expect(describeError(error, 'zh-Hant')).toMatch(/^第 1 行：「\.\.\.」/);
  expect(describeError(new Error('other'), 'en')).toBe('other');
});
