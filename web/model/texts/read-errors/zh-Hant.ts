import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  'file-too-large': '檔案太大：上限是 {limit} MiB。',
  'past-limits': '第 {line} 行：迷宮太大。上限是每邊 {side} 格，共 {cells} 格。',
  'too-deep': '第 {line} 行：括號巢狀太深，不像迷宮。',
  'not-text': '需要字串，而不是 {type} 型別的值。',
  'not-utf8':
    '這不是 {encoding} 文字。請用 encoding 選項（--encoding）指定編碼：{others}；或另存為 UTF-8（Excel 中選「CSV UTF-8」）。',
  'wrong-size': '第 {line} 行寫的尺寸是 {size}，但網格有 {height} 行、每行 {width} 格。',
  'bad-row': '第 {line} 行：這裡像是迷宮的一列，但寫法與其他列不同。請改正或刪除。',
  'unclear-key': '第 {line} 行：從「{text}」看，不能確定哪個值是牆。請用 wall 選項指明。',
  'changed-later':
    '第 {line} 行：程式可能在這裡改動迷宮（「{text}」），而匯入不會執行程式碼。請印出最終的陣列再匯入，或用 asWritten 選項（--as-written）依寫出的陣列讀取。',
  'missing-row': '第 {line} 行：陣列是逐列指定的，但 {row} 缺少或重複。',
  'broken-columns': '第 {line} 行：分段輸出的各欄拼不起來。請複製完整的輸出。',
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
  'scenario-size': '第 {line} 行：測試案例對應 {size} 的地圖，但這張是 {width} × {height}。',
  'bad-rows': 'rows{place} 不能是 {value}。每一列應是數字、布林值或符號的清單。',
  'which-layer':
    '牆在哪個圖層？圖層有 {layers}。請用 layer 選項（map-layer、--map-layer）指定，多個圖層用逗號分隔。',
  'no-layer': '沒有可以放牆的圖層 {layer}。圖層有 {layers}。',
  'layer-unused': '只有 Tiled 和 LDtk 地圖才有圖層。請去掉 layer。',
  'which-tiles':
    '哪些圖塊是牆？圖層 {layer} 有 {tiles}。請用 wall 選項（--wall）指定，如 3,10-12；0 是空格子。',
  'no-tileset':
    '哪些圖塊是牆？圖層 {layer} 有 {tiles}。請加入可能寫明這一點的 {name}（在程式庫中用 files 選項），或用 wall 選項（--wall）指明。',
  'no-linked-file': '這張地圖需要 {name}。請加入該檔案（在程式庫中用 files 選項）。',
  'bad-linked-file': '這張地圖需要的 {name} 不完整或已損壞。',
  'partly-barred':
    '有 {count} 格只擋住部分移動（如單向圖塊或細薄的形狀），第一格是 ({x}, {y})。請用 unknown 選項（--unknown）把它們設為 wall 或 floor。',
  'no-tiles': '這個檔案沒有圖塊層。請開啟有圖塊層的 Tiled 地圖，或有 IntGrid 層的 LDtk 地圖。',
  'tiled-orientation': '這張 Tiled 地圖是 {orientation}。只有 orthogonal 和 isometric 地圖才是方格。',
  'tiled-compression': '這張 Tiled 地圖用 {compression} 壓縮。請在地圖屬性中把圖塊層格式設為 CSV 或 zlib。',
  'bad-tiled': '這張地圖不完整或已損壞。請重新儲存。',
  'tiled-oversized': '這張地圖的圖層、圖塊或物件太多。',
  'pdf-file': '這是 PDF 檔案。請貼上迷宮的文字，或在頁面上開啟它的截圖。',
  'word-file': '這是 Word 檔案。請貼上迷宮的文字，或另存為純文字。',
  'workbook-file': '這是試算表檔案。請貼上其中的儲存格，或另存為 CSV。',
  'zip-file': '這是 zip 壓縮檔。請先解壓縮，再開啟其中的迷宮檔案。',
  'picture-file': '這是圖片，不是文字。請在頁面上開啟它。',
  'ros-yaml':
    '這是 ROS 地圖的 YAML，地圖在它的 image 所指的圖片裡。請在頁面上同時開啟 .yaml 檔案和那張圖片。',
  'damaged-picture': '這張圖片不完整或已損毀。請重新儲存或下載。',
  'unclear-marks': '淺色或彩色的標記（如像素 ({x}, {y}) 處）可能是牆，也可能是空地。請用 --unknown 指明。',
  'bad-pgm': '這不是完整的 PGM 圖片（P2 或 P5）：在第 {offset} 位元組處中斷或出錯。',
  'bad-yaml': '第 {line} 行：這不是 ROS 地圖的 YAML。',
  'bad-field': '檔案中的「{name}」缺少或有誤。',
  'bad-scene': '第 {line} 行：場景檔案不完整或已損毀。',
  'scene-oversized': '第 {line} 行：場景檔案的內容超出了一個場景所能容納的。其中每個清單最多 {most} 項。',
  'later-scene': '這個場景檔案是版本 {version}，來自更新的 starmaze。',
  'cannot-hold-cost':
    '{format} 格式不能儲存大於 {most} 的代價，而 ({x}, {y}) 的地形代價是 {cost}。請用 csv 或 json。',
  'cannot-hold-ends': 'Moving AI 地圖只儲存牆，不含起點和終點。',
  'no-graph': '這段文字裡沒有圖。請每行寫一條邊，如「S -> A 1」（單向）或「A - B 2」（雙向）。',
  'bad-graph-line': '第 {line} 行：「{text}」無法讀作圖的一部分。請改正或刪除。',
  'missing-cost': '第 {line} 行：「{text}」沒有代價，而其他邊有。',
  'given-twice': '{name} 給了兩次，而且值不同。',
  'which-ways':
    '這些邊是雙向的嗎？只寫了從 {from} 到 {to}，沒有寫反方向。請用 edges 選項（--edges）指明 one-way 或 both-ways。',
  'edges-unused': '這個圖已寫明每條邊的方向。請去掉 edges 選項（--edges）。',
  'two-graphs': '第 {line} 行：「{text}」是第二個圖或第二張 h 表。請只保留一個。',
  'graph-changed': '第 {line} 行：程式可能在這裡修改圖（「{text}」），而這裡不會執行程式。請只提供最終的表。',
};
