// What can be told of a learner's file before it is run.
import type { ProgramLanguage } from '../../check/program/types.js';

const SIGNS: [ProgramLanguage | 'other', RegExp][] = [
  ['python', /^[ \t]*(async +)?def +[^\s(]+ *\(/m],
  [
    'other',
    /^[ \t]*(#include *[<"]|using +System\b|import +java\.|package +main\b|public +(static|class)\b)/m,
  ],
  ['javascript', /\bfunction\b[ *\w$]*\(|\b(const|let|var) +[\w$[{]|=>|\bconstructor *\(/],
];

/** Pasted code has no file name. A Python search always has a `def`, and no other language's does. */
export const languageOf = (source: string): ProgramLanguage | 'other' =>
  SIGNS.find(([, sign]) => sign.test(source))?.[0] ?? 'python';

export const PROGRAM_EXTENSIONS = ['.py', '.js', '.mjs', '.cjs'];

export const isProgramFile = ({ name }: File): boolean =>
  PROGRAM_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));
