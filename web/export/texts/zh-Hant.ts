import type { Translation } from '../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  title: '在 {width} × {height} 的迷宮中尋路：{algorithms}',
  live: '開啟互動圖',
  linkText: '互動圖的連結',
  needsScript: '此圖需要啟用 JavaScript。',
  step: '第 {step} / {steps} 步',
  'step.tried': '第 {step} / {steps} 步，已試 {tried} 個鄰居',
  'outcome.found': '成本 {cost}，展開 {steps} 格',
  'outcome.longer': '成本 {cost}（最短 {best}），展開 {steps} 格',
  'outcome.partial': '到最近處的成本 {cost}，展開 {steps} 格',
  'outcome.unreachable': '沒有路徑，展開 {steps} 格',
  'outcome.start-blocked': '沒有路徑：起點是牆',
  'outcome.goal-blocked': '沒有路徑：終點是牆',
  cellsAre: '格子記作 {axes}',
  'column.search': '搜尋',
  'column.step': '步驟',
  'column.taken': '取出的格子',
  'column.open': '開放列表',
  'column.closed': '關閉列表',
  'column.note': '備註',
  'column.link': '連結',
  more: '……還有 {count} 格',
  earlier: '更早的 {count} 格……',
  skipped: '第 {from} 至 {to} 步從略。',
  'outcome.limit': '沒有結果就停止了，展開 {steps} 次',
};
