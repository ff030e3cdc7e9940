import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  planned: '第一次規劃展開了 <b>{repair}</b> 格，成本為 <b>{cost}</b>。有牆擋路時，行走者會修復路線。',
  repaired: 'D* Lite 修復了 <b>{repair}</b> 格；重新執行 A* 要展開 <b>{fresh}</b> 格。',
  walled: '<b>被牆困住了。</b>行走者會等到有路可走。',
  arrived: '<b>抵達終點</b>，共走了 {moves} 步。',
  total: '{repairs} 次修復合計：<b>{repair}</b> 格對 <b>{fresh}</b> 格。',
  approaching: '<b>到不了終點。</b>行走者正走向能到達的最近格子。',
  moves: '已走步數',
  repairs: '修復次數',
  'legend.walker': '行走者',
  'legend.trail': '已走過',
  'legend.repaired': '已修復',
  'state.walking': '在路上',
  'state.arrived': '已到達',
  'state.approaching': '到不了終點',
  'state.walled': '被牆困住',
};
