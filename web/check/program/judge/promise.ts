// Whether a search is meant to find a shortest path. No experiment can tell, so this is read from its words.
import { promisesAnyPath, promisesShortest } from '../outline/roles.js';
import type { Bench } from '../trials/bench.js';
import type { Conventions } from '../types.js';
import type { Subject, Way } from '../ways.js';

const SAYS_SHORTEST = /\ba\s?\*|a.?star|shortest|最短|dijkstra|bfs|breadth|popleft/i;
const HAS_OPEN_LIST = /heap|priority|heuristic|open_?(list|set)|\babs\(|\.shift\(/i;
const KEEPS_COSTS = /\bg\b|\bg_?[a-z]*(score|val)|cost|len\(\S*(path|trail)|steps|\.shift\(/i;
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

/** Nothing, if neither its name nor its text says. */
export function promiseOf(
  { given, subject }: Pick<Bench, 'given'> & { subject: Pick<Subject, 'source' | 'code'> },
  { name }: Pick<Way, 'name'>,
): Conventions['promise'] | undefined {
  const { source, code } = subject;
  if (given.promise) return given.promise;
  if (promisesAnyPath(name)) return 'any-path';
  if (SAYS_WEIGHTED.test(source) || WEIGHS_ESTIMATE.test(code)) return undefined;
  if (promisesShortest(name) || source === '') return 'shortest';
  if (/greedy|贪心|貪婪/i.test(source)) return undefined;
  // A queue that is ordered by no cost so far may be a greedy search's.
  const seems = SAYS_SHORTEST.test(source) || (HAS_OPEN_LIST.test(code) && KEEPS_COSTS.test(code));
  return seems ? 'shortest' : undefined;
}
