// Starts a learner's program so that it, and whatever it starts, ends with the check.
import { type ChildProcessWithoutNullStreams, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { win32 } from 'node:path';

/** Each with what is to be done once it has been stopped. */
const running = new Map<ChildProcessWithoutNullStreams, (() => void) | undefined>();

export const isWindows = (): boolean => process.platform === 'win32';

/** By its full path, since Windows looks first in the current folder, which may be a student's. */
export const windowsTool = (name: string): string =>
  win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);

function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (isWindows()) {
    // The number of one that has ended may be another's by now.
    if (exitCode === null)
      spawnSync(windowsTool('taskkill.exe'), ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

export function stop(child: ChildProcessWithoutNullStreams): void {
  const tidy = running.get(child);
  if (!running.delete(child)) return;
  killTree(child);
  tidy?.();
}

export function start(
  program: string,
  args: string[],
  options: SpawnOptions = {},
  tidy?: () => void,
): ChildProcessWithoutNullStreams {
  // Windows has no groups of processes.
  const child = spawn(program, args, { ...options, detached: !isWindows(), stdio: 'pipe' });
  running.set(child, tidy);
  // A program need not read its input.
  child.stdin.on('error', () => {});
  return child;
}

/** A group of its own does not hear the terminal's Ctrl+C. */
export function stopAllOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      [...running.keys()].forEach(stop);
      process.kill(process.pid, signal);
    });
  }
}
