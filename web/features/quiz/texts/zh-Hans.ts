import type { Translation } from '../../../locales/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  ask: '<b>点一下接下来会取出的格子。</b>',
  score: '答对 {right} / {asked}。',
  right: '<b>答对了。</b>',
  tied: '<b>答对了：</b>{cell} 与 {next} 并列，这次搜索先取后者。',
  wall: '<b>不对：</b>{cell} 是墙。只有开放列表中的格子才会被取出。',
  unseen: '<b>不对：</b>{cell} 还不在开放列表中。',
  closed: '<b>不对：</b>{cell} 已经关闭，格子不会被取出两次。',
  'higher-f': '<b>不对：</b>{cell} 的 f = {f}，而开放列表中有的格子只有 {lowest}。',
  'higher-h': '<b>不对：</b>{cell} 的估计值是 {f}，而开放列表中有的格子只有 {lowest}。',
  queue: '<b>不对：</b>队列里还有比 {cell} 步数更少的格子。',
  stack: '<b>不对：</b>{cell} 不在栈顶。先试最新格子的邻居，顺序是东、南、西、北。',
  'other-side': '<b>不对：</b>{cell} 在开放列表中，但现在轮到另一侧。',
};
