import type { Language, Values } from '../../language/catalogue.js';
import type { Worded } from '../../model/describe-error.js';
import { BadInput } from '../../model/errors.js';
import { type GradingKey, gradingText } from './texts/index.js';

type Cause<Key = GradingKey> = Key extends `error.${infer Name}` ? Name : never;

/** What is wrong with a class's files, or with one student's. Its message is in English. */
export class GradingError extends BadInput implements Worded {
  constructor(
    readonly code: Cause,
    readonly details: Values = {},
  ) {
    super(gradingText('en')(`error.${code}`, details));
  }

  inWords(language: Language): string {
    return gradingText(language)(`error.${this.code}`, this.details);
  }
}
