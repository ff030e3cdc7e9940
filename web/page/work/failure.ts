import { describeProblem } from '../../element/problem.js';
import type { Language } from '../../language/catalogue.js';
import { MazeError } from '../../model/errors.js';
import { type SiteKey, siteText } from '../texts/index.js';

/** A failure that one of the page's own texts describes. */
export class PageError extends Error {
  constructor(readonly text: SiteKey) {
    super(text);
  }
}

export function describeFailure(error: unknown, language: Language): string {
  if (error instanceof PageError) return siteText(language)(error.text);
  return describeProblem(error instanceof RangeError ? new MazeError('out-of-memory') : error, language);
}

/** Awaits one of the page's own files. */
export const loaded = <Part>(part: Promise<Part>): Promise<Part> =>
  part.catch(() => Promise.reject(new PageError('loadFailed')));
