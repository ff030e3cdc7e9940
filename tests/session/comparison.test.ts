import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { loadLanguage } from '../../web/language/lazy.js';
import { fillOptions } from '../../web/model/options/options.js';
import { comparedNames } from '../../web/model/options/words.js';
import { withFirstBoard, withoutRepeats } from '../../web/session/comparison.js';
import { lineUp } from '../../web/solver/line-up.js';
import { withAlgorithm } from '../../web/solver/refusal.js';
import { init } from '../../web/solver/wasm/wasm.js';

beforeAll(init);

const boardsOf = (setup) => lineUp(setup).map(fillOptions);

test.each([
  ['the algorithm', [{ algorithm: 'dijkstra' }], { algorithm: 'dijkstra' }],
  ['a rule', [{ weight: 2 }], { weight: 2 }],
])('choosing %s of the rival swaps the boards', (_, compare, chosen) => {
  const setup = { options: {}, compare };
  expect(boardsOf(withFirstBoard(setup, chosen))).toEqual(boardsOf(setup).reverse());
});

test('boards that stay apart follow the first one, and one that has nothing left to show goes', () => {
  const compare = [{ algorithm: 'dijkstra' }];
  const options = { diagonal: 'always' };
  expect(withFirstBoard({ options: {}, compare }, options)).toEqual({ options, compare });
  expect(withoutRepeats({ options, compare: [{ algorithm: 'astar' }, ...compare] })).toEqual({
    options,
    compare,
  });
});

test('no series of choices gives two boards one name', async () => {
  await loadLanguage('en');
  const change = fc.constantFrom(
    ...['astar', 'dijkstra', 'bfs', 'theta'].map((algorithm) => ({ algorithm })),
    ...['never', 'no-corners'].map((diagonal) => ({ diagonal })),
    ...[1, 2].map((weight) => ({ weight })),
  );
  const property = fc.property(fc.array(change, { maxLength: 3 }), fc.array(change), (compare, choices) => {
    let setup = withoutRepeats({ options: {}, compare });
    for (const choice of choices) {
      const options = choice.algorithm
        ? withAlgorithm(setup.options, choice.algorithm)
        : { ...setup.options, ...choice };
      setup = withFirstBoard(setup, options);
      const names = comparedNames(lineUp(setup), 'en');
      expect([setup.options, names]).toEqual([options, [...new Set(names)]]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
