// What the readers and writers of files say is wrong. It loads with them.
export const en = {
  'file-too-large': 'The file is too large: the limit is {limit} MiB.',
  'past-limits': 'Line {line}: the maze is too large. The limits are {side} a side and {cells} cells.',
  'too-deep': 'Line {line}: the brackets are nested too deeply for a maze.',
  'not-text': 'Expected a string, not a value of type {type}.',
  'not-utf8':
    'This is not {encoding} text. Name its encoding with the encoding option (--encoding): {others}. Or save it as UTF-8 (in Excel, as "CSV UTF-8").',
  'wrong-size': 'Line {line} gives the size {size}, but the grid has {height} rows of {width} cells.',
  'bad-row':
    'Line {line}: this stands among the rows, but is not written like them. Correct it or remove it.',
  'unclear-key':
    'Line {line}: "{text}" leaves in doubt which value is the wall. Name it with the wall option (--wall).',
  'changed-later':
    'Line {line}: the program may change the maze here ("{text}"), and nothing is run. Print the finished array and give that, or take it as written with the asWritten option (--as-written).',
  'missing-row': 'Line {line}: the array is filled a row at a time, but {row} is missing or given twice.',
  'broken-columns': 'Line {line}: the blocks of columns do not fit together. Copy the whole printout.',
  'two-grids': 'There are two grids, on line {first} and line {line}. Keep only the maze.',
  unbalanced: 'Line {line}: a bracket has no partner. The array may be cut short.',
  elided:
    'Line {line}: "..." stands for cells that were left out. Print the whole array; in NumPy, use tolist().',
  'unknown-symbol':
    'Line {line}: "{symbol}" has no known meaning. Correct it, or name the wall\'s symbols with the wall option (--wall); the rest are then floor.',
  'too-many-symbols': 'Line {line}: there are too many different values for a maze.',
  'which-wall':
    'Which value is the wall? By line {line} the grid has {values}. Name it with the wall option (--wall); other numbers are then costs.',
  'bad-cost': 'Line {line}: {symbol} is not the wall, and a cost must be a whole number from 0 to 255.',
  'bad-wall': 'wall must be a number or a symbol, not {wall}.',
  'wall-unused': 'wall is {wall}, but this maze is not written with it. Leave wall out.',
  'scenario-size': 'Line {line}: the scenario is for a {size} map, but this one is {width} × {height}.',
  'bad-rows': 'rows{place} cannot be {value}. A row is a list of numbers, booleans or symbols.',
  'which-layer':
    'Which layer holds the walls? The layers are {layers}. Name one, or several with commas between, with the layer option (map-layer, --map-layer).',
  'no-layer': 'There is no layer {layer} that can hold walls. The layers are {layers}.',
  'layer-unused': 'Only a Tiled or LDtk map has layers. Leave the layer out.',
  'which-tiles':
    'Which tiles are walls? Layer {layer} has {tiles}. Name them with the wall option (--wall), as in 3,10-12; 0 is an empty cell.',
  'no-tileset':
    'Which tiles are walls? Layer {layer} has {tiles}. Add {name}, which may say (in the library, with the files option), or name them with the wall option (--wall).',
  'no-linked-file': 'This map needs {name}. Add that file (in the library, with the files option).',
  'bad-linked-file': '{name}, which this map needs, is cut short or damaged.',
  'partly-barred':
    'Some cells bar only some moves, as one-way tiles and thin shapes do: {count}, first ({x}, {y}). Make them wall or floor with the unknown option (--unknown).',
  'no-tiles':
    'This file has no layer of tiles. Open a Tiled map that has one, or an LDtk map with an IntGrid layer.',
  'tiled-orientation':
    'This Tiled map is {orientation}. Only orthogonal and isometric maps are grids of squares.',
  'tiled-compression':
    'This Tiled map is compressed with {compression}. In its Map Properties, set Tile Layer Format to CSV or zlib.',
  'bad-tiled': 'This map is cut short or damaged. Save it again.',
  'tiled-oversized': 'This map has too many layers, tiles or objects.',
  'pdf-file': "This is a PDF. Paste the maze's text, or open a screenshot of it on the page.",
  'word-file': "This is a Word document. Paste the maze's text, or save it as plain text.",
  'workbook-file': 'This is a spreadsheet workbook. Paste its cells, or save the sheet as CSV.',
  'zip-file': "This is a zip archive. Unzip it, and open the maze's own file.",
  'picture-file': 'This is a picture, not text. Open it on the page.',
  'ros-yaml':
    "This is a ROS map's YAML; the map is in the image that it names. Open the .yaml file and that image together on the page.",
  'damaged-picture': 'This picture is cut short or damaged. Save or download it again.',
  'unclear-marks':
    'The pale or coloured marks, as at pixel ({x}, {y}), may be wall or floor. Say which with --unknown.',
  'bad-pgm': 'This is not a whole PGM picture (P2 or P5): it breaks off or goes wrong at byte {offset}.',
  'bad-yaml': 'Line {line}: this is not the YAML of a ROS map.',
  'bad-field': 'The file\'s "{name}" is missing or wrong.',
  'bad-scene': 'Line {line}: this scene file is cut short or damaged.',
  'scene-oversized':
    'Line {line}: this scene file holds more than a scene can. A list in it may have {most} items.',
  'later-scene': 'This scene file is version {version}, from a later starmaze.',
  'cannot-hold-cost':
    'The {format} format cannot hold terrain that costs more than {most}, and ({x}, {y}) costs {cost}. Use csv or json.',
  'cannot-hold-ends': 'A Moving AI map holds only walls, so the start and the goals are left out.',
  'no-graph':
    'There is no graph in this text. Write an edge to a line, as in "S -> A 1" (one way) or "A - B 2" (both ways).',
  'bad-graph-line': 'Line {line}: "{text}" cannot be read as part of a graph. Correct it or remove it.',
  'missing-cost': 'Line {line}: "{text}" has no cost, though other edges do.',
  'given-twice': '{name} is given twice, with different values.',
  'which-ways':
    'Do the edges run both ways? {from} to {to} is written with no way back. Say one-way or both-ways with the edges option (--edges).',
  'edges-unused': 'This graph says which way each edge runs. Leave the edges option (--edges) out.',
  'two-graphs': 'Line {line}: "{text}" is a second graph, or a second table of h. Keep only one.',
  'graph-changed':
    'Line {line}: the program may change the graph here ("{text}"), and nothing is run. Give the finished tables alone.',
};
