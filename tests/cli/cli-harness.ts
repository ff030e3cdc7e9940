import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { DIST } from '../../tools/shell.mjs';

export const CLI = join(DIST, 'cli.js');

export type Outcome = { status: number; out: string; err: string };

/** The built command, run in a folder of the test file's own. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    path: (name: string) => join(folder, name),
    write: (name: string, data: string | Uint8Array) => writeFileSync(join(folder, name), data),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    /** A string of arguments is split at its spaces. */
    run: (args: string | string[], input = '') =>
      new Promise<Outcome>((resolve) => {
        const list = typeof args === 'string' ? args.split(' ') : args;
        const child = execFile(process.execPath, [CLI, ...list], { cwd: folder }, (_, out, err) =>
          resolve({ status: child.exitCode ?? -1, out, err }),
        );
        // The command may refuse its arguments before it reads.
        child.stdin?.on('error', () => {}).end(input);
      }),
  };
}
