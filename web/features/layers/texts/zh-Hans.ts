import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  busy: '正在计算真实代价…',
};
