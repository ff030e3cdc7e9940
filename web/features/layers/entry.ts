import type { View } from '../../model/scene/view.js';
import type { FeatureEntry, Switch } from '../feature.js';

const switchFor = (layer: View['layer'], label: Switch['label'], key?: string): Switch => ({
  label,
  key,
  isOn: (view) => view.layer === layer,
  turn: (on) => ({ layer: on ? layer : 'none' }),
});

export const layers: FeatureEntry = {
  switches: [
    switchFor('h', { en: 'Show h', 'zh-Hans': '显示 h', 'zh-Hant': '顯示 h' }, 'h'),
    {
      ...switchFor('field', { en: 'Show flow field', 'zh-Hans': '显示流场', 'zh-Hant': '顯示流場' }),
      offered: (session) => !session.withholding && session.kind === 'maze',
    },
  ],
  wanted: ({ session: { view, withholding, kind } }) =>
    kind === 'maze' && view.layer !== 'none' && `${view.layer} ${withholding}`,
  load: async () => (await import('./layers.js')).Layers,
};
