// Whether a search is meant to find a shortest path. Its name may say so; its other words can only raise a question.
import { promisesAnyPath, promisesShortest } from '../outline/roles.js';
import type { Conventions } from '../types.js';
import type { Subject } from '../ways.js';

/** “Weighted A*” may also mean A* on weighted cells, so it leaves the promise open rather than taking it back. */
const SAYS_WEIGHTED =
  /(weighted|inflated|加[权權]的?|[带帶][权權]重?的?)[\s_-]*(a[\s_-]*(\*|star|星)|heur|[启啟][发發])|a.?star.?weighted|\bwa(\*|_?star)|sub-?optimal/i;
const FACTOR = String.raw`(\w{0,20}(weight|epsilon|inflat|greed)\w{0,20}|\b(w|eps))\b`;
const ESTIMATE = String.raw`\b(h|h_\w+|\w{0,20}(heur|estimat|manhat|euclid|octile)\w{0,20})\b`;
/** A factor on the estimate that has a name of its own is there on purpose. */
const WEIGHS_ESTIMATE = new RegExp(
  String.raw`${FACTOR}\)?\s*\*\s*\(?(\w+\.)?(${ESTIMATE}|abs\b)|${ESTIMATE}(\(.{0,120}\))?\s*\*\s*(\w+\.)?${FACTOR}`,
  'i',
);

/** What a program says of itself. It is `hedged` if longer paths may be on purpose. */
export type Claim = Conventions['promise'] | 'hedged' | 'nothing';

export function claimOf({ source, code }: Pick<Subject, 'source' | 'code'>, name: string): Claim {
  if (promisesAnyPath(name)) return 'any-path';
  if (SAYS_WEIGHTED.test(source) || WEIGHS_ESTIMATE.test(code)) return 'hedged';
  if (promisesShortest(name) || source === '') return 'shortest';
  return /greedy|贪心|貪婪/i.test(source) ? 'hedged' : 'nothing';
}

/**
 * What to hold a search to, once some of its paths are longer; nothing, if its author must be asked.
 * `aimsAtShortest` tells from its answers whether it is a cheapest-first search with a slip.
 */
export function promiseFrom(claim: Claim, aimsAtShortest: () => boolean): Conventions['promise'] | undefined {
  if (claim === 'shortest') return claim;
  if (claim === 'any-path') return aimsAtShortest() ? undefined : claim;
  return claim === 'nothing' && aimsAtShortest() ? 'shortest' : undefined;
}
