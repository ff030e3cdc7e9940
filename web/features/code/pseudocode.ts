import type { Language } from '../../language/catalogue.js';
import { isAnyAngle } from '../../model/algorithms.js';
import {
  codeText,
  type ListedSearch,
  type ListingLine,
  listingOutline,
  parseListing,
  when,
} from './listing.js';
import { en } from './texts/en.js';

export function pseudocode(subject: ListedSearch, language: Language): ListingLine[] {
  const { algorithm, size, ranking, direction, gIsDistance, noReparent, stopOnSight } =
    listingOutline(subject);
  /** The algorithm's own wording, or else A*'s, or else no line. */
  const t = (part: string) => {
    const key = [`${part}.${algorithm}`, part].find((each) => each in en);
    return key ? codeText(language)(key as keyof typeof en) : '~';
  };
  const twoSided = direction === 'both';
  const anyAngle = isAnyAngle(algorithm);
  const parent = anyAngle ? 'via' : 'cell';
  const cost = direction === 'backward' ? 'cost(next, cell)' : `cost(${parent}, next)`;
  const test = `${t(noReparent || ranking === 'queue' ? 'new' : 'better')}${noReparent ? ' @!' : ''}`;
  const indent = ranking === 'stack' ? '' : '  ';
  const source = `${when(size > 1, codeText(language)('size', { size }))}
${t('prepare')}
${t('init')} @init
${t('loop')}
  ${t('take')} @take
  ${when(!twoSided, t('goal'))} @goal
  ${t('next')} @next
    ${t('closed')} @closed
    ${when(anyAngle, `via = cell\n    ${t('via')}\n      via = cell.parent`)}
    g = ${gIsDistance ? 'manhattan(start, next) @!' : `${parent}.g + ${cost}`}
    ${when(ranking !== 'stack', test)} @compare
    ${indent}next.g, next.parent = g, ${parent} @update
    ${indent}${t('add')} @add
      ${when(stopOnSight, `${t('sight')} @!`)} @sight
      ${when(twoSided, t('meet'))} @meet
${t('fail')} @${twoSided ? 'goal' : 'fail'}
${t('after')}`;
  return parseListing(source, '←', language);
}
