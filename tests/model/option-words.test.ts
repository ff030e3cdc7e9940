import { expect, test } from 'vitest';
import { OPTION_NAMES, OPTIONS } from '../../web/model/options/schema.js';
import { comparedNames, optionWords, settingNames } from '../../web/model/options/words.js';
import { lineUp } from '../../web/solver/line-up.js';
import { init } from '../../web/solver/wasm/wasm.js';

test.each(OPTION_NAMES)('every value of %s has a name of its own', (name) => {
  const { kind, values } = OPTIONS[name];
  const lists = values?.map((value) => [value]);
  const samples = { choice: values, number: [2, 3], flag: [true], list: lists, sequence: lists }[kind];
  const words = samples.flatMap((value) => optionWords(name, { [name]: value }, 'en'));
  expect(new Set(words).size).toBe(samples.length);
});

test('a caption names what is not a default', () => {
  const options = { algorithm: 'jps', diagonal: 'no-corners', weight: 2, heuristic: 'auto', nearest: true };
  expect(settingNames(options, 'en')).toEqual(['8 directions', 'Weight: 2', 'Go as near as possible']);
});

test('an order is one phrase', () => {
  expect(settingNames({ order: ['N', 'W'] }, 'en')).toEqual(['Order of neighbours: ↑ ←']);
});

test('compared searches are named by what sets them apart', () => {
  const shared = { costModel: 'textbook' };
  const other = { ...shared, diagonal: 'no-corners', weight: 2, mistakes: ['stop-on-sight'] };
  expect(comparedNames([shared, other], 'en')).toEqual([
    'A* · 4 directions',
    'A* · 8 directions · 2 × h · Stop on seeing the goal',
  ]);
});

test('a mistake that a compared board inherits is in its name', async () => {
  await init();
  const boards = lineUp({ options: { mistakes: ['stop-on-sight'] }, compare: [{ algorithm: 'dijkstra' }] });
  expect(comparedNames(boards, 'en')).toEqual([
    'A* · Stop on seeing the goal',
    'Dijkstra · Stop on seeing the goal',
  ]);
});
