// The user's Python. It is asked where it is, since a shim or a launcher needs the environment that the sandbox lacks.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, delimiter, isAbsolute } from 'node:path';
import { UsageError } from '../../../terminal/flags.js';
import { isWindows, windowsTool } from '../processes.js';
import { isWithin } from './scratch.js';

/** `packages` are the folders that packages are installed in. */
export type Python = { executable: string; packages: string[] };

/** The current folder leaves the path first: a student's json.py must not run here. */
const INTRODUCE = [
  'import sys',
  'sys.path[:] = filter(None, sys.path)',
  'sys.version_info >= (3, 9) or sys.exit(1)',
  'import json',
  // A virtual environment's python.exe only starts this one, whose memory is the one to watch.
  "print(json.dumps([sys._base_executable if sys.platform == 'win32' else sys.executable, sys.path]))",
].join('; ');

/** A path may also name the user's own projects, which are not the program's to read. */
function holdsPackages(folder: string): boolean {
  if (/^(site|dist)-packages$/.test(basename(folder))) return true;
  try {
    const names = isAbsolute(folder) && !isWithin(folder, process.cwd()) ? readdirSync(folder) : [];
    return names.some((name) => name.endsWith('.dist-info'));
  } catch {
    return false;
  }
}

function introduce([program, ...args]: string[]): Promise<Python | undefined> {
  const { PYTHONPATH = '', ...env } = process.env;
  // Elsewhere the current folder may choose the version, as with pyenv. On Windows it would be searched for python.exe.
  const cwd = isWindows() ? windowsTool('') : undefined;
  return new Promise((resolve) => {
    execFile(program, [...args, '-B', '-c', INTRODUCE], { env, cwd, windowsHide: true }, (error, output) => {
      const introduction = error ? undefined : /^\[".*\]/m.exec(output);
      if (!introduction) return resolve(undefined);
      const [executable, path]: [string, string[]] = JSON.parse(introduction[0]);
      resolve({ executable, packages: [...PYTHONPATH.split(delimiter), ...path].filter(holdsPackages) });
    });
  });
}

export async function findPython(): Promise<Python> {
  const commands = isWindows() ? [['python'], ['py', '-3'], ['python3']] : [['python3'], ['python']];
  for (const command of commands) {
    const python = await introduce(command);
    if (python) return python;
  }
  const names = commands.map(([name]) => name).join(' or ');
  throw new UsageError(`Checking a Python program needs Python 3.9 or later on the PATH, as ${names}.`);
}
