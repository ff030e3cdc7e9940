import { type Language, translator, type Values } from '../language/catalogue.js';
import type { Worded } from '../model/describe-error.js';
import { MazeError } from '../model/errors.js';
import { en } from '../model/texts/read-errors/en.js';
import { zhHans } from '../model/texts/read-errors/zh-Hans.js';
import { zhHant } from '../model/texts/read-errors/zh-Hant.js';

export type ReadErrorCode = keyof typeof en;

const texts = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** The readers' errors have a catalogue of their own, which keeps them out of the page's first load. */
class ReadError extends MazeError implements Worded {
  inWords(language: Language): string {
    return texts(language)(this.code as ReadErrorCode, this.details);
  }
}

export const readError = (code: ReadErrorCode, details: Values = {}): MazeError =>
  new ReadError(code, details, en[code]);
