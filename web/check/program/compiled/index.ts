// Checks a program in C or C++: compiled to WebAssembly, and run afresh for each maze in JavaScript's sandbox.
import { withDriver } from '../piped/driver.js';
import { checkPiped, type Ending, type Execute } from '../piped/index.js';
import type { Request } from '../request.js';
import type { Interpreter, Report } from '../types.js';
import { buildProgram } from './build.js';
import { bytesAsText, textAsBytes } from './bytes.js';
import { failureReader } from './failures.js';
import machine from './machine.js?raw';
import { ClangGaveUp } from './toolchain.js';
import type { CompiledLanguage, Run, Toolchain } from './types.js';

const HARNESS = `(() => {${machine.replace(/^export /m, '')}return handle;})()`;
/** A time limit is kept by counting branches, so that a busy machine gives the same verdict. */
const STEPS_A_MILLISECOND = 50_000;
/** For the library's own code, whose branches are not counted. */
const LONGEST_SILENCE_MS = 5000;
const OUT_OF_MEMORY: Run = {
  output: '',
  errors: '',
  stop: { kind: 'trap', detail: 'Out of memory', places: [] },
};

/** Resolves with nothing once the time is up. */
function within<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
  ms?: number,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    const timer = ms && setTimeout(() => resolve(undefined), ms);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    });
  });
}

/** `close` ends the interpreter. */
export function executorOf(
  binary: string,
  { runner, signal, locale = 'en' }: Pick<Request, 'runner' | 'signal' | 'locale'>,
): { execute: Execute; close(): void } {
  const failureOf = failureReader(binary, runner.toolchain as Toolchain, locale);
  let interpreter: Interpreter | undefined;
  const close = () => {
    interpreter?.kill();
    interpreter = undefined;
  };
  async function execute(input: string, limitMs: number): Promise<Ending> {
    if (!interpreter) {
      interpreter = await runner(HARNESS);
      await within(interpreter.ask(JSON.stringify({ binary })), signal);
    }
    const began = performance.now();
    const request = JSON.stringify({ input: textAsBytes(input), steps: limitMs * STEPS_A_MILLISECOND });
    const answer = interpreter.ask(request).then(
      (reply): Run => JSON.parse(reply),
      () => OUT_OF_MEMORY,
    );
    const run = await within(answer, signal, 3 * limitMs + LONGEST_SILENCE_MS);
    const ms = performance.now() - began;
    if (!run || run === OUT_OF_MEMORY) close();
    if (!run) return { output: '', ms, failure: { hung: true, silent: true } };
    return { output: bytesAsText(run.output), ms, failure: await failureOf(run) };
  }
  return { execute, close };
}

/** `texts` are by their paths, and the main file's is ''. */
export async function checkCompiled(
  texts: Record<string, string>,
  language: CompiledLanguage,
  request: Request,
): Promise<Report> {
  const { toolchain } = request.runner;
  if (!toolchain) throw new TypeError('This runner has no toolchain for C and C++');
  request.onProgress?.({ stage: 'starting', tried: 0, share: 0 });
  const abortable: Toolchain = async (call) =>
    (await within(toolchain(call), request.signal)) ?? { messages: '' };
  const built = await buildProgram({ ...texts, '': withDriver(texts['']) }, language, abortable).catch(
    (error) => {
      if (!(error instanceof ClangGaveUp)) throw error;
    },
  );
  if (!built) return { verdict: 'uncallable', reason: 'compile-limit' };
  if ('errors' in built) {
    const [thrown, ...furtherErrors] = built.errors;
    return { verdict: 'uncallable', reason: 'compile', thrown, furtherErrors };
  }
  const { execute, close } = executorOf(built.binary, request);
  return checkPiped(execute, {
    ...request,
    call: 'main()',
    source: Object.values(texts).join('\n'),
  }).finally(close);
}
