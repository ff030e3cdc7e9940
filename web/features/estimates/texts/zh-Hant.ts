import type { Translation } from '../../../locales/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  estimate: '估計值 h',
  overestimate: 'h 高估',
  busy: '正在計算真實成本…',
};
