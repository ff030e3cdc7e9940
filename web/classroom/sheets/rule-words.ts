// Every rule that a sheet's answer depends on, in words.
import { traitsOf } from '../../model/algorithms.js';
import { triedDirections } from '../../model/options/options.js';
import type { Wording } from '../../session/narration.js';
import type { GridTrace } from '../../solver/trace/types.js';
import { classText } from '../texts/index.js';
import { hasRoots, hasScores, type PaperAlgorithm, type PaperTieBreak } from './rules.js';

export type Rule = { name: string; text: string };
type Search = Pick<GridTrace, 'options' | 'heuristic'>;

/** The lengths of a straight move and of a diagonal one. */
const LENGTHS = { exact: [1, Number(Math.SQRT2.toFixed(3))], textbook: [10, 14], moves: [1, 1] };

function formulaOf({ options, heuristic }: Search): string {
  const [straight, diagonal] = LENGTHS[options.costModel];
  const times = (factor: number, term: string) => (factor === 1 ? term : `${factor} × ${term}`);
  const sum = (terms: string) => (straight === 1 ? terms : `${straight} × (${terms})`);
  const longer = times(straight, 'max(dx, dy)');
  const extra = Number((diagonal - straight).toFixed(3));
  return {
    manhattan: sum('dx + dy'),
    squared: sum('dx² + dy²'),
    chebyshev: longer,
    octile: extra > 0 ? `${longer} + ${times(extra, 'min(dx, dy)')}` : longer,
    euclidean: times(straight, '√(dx² + dy²)'),
    zero: '0',
  }[heuristic];
}

export function printedRules(search: Search, { language, coordinates }: Wording): Rule[] {
  const t = classText(language);
  const { options, heuristic } = search;
  const { diagonal, costModel, weight, order } = options;
  const algorithm = options.algorithm as PaperAlgorithm;
  const { ranking } = traitsOf(algorithm);
  // Unless f is a sum, tied cells have one h, and the rule's second half is all of it.
  const tieBreak = (
    options.tieBreak === 'closest' && ranking !== 'f' ? 'last' : options.tieBreak
  ) as PaperTieBreak;
  const [straight, slanted] = LENGTHS[costModel];
  const scored = hasScores(options);
  const isEven = diagonal === 'never' || straight === slanted;
  const costs = t(isEven ? 'costs.even' : hasRoots(options) ? 'costs.roots' : 'costs.uneven', {
    straight,
    diagonal: slanted,
  });
  const estimate = [
    t(heuristic === 'zero' ? 'estimate.zero' : 'estimate.formula', { formula: formulaOf(search) }),
    heuristic === 'euclidean' && t('estimate.rounded'),
    ranking === 'f' && t('estimate.f', { weight: weight === 1 ? '' : `${weight}\u00a0×\u00a0` }),
  ];
  const directions = triedDirections(options).map((name) => t(`direction.${name}`));
  const needsOrder = !scored || tieBreak !== 'reading' || order.length > 0;

  const sentences = {
    cells: [t(`cells.${coordinates}`)],
    moves: [t(`moves.${diagonal}`)],
    costs: [costs, scored && t('costs.g')],
    estimate: ranking === 'f' || ranking === 'h' ? estimate : [],
    steps: [
      scored ? t('steps.lowest', { score: ranking }) : t(algorithm === 'bfs' ? 'steps.queue' : 'steps.stack'),
    ],
    neighbours: [
      t(scored ? 'neighbours.cheaper' : algorithm === 'bfs' ? 'neighbours.queue' : 'neighbours.stack'),
      needsOrder && t('neighbours.order', { order: directions.join(t('comma')) }),
    ],
    ties: [scored && t(`ties.${tieBreak}`, { score: ranking })],
    stop: [t('stop')],
  };
  return Object.entries(sentences)
    .map(([name, parts]) => ({
      name: t(`rule.${name as keyof typeof sentences}`),
      text: parts.filter(Boolean).join(language === 'en' ? ' ' : ''),
    }))
    .filter(({ text }) => text);
}
