import type { Language } from '../../language/catalogue.js';
import type { CheckOptions, ProgramLanguage, Runner } from './types.js';

/** The argument of `checkProgram`, which needs the library's `init()` first. */
export type Request = CheckOptions & {
  source: string;
  language: ProgramLanguage;
  runner: Runner;
  /** The learner's other source files, by their paths from the program's folder: `helper.py`, `pkg/grid.py`. */
  files?: Record<string, string>;
  /** The language of the comments in an adapter; English by default. */
  locale?: Language;
};
