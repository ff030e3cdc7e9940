import { isAnyAngle, traitsOf } from '../lib/algorithms.js';
import type { Trace } from '../lib/trace-types.js';
import type { Language } from '../locales/catalogue.js';
import { elementText, terms } from '../locales/languages.js';
import { formatScore } from './numbers.js';
import type { Truth } from './runs.js';

export type Verdict = {
  kind: 'shortest' | 'lucky' | 'unchecked' | 'longer' | 'shorter';
  headline: string;
  reasons: string[];
};

/** Why a path is sure to be shortest, or else the settings to blame. */
function reasonsFor({ options, doubts, heuristic }: Trace, language: Language): string[] {
  const t = elementText(language);
  const { algorithm, weight, mistakes } = options;
  const name = terms(language);
  const values = {
    weight,
    heuristic: name(`heuristic.${heuristic}`),
    algorithm: name(`algorithm.${algorithm}`),
  };
  if (doubts.length === 0) {
    if (traitsOf(algorithm).ranking === 'queue') return [t('sure.bfs')];
    return [t(heuristic === 'zero' || weight === 0 ? 'sure.order' : 'sure.estimate', values)];
  }
  return doubts.flatMap((doubt) => {
    if (doubt === 'mistakes') return mistakes.map((mistake) => t(`doubt.${mistake}`));
    if (doubt === 'heuristic' && heuristic === 'squared') return t('doubt.squared');
    const own = `doubt.${algorithm}`;
    return t(doubt === 'algorithm' && elementText.has(own) ? own : `doubt.${doubt}`, values);
  });
}

/** What to say of a path that was found. */
export function verdictOf(trace: Trace, truth: Truth | undefined, language: Language): Verdict {
  // Dijkstra keeps to the grid, so it cannot vouch for a path at any angle.
  const isChecked = truth && !isAnyAngle(trace.options.algorithm);
  const withoutExcess = trace.doubts.length === 0 ? 'shortest' : isChecked ? 'lucky' : 'unchecked';
  const kind = truth?.excess ? 'longer' : truth?.saving ? 'shorter' : withoutExcess;
  const values = truth && {
    excess: formatScore(truth.excess),
    saving: formatScore(truth.saving),
    best: formatScore(truth.best.cost),
    percent: Number(((100 * truth.excess) / truth.best.cost).toPrecision(3)),
  };
  return {
    kind,
    headline: elementText(language)(`truth.${kind}`, values),
    reasons: reasonsFor(trace, language),
  };
}
