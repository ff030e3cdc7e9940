import type { Language, Values } from '../language/catalogue.js';
import type { Worded } from '../model/describe-error.js';
import { BadInput } from '../model/errors.js';
import { type ExperimentKey, experimentText } from './texts/index.js';

type Cause<Key = ExperimentKey> = Key extends `error.${infer Name}` ? Name : never;

/** Why an experiment cannot be made. Details that are words are given for each language. */
export class ExperimentError extends BadInput implements Worded {
  constructor(
    readonly code: Cause,
    private readonly details: Values | ((language: Language) => Values) = {},
  ) {
    super();
    this.message = this.inWords('en');
  }

  inWords(language: Language): string {
    const { code, details } = this;
    return experimentText(language)(
      `error.${code}`,
      typeof details === 'function' ? details(language) : details,
    );
  }
}
