import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  prepared: '預處理地圖（先花 {seconds} 秒預處理）',
};
