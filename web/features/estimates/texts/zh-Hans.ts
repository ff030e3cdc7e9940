import type { Translation } from '../../../locales/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  estimate: '估计值 h',
  overestimate: 'h 高估',
  busy: '正在计算真实代价…',
};
