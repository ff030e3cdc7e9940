// The likely cause of a fault: from where the program fails, and for a longer path from what its code holds.
import type { Maze, Point } from '../../../lib/types.js';
import type { Finding, Rules } from '../judge/judge.js';
import { isStep } from '../read/readers.js';
import type { Cause, Thrown } from '../types.js';
import { hasSameEnds, isFree, isInside } from '../ways.js';

export type Evidence = Finding & {
  maze: Maze;
  path: Point[];
  shortest: Point[];
  thrown?: Thrown;
  rules: Rules;
  code: string;
  /** The fault goes when walls make the maze square, or surround it. */
  needsSquare: boolean;
  needsBorder: boolean;
};

export const LESSONS: Record<Cause, string> = {
  overestimate: 'guarantee',
  squared: 'guarantee',
  'no-reparent': 'mistakes',
  'stop-on-sight': 'mistakes',
  'not-cheapest-first': 'f-g-h',
  tie: 'f-g-h',
  edge: 'first-paths',
  'non-square': 'first-paths',
  'no-path': 'first-paths',
  'start-is-goal': 'first-paths',
  'through-wall': 'first-paths',
  corner: 'diagonals',
  'broken-path': 'f-g-h',
  'gives-up': 'f-g-h',
  revisits: 'f-g-h',
  exception: 'mistakes',
};

const SQUARES = /\*\*\s*2\b|pow\(.*,\s*2\)|\b(\w+)\s*\*\s*\1\b/;
const ROOTS = /sqrt\((?!2\))|\*\*\s*\(?(0?\.5|1\s*\/\s*2)|hypot|,\s*0?\.5\)/;
const MANHATTAN = /abs\(.*\)[\s*\d]*\+[\s*\d]*(\w+\.)?abs\(|\bdx \+ dy\b(?!\)? *[-+])/;
const WEIGHTED =
  /\b([2-9]|\d\.\d+)\s*\*\s*\(?(self\.|this\.|Math\.)?(h\b|heur|manh|abs)|(heur|manh|\bh\b)\w*(\(.*\))?\s*\*\s*([2-9]|\d\.\d+)\b/i;
const ORDERS = /heap|sort|\bmin\b|priority|lowest|smallest|\.f\b|f_?(score|cost)/i;
const MISORDERS = /\.put\(\s*[^(\s[][^\n]*,\s*(priority|f\w*|0)\)|heappush\(\w+,\s*\((neighbo|next|child)/i;
const LOOKS_AHEAD =
  /if\b[^\n]*\b(neighbo\w*|next\w*|child\w*|successor|new\w*|nb|nxt|n[xyrc])\b[^\n]*(==\s*\(?(goal|end|target|dest))|is_?dest\w*\(\s*(new|n[xyrc]|i [-+])/i;
const G = String.raw`(\bn?g\d?\b|\bg_?(score|cost|val|new)|_g\b|[a-z]G\b|tentative|cost|dist)`;
const COMPARES_G = new RegExp(`${G}[^\\n,:]{0,30}[^=-][<>]=?[^\\n,:]{0,30}${G}`, 'i');

function whyLonger({ code, rules }: Evidence): Cause {
  if (SQUARES.test(code) && !ROOTS.test(code)) return 'squared';
  if (MISORDERS.test(code) && /PriorityQueue\(/.test(code) && !/class PriorityQueue/.test(code))
    return 'not-cheapest-first';
  const goesDiagonally = rules.diagonal !== 'never' && rules.costModel !== 'double';
  const outruns = MANHATTAN.test(code) || (rules.costModel === 'moves' && ROOTS.test(code));
  if ((goesDiagonally && outruns) || WEIGHTED.test(code) || code === '') return 'overestimate';
  if (!ORDERS.test(code)) return 'not-cheapest-first';
  if (goesDiagonally && LOOKS_AHEAD.test(code)) return 'stop-on-sight';
  return COMPARES_G.test(code) ? 'not-cheapest-first' : 'no-reparent';
}

function whyIllegal({ maze, path, at = 0 }: Evidence): Cause {
  const [from, to] = [path[at - 1], path[at]];
  if (!from) return 'broken-path';
  if (!isInside(maze, to)) return 'edge';
  if (!isStep(from, to)) return 'broken-path';
  return isFree(maze, to) ? 'corner' : 'through-wall';
}

export function causeOf(evidence: Evidence): Cause {
  const { verdict, maze, shortest, thrown } = evidence;
  if (verdict === 'throws' && /not supported between|unorderable/.test(thrown?.message ?? '')) return 'tie';
  if (evidence.needsSquare) return 'non-square';
  if (evidence.needsBorder) return 'edge';
  if (hasSameEnds(maze)) return 'start-is-goal';
  if (verdict === 'longer') return whyLonger(evidence);
  if (verdict === 'missed') return 'gives-up';
  if (verdict === 'hangs') return 'revisits';
  const cause = verdict === 'throws' ? 'exception' : whyIllegal(evidence);
  return shortest.length === 0 && (cause === 'exception' || cause === 'broken-path') ? 'no-path' : cause;
}
