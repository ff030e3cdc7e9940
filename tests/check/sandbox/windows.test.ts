// Windows and macOS are not here, so their commands are mocks.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { start, stop } from '../../../web/check/cli/processes.js';
import { findPython } from '../../../web/check/cli/sandbox/find-python.js';
import { residentKilobytes } from '../../../web/check/cli/sandbox/watchdog.js';

vi.mock('node:child_process', () => ({ execFile: vi.fn(), spawn: vi.fn(), spawnSync: vi.fn() }));

const { platform } = process;
const beOn = (value: string) => Object.defineProperty(process, 'platform', { value });
beforeEach(() => {
  vi.resetAllMocks();
  vi.stubEnv('SystemRoot', 'D:\\Win').stubEnv('PYTHONPATH', '');
  beOn('win32');
});
afterEach(() => {
  vi.unstubAllEnvs();
  beOn(platform);
});

test.each([
  ['python', ['python']],
  // The Store's python.exe, which only offers to install one, fails.
  ['py', ['python', 'py']],
])('Python is found as %s, and never in the current folder', async (installed, asked) => {
  execFile.mockImplementation((program, _, __, done) =>
    program === installed
      ? done(null, '["C:\\\\Python\\\\python.exe", []]\r\n')
      : done(new Error('9009'), ''),
  );
  expect((await findPython()).executable).toBe('C:\\Python\\python.exe');
  expect(execFile.mock.calls.map(([program, , { cwd }]) => [program, cwd])).toEqual(
    asked.map((program) => [program, 'D:\\Win\\System32']),
  );
});

test('the whole tree of processes is stopped, unless its number may be another’s', () => {
  for (const [pid, exitCode] of [
    [41, null],
    [42, 0],
  ]) {
    spawn.mockReturnValue({ pid, exitCode, stdin: { on() {} } });
    stop(start('java Main', [], { shell: true }));
  }
  expect(spawnSync.mock.calls.map((call) => call.slice(0, 2))).toEqual([
    ['D:\\Win\\System32\\taskkill.exe', ['/pid', '41', '/t', '/f']],
  ]);
});

test.each([
  ['win32', '"python.exe","41","Console","1","1,048,576 K"\r\n'],
  ['win32', '"python.exe","41","Console","1","1.048.576 K"\r\n'],
  ['darwin', ' 1048576\n'],
])('the memory of a process is read on %s from %j', async (system, stdout) => {
  beOn(system);
  execFile[promisify.custom] = async () => ({ stdout });
  expect(await residentKilobytes(41)).toBe(2 ** 20);
});
