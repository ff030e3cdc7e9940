// One Clang for every check, since it takes seconds to load. It keeps nothing from one call to the next.
import type { ToolCall, ToolResult } from './types.js';

/** `ask` takes a `ToolCall` and gives a `ToolResult`, as JSON; or nothing, if it took too much memory. */
export type Clang = { ask(request: string): Promise<string | undefined>; kill(): void };

const LONGEST_CALL_MS = 120_000;

/** It may be the machine's fault, so it is no error in the program. */
export class ClangGaveUp extends Error {}

/** Calls take turns. A Clang that fails or falls silent is replaced. */
export function sharedToolchain(start: () => Promise<Clang>): (call: ToolCall) => Promise<ToolResult> {
  let idle: Clang | undefined;
  let last: Promise<unknown> = Promise.resolve();
  async function run(call: ToolCall): Promise<ToolResult> {
    const clang = idle ?? (await start());
    idle = undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), LONGEST_CALL_MS);
    });
    try {
      const reply = await Promise.race([clang.ask(JSON.stringify(call)), silence]);
      if (reply === undefined) throw new ClangGaveUp('Clang ran out of time or memory');
      idle = clang;
      return JSON.parse(reply);
    } finally {
      clearTimeout(timer);
      if (!idle) clang.kill();
    }
  }
  return (call) => {
    const result = last.then(() => run(call));
    last = result.catch(() => {});
    return result;
  };
}
