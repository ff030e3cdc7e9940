import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  'bad-answer': '答案必须是文本或格子的列表，不能是 {value}。',
  'answer-too-long': '答案太长：最多 {cells} 个格子、{characters} 个字符。',
  'no-answer': '“{text}”中没有格子或移动。格子请写成 (0, 0), (1, 0)，移动请写成 R R D。',
  'bad-answer-cell': '第 {line} 行：“{text}”不是格子。格子是两个整数，例如 (2, 3)。',
  'bad-answer-move': '第 {line} 行：“{text}”不是与其余写法一致的移动。请用 U D L R、N E S W 或上下左右。',
  'answer-elided': '第 {line} 行：“...”表示有内容被省略了。请全部写出。',
  'answer-sign':
    '第 {line} 行：“{text}”紧挨着 ({cell})，但这个格子不是它所指的起点或终点。请像其他格子一样把两者分开，或直接写出坐标。',
  'answer-columns':
    '第 {line} 行：格子似乎分成了几列，无法确定哪一列是答案。请只保留那一列，或把它的表头写成“格子”，其余写成“父节点”或“开放列表”。',
  'answer-extra-pair':
    '第 {line} 行：({pair}) 可能是格子，也可能是尺寸、个数或代价，判定结果因此不同。请只保留答案中的格子。',
  'answer-twice': '答案似乎是两个列表，或同一个列表粘贴了两次。请只保留一个。',
  'answer-dash':
    '第 {line} 行：“{pair}”中的短横可能是负号，也可能是箭头，判定结果因此不同。请给每个格子加上括号。',
  'answer-origin':
    '这些格子似乎是向上计数的，或是相对于起点或前一格写的。这里 (0, 0) 是左上角的格子，向下递增：请按这种方式书写。',
  'two-answers': '第 {first} 行和第 {line} 行各有一个列表。请只保留答案。',
  'which-coordinates':
    '这些格子按 (x, y) 和按 (行, 列) 读都说得通，但结论不同。请指定坐标的写法（--coordinates）。',
  'other-size': '画的迷宫是 {found} 格，而这个迷宫是 {width} × {height}。',
  'other-maze': '画的不是这个迷宫：在 x = {x}、y = {y} 处不同。',
  'unclear-drawing':
    '这些标记没有连成一条从起点到终点的线：在 x = {x}、y = {y} 附近分叉或中断了。请改为列出格子。',
  'steps-need-cells': '移动或图只能表示路径，不能表示取出格子的顺序。请列出格子，或把它当作路径来检查。',
  'steps-need-tie-break':
    '{algorithm} 的步骤只能对照一个固定的顺序来检查。请指定 f 相同时的规则（--tie-break），并关闭“走到最近处”。',
  'steps-blocked': '起点或所有终点是墙，因此没有可检查的搜索。',
  'path-at-any-angle': '只能检查沿格子走的路径，而 {algorithm} 可以走任意角度。请换一种算法。',

  'bad-names': '答案必须是文本或名称的列表，不能是 {value}。',
  'no-names': '“{text}”中没有节点的列表。请写出节点的名称，例如 S, A, G。',
  'unknown-name': '第 {line} 行：图中没有名为“{text}”的节点。现有的节点是：{names}。',
  'name-columns':
    '第 {line} 行：名称似乎分成了几列或几个列表，无法确定哪个是答案。请只保留答案，或把它的表头写成“节点”，其余写成“父节点”或“开放列表”。',
  'steps-tie-in-tree':
    '第 {step} 步取出的 {name} 并列最优，此前各步都正确。树搜索和迭代加深只能按一个固定的顺序继续检查：请指定并列时的规则（--tie-break），或按你的顺序排列邻居。',
  'steps-past-bound':
    '第 {step} 步的 {name} 的 f 超出了第一轮的界限 {bound}，它只被查看而不被取出。请只列出被取出的。',
};
