// Why no call gave a path.

import { rowsOf, spellCosts } from '../../../formats/write/rows.js';
import { indexOf } from '../../../model/maze.js';
import type { Maze } from '../../../model/types.js';
import { goalOf, type Job, type Subject, startOf } from '../ways.js';
import { type Outcome, type Plain, THE_SYSTEM } from '../wire.js';
import type { Uncallable } from './report.js';

const WANTS_ARRAY = /no attribute '(shape|size|ndim)'|slices, not tuple/;
const LONGEST_ANSWER = 200;

export const isNothing = ({ value }: Pick<Outcome, 'value'>): boolean =>
  !value || (Array.isArray(value) && value.length === 0);

export function needing(module: string, call?: string): Uncallable {
  if (module === THE_SYSTEM) return { verdict: 'uncallable', reason: 'needs-system', call };
  const reason = module === 'numpy' ? 'needs-numpy' : 'needs-module';
  return { verdict: 'uncallable', reason, call, thrown: { message: module } };
}

function spelled(value: Plain): string {
  if (Array.isArray(value)) return `[${value.map(spelled).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{${value.entries.map((entry) => entry.map(spelled).join(': ')).join(', ')}}`;
}

/** What came back, on one short line. */
export function answerInBrief({ value = null, printed = '' }: Outcome): string {
  const answer =
    value === null
      ? printed
          .replace(/\p{Cc}\[[\d;]*\w/gu, '')
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim()
      : spelled(value);
  return answer.length > LONGEST_ANSWER ? `${answer.slice(0, LONGEST_ANSWER)}…` : answer;
}

function shown(maze: Maze, outcome: Outcome): Uncallable['shown'] {
  const ends = new Map([
    [indexOf(maze, goalOf(maze)), 'E'],
    [indexOf(maze, startOf(maze)), 'S'],
  ]);
  return { rows: rowsOf(maze, spellCosts('#', '.'), '', ends), answer: answerInBrief(outcome) };
}

/** Says what stopped the call that got furthest. */
export function failure(subject: Subject, attempts: (Job & { outcome: Outcome })[]): Uncallable {
  const likeliest = attempts.filter(({ outcome }) => !outcome.unreached).slice(0, 40);
  const missing = likeliest.find(({ outcome }) => outcome.missing);
  if (missing) return needing(missing.outcome.missing as string, missing.way.call);
  if (subject.obstacle?.module) return needing(subject.obstacle.module, likeliest[0]?.way.call);
  // With the marks the wrong way round, a search may go far through the walls and end in peace.
  const progress = ({ steps, thrown, ...outcome }: Outcome) =>
    (thrown ? 4 * steps : steps) * (isNothing(outcome) ? 1 : 100);
  const [furthest] = likeliest.sort((a, b) => progress(b.outcome) - progress(a.outcome));
  if (!furthest) return { verdict: 'uncallable', reason: 'no-search' };
  const { way, outcome } = furthest;
  const { hung, thrown } = outcome;
  const wantsArray =
    likeliest.some((each) => WANTS_ARRAY.test(each.outcome.thrown?.message ?? '')) &&
    /numpy|\.shape\b/.test(subject.code);
  if (wantsArray && subject.lacksNumpy) return needing('numpy', way.call);
  const [simplest] = likeliest
    .filter((each) => each.way === way && each.outcome.thrown?.line === thrown?.line)
    .sort((a, b) => a.maze.costs.length - b.maze.costs.length);
  return {
    verdict: 'uncallable',
    reason: hung ? 'hangs' : thrown ? 'throws' : 'unreadable',
    call: way.call,
    thrown: thrown && { message: hung ? '' : thrown.message, line: thrown.line },
    shown: way.frame.fixed ? undefined : shown(simplest.maze, simplest.outcome),
  };
}
