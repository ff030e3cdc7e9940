import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  'not-ready': '使用 starmaze 之前，請先呼叫 `await init()`。',
  'old-browser':
    '這個瀏覽器無法執行 starmaze。它需要支援 SIMD 的 WebAssembly：Chrome 95、Firefox 100、Safari 16.4 或更新的版本，且頁面允許使用 WebAssembly。',
  'out-of-memory': '記憶體不足，無法完成這次搜尋。請換一個小一點的迷宮。',
  disposed: '這個 {what} 已被釋放。',
  'bad-maze': '迷宮需要寬度、高度，以及一個長度為寬 × 高的 Uint8Array 代價陣列。',
  'bad-size': '迷宮不能是 {width} × {height}：寬和高都必須是不小於 1 的整數。',
  'too-large': '{width} × {height} 的迷宮太大了：每邊最多 {side} 格，總共最多 {cells} 格。',
  'unknown-option': '沒有名為「{name}」的選項。可用的選項有：{allowed}。',
  'bad-choice': '{name} 不能是 {value}。可選的值有：{allowed}。',
  'bad-number': '{name} 必須是不小於 0 的數，不能是 {value}。',
  'bad-integer': '{name} 必須是 {min} 到 {max} 之間的整數，不能是 {value}。',
  'bad-list': '{name} 必須是列表，不能是 {value}。',
  'bad-query': '選項必須是一個物件，不能是 {value}。',
  'bad-point': '{name} 必須是 x、y 都為整數的點，不能是 {value}。',
  'off-grid': '{name} ({x}, {y}) 在 {width} × {height} 的迷宮之外。',
  'no-start': '沒有起點：請用 S 標出，或傳入 `start`。',
  'no-goal': '沒有終點：請用 E 標出，或傳入 `goal`。',
  'goal-and-goals': '`goal` 和 `goals` 只能傳入一個。',
  'uneven-terrain':
    '{algorithm} 假設每格代價相同才能跳過格子，而這個迷宮的地形代價不一。請改用 A*（astar）。',
  'unsupported-diagonal': '{algorithm} 不支援斜穿牆角。請把 diagonal 設為 never 或 no-corners。',
  'unsupported-heuristic': '{algorithm} 不使用估計值，所以不能指定啟發函式。',
  'unsupported-weight': '{algorithm} 的權重只能是 1。',
  'unsupported-tie-break': '{algorithm} 有自己的取出順序，所以不能指定 tieBreak。',
  'unsupported-mistakes': '{algorithm} 不能示範這些常見錯誤。它們只適用於 astar、dijkstra 和 greedy。',
  'overestimating-heuristic': '啟發函式會高估時，{algorithm} 無法修復路徑。請把 heuristic 設為 auto。',
  'replanner-algorithm': '重新規劃器固定使用 dstar-lite，不能執行 {algorithm}。',
};
