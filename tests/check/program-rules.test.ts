// A program that is right by coherent rules of its own is never accused.
import { expect, test } from 'vitest';
import { CONVENTION_VALUES } from '../../web/check/program/choices.js';
import { describeConvention, describeReport } from '../../web/check/program/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { seededRandom } from '../../web/model/random.js';
import { runs } from '../effort.js';
import { check, program, python } from './program-helpers.js';
import { PRICES_BY_PLACE, randomRules, randomStyle, written } from './program-writer.js';

const inJavaScript = (spec) => written({ language: 'javascript', ...spec });
const TURNS = { surcharge: 'turns', amount: 3 };

test.each([
  ['innocent-diagonal-costs-two.js', 'costModel', 'double', /cost of 2 for a diagonal/, 'exact'],
  ['innocent-hex.js', 'board', 'hex', /hexagons/, 'square'],
  ['innocent-wraps-around.py', 'board', 'wrapping', /wraps around/, 'square'],
  ['innocent-turn-penalty.py', 'surcharge', 'turns', /each turn/, 'nothing'],
  ['innocent-weighted-on-purpose.py', 'promise', 'any-path', /not always shortest/, 'shortest'],
])('%s is asked about, and the answer decides', async (file, name, meant, words, notMeant) => {
  const given = program(`kinds/${file}`);
  const report = await check(given);
  expect(report).toMatchObject({ verdict: 'unclear', question: { name } });
  expect(report.question.values).toEqual(expect.arrayContaining([meant, notMeant, 'none']));
  expect(describeReport(report, 'en').details.join(' ')).toMatch(words);
  for (const language of LANGUAGES)
    expect(JSON.stringify(describeReport(report, language))).not.toMatch(/undefined|\{\w+\}|NaN/);
  expect(await check(given, { conventions: { [name]: meant } })).toMatchObject({ verdict: 'passes' });
  expect(await check(given, { conventions: { surcharge: 'nothing', [name]: notMeant } })).toHaveProperty(
    'lesson',
  );
});

test('any cost of a diagonal is found from the paths', async () => {
  const report = await check(inJavaScript({ moves: 'always', diagonal: 7, estimate: 'zero' }));
  expect(report).toMatchObject({ verdict: 'unclear', question: { name: 'costModel', value: 'other' } });
  expect(report.tariff.diagonal).toBeGreaterThanOrEqual(4);
  expect(report.tariff.diagonal).toBeLessThanOrEqual(10);
});

test('bare lengths show the cost of a diagonal too', async () => {
  const { source, language } = inJavaScript({ moves: 'no-corners', diagonal: 1.7, estimate: 'zero' });
  const report = await check({ source: source.replace('return path;', 'return g;'), language });
  expect(report).toMatchObject({ verdict: 'unclear', tariff: { diagonal: expect.closeTo(1.7, 1) } });
});

test('a named factor on the estimate is asked about', async () => {
  const given = python('goal):', 'goal, weight=2):', 'cost + estimate', 'cost + weight * estimate');
  expect(await check(given)).toMatchObject({ verdict: 'unclear', question: { name: 'promise' } });
});

test.each([
  ['hexagons', { moves: 'axial', diagonal: 1, estimate: 'squared' }, {}, { board: 'hex' }],
  ['a torus', { wraps: 'rc', estimate: 'manhattan' }, {}, { board: 'wrapping' }],
  ['turn costs', { ...TURNS, estimate: 'squared' }, {}, { surcharge: 'nothing' }],
  ['declared turn costs', { ...TURNS, estimate: 'squared' }, { surcharge: 'turns' }, { surcharge: 'turns' }],
])('a wrong estimate is not excused by %s', async (_, spec, given, conventions) => {
  const report = await check(inJavaScript(spec), { conventions: given });
  expect(report).toMatchObject({ verdict: 'longer', conventions });
  expect(report.cost).toBeGreaterThan(report.best);
});

test('a step from the end of one row to the next row is no wrap-around', async () => {
  expect(await check(program('kinds/illegal-wraps-rows.js'))).toMatchObject({
    verdict: 'illegal',
    cause: 'edge',
    conventions: { board: 'square', diagonal: 'never' },
  });
});

test.each(['wall', ...Object.keys(CONVENTION_VALUES)])(
  '“none of these” for %s gives an adapter',
  async (name) => {
    expect(await check(python(), { conventions: { [name]: 'none' } })).toMatchObject({
      verdict: 'uncallable',
      reason: 'none-of-these',
      adapter: expect.stringContaining('starmaze_search'),
    });
    expect(describeConvention(name, 'none', 'zh-Hans').value).toBe('都不是');
  },
);

test.each(Array.from({ length: runs(48) }, (_, seed) => seed))(
  'a right program in random conventions is not accused, and passes once it has answered (%i)',
  async (seed) => {
    const random = seededRandom(Math.imul(seed + 1, 2654435761) >>> 0);
    const spec = { ...randomStyle(random), ...randomRules(random) };
    const isHex = spec.moves.includes(' ') || spec.moves === 'axial';
    const truth = {
      board: isHex ? 'hex' : spec.wraps ? 'wrapping' : 'square',
      costModel: 'other',
      surcharge:
        { turns: 'turns', up: 'direction' }[spec.surcharge] ??
        (PRICES_BY_PLACE.includes(spec.surcharge) ? 'other' : 'nothing'),
      promise: spec.weight ? 'any-path' : 'shortest',
    };
    const conventions = {};
    let report = await check(written(spec));
    while (report.verdict === 'unclear' && !(report.question.name in conventions)) {
      conventions[report.question.name] = truth[report.question.name];
      report = await check(written(spec), { conventions });
    }
    expect(report, JSON.stringify(spec)).toMatchObject({ verdict: 'passes' });
  },
);
