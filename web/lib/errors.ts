import type { en as ANSWER_MESSAGES } from '../locales/answer-errors/en.js';
import { fill, type Values } from '../locales/catalogue.js';
import { en as MESSAGES } from '../locales/errors/en.js';

export type ErrorCode = keyof typeof MESSAGES | keyof typeof ANSWER_MESSAGES;

/** Bad input. `code` is stable; `details` holds the values that the message names. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: ErrorCode;
  readonly details: Values;

  /** A part that loads on first use brings its own `wording`. */
  constructor(code: ErrorCode, details: Values = {}, wording = MESSAGES[code as keyof typeof MESSAGES]) {
    super(fill(wording, details));
    this.code = code;
    this.details = details;
  }
}
