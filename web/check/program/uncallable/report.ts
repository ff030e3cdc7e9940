// The report on a program that could not be judged, and its words.
import type { Language } from '../../../language/catalogue.js';
import type { Coordinates } from '../../../model/scene/view.js';
import type { Exchange } from '../piped/runs.js';
import { describeThrown, type Thrown } from '../thrown.js';
import { uncallableTexts } from './texts/index.js';

export type Uncallable = {
  verdict: 'uncallable';
  reason:
    | 'syntax'
    | 'compile'
    | 'compile-limit'
    | 'no-search'
    | 'named-graph'
    | 'needs-numpy'
    | 'needs-module'
    | 'needs-system'
    | 'throws'
    | 'hangs'
    | 'unreadable'
    | 'reads-nothing'
    | 'no-layout'
    | 'unproven-layout'
    | 'no-prices'
    | 'too-large'
    | 'none-of-these';
  /** Whether the program was taken for a search of a graph. Its adapter is then one for graphs. */
  isOfGraph?: boolean;
  /** The call that got furthest. */
  call?: string;
  /** What is known of a program that only its prices keep from a verdict. */
  conventions?: { call: string; wall: string; floor: string; coordinates: Coordinates };
  thrown?: Thrown;
  /** The compiler's errors after the first, which is `thrown`. */
  furtherErrors?: Thrown[];
  /** The simplest maze of that call, drawn with `S`, `E` and `#`, and what came back: blank for nothing. */
  shown?: { rows: string[]; answer: string };
  /** Of a program that reads standard input: a run under the likeliest layout. */
  exchange?: Exchange;
  /** A `starmaze_search` to append to the program and finish, unless it has one. */
  adapter?: string;
};

export function describeUncallable(report: Uncallable, language: Language) {
  const { reason, call = '', thrown, furtherErrors = [], shown } = report;
  const text = uncallableTexts(language);
  const isModule = reason === 'needs-numpy' || reason === 'needs-module';
  const details = thrown && !isModule ? describeThrown(thrown, language) : [];
  details.push(...furtherErrors.flatMap((error) => describeThrown(error, language)));
  if (shown) details.push(text('maze', { rows: shown.rows.join(' / ') }));
  if (shown && !thrown)
    details.push(shown.answer ? text('answer', { answer: shown.answer }) : text('no-answer'));
  if (isModule || reason === 'no-search' || reason === 'needs-system' || reason === 'no-prices')
    details.push(text(`advice.${reason}`));
  if (reason === 'reads-nothing') details.push(text('advice.reads-nothing'));
  if (reason === 'unproven-layout') details.push(text('advice.unproven-layout'));
  else if (report.exchange && 'choices' in report) details.push(text('advice.layout'));
  else if (reason === 'unreadable' || reason === 'throws') details.push(text('advice.call'));
  return { headline: text(`reason.${reason}`, { call, module: thrown?.message ?? '' }), details };
}
