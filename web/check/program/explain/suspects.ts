// The mistakes that the core can make on purpose. A program's answers are matched against theirs.
import type { Heuristic, Options } from '../../../model/types.js';
import type { Cause } from '../types.js';

export type SuspectedCause = { cause: Cause; options: Options };

const WEIGHTS = [1.1, 1.25, 1.5, 2, 3, 5, 10];
/** From this weight on g only breaks ties, as it does in a greedy search that reopens cells. */
const SWAMPING = 5;

/** Every classic mistake that can be made with these moves and costs. */
export function suspectsUnder({
  diagonal,
  costModel,
}: Pick<Options, 'diagonal' | 'costModel'>): SuspectedCause[] {
  const tooHigh: Heuristic[] =
    diagonal === 'never' ? [] : costModel === 'moves' ? ['manhattan', 'euclidean', 'octile'] : ['manhattan'];
  const all: Heuristic[] = [
    'manhattan',
    'euclidean',
    'chebyshev',
    ...(diagonal === 'never' ? [] : ['octile' as const]),
  ];
  const sound = [...all.filter((heuristic) => !tooHigh.includes(heuristic)), 'zero' as const];
  const each = (cause: Cause, heuristics: Heuristic[], options: Options = {}): SuspectedCause[] =>
    heuristics.map((heuristic) => ({ cause, options: { diagonal, costModel, heuristic, ...options } }));
  const misguided = [
    ...each('overestimate', tooHigh),
    ...WEIGHTS.flatMap((weight) => each('overestimate', all, { weight })),
    ...each('squared', ['squared']),
    ...each('ignores-g', all, { algorithm: 'greedy' }),
    ...WEIGHTS.flatMap((weight) => (weight < SWAMPING ? [] : each('ignores-g', all, { weight }))),
  ];
  return [
    ...each('no-reparent', sound, { mistakes: ['no-reparent'] }),
    ...each('stop-on-sight', sound, { mistakes: ['stop-on-sight'] }),
    ...each('g-is-distance', ['manhattan', 'euclidean', 'zero'], { mistakes: ['g-is-distance'] }),
    ...misguided,
    // Programs with a wrong order often keep the first route too. The order is then what to mend first.
    ...misguided.map(
      ({ cause, options }): SuspectedCause => ({ cause, options: { ...options, mistakes: ['no-reparent'] } }),
    ),
  ];
}
