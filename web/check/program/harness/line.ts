// The line to a harness. It replaces an interpreter that stops answering.
import type { Interpreter, Runner } from '../types.js';
import { FIELDS, type Questions } from '../wire.js';

/** The harness stops loops itself. This is for what it can't see into, such as `sum(itertools.count())`. */
const LONGEST_SILENCE_MS = 2500;

export class HarnessLine {
  /** Milliseconds spent on starting interpreters. */
  starting = 0;
  #interpreter: Interpreter | undefined;
  readonly #start: () => Promise<Interpreter>;
  #files: Record<string, string>;
  readonly #signal: AbortSignal | undefined;

  constructor(runner: Runner, harness: string, files: Record<string, string>, signal?: AbortSignal) {
    this.#start = () => runner(harness);
    this.#files = files;
    this.#signal = signal;
  }

  async open(): Promise<Questions['load'][1] | undefined> {
    this.#signal?.throwIfAborted();
    const began = performance.now();
    const starting = this.#start();
    this.#interpreter = await this.#unlessAborted(starting).catch((error) => {
      starting.then(
        (late) => late.kill(),
        () => {},
      );
      throw error;
    });
    this.starting += performance.now() - began;
    return this.load(this.#files);
  }

  /** Puts these files in the place of the program's, in any later interpreter too. */
  load(files: Record<string, string>): Promise<Questions['load'][1] | undefined> {
    this.#files = files;
    return this.ask('load', { files, fields: FIELDS });
  }

  /** Resolves with nothing if the interpreter died or fell silent. */
  async ask<Name extends keyof Questions>(
    name: Name,
    details: Questions[Name][0],
  ): Promise<Questions[Name][1] | undefined> {
    if (!this.#interpreter) await this.open();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), LONGEST_SILENCE_MS);
    });
    const answer = this.#interpreter
      ?.ask(JSON.stringify([name, details]))
      .then(JSON.parse)
      .catch(() => undefined);
    const reply = await this.#unlessAborted(Promise.race([answer, silence])).finally(() =>
      clearTimeout(timer),
    );
    if (!reply) this.close();
    return reply;
  }

  close(): void {
    this.#interpreter?.kill();
    this.#interpreter = undefined;
  }

  #unlessAborted<Result>(work: Promise<Result>): Promise<Result> {
    const signal = this.#signal;
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      if (signal?.aborted) abort();
      signal?.addEventListener('abort', abort);
      work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    });
  }
}
