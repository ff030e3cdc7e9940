import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  'file-too-large': '文件太大：上限是 {limit} MiB。',
  'past-limits': '第 {line} 行：迷宫太大。上限是每边 {side} 格，共 {cells} 格。',
  'too-deep': '第 {line} 行：括号嵌套太深，不像迷宫。',
  'not-text': '需要字符串，而不是 {type} 类型的值。',
  'not-utf8': '这不是 UTF-8 文本。请用 UTF-8 编码保存（Excel 中选“CSV UTF-8”），或直接粘贴内容。',
  'no-maze': '文本中没有迷宫。请逐行书写：. 是空地，# 是墙，S 是起点，E 是终点。',
  'ragged-row': '第 {line} 行有 {found} 格，但迷宫宽 {expected} 格。',
  'wrong-size': '第 {line} 行写的尺寸是 {size}，但后面是 {height} 行、每行 {width} 格。',
  'two-starts': '第 {line} 行有第二个起点，第一个在第 {first} 行。迷宫只能有一个起点。',
  'two-grids': '第 {first} 行和第 {line} 行各有一个网格。请只保留迷宫。',
  unbalanced: '第 {line} 行：括号不配对。数组可能不完整。',
  elided: '第 {line} 行：“...”表示有格子被省略。请输出完整数组，NumPy 中可用 tolist()。',
  'unknown-symbol':
    '第 {line} 行：不知道“{symbol}”的含义。请改正，或用 wall 选项指明墙的符号，其余视为空地。',
  'too-many-symbols': '第 {line} 行：不同的值太多，不像迷宫。',
  'which-wall': '哪个值是墙？到第 {line} 行已出现 {values}。请用 wall 选项指明，其余数字视为代价。',
  'bad-cost': '第 {line} 行：{symbol} 不是墙，而代价必须是 0 到 255 的整数。',
  'bad-wall': 'wall 必须是数字或符号，不能是 {wall}。',
  'wall-unused': 'wall 是 {wall}，但这个迷宫没有用到它。请去掉 wall。',
  'bad-header': '第 {line} 行：Moving AI 地图应以 type octile、height H、width W、map 四行开头。',
  'cut-short': '地图在第 {line} 行中断：应有 {expected} 行，只有 {found} 行。',
  'extra-row': '第 {line} 行：地图的行数超过了高度 {expected}。',
  'bad-tile': '第 {line} 行：第 {found} 个字符不是 Moving AI 地图的 . G S @ O T W。',
  'bad-scenario': '第 {line} 行：测试用例应依次为分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y 和长度。',
  'scenario-size': '第 {line} 行：测试用例对应 {size} 的地图，但这张是 {width} × {height}。',
  'bad-pgm': '这不是完整的 PGM 图片（P2 或 P5）：在第 {offset} 字节处中断或出错。',
  'bad-yaml': '第 {line} 行：这不是 ROS 地图的 YAML。',
  'bad-field': '文件中的“{name}”缺失或有误。',
  'bad-scene': '第 {line} 行：场景文件不完整或已损坏。',
  'later-scene': '这个场景文件是版本 {version}，来自更新的 starmaze。',
  'cannot-hold-cost':
    '{format} 格式不能保存大于 {most} 的代价，而 ({x}, {y}) 的地形代价是 {cost}。请用 csv 或 json。',
  'cannot-hold-ends': 'Moving AI 地图只保存墙，不含起点和终点。',
};
