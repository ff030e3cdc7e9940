// The built command, on programs that lie among other files.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSubmission } from '../../../web/check/cli/submission.js';
import { useCommand } from '../../cli/cli-harness.js';

const { run, write, read, path } = useCommand();

/** A faulty search, which is judged sooner than a right one. */
const FAULTY = readFileSync('web/check/page/examples/astar.py', 'utf8');
const doing = (line: string) => FAULTY.replace(/^def a_?star.*\n/m, `$&    ${line}\n`);
const reportOn = async (...args: string[]) => JSON.parse((await run(['check', ...args, '--json'])).out);

test('a program that writes results.csv is judged as usual, and the real file stays', async () => {
  write('results.csv', 'marks');
  const source = doing(
    'import os, pathlib; pathlib.Path("results.csv").write_text("mine"); os.system("clear")',
  );
  expect(source).not.toBe(FAULTY);
  write('writes.py', source);
  expect(await reportOn('writes.py')).toMatchObject({ verdict: 'longer' });
  expect(read('results.csv')).toBe('marks');
});

test('the modules that it imports come along, in the encoding that each names', async () => {
  mkdirSync(path('hw/pkg'), { recursive: true });
  write('hw/pkg/walls.py', Buffer.from('# coding: gbk\nNAME = "\xc7\xbd\xb1\xda"\n', 'latin1'));
  write('hw/main.py', `from pkg.walls import NAME\n${doing('assert NAME == "墙壁"')}`);
  expect(await reportOn('hw/main.py')).toMatchObject({ verdict: 'longer' });
});

test('no other file comes along, nor one that a link leads to', async () => {
  mkdirSync(path('lab'));
  for (const name of ['secret.py', 'lab/alice.py', 'lab/node.py', 'lab/results.csv']) write(name, '');
  symlinkSync(path('secret.py'), path('lab/linked.py'));
  write('lab/bob.py', 'import linked, secret\nfrom lab.node import Node');
  expect(Object.keys((await readSubmission(path('lab/bob.py'))).files)).toEqual(['lab/node.py']);
});

test('a file that cannot be decoded is named with the cause, and --encoding reads it', async () => {
  write('gbk.py', Buffer.concat([Buffer.from('# \xb1\xda\n', 'latin1'), Buffer.from('def (')]));
  expect(await run('check gbk.py')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/gbk\.py is not UTF-8.*# coding: gbk/),
  });
  expect((await run('check gbk.py --lang zh-Hans')).err).toContain('不是 UTF-8');
  expect(await reportOn('gbk.py', '--encoding', 'gbk')).toMatchObject({ reason: 'syntax' });
});

test('what is too large, or no plain file, is refused unread', async () => {
  write('large.py', '#'.repeat(2 ** 20 + 1));
  symlinkSync('/dev/null', path('device.py'));
  await expect(readSubmission(path('large.py'))).rejects.toThrow('large.py is larger than 1 MB');
  await expect(readSubmission(path('device.py'))).rejects.toThrow('device.py could not be read');
});

test('a program that the sandbox refuses something is not blamed for it', async () => {
  write('marks.csv', 'marks');
  write('reaches.py', doing(`import pathlib; pathlib.Path("${path('marks.csv')}").write_text("mine")`));
  expect(await reportOn('reaches.py')).toMatchObject({ verdict: 'uncallable', reason: 'needs-system' });
  expect(read('marks.csv')).toBe('marks');
});

test('JavaScript’s modules come along too', async () => {
  const source = readFileSync('web/check/page/examples/astar.js', 'utf8').replace('new Set()', 'new Seen()');
  write('seen.js', 'export class Seen extends Set {}');
  write('main.js', `import { Seen } from './seen.js';\n${source}`);
  expect(await reportOn('main.js')).toMatchObject({ verdict: 'longer' });
});

test('what cannot be called is given an adapter, in the language of the report', async () => {
  write('empty.py', 'SIZE = 3');
  expect(await run('check empty.py --lang zh-Hans')).toMatchObject({
    status: 2,
    out: expect.stringMatching(/^def starmaze_search\(grid, start, goal\):\n.*\p{Script=Han}/mu),
  });
});
