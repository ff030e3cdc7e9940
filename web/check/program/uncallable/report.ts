// The report on a program that could not be judged, and its words.
import type { Language } from '../../../locales/catalogue.js';
import { describeThrown, type Thrown } from '../thrown.js';
import { uncallableTexts } from './texts.js';

export type Uncallable = {
  verdict: 'uncallable';
  reason:
    | 'syntax'
    | 'no-search'
    | 'needs-numpy'
    | 'needs-module'
    | 'throws'
    | 'hangs'
    | 'unreadable'
    | 'too-large'
    | 'none-of-these';
  /** The call that got furthest. */
  call?: string;
  thrown?: Thrown;
  /** A `starmaze_search` to append to the program and finish. */
  adapter?: string;
};

export function describeUncallable({ reason, call = '', thrown }: Uncallable, language: Language) {
  const text = uncallableTexts(language);
  const isModule = reason === 'needs-numpy' || reason === 'needs-module';
  const details = thrown && !isModule ? describeThrown(thrown, language) : [];
  if (isModule || reason === 'no-search' || reason === 'unreadable' || reason === 'throws')
    details.push(text(`advice.${reason}`));
  return { headline: text(`reason.${reason}`, { call, module: thrown?.message ?? '' }), details };
}
