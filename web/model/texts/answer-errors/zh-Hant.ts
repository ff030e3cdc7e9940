import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  'bad-answer': '答案必須是文字或格子的清單，不能是 {value}。',
  'answer-too-long': '答案太長：最多 {cells} 個格子、{characters} 個字元。',
  'no-answer': '「{text}」中沒有格子或移動。格子請寫成 (0, 0), (1, 0)，移動請寫成 R R D。',
  'bad-answer-cell': '第 {line} 行：「{text}」不是格子。格子是兩個整數，例如 (2, 3)。',
  'bad-answer-move': '第 {line} 行：「{text}」不是與其餘寫法一致的移動。請用 U D L R、N E S W 或上下左右。',
  'answer-elided': '第 {line} 行：「...」表示有內容被省略了。請全部寫出。',
  'answer-sign':
    '第 {line} 行：「{text}」緊鄰 ({cell})，但這個格子不是它所指的起點或終點。請像其他格子一樣把兩者分開，或直接寫出座標。',
  'answer-columns':
    '第 {line} 行：格子似乎分成了幾欄，無法確定哪一欄是答案。請只保留那一欄，或把它的標題寫成「格子」，其餘寫成「父節點」或「開放列表」。',
  'answer-extra-pair':
    '第 {line} 行：({pair}) 可能是格子，也可能是尺寸、個數或代價，判定結果因此不同。請只保留答案中的格子。',
  'answer-twice': '答案似乎是兩個清單，或同一個清單貼上了兩次。請只保留一個。',
  'answer-dash':
    '第 {line} 行：「{pair}」中的短橫可能是負號，也可能是箭頭，判定結果因此不同。請為每個格子加上括號。',
  'answer-origin':
    '這些格子似乎是向上計數的，或是相對於起點或前一格寫的。這裡 (0, 0) 是左上角的格子，向下遞增：請按這種方式書寫。',
  'two-answers': '第 {first} 行和第 {line} 行各有一個清單。請只保留答案。',
  'which-coordinates':
    '這些格子按 (x, y) 和按 (列, 欄) 讀都說得通，但結論不同。請指定座標的寫法（--coordinates）。',
  'other-size': '畫的迷宮是 {found} 格，而這個迷宮是 {width} × {height}。',
  'other-maze': '畫的不是這個迷宮：在 x = {x}、y = {y} 處不同。',
  'unclear-drawing':
    '這些標記沒有連成一條從起點到終點的線：在 x = {x}、y = {y} 附近分岔或中斷了。請改為列出格子。',
  'steps-need-cells': '移動或圖只能表示路徑，不能表示取出格子的順序。請列出格子，或把它當作路徑來檢查。',
  'steps-need-tie-break':
    '{algorithm} 的步驟只能對照一個固定的順序來檢查。請指定 f 相同時的規則（--tie-break），並關閉「走到最近處」。',
  'steps-blocked': '起點或所有終點是牆，因此沒有可檢查的搜尋。',
  'path-at-any-angle': '只能檢查沿格子走的路徑，而 {algorithm} 可以走任意角度。請換一種演算法。',

  'bad-names': '答案必須是文字或名稱的清單，不能是 {value}。',
  'no-names': '「{text}」中沒有節點的清單。請寫出節點的名稱，例如 S, A, G。',
  'unknown-name': '第 {line} 行：圖中沒有名為「{text}」的節點。現有的節點是：{names}。',
  'name-columns':
    '第 {line} 行：名稱似乎分成了幾欄或幾個清單，無法確定哪個是答案。請只保留答案，或把它的標題寫成「節點」，其餘寫成「父節點」或「開放列表」。',
  'steps-tie-in-tree':
    '第 {step} 步取出的 {name} 並列最優，此前各步都正確。樹搜尋和迭代加深只能按一個固定的順序繼續檢查：請指定並列時的規則（--tie-break），或按你的順序排列鄰居。',
  'steps-past-bound':
    '第 {step} 步的 {name} 的 f 超出了第一輪的界限 {bound}，它只被查看而不被取出。請只列出被取出的。',
};
