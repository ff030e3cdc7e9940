// Every rule that a sheet's answer depends on, in words.

import type { Language } from '../../language/catalogue.js';
import { searchesPaths, traitsOf } from '../../model/algorithms.js';
import { triedDirections } from '../../model/options/options.js';
import type { Options } from '../../model/types.js';
import type { Wording } from '../../session/narration.js';
import type { GridTrace } from '../../solver/trace/types.js';
import { type ClassKey, classText } from '../texts/index.js';
import {
  hasRoots,
  hasScores,
  type PaperAlgorithm,
  type PaperHeuristic,
  type PaperTieBreak,
  usesEstimates,
} from './rules.js';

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
  }[heuristic as PaperHeuristic];
}

/** Unless f is a sum, tied nodes have one h, and the second half of `closest` is all of it. */
const printedTieBreak = ({ tieBreak, algorithm }: Required<Options>) =>
  tieBreak === 'closest' && traitsOf(algorithm).ranking !== 'f' ? 'last' : tieBreak;

/** A rule that has no sentence is left out. */
const named = (sentences: Record<string, (string | false)[]>, language: Language): Rule[] =>
  Object.entries(sentences)
    .map(([name, parts]) => ({
      name: classText(language)(`rule.${name}` as ClassKey),
      text: parts.filter(Boolean).join(language === 'en' ? ' ' : ''),
    }))
    .filter(({ text }) => text);

export function printedRules(search: Search, { language, coordinates }: Wording, isPriced: boolean): Rule[] {
  const t = classText(language);
  const { options, heuristic } = search;
  const { diagonal, costModel, weight, order } = options;
  const algorithm = options.algorithm as PaperAlgorithm;
  const { ranking } = traitsOf(algorithm);
  const tieBreak = printedTieBreak(options) as PaperTieBreak;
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
    costs: [costs, isPriced && t('costs.prices'), scored && t('costs.g')],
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
  return named(sentences, language);
}

export function printedGraphRules(options: Required<Options>, language: Language): Rule[] {
  const t = classText(language);
  const { ranking, bound } = traitsOf(options.algorithm);
  const scored = hasScores(options);
  const list = ranking === 'queue' || ranking === 'stack' ? ranking : 'lowest';
  const isTree = searchesPaths(options);
  // A queue and a stack count no way as cheaper than another.
  const revisit = isTree ? 'tree' : scored ? options.revisit : 'never';
  const tieBreak = printedTieBreak(options) as 'name' | 'first' | 'last' | 'closest';
  const sentences = {
    costs: [t('graph.edges'), t('graph.costs')],
    estimate: usesEstimates(options)
      ? [t('graph.estimate'), ranking !== 'h' && t('estimate.f', { weight: '' })]
      : [],
    rounds: [bound !== 'none' && t(`graph.rounds.${bound}`)],
    steps: [t(`graph.steps.${list}`, { score: ranking })],
    neighbours: [t('graph.order'), t(`graph.add.${list}`), !isTree && t(`graph.open.${list}`)],
    closed: [t(`graph.closed.${revisit}`)],
    ties: scored
      ? [
          t(`graph.ties.${tieBreak}`, { score: ranking }),
          isTree && tieBreak === 'name' && t('graph.ties.same'),
        ]
      : [],
    stop: [t('stop')],
  };
  return named(sentences, language);
}
