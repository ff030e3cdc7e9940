import type { Translation } from '../../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  exit: '結束狀態為 {detail}',
  uncaught: '有例外未被捕捉：{detail}',
  index: '陣列索引超出範圍：{detail}',
  null: '使用了空指標。',
  pointer: '指標或索引指到了程式的記憶體之外。',
  recursion: '遞迴太深。',
  division: '除以零。',
  memory: '要求的記憶體超過了 512 MB。',
  crash: '程式當掉了：{detail}',
};
