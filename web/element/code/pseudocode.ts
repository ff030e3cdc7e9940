import type { Algorithm } from '../../lib/types.js';
import type { Language } from '../../locales/catalogue.js';
import type { en } from '../../locales/code/en.js';
import { codeText } from '../../locales/code/index.js';
import { type Line, parseListing, type Subject, traitsOf, when } from './listing.js';

type Key = keyof typeof en;
type Part = 'before' | 'init' | 'loop' | 'take' | 'goal' | 'next' | 'fail' | 'after';

/** Where each algorithm departs from A*. */
const VARIANTS: Record<Algorithm, Partial<Record<Part, Key>>> = {
  astar: {},
  dijkstra: { take: 'take.dijkstra' },
  bfs: { take: 'take.bfs' },
  dfs: { take: 'take.dfs' },
  greedy: { take: 'take.greedy' },
  jps: { next: 'next.jps' },
  bidirectional: { init: 'init.both', loop: 'loop.both', take: 'take.both', fail: 'return.best' },
  rsr: { before: 'prepare.rsr', next: 'next.rsr' },
  hpa: { before: 'prepare.hpa', goal: 'goal.hpa', next: 'next.hpa' },
  'dstar-lite': { init: 'init.goal', goal: 'goal.start', after: 'repair' },
};

export function pseudocode(subject: Subject, language: Language): Line[] {
  const t = codeText(language);
  const { algorithm, gIsDistance, noReparent, stopOnSight } = traitsOf(subject);
  const variant = VARIANTS[algorithm];
  const twoSided = algorithm === 'bidirectional';
  const cost = algorithm === 'dstar-lite' ? 'cost(next, cell)' : 'cost(cell, next)';
  const test = `${t(noReparent || algorithm === 'bfs' ? 'new' : 'better')}${noReparent ? ' @!' : ''}`;
  const indent = algorithm === 'dfs' ? '' : '  ';
  const source = `${variant.before ? t(variant.before) : '~'}
${t(variant.init ?? 'init')} @init
${t(variant.loop ?? 'loop')}
  ${t(variant.take ?? 'take.f')} @take
  ${when(!twoSided, t(variant.goal ?? 'goal'))} @goal
  ${t(variant.next ?? 'next')} @next
    ${t('closed')} @closed
    g = ${gIsDistance ? 'manhattan(start, next) @!' : `cell.g + ${cost}`}
    ${when(algorithm !== 'dfs', test)} @compare
    ${indent}next.g, next.parent = g, cell @update
    ${indent}${t('add')} @add
      ${when(stopOnSight, `${t('sight')} @!`)} @sight
      ${when(twoSided, t('meet'))} @meet
${t(variant.fail ?? 'fail')} @${twoSided ? 'goal' : 'fail'}
${variant.after ? t(variant.after) : '~'}`;
  return parseListing(source, '←', language);
}
