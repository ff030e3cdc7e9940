import type { Translation } from '../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  title: '在 {width} × {height} 的迷宫中寻路：{algorithms}',
  live: '打开交互图',
  linkText: '交互图的链接',
  needsScript: '此图需要启用 JavaScript。',
  step: '第 {step} / {steps} 步',
  'step.tried': '第 {step} / {steps} 步，已试 {tried} 个邻居',
  'outcome.found': '代价 {cost}，扩展 {steps} 格',
  'outcome.longer': '代价 {cost}（最短 {best}），扩展 {steps} 格',
  'outcome.partial': '到最近处的代价 {cost}，扩展 {steps} 格',
  'outcome.unreachable': '没有路径，扩展 {steps} 格',
  'outcome.start-blocked': '没有路径：起点是墙',
  'outcome.goal-blocked': '没有路径：终点是墙',
  cellsAre: '格子记作 {axes}',
  'column.search': '搜索',
  'column.step': '步骤',
  'column.taken': '取出的格子',
  'column.open': '开放列表',
  'column.closed': '关闭列表',
  'column.note': '备注',
  'column.link': '链接',
  more: '……还有 {count} 格',
  earlier: '更早的 {count} 格……',
  skipped: '第 {from} 至 {to} 步从略。',
  'outcome.limit': '没有结果就停止了，扩展 {steps} 次',
};
