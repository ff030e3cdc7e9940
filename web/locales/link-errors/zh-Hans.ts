import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  'bad-density': '密度（density）必须是 0 到 1 之间的数，不能是 {value}。',
  'unsupported-density': '{kind} 迷宫不能设置密度（density），只有 random 和 caves 可以。',
  'bad-compare': 'compare 必须是列表，最多再加 {most} 组设置。',
  'not-a-link': '这不是 starmaze 链接，或者链接被截断了。# 后面应以 v=1 开头。',
  'link-damaged': '链接被截断或输错了，无法读取其中的迷宫。请重新复制完整的链接。',
  'link-version':
    '这个链接的格式是第 {version} 版，来自更新的 starmaze。当前只支持第 {known} 版，请升级后再打开。',
  'link-oversized': '这个链接解压后会超出限制：其中的数据多于迷宫所能容纳的。',
  'link-repeats': '链接中“{name}”出现了两次，请删掉一个。',
  'link-too-many-goals': '链接最多容纳 {most} 个终点，而这个迷宫有 {count} 个。',
};
