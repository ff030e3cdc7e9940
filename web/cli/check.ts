import { PROGRAM_FLAGS, runCheckProgram } from './check-program.js';
import type { Flags } from './flags.js';

export const CHECK_FLAGS = PROGRAM_FLAGS;

/** There is no file with `--run`. */
export function runCheck(file: string | undefined, flags: Flags): Promise<number> {
  return runCheckProgram(file, flags);
}
