import type { FeatureEntry, Switch } from '../feature.js';
import { walkerMode } from './mode.js';

const common: Partial<Switch> = {
  prominent: true,
  offered: ({ setup, kind }) => walkerMode.suits(setup.options, kind),
};

export const walker: FeatureEntry = {
  switches: [
    {
      ...common,
      label: { en: 'Walker', 'zh-Hans': '行走者', 'zh-Hant': '行走者' },
      isOn: (view) => view.walker !== false,
      turn: (on) => ({ walker: on && 'walk' }),
    },
    {
      ...common,
      label: { en: 'Drifting obstacles', 'zh-Hans': '移动障碍', 'zh-Hant': '移動障礙' },
      isOn: (view) => view.walker === 'drift',
      turn: (on) => ({ walker: on ? 'drift' : 'walk' }),
    },
  ],
  wanted: ({ session }) => session.view.walker,
  load: async () => (await import('./walker.js')).Walker,
};
