// `starmaze check`: the flags say whether an answer or a program is checked.

import { checkFlags, type Flags, UsageError } from '../../terminal/flags.js';
import { ANSWER_FLAGS, runCheckAnswer } from './answer.js';
import { PROGRAM_FLAGS, runCheckProgram } from './program.js';

export const CHECK_FLAGS = [...PROGRAM_FLAGS, ...ANSWER_FLAGS];

/** There is no file with `--run`. */
export function runCheck(file: string | undefined, flags: Flags): Promise<number> {
  if (flags.path === undefined && flags.steps === undefined) {
    checkFlags(flags, PROGRAM_FLAGS, 'checking a program (an answer needs --path or --steps)');
    return runCheckProgram(file, flags);
  }
  checkFlags(flags, ANSWER_FLAGS, 'checking an answer');
  if (file === undefined)
    throw new UsageError('An answer is checked against a maze or a graph: give its FILE.');
  return runCheckAnswer(file, flags);
}
