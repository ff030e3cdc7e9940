import type { FeatureEntry } from '../feature.js';

export const estimates: FeatureEntry = {
  switches: [
    {
      label: { en: 'Show h', 'zh-Hans': '显示 h', 'zh-Hant': '顯示 h' },
      key: 'h',
      isOn: (view) => view.layer === 'h',
      turn: (on) => ({ layer: on ? 'h' : 'none' }),
    },
  ],
  wanted: ({ session }) => session.view.layer === 'h',
  load: async () => (await import('./estimates.js')).Estimates,
};
