// Clang, in a process that lasts as long as the command. As WebAssembly it sees no files but those that it is sent.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { devDependencies } from '../../../../package.json' with { type: 'json' };
import { UsageError } from '../../../terminal/flags.js';
import callTool from '../../program/compiled/call-tool.js?raw';
import { type Clang, sharedToolchain } from '../../program/compiled/toolchain.js';
import { start, stop } from '../processes.js';
import { inheritedVariables } from './launch.js';
import { residentKilobytes } from './watchdog.js';

const PACKAGE = '@yowasp/clang';
const MOST_KILOBYTES = 2 * 2 ** 20;
const PAUSE_MS = 500;

const SERVE = `${callTool}
import { createInterface } from 'node:readline';
const clang = await import(process.argv[1]);
for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(await callTool(clang, JSON.parse(line))));`;

/** Beside starmaze, and never in the current folder, which may be a student's. */
function findClang(): string {
  const folders = createRequire(import.meta.url).resolve.paths(PACKAGE) ?? [];
  const script = folders.map((folder) => join(folder, PACKAGE, 'gen/bundle.js')).find(existsSync);
  if (script) return pathToFileURL(script).href;
  const wanted = `${PACKAGE}@${devDependencies[PACKAGE].replace('^', '')}`;
  throw new UsageError(
    `Checking C or C++ needs Clang (105 MB). Install it where starmaze is, with -g if starmaze is global:\n  npm install ${wanted}\nOr compile the program yourself, and check it with --run.`,
  );
}

async function startClang(): Promise<Clang> {
  // Optimising all of Clang would take a core from the check for longer than it saves.
  const args = ['--liftoff-only', '--stack-size=4000', '--input-type=module', '--eval', SERVE, findClang()];
  const child = start(process.execPath, args, { env: inheritedVariables() });
  const kill = () => stop(child);
  let complaint = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    complaint = (complaint + text).slice(0, 1000);
  });
  // Idle, it must not keep the command alive. It ends when its input does.
  for (const part of [child, child.stdin, child.stdout, child.stderr]) Reflect.get(part, 'unref').call(part);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let isTooLarge = false;
  async function look(): Promise<void> {
    isTooLarge ||= (await residentKilobytes(child.pid as number).catch(() => 0)) > MOST_KILOBYTES;
    if (isTooLarge) kill();
  }
  async function ask(request: string): Promise<string | undefined> {
    const watch = setInterval(look, PAUSE_MS);
    child.stdin.write(`${request}\n`);
    const { value, done } = await replies.next().finally(() => clearInterval(watch));
    if (done && !isTooLarge) throw new UsageError(`Clang ended. ${complaint.trim()}`.trim());
    return value;
  }
  return { ask, kill };
}

export const machineToolchain = sharedToolchain(startClang);
