import type { Translation } from '../../../locales/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  find: '找一個讓它出錯的迷宮',
  found: '這些設定在這個迷宮上會出錯。復原即可回到原來的迷宮。',
  none: '試了 {count} 個小迷宮，沒有找到。但這不能證明這些設定一定正確。',
  busy: '正在嘗試各種迷宮…',
};
