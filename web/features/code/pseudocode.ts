import type { Language } from '../../language/catalogue.js';
import { isAnyAngle } from '../../model/algorithms.js';
import type { Graph } from '../../model/graph.js';
import {
  indented,
  type ListedSearch,
  type ListingLine,
  type ListingOutline,
  listingOutline,
  parseListing,
  when,
} from './listing.js';
import { codeText } from './texts/index.js';

type Wording = (part: string) => string;

function byNodes(outline: ListingOutline, t: Wording, ties: string): string {
  const { algorithm, cell, ranking, direction, reopens, gIsDistance, noReparent, stopOnSight } = outline;
  const twoSided = direction === 'both';
  const anyAngle = isAnyAngle(algorithm);
  const parent = anyAngle ? 'via' : cell;
  const cost = direction === 'backward' ? 'cost(next, cell)' : `cost(${parent}, next)`;
  const test = `${t(noReparent || ranking === 'queue' ? 'new' : 'better')}${noReparent ? ' @!' : ''}`;
  const indent = ranking === 'stack' ? '' : '  ';
  return `${t('prepare')}
${t('init')} @init
${t('loop')}
  ${t('take')} @take
    ${ties}
  ${when(!twoSided, t('goal'))} @goal
  ${t('next')} @next
    ${when(!reopens, t('closed'))} @closed
    ${when(anyAngle, `via = cell\n    ${t('via')}\n      via = cell.parent`)}
    g = ${gIsDistance ? 'manhattan(start, next) @!' : `${parent}.g + ${cost}`}
    ${when(ranking !== 'stack', test)} @compare
    ${indent}next.g, next.parent = g, ${parent} @update
      ${when(reopens, t('reopen'))} @reopen
    ${indent}${t('add')} @add
      ${when(stopOnSight, `${t('sight')} @!`)} @sight
      ${when(twoSided, t('meet'))} @meet
${t('fail')} @${twoSided ? 'goal' : 'fail'}
${t('after')}`;
}

function byPaths({ cell, bound, revisit, weight }: ListingOutline, t: Wording, ties: string): string {
  const deepens = bound !== 'none';
  const h = weight === 1 ? 'h' : `${weight} × h`;
  const round = `${t('init.paths')} @init
${t('loop')}
  ${t(deepens ? 'take.paths.dfs' : 'take.paths')} @take
    ${ties}
  ${t('end')}
  ${t('goal')} @goal
  ${t('next')} @next
    ${t('onPath')} @closed
    ${bound === 'depth' ? 'depth = path.depth + 1' : `g = path.g + cost(${cell}, next)`}
    ${when(deepens && revisit !== 'tree', t(revisit === 'never' ? 'seen' : 'dearer'))} @compare
    ${when(bound === 'f', `f = g + ${h}(next)`)}
    ${when(deepens, t('bound'))} @bound
    ${t('add.paths')} @add`;
  if (!deepens) return `${round}\n${t('fail')} @fail`;
  return `bound = ${bound === 'f' ? `${h}(start)` : 0}
${t('repeat')}
${indented(round, '  ')}
  ${t('exhausted')} @fail
  ${bound === 'f' ? t('deepen') : 'bound = bound + 1'} @deepen`;
}

export function pseudocode(subject: ListedSearch, language: Language, graph?: Graph): ListingLine[] {
  const outline = listingOutline(subject, graph);
  const { algorithm, size, cell, onGraph, ranked, tieBreak } = outline;
  const text = codeText(language);
  /** The algorithm's own wording, or else A*'s, or else no line. */
  const t = (part: string) => {
    const key = [`${part}.${algorithm}`, part].find(codeText.has);
    return key ? text(key, { cell, size }) : '~';
  };
  // On a graph, whose searches are traced by hand, even the usual rule is spelled out.
  const ties = when(ranked && (onGraph || tieBreak !== 'last'), t(`ties.${tieBreak}`));
  const search = (outline.byPaths ? byPaths : byNodes)(outline, t, ties);
  return parseListing(`${when(size > 1, t('size'))}\n${search}`, '←', language);
}
