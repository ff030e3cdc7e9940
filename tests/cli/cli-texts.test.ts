// The command on mazes in text and code, as people bring them.
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from './cli-harness.js';

const command = useCommand();
const solve = (file: string, flags: string) =>
  command.run([
    'solve',
    resolve('tests/fixtures/texts', file),
    '--json',
    ...flags.split(' ').filter(Boolean),
  ]);

test.each([
  ['box-lines.txt', '--start 1,1 --goal 7,7', 12],
  ['underscore.txt', '--start 1,1 --goal 7,7', 24],
  ['tile-csv-zero.csv', '--start 0,0 --goal 5,2 --wall 0', 11],
  ['tile-csv-id.csv', '--start 0,0 --goal 5,2 --wall 17', 11],
  ['one-based.lua', '', 4],
  ['edited-later.py', '', 7],
  ['edited-later.py', '--as-written', 3],
  ['emitter.map', '--start 0,0 --goal 4,0', 8],
  ['two-names-at-once.py', '--start 0,0 --goal 0,2', 6],
  ['key-in-words.py', '--start 0,0 --goal 0,2', 6],
  ['roomy-array.cpp', '--start 0,0 --goal 0,2', 8],
  ['row-by-row.cs', '--start 0,0 --goal 0,2', 8],
  ['gbk-key.c', '--start 0,0 --goal 3,2 --encoding GBK', 5],
])('%s %s', async (file, flags, cost) => {
  expect(JSON.parse((await solve(file, flags)).out)).toMatchObject({ cost });
});

test('a file that is not UTF-8 is refused with the encodings on offer', async () => {
  expect(await solve('gbk-key.c', '--start 0,0 --goal 3,2')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/gbk-key\.c: This is not UTF-8.*--encoding.*gbk, big5/),
  });
});

test('a start on a wall brings the other readings', async () => {
  command.write('bits.txt', '1 0 0\n1 1 0\n0 1 1');
  const [open, told] = await Promise.all(
    ['', ' --wall 1'].map((wall) => command.run(`solve bits.txt --start 0,1 --goal 2,2${wall}`)),
  );
  expect(open).toMatchObject({ status: 1, err: expect.stringMatching(/--wall 0\..*--start 1,0/) });
  expect(told.err).not.toContain('--wall');
});
