// The machine's Python and Node as runners, each in a sandbox of its own: see docs/check.md.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { UsageError } from '../../terminal/flags.js';
import { isCompiled } from '../program/compiled/types.js';
import type { ProgramLanguage, Runner } from '../program/index.js';
import { start, stop } from './processes.js';
import { machineToolchain } from './sandbox/clang.js';
import { nodeLaunch } from './sandbox/node.js';
import { pythonLaunch } from './sandbox/python.js';
import { makeScratch, removeScratch } from './sandbox/scratch.js';
import { watchLimits } from './sandbox/watchdog.js';

const LONGEST_REPLY_BYTES = 64 * 2 ** 20;
const LAUNCHES = { python: pythonLaunch, javascript: nodeLaunch };

/** Every interpreter gets a fresh scratch folder that holds `copies`: files, by their paths in it. */
export function machineRunner(language: ProgramLanguage, copies: Record<string, Uint8Array> = {}): Runner {
  if (isCompiled(language))
    return Object.assign(machineRunner('javascript'), { toolchain: machineToolchain });
  return async (harness) => {
    const { program, args, env, opening } = await LAUNCHES[language]();
    const scratch = makeScratch(copies);
    const homes = { HOME: scratch, USERPROFILE: scratch, TMPDIR: scratch, TEMP: scratch };
    const child = start(program, args, { cwd: scratch, env: { ...env, ...homes } }, () => {
      stopWatching();
      removeScratch(scratch);
    });
    const kill = () => stop(child);
    const stopWatching = watchLimits(child.pid, scratch, kill);
    let complaint = '';
    let received = 0;
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaint = (complaint + text).slice(-300);
    });
    child.stdout.on('data', ({ length }: Buffer) => {
      received += length;
      if (received > LONGEST_REPLY_BYTES) kill();
    });
    const closed = once(child, 'close').catch(() => {});
    // Again, for what it wrote as it died.
    closed.then(kill).then(() => removeScratch(scratch));
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (request: string): Promise<string> => {
      received = 0;
      child.stdin.write(`${request}\n`);
      const { value, done } = await replies.next();
      if (!done) return value;
      kill();
      await closed;
      throw new UsageError(`The interpreter ended. ${complaint.trim()}`.trim());
    };
    await ask(JSON.stringify({ ...opening, harness }));
    return { ask, kill };
  };
}
