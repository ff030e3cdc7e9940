import type { MazeError } from '../model/errors.js';
import { checkChoice } from '../model/validate.js';
import { readError } from './errors.js';

/** Excel, Notepad and Dev-C++ save in the system's own encoding, and nothing in the file says which. */
export const TEXT_ENCODINGS = ['utf-8', 'gbk', 'big5', 'shift_jis', 'windows-1252', 'utf-16le'] as const;
export type TextEncoding = (typeof TEXT_ENCODINGS)[number];

/** An encoding as a user typed it. `name` is the option's or the flag's, for the message. */
export const checkEncoding = (name: string, given: unknown = 'utf-8'): TextEncoding =>
  checkChoice(name, typeof given === 'string' ? given.toLowerCase() : given, TEXT_ENCODINGS);

export const notInEncoding = (label = 'utf-8'): MazeError =>
  readError('not-utf8', {
    encoding: label.toUpperCase(),
    others: TEXT_ENCODINGS.filter((other) => other !== label).join(', '),
  });
