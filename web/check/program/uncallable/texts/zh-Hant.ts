import type { Translation } from '../../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  'reason.syntax': '程式有語法錯誤。',
  'reason.compile': '程式無法通過編譯。',
  'reason.compile-limit': '編譯器逾時或記憶體不足。如果電腦剛才很忙，請再檢查一次。',
  'reason.no-search': '沒有在程式中找到網格上的搜尋。',
  'reason.needs-numpy': '這個搜尋需要 NumPy，而這裡的 Python 沒有。',
  'reason.needs-module': '這個搜尋需要模組「{module}」，而這裡沒有。',
  'reason.throws': '即使在最簡單的迷宮上，{call} 也出錯停止了。',
  'reason.hangs': '即使在最簡單的迷宮上，程式也一直不結束，已被中止。',
  'reason.too-large': '程式超過了 200,000 個字元。',
  'reason.none-of-these': '這個程式採用了檢查器不認識的約定。',
  'reason.no-prices': '沒有地形時未發現錯誤，但 {call} 的網格放不下 1 到 9 的地形代價。',
  'advice.no-prices':
    '如果它用自己的方式接收地形代價，可以用轉接函式轉交。否則，請讓每一步的代價等於所進入格子的代價。',
  'adapter.priced':
    '請把地形代價傳給搜尋。grid[row][col] 為 0 表示牆，否則是進入該格的代價；start 和 goal 是（列, 欄）。',
  'advice.no-search': '請加入一個形如 astar(grid, start, goal) 的函式，以格子清單的形式傳回路徑。',
  'advice.needs-numpy': '請改用串列，或在 python3 裝有 NumPy 的電腦上執行「starmaze check」。',
  'reason.unreadable': '即使在最簡單的迷宮上，{call} 也沒有給出路徑。',
  'advice.needs-module': '如果是你自己寫的模組，請把它的檔案一起提供。',
  'reason.named-graph': '這個程式搜尋的是圖，但檢查器沒能用自己的圖來測試它。',
  'reason.needs-system': '這個搜尋要用到檔案、行程或網路，而被檢查的程式用不了這些。',
  'advice.needs-system': '請讓搜尋透過參數接收迷宮，並傳回路徑。',
  'reason.reads-nothing': '這個程式不從標準輸入讀取內容，所以無法這樣把迷宮交給它。',
  'advice.reads-nothing': '轉接函式可以用檢查器的迷宮代替它自己的迷宮，main 保持原樣即可。',
  'reason.no-layout': '無法依所指定的輸入格式寫出迷宮。',
  'advice.layout':
    '這可能是程式的錯誤，也可能是它的輸入格式不同。試過的格式都得不到路徑；下面是最可能的一種，可以修改。',
  'reason.unproven-layout': '{call} 解出了一些最簡單的迷宮，但沒有解出這一個。',
  'advice.unproven-layout': '這可能是程式的錯誤，也可能是它的輸入格式不同。它是依下面這樣讀入迷宮的嗎？',
  'advice.call': '這可能是程式的錯誤，也可能是它需要別的呼叫方式。補完轉接函式就能分清。',
  maze: '迷宮（逐列列出，# 是牆）：{rows}',
  answer: '得到的結果：{answer}',
  'no-answer': '沒有得到任何結果。',
  'adapter.given': '請依你的搜尋修改。grid[row][col] 為 0 表示牆；start 和 goal 是（列, 欄）。',
  'adapter.wanted': '從起點到終點每一格的（列, 欄），沒有路徑則傳回 {none}',
};
