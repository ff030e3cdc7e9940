import { expect, test } from 'vitest';
import { checkPiped, type Execute } from '../../web/check/program/piped/index.js';
import { init } from '../../web/index.js';
import { seededRandom } from '../../web/model/random.js';
import { type Habits, mockProgram, randomHabits, USUAL_HABITS } from './piped-programs.js';

await init();

const check = (execute: Execute, more: object = {}) =>
  checkPiped(execute, { call: 'maze', mazes: 150, seconds: Infinity, ...more });
const checkWith = (habits: Partial<Habits>, conventions: object = {}, more: object = {}) =>
  check(mockProgram({ ...USUAL_HABITS, ...habits }), { conventions, ...more });

test.each<[Partial<Habits>, object]>([
  [{}, { inputSize: 'rows-cols', inputEnds: 'after', inputFrom: '0', wall: '1', floor: '0' }],
  [
    { size: 'cols-rows', isXy: true },
    { inputSize: 'cols-rows', inputOrder: 'xy', coordinates: 'xy' },
  ],
  [
    { size: 'side', wall: '0', floor: '1', ends: 'corners' },
    { inputSize: 'side', wall: '0', inputEnds: 'corners' },
  ],
  [
    { size: 5, ends: 'corners' },
    { inputSize: 'unsent', inputFixed: '5x5' },
  ],
  [
    { ends: 'before', from: 1, talk: 'chinese' },
    { inputEnds: 'before', inputFrom: '1' },
  ],
  [
    { cells: 'lines', talk: 'english', answer: 'length' },
    { inputCells: 'joined', result: 'cost' },
  ],
  [
    { cells: 'lines', wall: '#', floor: '.', ends: 'SG', answer: 'moves' },
    { inputMarks: 'SG', wall: '"#"' },
  ],
  [{ isCounted: true, answer: 'drawing', talk: 'chinese' }, { inputCases: 'counted' }],
  [
    { ends: 'inner-corners', answer: 'steps', talk: 'echo' },
    { inputEnds: 'corners', border: 'walled' },
  ],
])('the layout of %j is found', async (habits, conventions) => {
  expect(await checkWith(habits)).toMatchObject({ verdict: 'passes', conventions });
});

test(
  'no right program is accused, whatever its layout',
  { tags: 'slow' },
  async () => {
    const random = seededRandom(23);
    let [passes, unlimited] = [0, 0];
    for (let count = 0; count < 40; count++) {
      const habits = randomHabits(random);
      const { verdict } = await check(mockProgram(habits), { mazes: 80 });
      expect(['passes', 'unclear', 'uncallable'], JSON.stringify(habits)).toContain(verdict);
      passes += Number(verdict === 'passes');
      // A small table, or the need of a border, rightly leads to a question.
      unlimited += Number(habits.room === 100 && !habits.needsBorder);
    }
    expect(passes).toBeGreaterThan(0.8 * unlimited);
  },
  300_000,
);

test('a fault comes with what was sent and what came back', async () => {
  const report = await checkWith({ fault: 'depth-first', talk: 'chinese', from: 1 });
  expect(report).toMatchObject({
    verdict: 'longer',
    exchange: {
      sent: expect.stringMatching(/^\d \d\n[01] [01]/),
      received: expect.stringContaining('请输入'),
    },
  });
});

test.each([
  ['crashes', 'throws'],
  ['never-up', 'missed'],
] as const)('a search that %s is at fault', async (fault, verdict) => {
  expect(await checkWith({ fault })).toMatchObject({ verdict });
});

test('a layout that only some probes bear out is asked about before anyone is accused', async () => {
  expect(await checkWith({ fault: 'square-bounds' })).toMatchObject({
    verdict: 'uncallable',
    question: { name: 'layout' },
    exchange: { sent: expect.stringMatching(/^5 8\n/) },
  });
  expect(await checkWith({ fault: 'square-bounds' }, { layout: 'confirmed' })).toMatchObject({
    verdict: 'missed',
  });
});

test('a wrong correction accuses nobody, and can be changed', async () => {
  expect(await checkWith({}, { inputEnds: 'before' })).toMatchObject({
    verdict: 'uncallable',
    choices: expect.arrayContaining([expect.objectContaining({ name: 'inputEnds', value: 'before' })]),
  });
});

test('a layout too rare to be tried can be given', async () => {
  const habits = { cells: 'lines', wall: '%', floor: '_', ends: 'PQ' } as const;
  expect(await checkWith(habits, { wall: '%', floor: '_', inputMarks: 'PQ' })).toMatchObject({
    verdict: 'passes',
  });
});

test('a small table and a wall all around are asked about', async () => {
  expect(await checkWith({ room: 10 })).toMatchObject({ verdict: 'unclear', question: { name: 'sizes' } });
  expect(await checkWith({ room: 10 }, { sizes: 'small' })).toMatchObject({ verdict: 'passes' });
  expect(await checkWith({ needsBorder: true })).toMatchObject({ question: { name: 'border' } });
  expect(await checkWith({ needsBorder: true }, { border: 'walled' })).toMatchObject({ verdict: 'passes' });
  expect(await checkWith({ needsBorder: true }, { border: 'open' })).toMatchObject({ verdict: 'throws' });
});

test('a search that only lacks the time for open rooms is asked about', async () => {
  const program = mockProgram({ ...USUAL_HABITS, size: 'side', ends: 'inner-corners', answer: 'length' });
  const slow: Execute = async (input, limit) =>
    (input.match(/0/g) ?? []).length > 30
      ? { output: '', ms: limit, failure: { hung: true } }
      : program(input, limit);
  expect(await check(slow)).toMatchObject({ question: { name: 'sizes' }, side: 7 });
  expect(await check(slow, { conventions: { sizes: 'small' } })).toMatchObject({
    verdict: 'passes',
    largest: 5,
  });
});

test.each<Partial<Habits>>([
  { ends: 'before', from: 1 },
  { size: 'side', wall: '0', floor: '1', ends: 'corners' },
  { cells: 'lines', wall: '#', floor: '.', ends: 'SE' },
])('a command that starts slowly gets the layout of %j in few runs', async (habits) => {
  const program = mockProgram({ ...USUAL_HABITS, ...habits });
  let [runs, untilTesting] = [0, 0];
  const report = await check(
    (input, limit) => {
      runs++;
      return program(input, limit);
    },
    {
      onProgress: ({ stage }: { stage: string }) => {
        if (stage === 'testing' && !untilTesting) untilTesting = runs;
      },
    },
  );
  expect(report.verdict).toBe('passes');
  expect(untilTesting).toBeLessThan(70);
});

test.each<Partial<Habits>>([{}, { answer: 'moves', from: 1 }])(
  'with terrain, rows hold prices: %j',
  async (more) => {
    const habits = { wall: '0', floor: '1', ...more };
    expect(await checkWith({ ...habits, hasPrices: true }, {}, { terrain: true })).toMatchObject({
      verdict: 'passes',
      terrain: 'entering',
    });
    expect(await checkWith(habits, {}, { terrain: true })).toMatchObject({
      cause: 'ignores-prices',
      exchange: { sent: expect.stringMatching(/^2 2\n.*[4-9]/s) },
    });
  },
);

test('a program that prints one answer, whatever it is sent, gets no verdict', async () => {
  const output = '(0,0) (1,0) (2,0) (3,0) (4,0) (4,1) (4,2) (4,3) (4,4)\n8\n';
  expect(await check(async () => ({ output, ms: 1, failure: {} }))).toMatchObject({ verdict: 'uncallable' });
});
