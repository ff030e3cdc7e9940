import type { Translation } from '../../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  exit: '退出状态为 {detail}',
  uncaught: '有异常未被捕获：{detail}',
  index: '数组下标越界：{detail}',
  null: '使用了空指针。',
  pointer: '指针或下标指到了程序的内存之外。',
  recursion: '递归太深。',
  division: '除以零。',
  memory: '申请的内存超过了 512 MB。',
  crash: '程序崩溃：{detail}',
};
