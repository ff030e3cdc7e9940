import { describeProblem } from '../../element/problem.js';
import type { Language } from '../../language/catalogue.js';
import type { Worded } from '../../model/describe-error.js';
import { MazeError } from '../../model/errors.js';
import { type SiteKey, siteText } from '../texts/index.js';

/** A failure that one of the page's own texts describes. */
export class PageError extends Error implements Worded {
  constructor(readonly text: SiteKey) {
    super(text);
  }

  inWords(language: Language): string {
    return siteText(language)(this.text);
  }
}

/** A typed array that cannot be allocated throws a RangeError. */
export function describeFailure(error: unknown, language: Language): string {
  return describeProblem(error instanceof RangeError ? new MazeError('out-of-memory') : error, language);
}

/** Awaits one of the page's own files. */
export const loaded = <Part>(part: Promise<Part>): Promise<Part> =>
  part.catch(() => Promise.reject(new PageError('loadFailed')));
