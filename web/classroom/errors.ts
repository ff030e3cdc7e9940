import type { Language, Values } from '../language/catalogue.js';
import type { Worded } from '../model/describe-error.js';
import { BadInput } from '../model/errors.js';
import { type ClassKey, classText } from './texts/index.js';

type Cause<Key = ClassKey> = Key extends `error.${infer Name}` ? Name : never;

/** Bad input that only the classroom knows of. Its message is in English. */
export class ClassroomError extends BadInput implements Worded {
  constructor(
    readonly code: Cause,
    readonly details: Values = {},
  ) {
    super(classText('en')(`error.${code}`, details));
  }

  inWords(language: Language): string {
    return classText(language)(`error.${this.code}`, this.details);
  }
}
