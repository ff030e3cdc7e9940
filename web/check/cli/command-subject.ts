// Runs a command in any language, for the checker of programs that read standard input.

import { checkPiped, type Ending, MOST_OUTPUT } from '../program/piped/index.js';
import type { CheckOptions, Report } from '../program/types.js';
import type { Outcome } from '../program/wire.js';
import { start, stop } from './processes.js';

/** Runtimes name an exception before its stack, or after it. */
function thrownFrom(errors: string, ending: string): Outcome['thrown'] {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const message = lines.find((line) => /\w(Error|Exception)\b|what\(\)/.test(line)) ?? lines.at(-1) ?? ending;
  const [, line] = /\.(?:java|cs):(?:line )?(\d+)/.exec(errors.replace(/.*\bjava\.base\/.*/g, '')) ?? [];
  return { message: message.slice(0, 300), line: Number(line) || undefined };
}

function execute(command: string, input: string, limit: number): Promise<Ending> {
  const began = performance.now();
  const child = start(command, [], { shell: true });
  const heard = { stdout: '', stderr: '' };
  return new Promise((resolve, reject) => {
    const end = (failure: Ending['failure']) => {
      clearTimeout(timer);
      stop(child);
      resolve({ output: heard.stdout, ms: performance.now() - began, failure });
    };
    const timer = setTimeout(() => end({ hung: true, silent: true }), limit);
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        if (heard[name].length < MOST_OUTPUT) heard[name] += text;
        else if (name === 'stdout') end({ hung: true });
      });
    }
    child.on('error', reject).on('close', (status, signal) => {
      if (status === 0) return end({});
      // A quiet failure is how many commands say that they found nothing.
      const deliberate = status !== null && status < 126 && !/Error|Exception|panic/.test(heard.stderr);
      end({
        thrown: { message: '', ...thrownFrom(heard.stderr, signal ?? `Exit status ${status}`), deliberate },
      });
    });
    child.stdin.end(input);
  });
}

export const checkCommand = (command: string, options: CheckOptions): Promise<Report> =>
  checkPiped((input, limit) => execute(command, input, limit), { ...options, call: command });
