// Starts a learner's program so that it, and whatever it starts, ends with the check.
import { type ChildProcessWithoutNullStreams, type SpawnOptions, spawn } from 'node:child_process';

const running = new Set<ChildProcessWithoutNullStreams>();
/** Windows has no groups of processes. */
const detached = process.platform !== 'win32';

export function stop(child: ChildProcessWithoutNullStreams): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

export function start(
  program: string,
  args: string[],
  options: SpawnOptions = {},
): ChildProcessWithoutNullStreams {
  const child = spawn(program, args, { ...options, detached, stdio: 'pipe' });
  running.add(child);
  // A program need not read its input.
  child.stdin.on('error', () => {});
  return child;
}

/** A group of its own does not hear the terminal's Ctrl+C. */
export function stopAllOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      running.forEach(stop);
      process.kill(process.pid, signal);
    });
  }
}
