import { describeAnswerError } from '../check/answer/describe.js';
import type { Language, Values } from '../language/catalogue.js';
import { BadInput } from '../model/errors.js';
import { type ClassKey, classText } from './texts/index.js';

type Cause<Key = ClassKey> = Key extends `error.${infer Name}` ? Name : never;

/** Bad input that only the classroom knows of. Its message is in English. */
export class ClassroomError extends BadInput {
  constructor(
    readonly code: Cause,
    readonly details: Values = {},
  ) {
    super(classText('en')(`error.${code}`, details));
  }
}

export function describeClassroomError(error: unknown, language: Language): string {
  if (!(error instanceof ClassroomError)) return describeAnswerError(error, language);
  return classText(language)(`error.${error.code}`, error.details);
}
