import type { Language, Values } from '../locales/catalogue.js';
import type { en } from '../locales/element/en.js';
import { elementText } from '../locales/element/index.js';
import { describeError } from '../locales/errors.js';

type ProblemKey = Extract<keyof typeof en, `problem.${string}`>;

/** Bad input that only the element can be given, and so has no code in the library. */
export class Problem extends Error {
  constructor(
    readonly key: ProblemKey,
    readonly values: Values = {},
  ) {
    super(elementText('en')(key, values));
  }
}

export function describeProblem(error: unknown, language: Language): string {
  return error instanceof Problem
    ? elementText(language)(error.key, error.values)
    : describeError(error, language);
}
