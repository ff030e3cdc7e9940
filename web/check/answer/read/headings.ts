// What the heading of a list or a column says that its cells are.
import type { Wanted } from './written.js';

/** `aside` cells are never an answer. */
export type HeadingTopic = Wanted | 'aside';

export const SUBJECTS: Record<HeadingTopic, RegExp> = {
  path: /path|route|solution|waypoints|路[径徑线線]/i,
  steps:
    /order|steps|visit|expan|explor|closed?\b|taken|popped|current|[顺順]序|步[骤驟]|[扩擴]展|[访訪][问問]|[关關][闭閉]|取出|[当當目]前/i,
  aside:
    /open|frontier|fringe|queue|stack|wall|obstacle|parent|previous|came.?from|neighbo|child|successor|added|[开開][放启啟]|[墙牆父邻鄰]|障[碍礙]|子[节節结結]|加入|[队隊佇]列/i,
};

/** The first subject that it names: "Path found in 10 steps" is a path. */
export function subjectOf(heading: string): HeadingTopic | undefined {
  const named = Object.entries(SUBJECTS).map(([subject, words]) => ({ subject, at: heading.search(words) }));
  return named.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.subject as
    | HeadingTopic
    | undefined;
}

/** What programs print, and people write, where there is no path. */
export const NO_PATH = new RegExp(
  [
    /\bno (?:\w+ )?(?:path|route|solution|way)\b|\b(?:unreachable|impossible|unsolvable)\b|^not found/,
    /\b(?:path|route|solution|goal) (?:\w+ )?not (?:be )?(?:found|reach|exist)/,
    /(?:not|n't|unable to|failed to) (?:find|reach) (?:\w+ ){0,2}(?:path|route|solution|goal|destination)/,
    /(?:path|route|路[径徑]) ?[:=] ?(?:none|null|\[\])/,
    /[无無][解路]|不可[达達]|[无無]法到[达達]|(?:不存在|找不到|未找到|[没沒]有?).{0,6}路|路[径徑]不存在/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
