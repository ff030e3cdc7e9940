import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  'bad-density': '密度（density）必須是 0 到 1 之間的數，不能是 {value}。',
  'unsupported-density': '{kind} 迷宮不能設定密度（density），只有 random 和 caves 可以。',
  'bad-compare': 'compare 必須是列表，最多再加 {most} 組設定。',
  'not-a-link': '這不是 starmaze 連結，或者連結被截斷了。# 後面應以 v=1 開頭。',
  'link-damaged': '連結被截斷或打錯了，無法讀取其中的迷宮。請重新複製完整的連結。',
  'link-version':
    '這個連結的格式是第 {version} 版，來自較新的 starmaze。目前只支援第 {known} 版，請更新後再開啟。',
  'link-oversized': '這個連結解壓縮後會超出限制：其中的資料多於迷宮所能容納的。',
  'link-repeats': '連結中「{name}」出現了兩次，請刪掉一個。',
  'link-too-many-goals': '連結最多容納 {most} 個終點，而這個迷宮有 {count} 個。',
};
