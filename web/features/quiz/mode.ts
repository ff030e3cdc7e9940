export const quizMode = {
  field: 'quiz',
  pace: 'reader',
  suits: () => true,
  hint: {
    en: '<b>Quiz:</b> tap the cell that is taken next. To draw, end the quiz.',
    'zh-Hans': '<b>测验：</b>点一下接下来会取出的格子。要修改迷宫，请先结束测验。',
    'zh-Hant': '<b>測驗：</b>點一下接下來會取出的格子。要修改迷宮，請先結束測驗。',
  },
  graphHint: {
    en: '<b>Quiz:</b> tap the node that is taken next. To edit, end the quiz.',
    'zh-Hans': '<b>测验：</b>点一下接下来会取出的节点。要修改图，请先结束测验。',
    'zh-Hant': '<b>測驗：</b>點一下接下來會取出的節點。要修改圖，請先結束測驗。',
  },
} as const;
