import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  find: '找一個讓它出錯的迷宮',
  found: '在這個迷宮上成本是 {cost}，最短的只要 {best}。',
  none: '試了 {count} 個小迷宮，沒有找到。但這不能證明這些設定一定正確。',
  busy: '正在嘗試各種迷宮…',
};
