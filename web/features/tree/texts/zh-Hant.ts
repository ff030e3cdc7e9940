import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  title: '搜尋樹',
  'title.of': '搜尋樹：{name}',
  hide: '隱藏',
  picture: '第 {step} 步之後的搜尋樹，共 {count} 個節點。',
  'round.depth': '第 {round} 輪：深度 ≤ {bound}',
  'round.f': '第 {round} 輪：f ≤ {bound}',
  'key.taken': '編號：在第幾步取出',
  'key.superseded': '劃掉：被另一條路取代',
  'key.dropped': '虛線：未加入',
  'key.beyond': '虛線：超出界限',
  full: '搜尋樹只畫到第 {step} 步：最多容納 {most} 個節點。',
  cut: '搜尋樹只畫到第 {step} 步：圖片放不下更多。',
};
