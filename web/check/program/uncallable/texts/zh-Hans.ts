import type { Translation } from '../../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  'reason.syntax': '程序有语法错误。',
  'reason.compile': '程序无法通过编译。',
  'reason.compile-limit': '编译器超时或内存不足。如果电脑刚才很忙，请再检查一次。',
  'reason.no-search': '没有在程序中找到网格上的搜索。',
  'reason.needs-numpy': '这个搜索需要 NumPy，而这里的 Python 没有。',
  'reason.needs-module': '这个搜索需要模块“{module}”，而这里没有。',
  'reason.throws': '即使在最简单的迷宫上，{call} 也出错停止了。',
  'reason.hangs': '即使在最简单的迷宫上，程序也一直不结束，已被中止。',
  'reason.too-large': '程序超过了 200,000 个字符。',
  'reason.none-of-these': '这个程序采用了检查器不认识的约定。',
  'reason.no-prices': '没有地形时未发现错误，但 {call} 的网格放不下 1 到 9 的地形代价。',
  'advice.no-prices':
    '如果它用自己的方式接收地形代价，可以用适配函数转交。否则，请让每一步的代价等于所进入格子的代价。',
  'adapter.priced':
    '请把地形代价传给搜索。grid[row][col] 为 0 表示墙，否则是进入该格的代价；start 和 goal 是（行, 列）。',
  'advice.no-search': '请添加一个形如 astar(grid, start, goal) 的函数，以格子列表的形式返回路径。',
  'advice.needs-numpy': '请改用列表，或在 python3 装有 NumPy 的电脑上运行“starmaze check”。',
  'reason.unreadable': '即使在最简单的迷宫上，{call} 也没有给出路径。',
  'advice.needs-module': '如果是你自己写的模块，请把它的文件一起提供。',
  'reason.named-graph': '这个程序搜索的是图，但检查器没能用自己的图来测试它。',
  'reason.needs-system': '这个搜索要用到文件、进程或网络，而被检查的程序用不了这些。',
  'advice.needs-system': '请让搜索通过参数接收迷宫，并返回路径。',
  'reason.reads-nothing': '这个程序不从标准输入读取内容，所以无法这样把迷宫交给它。',
  'advice.reads-nothing': '适配函数可以用检查器的迷宫代替它自己的迷宫，main 保持原样即可。',
  'reason.no-layout': '无法按所指定的输入格式写出迷宫。',
  'advice.layout':
    '这可能是程序的错误，也可能是它的输入格式不同。试过的格式都得不到路径；下面是最可能的一种，可以修改。',
  'reason.unproven-layout': '{call} 解出了一些最简单的迷宫，但没有解出这一个。',
  'advice.unproven-layout': '这可能是程序的错误，也可能是它的输入格式不同。它是按下面这样读入迷宫的吗？',
  'advice.call': '这可能是程序的错误，也可能是它需要别的调用方式。补完适配函数就能分清。',
  maze: '迷宫（逐行列出，# 是墙）：{rows}',
  answer: '得到的结果：{answer}',
  'no-answer': '没有得到任何结果。',
  'adapter.given': '请按你的搜索修改。grid[row][col] 为 0 表示墙；start 和 goal 是（行, 列）。',
  'adapter.wanted': '从起点到终点每一格的（行, 列），没有路径则返回 {none}',
};
