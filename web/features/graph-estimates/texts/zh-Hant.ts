import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  title: '估計值 h',
  consistent: '這個 h <b>可採納</b>，而且<b>一致</b>。',
  'consistent.why': '每個 h 都不超過到終點的真實成本；沿每條邊，h 的降幅都不超過這條邊的成本。',
  admissible: '這個 h <b>可採納</b>，但<b>不一致</b>。',
  inadmissible: '這個 h <b>不可採納</b>，因而也<b>不一致</b>。',
  tooHigh: '{name} 的 h 是 {h}，而它到終點的真實成本只有 {cost}。',
  steep: '從 {from} 到 {to}，h 從 {high} 降到 {low}，而這條邊的成本只有 {cost}。',
  more: '（同類問題還有 {count} 處。）',
  'column.node': '節點',
  'column.admissible': '可採納',
  'column.consistent': '一致',
  'fact.admissible': '可採納的 h：{range}',
  'fact.consistent': '一致的 h：{range}',
  none: '無',
  outside: 'h 不在此範圍內',
  unlisted: '另有 {count} 個節點未列出。',
  ranges: '每個範圍是其他 h 保持不變時，這個 h 可以取的值。',
};
