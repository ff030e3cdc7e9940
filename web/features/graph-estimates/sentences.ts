import type { EstimateReview } from '../../board/graph/estimates.js';
import { drawnName, givenNumber } from '../../board/graph/layout/sizes.js';
import type { Language } from '../../language/catalogue.js';
import { unmarked } from '../../language/stress.js';
import type { Graph } from '../../model/graph.js';
import { formatCount } from '../../model/numbers.js';
import type { Sentences } from '../../session/narration.js';
import type { EstimateRange } from '../../solver/graph/inspect.js';
import { estimatesText } from './texts/index.js';

/** The verdict, then the first fault of each kind with its numbers. */
export function tellEstimates(graph: Graph, review: EstimateReview, language: Language): Sentences {
  const t = estimatesText(language);
  const { admissible, consistent, faults } = review;
  if (consistent) return [t('consistent'), t('consistent.why')];
  const said = (name: string) => unmarked(drawnName(name));
  const h = (name: string) => graph.nodes.find((node) => node.name === name)?.h ?? 0;
  const more = (count: number) => (count > 1 ? [t('more', { count: formatCount(count - 1) })] : []);
  const sentences = [t(admissible ? 'admissible' : 'inadmissible')];
  for (const [node, remaining] of [...faults.tooHigh].slice(0, 1)) {
    const { name } = graph.nodes[node];
    const values = { name: said(name), h: givenNumber(h(name)), cost: givenNumber(remaining) };
    sentences.push(t('tooHigh', values), ...more(faults.tooHigh.size));
  }
  for (const edge of [...faults.steep].slice(0, 1)) {
    const { from, to, cost } = graph.edges[edge];
    const [high, low] = h(from) > h(to) ? [from, to] : [to, from];
    const values = { from: said(high), to: said(low), high: givenNumber(h(high)), low: givenNumber(h(low)) };
    sentences.push(t('steep', { ...values, cost: givenNumber(cost) }), ...more(faults.steep.size));
  }
  return sentences;
}

/** Where an admissible h may lie, and where a consistent one may while the others stay as they are. */
export function rangeTexts({ remaining, least, most }: EstimateRange, language: Language): [string, string] {
  const between = (low: number, high: number) => {
    const [from, to] = [givenNumber(low), givenNumber(high)];
    if (from === to) return from;
    return low > high ? estimatesText(language)('none') : high === Infinity ? `≥ ${from}` : `${from}–${to}`;
  };
  return [between(0, remaining), between(least, most)];
}
