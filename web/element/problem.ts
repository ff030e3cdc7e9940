import { MazeError } from '../lib/errors.js';
import { ALGORITHMS } from '../lib/types.js';
import type { Language, Values } from '../locales/catalogue.js';
import type { en } from '../locales/element/en.js';
import { describeError } from '../locales/errors.js';
import { elementText, terms } from '../locales/languages.js';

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
  if (error instanceof Problem) return elementText(language)(error.key, error.values);
  const refused = error instanceof MazeError && ALGORITHMS.find((name) => name === error.details.algorithm);
  if (!refused) return describeError(error, language);
  const algorithm = terms(language)(`algorithm.${refused}`);
  return describeError(new MazeError(error.code, { ...error.details, algorithm }), language);
}
