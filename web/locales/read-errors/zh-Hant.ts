import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  'file-too-large': '檔案太大：上限是 {limit} MiB。',
  'past-limits': '第 {line} 行：迷宮太大。上限是每邊 {side} 格，共 {cells} 格。',
  'too-deep': '第 {line} 行：括號巢狀太深，不像迷宮。',
  'not-text': '需要字串，而不是 {type} 型別的值。',
  'not-utf8': '這不是 UTF-8 文字。請用 UTF-8 編碼儲存（Excel 中選「CSV UTF-8」），或直接貼上內容。',
  'no-maze': '文字中沒有迷宮。請逐行書寫：. 是空地，# 是牆，S 是起點，E 是終點。',
  'ragged-row': '第 {line} 行有 {found} 格，但迷宮寬 {expected} 格。',
  'wrong-size': '第 {line} 行寫的尺寸是 {size}，但後面是 {height} 行、每行 {width} 格。',
  'two-starts': '第 {line} 行有第二個起點，第一個在第 {first} 行。迷宮只能有一個起點。',
  'two-grids': '第 {first} 行和第 {line} 行各有一個網格。請只保留迷宮。',
  unbalanced: '第 {line} 行：括號不成對。陣列可能不完整。',
  elided: '第 {line} 行：「...」表示有格子被省略。請輸出完整陣列，NumPy 中可用 tolist()。',
  'unknown-symbol':
    '第 {line} 行：不知道「{symbol}」的含義。請改正，或用 wall 選項指明牆的符號，其餘視為空地。',
  'too-many-symbols': '第 {line} 行：不同的值太多，不像迷宮。',
  'which-wall': '哪個值是牆？到第 {line} 行已出現 {values}。請用 wall 選項指明，其餘數字視為代價。',
  'bad-cost': '第 {line} 行：{symbol} 不是牆，而代價必須是 0 到 255 的整數。',
  'bad-wall': 'wall 必須是數字或符號，不能是 {wall}。',
  'wall-unused': 'wall 是 {wall}，但這個迷宮沒有用到它。請去掉 wall。',
  'bad-header': '第 {line} 行：Moving AI 地圖應以 type octile、height H、width W、map 四行開頭。',
  'cut-short': '地圖在第 {line} 行中斷：應有 {expected} 行，只有 {found} 行。',
  'extra-row': '第 {line} 行：地圖的行數超過了高度 {expected}。',
  'bad-tile': '第 {line} 行：第 {found} 個字元不是 Moving AI 地圖的 . G S @ O T W。',
  'bad-scenario': '第 {line} 行：測試案例應依序為分組、地圖、寬、高、起點 x、起點 y、終點 x、終點 y 和長度。',
  'scenario-size': '第 {line} 行：測試案例對應 {size} 的地圖，但這張是 {width} × {height}。',
  'bad-pgm': '這不是完整的 PGM 圖片（P2 或 P5）：在第 {offset} 位元組處中斷或出錯。',
  'bad-yaml': '第 {line} 行：這不是 ROS 地圖的 YAML。',
  'bad-field': '檔案中的「{name}」缺少或有誤。',
  'bad-scene': '第 {line} 行：場景檔案不完整或已損毀。',
  'later-scene': '這個場景檔案是版本 {version}，來自更新的 starmaze。',
  'cannot-hold-cost':
    '{format} 格式不能儲存大於 {most} 的代價，而 ({x}, {y}) 的地形代價是 {cost}。請用 csv 或 json。',
  'cannot-hold-ends': 'Moving AI 地圖只儲存牆，不含起點和終點。',
};
