import { translator } from '../../../locales/catalogue.js';

const en = {
  'reason.syntax': 'The program has a syntax error.',
  'reason.no-search': 'No search of a grid was found in the program.',
  'reason.needs-numpy': 'The search needs NumPy, which this Python lacks.',
  'reason.needs-module': 'The search needs the module “{module}”, which is not here.',
  'reason.throws': '{call} stopped with an error even on the simplest mazes.',
  'reason.hangs': 'The program did not finish even on the simplest mazes, so it was stopped.',
  'reason.unreadable': '{call} ran, but no path could be found in its answer.',
  'reason.too-large': 'The program is longer than 200,000 characters.',
  'reason.none-of-these': 'The program follows a convention that the checker does not know.',
  'advice.no-search':
    'Add a function such as astar(grid, start, goal) that returns the path as a list of cells.',
  'advice.needs-numpy':
    'Use lists in its place, or run “starmaze check” on a computer whose python3 has NumPy.',
  'advice.needs-module': 'If it is your own, paste what the search uses from it into this program.',
  'advice.throws': 'Either that is a fault, or it expects to be called in another way.',
  'advice.unreadable':
    'It should give the cells from the start to the goal, such as [(0, 0), (0, 1), (1, 1)].',
};

const zhHans: typeof en = {
  'reason.syntax': '程序有语法错误。',
  'reason.no-search': '没有在程序中找到网格上的搜索。',
  'reason.needs-numpy': '这个搜索需要 NumPy，而这里的 Python 没有。',
  'reason.needs-module': '这个搜索需要模块“{module}”，而这里没有。',
  'reason.throws': '即使在最简单的迷宫上，{call} 也出错停止了。',
  'reason.hangs': '即使在最简单的迷宫上，程序也一直不结束，已被中止。',
  'reason.unreadable': '{call} 运行了，但从它的结果中读不出路径。',
  'reason.too-large': '程序超过了 200,000 个字符。',
  'reason.none-of-these': '这个程序采用了检查器不认识的约定。',
  'advice.no-search': '请添加一个形如 astar(grid, start, goal) 的函数，以格子列表的形式返回路径。',
  'advice.needs-numpy': '请改用列表，或在 python3 装有 NumPy 的电脑上运行“starmaze check”。',
  'advice.needs-module': '如果是你自己写的模块，请把搜索用到的部分粘贴到这个程序里。',
  'advice.throws': '这可能是程序的错误，也可能是它需要别的调用方式。',
  'advice.unreadable': '它应当给出从起点到终点的格子，例如 [(0, 0), (0, 1), (1, 1)]。',
};

const zhHant: typeof en = {
  'reason.syntax': '程式有語法錯誤。',
  'reason.no-search': '沒有在程式中找到網格上的搜尋。',
  'reason.needs-numpy': '這個搜尋需要 NumPy，而這裡的 Python 沒有。',
  'reason.needs-module': '這個搜尋需要模組「{module}」，而這裡沒有。',
  'reason.throws': '即使在最簡單的迷宮上，{call} 也出錯停止了。',
  'reason.hangs': '即使在最簡單的迷宮上，程式也一直不結束，已被中止。',
  'reason.unreadable': '{call} 執行了，但從它的結果中讀不出路徑。',
  'reason.too-large': '程式超過了 200,000 個字元。',
  'reason.none-of-these': '這個程式採用了檢查器不認識的約定。',
  'advice.no-search': '請加入一個形如 astar(grid, start, goal) 的函式，以格子清單的形式傳回路徑。',
  'advice.needs-numpy': '請改用串列，或在 python3 裝有 NumPy 的電腦上執行「starmaze check」。',
  'advice.needs-module': '如果是你自己寫的模組，請把搜尋用到的部分貼到這個程式裡。',
  'advice.throws': '這可能是程式的錯誤，也可能是它需要別的呼叫方式。',
  'advice.unreadable': '它應當給出從起點到終點的格子，例如 [(0, 0), (0, 1), (1, 1)]。',
};

export const uncallableTexts = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
