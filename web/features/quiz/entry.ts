import type { FeatureEntry } from '../feature.js';

export const quiz: FeatureEntry = {
  switches: [
    {
      label: { en: 'Quiz', 'zh-Hans': '测验', 'zh-Hant': '測驗' },
      key: 'q',
      isOn: (view) => view.quiz,
      turn: (on) => ({ quiz: on }),
    },
  ],
  wanted: ({ session }) => session.view.quiz,
  load: async () => (await import('./quiz.js')).Quiz,
};
