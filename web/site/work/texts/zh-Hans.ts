import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  prepared: '预处理地图（先花 {seconds} 秒预处理）',
};
