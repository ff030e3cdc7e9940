// The program in Check, for the other parts of the page. It loads nothing of the editor or the checker.
import type { Conventions } from '../program/types.js';
import { type LearnerProgram, ProgramStore } from './workbench/store.js';

/** With the learner's corrections to how it is called. */
export type ProgramInCheck = { program: LearnerProgram; conventions?: Partial<Conventions> };

let inEditor: (() => ProgramInCheck) | undefined;

export function offerProgram(read: () => ProgramInCheck): void {
  inEditor = read;
}

/** Until Check is opened, it is the one that Check would resume. */
export function programInCheck(): ProgramInCheck | undefined {
  const { program, conventions } = inEditor?.() ?? { program: new ProgramStore().resume() };
  return program?.source.trim() ? { program, conventions } : undefined;
}
