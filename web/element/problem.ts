import type { Language, Values } from '../language/catalogue.js';
import { describeError, type Worded } from '../model/describe-error.js';
import { MazeError } from '../model/errors.js';
import { terms } from '../model/texts/terms/index.js';
import { ALGORITHMS } from '../model/types.js';
import type { en } from './texts/en.js';
import { elementText } from './texts/index.js';

export type ProblemKey = Extract<keyof typeof en, `problem.${string}`>;

/** Bad input that only the element can be given, and so has no code in the library. */
export class Problem extends Error implements Worded {
  constructor(
    readonly key: ProblemKey,
    readonly values: Values = {},
  ) {
    super(elementText('en')(key, values));
  }

  inWords(language: Language): string {
    return elementText(language)(this.key, this.values);
  }
}

/** For readers, where the library's own message speaks to programmers of its options and their values. */
export function describeProblem(error: unknown, language: Language): string {
  const why = error instanceof MazeError ? `why.${error.code}` : '';
  if (!elementText.has(why)) return describeError(error, language);
  const { details } = error as MazeError;
  const refused = ALGORITHMS.find((name) => name === details.algorithm);
  return elementText(language)(
    why,
    refused ? { algorithm: terms(language)(`algorithm.${refused}`) } : details,
  );
}
