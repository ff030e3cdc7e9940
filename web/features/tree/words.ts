import { translator } from '../../language/catalogue.js';
import { traitsOf } from '../../model/algorithms.js';
import type { SpaceKind } from '../../model/options/schema.js';
import { sameScore } from '../../model/same-score.js';
import type { Options, Scores } from '../../model/types.js';
import { scoreWriter } from '../../session/wording.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

export const treeText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

function scoreUsed({ algorithm }: Required<Options>): keyof Scores {
  const { ranking, bound } = traitsOf(algorithm);
  return ranking === 'f' || bound === 'f' ? 'f' : ranking === 'h' ? 'h' : 'g';
}

const weighted = (h: string, { weight }: Required<Options>) => (weight === 1 ? h : `${weight}×${h}`);

/** What stands under a node: 393=140+253, or the one score that the search goes by. */
export function scoreLabel(scores: Scores, options: Required<Options>, kind: SpaceKind): string {
  const formatScore = scoreWriter(kind);
  const { g, h, f } = scores;
  const used = scoreUsed(options);
  if (used !== 'f' || !sameScore(f, g + options.weight * h)) return `${used}=${formatScore(scores[used])}`;
  return `${formatScore(f)}=${formatScore(g)}+${weighted(formatScore(h), options)}`;
}

/** How to read the sums, where there are any. */
export const scoreKey = (options: Required<Options>): string =>
  scoreUsed(options) === 'f' ? `f = g + ${weighted('h', options)}` : '';
