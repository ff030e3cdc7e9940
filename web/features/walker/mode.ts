import { traitsOf } from '../../model/algorithms.js';
import type { SpaceKind } from '../../model/options/schema.js';
import type { Options } from '../../model/types.js';

export const walkerMode = {
  field: 'walker',
  pace: 'pilot',
  suits: ({ algorithm = 'astar' }: Options, kind: SpaceKind = 'maze') =>
    kind === 'maze' && traitsOf(algorithm).replans,
  hint: {
    en: '<b>Walker:</b> draw a wall in its way, and watch it repair its plan.',
    'zh-Hans': '<b>行走者：</b>在它前面画一堵墙，看它怎样修复路线。',
    'zh-Hant': '<b>行走者：</b>在它前面畫一道牆，看它怎樣修復路線。',
  },
} as const;
