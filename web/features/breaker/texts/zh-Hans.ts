import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  find: '找一个让它出错的迷宫',
  found: '在这个迷宫上代价是 {cost}，最短的只要 {best}。',
  none: '试了 {count} 个小迷宫，没有找到。但这不能证明这些设置一定正确。',
  busy: '正在尝试各种迷宫…',
};
