import { type Language, translator, type Values } from '../../language/catalogue.js';
import type { Worded } from '../../model/describe-error.js';
import { MazeError } from '../../model/errors.js';
import { en } from '../../model/texts/answer-errors/en.js';
import { zhHans } from '../../model/texts/answer-errors/zh-Hans.js';
import { zhHant } from '../../model/texts/answer-errors/zh-Hant.js';

export const MAX_ANSWER_CELLS = 1_000_000;
export const MAX_ANSWER_LENGTH = 32_000_000;

const texts = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** The checker's errors have a catalogue of their own, which keeps them out of the element. */
class AnswerError extends MazeError implements Worded {
  inWords(language: Language): string {
    return texts(language)(this.code as keyof typeof en, this.details);
  }
}

export const answerError = (code: keyof typeof en, details: Values = {}): MazeError =>
  new AnswerError(code, details, en[code]);

export function checkAnswerSize(cells: number, characters = 0): void {
  if (cells > MAX_ANSWER_CELLS || characters > MAX_ANSWER_LENGTH)
    throw answerError('answer-too-long', { cells: MAX_ANSWER_CELLS, characters: MAX_ANSWER_LENGTH });
}
