import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, linkSync, lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { init } from '../../web/solver/wasm/wasm.js';
import { drawMaze, openMaze, pngOf } from '../formats/maps/drawn-mazes.js';
import { CLI, useCommand } from './cli-harness.js';

await init();
const { run, write, read, path } = useCommand();
/** Runs a line in which `starmaze` is the command. */
const shell = (line: string) =>
  spawnSync('sh', ['-c', `starmaze() { "$NODE" "$CLI" "$@"; }; ${line}`], {
    cwd: path('.'),
    env: { NODE: process.execPath, CLI },
    encoding: 'utf8',
  });

const MAZE = 'S.#\n..E\n';
write('maze.txt', MAZE);
cpSync('tests/fixtures/ros', path('.'), { recursive: true });

describe('reading', () => {
  test.each(['scale.yaml', 'colour-managed.png'])('%s is a ROS map', async (name) => {
    expect((await run(`solve ${name} --start 0,1 --goal 4,1`)).out).toContain('#####\nS.#.E\n#####\n');
  });

  test('a PNG without a YAML is a picture of a maze', async () => {
    write('drawn.png', pngOf(drawMaze(openMaze(1), { scale: 1.3 })));
    const { out, err } = await run('solve drawn.png --json');
    expect(JSON.parse(out).path.at(-1)).toEqual({ x: 19, y: 16 });
    expect(err).toContain('two openings');
  });

  test.each([
    ['a.pdf', '%PDF-1.4\n', /is a PDF/],
    ['a.docx', zipSync({ 'word/document.xml': strToU8(MAZE) }), /is a Word document/],
    ['a.zip', zipSync({ 'maze.txt': strToU8(MAZE) }), /Unzip it/],
    ['a.jpg', Uint8Array.of(255, 216), /only PGM and PNG/],
    ['cut.png', pngOf(drawMaze(openMaze(1), {})).subarray(0, 200), /cut short/],
  ])('%s is named for what it is', async (name, data, message) => {
    write(name, data);
    expect(await run(`solve ${name}`)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
  });
});

describe('writing', () => {
  symlinkSync('maze.txt', path('soft.svg'));
  linkSync(path('maze.txt'), path('hard.svg'));
  test.each([
    'maze.txt -o soft.svg',
    'maze.txt -o hard.svg',
    '- -o soft.svg < maze.txt',
    'scale.yaml -o scale.png --start 0,1 --goal 1,1',
  ])('export %s leaves the input alone', (args) => {
    const image = read('scale.png');
    expect(shell(`starmaze export ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('overwrite'),
    });
    expect([read('maze.txt'), read('scale.png')]).toEqual([MAZE, image]);
  });

  test('a failed write leaves the old file, and nothing else', () => {
    write('old.html', 'old');
    const before = readdirSync(path('.'));
    const outcome = shell('ulimit -f 1; starmaze export maze.txt -o old.html');
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining('old.html: file too large') });
    expect([read('old.html'), readdirSync(path('.'))]).toEqual(['old', before]);
  });

  test('a link stays a link, and its file keeps its permissions', async () => {
    write('target.svg', 'old');
    chmodSync(path('target.svg'), 0o600);
    symlinkSync('target.svg', path('link.svg'));
    await run('export maze.txt -o link.svg');
    expect(read('target.svg')).toContain('<svg');
    expect(lstatSync(path('link.svg')).isSymbolicLink()).toBe(true);
    expect(lstatSync(path('target.svg')).mode & 0o777).toBe(0o600);
  });

  test
    .skipIf(!existsSync('/dev/full'))
    .each([
      'starmaze solve maze.txt > /dev/full',
      'starmaze link maze.txt > /dev/full',
      'ulimit -f 1; starmaze export maze.txt -o - --format html > part.html',
    ])('%s exits with 2', (line) => {
    expect(shell(line)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^starmaze: standard output: .*\n$/),
    });
  });

  test('a pipe that closes early is no fault', () => {
    const line = '(starmaze export maze.txt -o - --format html; echo $? >&2) | head -c 1';
    expect(shell(line).stderr).toBe('0\n');
  });
});
