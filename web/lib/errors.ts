import { fill, type Values } from '../locales/catalogue.js';
import { en as MESSAGES } from '../locales/errors/en.js';

export type ErrorCode = keyof typeof MESSAGES;

/** Bad input. `code` is stable; `details` holds the values that the message names. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: ErrorCode;
  readonly details: Values;

  constructor(code: ErrorCode, details: Values = {}) {
    super(fill(MESSAGES[code], details));
    this.code = code;
    this.details = details;
  }
}
