import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  'not-ready': '使用 starmaze 之前，请先调用 `await init()`。',
  'old-browser':
    '这个浏览器无法运行 starmaze。它需要支持 SIMD 的 WebAssembly：Chrome 95、Firefox 100、Safari 16.4 或更新的版本，且页面允许使用 WebAssembly。',
  'out-of-memory': '内存不足，无法完成这次搜索。请换一个小一些的迷宫。',
  disposed: '这个 {what} 已被释放。',
  'bad-maze': '迷宫需要宽度、高度，以及一个长度为宽 × 高的 Uint8Array 代价数组。',
  'bad-size': '迷宫不能是 {width} × {height}：宽和高都必须是不小于 1 的整数。',
  'too-large': '{width} × {height} 的迷宫太大了：每边最多 {side} 格，总共最多 {cells} 格。',
  'unknown-option': '没有名为“{name}”的选项。可用的选项有：{allowed}。',
  'bad-choice': '{name} 不能是 {value}。可选的值有：{allowed}。',
  'bad-number': '{name} 必须是不小于 0 的数，不能是 {value}。',
  'bad-integer': '{name} 必须是 {min} 到 {max} 之间的整数，不能是 {value}。',
  'bad-list': '{name} 必须是列表，不能是 {value}。',
  'bad-query': '选项必须是一个对象，不能是 {value}。',
  'bad-point': '{name} 必须是 x、y 都为整数的点，不能是 {value}。',
  'off-grid': '{name} ({x}, {y}) 在 {width} × {height} 的迷宫之外。',
  'no-start': '没有起点：请用 S 标出，或传入 `start`。',
  'no-goal': '没有终点：请用 E 标出，或传入 `goal`。',
  'goal-and-goals': '`goal` 和 `goals` 只能传入一个。',
  'uneven-terrain':
    '{algorithm} 假定每格代价相同才能跳过格子，而这个迷宫的地形代价不一。请改用 A*（astar）。',
  'unsupported-diagonal': '{algorithm} 不支持斜穿墙角。请把 diagonal 设为 never 或 no-corners。',
  'unsupported-heuristic': '{algorithm} 不使用估计值，所以不能指定启发函数。',
  'unsupported-weight': '{algorithm} 的权重只能是 1。',
  'unsupported-tie-break': '{algorithm} 有自己的取出顺序，所以不能指定 tieBreak。',
  'unsupported-mistakes': '{algorithm} 不能演示这些常见错误。它们只适用于 astar、dijkstra 和 greedy。',
  'overestimating-heuristic': '启发函数会高估时，{algorithm} 无法修复路径。请把 heuristic 设为 auto。',
  'replanner-algorithm': '重规划器固定使用 dstar-lite，不能运行 {algorithm}。',
};
