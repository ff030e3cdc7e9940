import type { Values } from '../../language/catalogue.js';
import { MazeError } from '../../model/errors.js';
import { en } from '../../model/texts/answer-errors/en.js';

export const MAX_ANSWER_CELLS = 1_000_000;
export const MAX_ANSWER_LENGTH = 32_000_000;

/** The checker's errors have a catalogue of their own, which keeps them out of the element. */
export const answerError = (code: keyof typeof en, details: Values = {}): MazeError =>
  new MazeError(code, details, en[code]);

export function checkAnswerSize(cells: number, characters = 0): void {
  if (cells > MAX_ANSWER_CELLS || characters > MAX_ANSWER_LENGTH)
    throw answerError('answer-too-long', { cells: MAX_ANSWER_CELLS, characters: MAX_ANSWER_LENGTH });
}
