import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useCommand } from '../cli/cli-harness.js';

const { run, read, write, path } = useCommand();
const FAULTY = readFileSync('web/check/page/examples/astar.js', 'utf8');

test('-o draws the search, and leaves the report and the status as they are', { tags: 'slow' }, async () => {
  write('a.js', FAULTY);
  const svg = await run('check a.js -o a.svg --json --lang zh-Hans');
  expect([svg.status, JSON.parse(svg.out).verdict]).toEqual([1, 'longer']);
  expect(read('a.svg')).toMatch(/程序的搜索.*最短路径/s);
  const gif = await run('check a.js -o a.GIF --lang zh-Hans');
  expect([gif.status, read('a.GIF').slice(0, 6)]).toEqual([1, 'GIF89a']);
  expect(gif.err).toContain('in English');
});

test('-o says so where there is nothing to draw, and refuses other kinds of file', async () => {
  write('none.js', 'const answer = 42;');
  expect(await run('check none.js -o none.png')).toMatchObject({
    status: 2,
    err: expect.stringContaining('was not written'),
  });
  expect(existsSync(path('none.png'))).toBe(false);
  expect(await run('check none.js -o none.js')).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('.png, .svg or .gif'),
  });
});
