import { fill, type Values } from '../language/catalogue.js';
import type { en as ANSWER_MESSAGES } from './texts/answer-errors/en.js';
import { en as MESSAGES } from './texts/errors/en.js';
import type { en as READ_MESSAGES } from './texts/read-errors/en.js';

/** Those whose words are always at hand. */
export type CommonErrorCode = keyof typeof MESSAGES;
export type ErrorCode = CommonErrorCode | keyof typeof READ_MESSAGES | keyof typeof ANSWER_MESSAGES;

/** The input is at fault, and the message says how. */
export class BadInput extends Error {}

/** `code` is stable; `details` holds the values that the message names. */
export class MazeError extends BadInput {
  override readonly name = 'MazeError';
  readonly code: ErrorCode;
  readonly details: Values;

  /** A part that loads on first use brings its own `wording`. */
  constructor(code: ErrorCode, details: Values, wording: string);
  constructor(code: CommonErrorCode, details?: Values);
  constructor(code: ErrorCode, details: Values = {}, wording = MESSAGES[code as CommonErrorCode]) {
    super(fill(wording, details));
    this.code = code;
    this.details = details;
  }
}
