import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  planned: '第一次规划扩展了 <b>{repair}</b> 格，代价为 <b>{cost}</b>。有墙挡路时，行走者会修复路线。',
  repaired: 'D* Lite 修复了 <b>{repair}</b> 格；重新运行 A* 要扩展 <b>{fresh}</b> 格。',
  walled: '<b>被墙困住了。</b>行走者会等到有路可走。',
  arrived: '<b>到达终点</b>，共走了 {moves} 步。',
  total: '{repairs} 次修复合计：<b>{repair}</b> 格对 <b>{fresh}</b> 格。',
  approaching: '<b>到不了终点。</b>行走者正走向能到达的最近格子。',
  moves: '已走步数',
  repairs: '修复次数',
  'legend.walker': '行走者',
  'legend.trail': '已走过',
  'legend.repaired': '已修复',
  'state.walking': '在路上',
  'state.arrived': '已到达',
  'state.approaching': '到不了终点',
  'state.walled': '被墙困住',
};
