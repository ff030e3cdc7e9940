import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  'file-too-large': '文件太大：上限是 {limit} MiB。',
  'past-limits': '第 {line} 行：迷宫太大。上限是每边 {side} 格，共 {cells} 格。',
  'too-deep': '第 {line} 行：括号嵌套太深，不像迷宫。',
  'not-text': '需要字符串，而不是 {type} 类型的值。',
  'not-utf8':
    '这不是 {encoding} 文本。请用 encoding 选项（--encoding）指定编码：{others}；或另存为 UTF-8（Excel 中选“CSV UTF-8”）。',
  'wrong-size': '第 {line} 行写的尺寸是 {size}，但网格有 {height} 行、每行 {width} 格。',
  'bad-row': '第 {line} 行：这里像是迷宫的一行，但写法与其他行不同。请改正或删除。',
  'unclear-key': '第 {line} 行：从“{text}”看，不能确定哪个值是墙。请用 wall 选项指明。',
  'changed-later':
    '第 {line} 行：程序可能在这里改动迷宫（“{text}”），而导入不会运行代码。请打印最终的数组再导入，或用 asWritten 选项（--as-written）按写出的数组读取。',
  'missing-row': '第 {line} 行：数组是逐行赋值的，但 {row} 缺失或重复。',
  'broken-columns': '第 {line} 行：分段输出的各列拼不起来。请复制完整的输出。',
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
  'scenario-size': '第 {line} 行：测试用例对应 {size} 的地图，但这张是 {width} × {height}。',
  'bad-rows': 'rows{place} 不能是 {value}。每一行应是数字、布尔值或符号的列表。',
  'which-layer':
    '墙在哪个图层？图层有 {layers}。请用 layer 选项（map-layer、--map-layer）指定，多个图层用逗号分隔。',
  'no-layer': '没有可以放墙的图层 {layer}。图层有 {layers}。',
  'layer-unused': '只有 Tiled 和 LDtk 地图才有图层。请去掉 layer。',
  'which-tiles':
    '哪些图块是墙？图层 {layer} 有 {tiles}。请用 wall 选项（--wall）指定，如 3,10-12；0 是空格子。',
  'no-tileset':
    '哪些图块是墙？图层 {layer} 有 {tiles}。请添加可能写明这一点的 {name}（在库中用 files 选项），或用 wall 选项（--wall）指明。',
  'no-linked-file': '这张地图需要 {name}。请添加该文件（在库中用 files 选项）。',
  'bad-linked-file': '这张地图需要的 {name} 不完整或已损坏。',
  'partly-barred':
    '有 {count} 格只挡住部分移动（如单向图块或细薄的形状），第一格是 ({x}, {y})。请用 unknown 选项（--unknown）把它们设为 wall 或 floor。',
  'no-tiles': '这个文件没有图块层。请打开有图块层的 Tiled 地图，或有 IntGrid 层的 LDtk 地图。',
  'tiled-orientation': '这张 Tiled 地图是 {orientation}。只有 orthogonal 和 isometric 地图才是方格。',
  'tiled-compression': '这张 Tiled 地图用 {compression} 压缩。请在地图属性中把图块层格式设为 CSV 或 zlib。',
  'bad-tiled': '这张地图不完整或已损坏。请重新保存。',
  'tiled-oversized': '这张地图的图层、图块或对象太多。',
  'pdf-file': '这是 PDF 文件。请粘贴迷宫的文本，或在页面上打开它的截图。',
  'word-file': '这是 Word 文档。请粘贴迷宫的文本，或另存为纯文本。',
  'workbook-file': '这是电子表格文件。请粘贴其中的单元格，或另存为 CSV。',
  'zip-file': '这是 zip 压缩包。请先解压，再打开其中的迷宫文件。',
  'picture-file': '这是图片，不是文本。请在页面上打开它。',
  'ros-yaml':
    '这是 ROS 地图的 YAML，地图在它的 image 所指的图片里。请在页面上同时打开 .yaml 文件和那张图片。',
  'damaged-picture': '这张图片不完整或已损坏。请重新保存或下载。',
  'unclear-marks': '浅色或彩色的标记（如像素 ({x}, {y}) 处）可能是墙，也可能是空地。请用 --unknown 指明。',
  'bad-pgm': '这不是完整的 PGM 图片（P2 或 P5）：在第 {offset} 字节处中断或出错。',
  'bad-yaml': '第 {line} 行：这不是 ROS 地图的 YAML。',
  'bad-field': '文件中的“{name}”缺失或有误。',
  'bad-scene': '第 {line} 行：场景文件不完整或已损坏。',
  'scene-oversized': '第 {line} 行：场景文件的内容超出了一个场景所能容纳的。其中每个列表最多 {most} 项。',
  'later-scene': '这个场景文件是版本 {version}，来自更新的 starmaze。',
  'cannot-hold-cost':
    '{format} 格式不能保存大于 {most} 的代价，而 ({x}, {y}) 的地形代价是 {cost}。请用 csv 或 json。',
  'cannot-hold-ends': 'Moving AI 地图只保存墙，不含起点和终点。',
  'no-graph': '这段文本里没有图。请每行写一条边，如“S -> A 1”（单向）或“A - B 2”（双向）。',
  'bad-graph-line': '第 {line} 行：“{text}”无法读作图的一部分。请改正或删除。',
  'missing-cost': '第 {line} 行：“{text}”没有代价，而其他边有。',
  'given-twice': '{name} 给了两次，而且值不同。',
  'which-ways':
    '这些边是双向的吗？只写了从 {from} 到 {to}，没有写反方向。请用 edges 选项（--edges）指明 one-way 或 both-ways。',
  'edges-unused': '这个图已写明每条边的方向。请去掉 edges 选项（--edges）。',
  'two-graphs': '第 {line} 行：“{text}”是第二个图或第二张 h 表。请只保留一个。',
  'graph-changed': '第 {line} 行：程序可能在这里修改图（“{text}”），而这里不会运行程序。请只提供最终的表。',
};
