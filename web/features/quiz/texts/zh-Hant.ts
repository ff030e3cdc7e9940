import type { Translation } from '../../../locales/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  ask: '<b>點一下接下來會取出的格子。</b>',
  score: '答對 {right} / {asked}。',
  right: '<b>答對了。</b>',
  tied: '<b>答對了：</b>{cell} 與 {next} 並列，這次搜尋先取後者。',
  wall: '<b>不對：</b>{cell} 是牆。只有開放列表中的格子才會被取出。',
  unseen: '<b>不對：</b>{cell} 還不在開放列表中。',
  closed: '<b>不對：</b>{cell} 已經關閉，格子不會被取出兩次。',
  'higher-f': '<b>不對：</b>{cell} 的 f = {f}，而開放列表中有的格子只有 {lowest}。',
  'higher-h': '<b>不對：</b>{cell} 的估計值是 {f}，而開放列表中有的格子只有 {lowest}。',
  queue: '<b>不對：</b>佇列裡還有比 {cell} 步數更少的格子。',
  stack: '<b>不對：</b>{cell} 不在堆疊頂端。先試最新格子的鄰居，順序是東、南、西、北。',
  'other-side': '<b>不對：</b>{cell} 在開放列表中，但現在輪到另一側。',
};
