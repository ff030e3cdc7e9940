// Whether an answer shows that a program was called and read rightly, before its rules are known.
import type { Reader } from '../read/readers.js';
import { BOARDS } from './boards.js';
import { judge, type ProgramRules, type Trial } from './judge.js';

const PROBE_RULES = (
  [
    ['always', 'exact'],
    ['always', 'textbook'],
    ['always', 'moves'],
    ['never', 'exact'],
  ] as const
).map(([diagonal, costModel]): ProgramRules => ({ diagonal, costModel, promise: 'shortest' }));

const LOOSEST: ProgramRules = { ...PROBE_RULES[0], promise: 'any-path' };
const TORUS: ProgramRules = { ...LOOSEST, board: BOARDS.find(({ wraps }) => wraps?.length === 2) };

/** A path need only be legal. A length must be that of a shortest path, as nothing else shows that it is one. */
export function solves(trial: Trial, reader: Reader): boolean {
  if (reader.result === 'cost') return PROBE_RULES.some((rules) => !judge(trial, reader, rules));
  const finding = judge(trial, reader, LOOSEST);
  return !finding || (finding.verdict === 'illegal' && !judge(trial, reader, TORUS));
}
