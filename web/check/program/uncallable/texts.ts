import { translator } from '../../../language/catalogue.js';

const en = {
  'reason.syntax': 'The program has a syntax error.',
  'reason.no-search': 'No search of a grid was found in the program.',
  'reason.needs-numpy': 'The search needs NumPy, which this Python lacks.',
  'reason.needs-module': 'The search needs the module “{module}”, which is not here.',
  'reason.throws': '{call} stopped with an error even on the simplest mazes.',
  'reason.hangs': 'The program did not finish even on the simplest mazes, so it was stopped.',
  'reason.too-large': 'The program is longer than 200,000 characters.',
  'reason.none-of-these': 'The program follows a convention that the checker does not know.',
  'advice.no-search':
    'Add a function such as astar(grid, start, goal) that returns the path as a list of cells.',
  'advice.needs-numpy':
    'Use lists in its place, or run “starmaze check” on a computer whose python3 has NumPy.',
  'reason.unreadable': '{call} gave no path on the simplest mazes.',
  'advice.needs-module': 'If it is your own, give its file together with this one.',
  'reason.named-graph':
    'The program searches a graph of named places. Only searches of a grid can be checked.',
  'reason.needs-system':
    'The search reaches for a file, a process or the network, and a checked program has none of those.',
  'advice.needs-system': 'Let the search take its maze as an argument, and return its path.',
  'advice.call':
    'Either that is a fault, or it expects to be called in another way. A finished adapter settles which.',
  maze: 'The maze, row by row, with # for a wall: {rows}',
  answer: 'What came back: {answer}',
  'no-answer': 'Nothing came back.',
  'adapter.given': 'fit this to your search. grid[row][col] is 0 for a wall; start and goal are (row, col).',
  'adapter.wanted': 'the (row, col) of each cell from start to goal, or {none}',
};

const zhHans: typeof en = {
  'reason.syntax': '程序有语法错误。',
  'reason.no-search': '没有在程序中找到网格上的搜索。',
  'reason.needs-numpy': '这个搜索需要 NumPy，而这里的 Python 没有。',
  'reason.needs-module': '这个搜索需要模块“{module}”，而这里没有。',
  'reason.throws': '即使在最简单的迷宫上，{call} 也出错停止了。',
  'reason.hangs': '即使在最简单的迷宫上，程序也一直不结束，已被中止。',
  'reason.too-large': '程序超过了 200,000 个字符。',
  'reason.none-of-these': '这个程序采用了检查器不认识的约定。',
  'advice.no-search': '请添加一个形如 astar(grid, start, goal) 的函数，以格子列表的形式返回路径。',
  'advice.needs-numpy': '请改用列表，或在 python3 装有 NumPy 的电脑上运行“starmaze check”。',
  'reason.unreadable': '即使在最简单的迷宫上，{call} 也没有给出路径。',
  'advice.needs-module': '如果是你自己写的模块，请把它的文件一起提供。',
  'reason.named-graph': '这个程序搜索的是由具名地点组成的图。目前只能检查网格上的搜索。',
  'reason.needs-system': '这个搜索要用到文件、进程或网络，而被检查的程序用不了这些。',
  'advice.needs-system': '请让搜索通过参数接收迷宫，并返回路径。',
  'advice.call': '这可能是程序的错误，也可能是它需要别的调用方式。补完适配函数就能分清。',
  maze: '迷宫（逐行列出，# 是墙）：{rows}',
  answer: '得到的结果：{answer}',
  'no-answer': '没有得到任何结果。',
  'adapter.given': '请按你的搜索修改。grid[row][col] 为 0 表示墙；start 和 goal 是（行, 列）。',
  'adapter.wanted': '从起点到终点每一格的（行, 列），没有路径则返回 {none}',
};

const zhHant: typeof en = {
  'reason.syntax': '程式有語法錯誤。',
  'reason.no-search': '沒有在程式中找到網格上的搜尋。',
  'reason.needs-numpy': '這個搜尋需要 NumPy，而這裡的 Python 沒有。',
  'reason.needs-module': '這個搜尋需要模組「{module}」，而這裡沒有。',
  'reason.throws': '即使在最簡單的迷宮上，{call} 也出錯停止了。',
  'reason.hangs': '即使在最簡單的迷宮上，程式也一直不結束，已被中止。',
  'reason.too-large': '程式超過了 200,000 個字元。',
  'reason.none-of-these': '這個程式採用了檢查器不認識的約定。',
  'advice.no-search': '請加入一個形如 astar(grid, start, goal) 的函式，以格子清單的形式傳回路徑。',
  'advice.needs-numpy': '請改用串列，或在 python3 裝有 NumPy 的電腦上執行「starmaze check」。',
  'reason.unreadable': '即使在最簡單的迷宮上，{call} 也沒有給出路徑。',
  'advice.needs-module': '如果是你自己寫的模組，請把它的檔案一起提供。',
  'reason.named-graph': '這個程式搜尋的是由具名地點組成的圖。目前只能檢查網格上的搜尋。',
  'reason.needs-system': '這個搜尋要用到檔案、行程或網路，而被檢查的程式用不了這些。',
  'advice.needs-system': '請讓搜尋透過參數接收迷宮，並傳回路徑。',
  'advice.call': '這可能是程式的錯誤，也可能是它需要別的呼叫方式。補完轉接函式就能分清。',
  maze: '迷宮（逐列列出，# 是牆）：{rows}',
  answer: '得到的結果：{answer}',
  'no-answer': '沒有得到任何結果。',
  'adapter.given': '請依你的搜尋修改。grid[row][col] 為 0 表示牆；start 和 goal 是（列, 欄）。',
  'adapter.wanted': '從起點到終點每一格的（列, 欄），沒有路徑則傳回 {none}',
};

export const uncallableTexts = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
