import { beforeAll, expect, test } from 'vitest';
import { init, Pathfinder, parseMaze } from '../../web/index.js';
import { DIAGONALS, HEURISTICS, TIE_BREAKS } from '../../web/model/types.js';
import { refusal } from '../../web/solver/refusal.js';
import { dice, expectRight, randomMaze } from './oracle.js';

beforeAll(init);

test.each([
  ['..9../.S..9/.9.../.#..E/99.#./.#...', { algorithm: 'hpa' }],
  ['..S./#.../..../..../...E/....', { algorithm: 'rsr', diagonal: 'no-corners', weight: 2 }],
])('the path through %s does not double back', (rows, options) => {
  const maze = parseMaze(rows.replaceAll('/', '\n'));
  using finder = new Pathfinder(maze);
  const result = finder.solve(options);
  expectRight(maze, options, result);
  const search = finder.search(options);
  search.seek(Infinity);
  expect(search.result).toEqual(result);
});

// search-properties.test.ts checks every combination of options; loops are rare enough to need more mazes.
test.each(['hpa', 'rsr', 'jps', 'bidirectional'])(
  '%s never visits a cell twice, however greedy',
  (algorithm) => {
    const roll = dice(5);
    for (let round = 0; round < 400; round++) {
      const maze = randomMaze(roll, { side: 24, terrain: !refusal({ algorithm }, false) });
      using finder = new Pathfinder(maze);
      for (const diagonal of DIAGONALS) {
        const options = {
          algorithm,
          diagonal,
          weight: [1, 2, 5, 100][roll(4)],
          heuristic: HEURISTICS[roll(HEURISTICS.length)],
          tieBreak: TIE_BREAKS[roll(TIE_BREAKS.length)],
        };
        if (!refusal(options, true)) expectRight(maze, options, finder.solve(options));
      }
    }
  },
);
