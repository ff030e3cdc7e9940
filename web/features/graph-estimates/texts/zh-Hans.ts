import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  title: '估计值 h',
  consistent: '这个 h <b>可采纳</b>，而且<b>一致</b>。',
  'consistent.why': '每个 h 都不超过到终点的真实代价；沿每条边，h 的降幅都不超过这条边的代价。',
  admissible: '这个 h <b>可采纳</b>，但<b>不一致</b>。',
  inadmissible: '这个 h <b>不可采纳</b>，因而也<b>不一致</b>。',
  tooHigh: '{name} 的 h 是 {h}，而它到终点的真实代价只有 {cost}。',
  steep: '从 {from} 到 {to}，h 从 {high} 降到 {low}，而这条边的代价只有 {cost}。',
  more: '（同类问题还有 {count} 处。）',
  'column.node': '节点',
  'column.admissible': '可采纳',
  'column.consistent': '一致',
  'fact.admissible': '可采纳的 h：{range}',
  'fact.consistent': '一致的 h：{range}',
  none: '无',
  outside: 'h 不在此范围内',
  unlisted: '另有 {count} 个节点未列出。',
  ranges: '每个范围是其他 h 保持不变时，这个 h 可以取的值。',
};
