import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  title: '搜索树',
  'title.of': '搜索树：{name}',
  hide: '隐藏',
  picture: '第 {step} 步之后的搜索树，共 {count} 个节点。',
  'round.depth': '第 {round} 轮：深度 ≤ {bound}',
  'round.f': '第 {round} 轮：f ≤ {bound}',
  'key.taken': '编号：在第几步取出',
  'key.superseded': '划掉：被另一条路取代',
  'key.dropped': '虚线：未加入',
  'key.beyond': '虚线：超出界限',
  full: '搜索树只画到第 {step} 步：最多容纳 {most} 个节点。',
  cut: '搜索树只画到第 {step} 步：图片放不下更多。',
};
