// Holds a program to its memory and its disk from outside, since only Linux can limit the first and none the second.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout as wait } from 'node:timers/promises';
import { promisify } from 'node:util';
import { isWindows, windowsTool } from '../processes.js';
import { MOST_MEMORY_BYTES, MOST_SCRATCH_BYTES } from './launch.js';
import { bytesOnDisk } from './scratch.js';

const PAUSE_MS = 200;

const outputOf = async (program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { windowsHide: true })).stdout;

export async function residentKilobytes(pid: number): Promise<number> {
  if (process.platform === 'linux')
    return Number(/^VmRSS:\s*(\d+)/m.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]);
  if (!isWindows()) return Number(await outputOf('/bin/ps', '-o', 'rss=', '-p', `${pid}`));
  const row = await outputOf(windowsTool('tasklist.exe'), '/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh');
  // The last field, whose thousands are parted as the user's language has it.
  return Number(/"([^"]*)"\s*$/.exec(row)?.[1].replace(/\D/g, ''));
}

/** Calls `exceeded` if the process passes a limit. Returns what ends the watch. */
export function watchLimits(pid: number | undefined, scratch: string, exceeded: () => void): () => void {
  let watching = true;
  async function watch(): Promise<void> {
    while (pid !== undefined && (await wait(PAUSE_MS, true, { ref: false })) && watching) {
      const memory = 1024 * (await residentKilobytes(pid).catch(() => 0));
      if (memory > MOST_MEMORY_BYTES || (await bytesOnDisk(scratch)) > MOST_SCRATCH_BYTES) return exceeded();
    }
  }
  watch();
  return () => {
    watching = false;
  };
}
