export const en = {
  'not-ready': 'Call `await init()` before using starmaze.',
  'old-browser':
    'This browser cannot run starmaze. It needs {browsers} or later, and a page that allows WebAssembly.',
  'out-of-memory': 'There is not enough memory for this search. Try a smaller maze.',
  disposed: 'This {what} has been disposed.',
  'bad-maze':
    'A maze needs a width, a height and a Uint8Array of width × height costs. For an array of rows, use parseMaze(rows).',
  'bad-size': 'A maze cannot be {width} × {height}: both must be whole numbers from 1 up.',
  'too-large': 'A {width} × {height} maze is too large: the limits are {side} a side and {cells} cells.',
  'unknown-option': 'There is no option "{name}". The options are {allowed}.',
  'bad-choice': '{name} cannot be {value}. Choose from {allowed}.',
  'bad-number': '{name} must be a number from 0 up, not {value}.',
  'bad-integer': '{name} must be a whole number from {min} to {max}, not {value}.',
  'bad-zoom': 'zoom must be a scale from 1 up, then x and y from 0 up, not {value}.',
  'bad-list': '{name} must be a list, not {value}.',
  'repeated-value': '{name} names {value} twice.',
  'bad-function': '{name} must be a function, not {value}.',
  'bad-query': 'Options must be an object, not {value}.',
  'bad-point': '{name} must be a point with whole numbers x and y, not {value}.',
  'off-grid': '{name} ({x}, {y}) is outside the {width} × {height} maze.',
  'no-start': 'There is no start: mark one with S, or give `start`.',
  'no-goal': 'There is no goal: mark one with E, or give `goal`.',
  'goal-and-goals': 'Give `goal` or `goals`, not both.',
  'blocked-path': 'The path enters a wall.',
  'uneven-terrain':
    '{algorithm} skips over cells on the assumption that they all cost the same, and this maze has uneven terrain. Use A* (astar).',
  'unsupported-diagonal':
    '{algorithm} does not support cutting corners. Set diagonal to never or no-corners.',
  'unsupported-cost-model': '{algorithm} measures true lengths. Set costModel to exact.',
  'unsupported-heuristic': '{algorithm} uses no estimate, so it cannot take a heuristic.',
  'unsupported-weight': '{algorithm} cannot take a weight other than 1.',
  'unsupported-tie-break': '{algorithm} has its own order, so it cannot take a tieBreak.',
  'unsupported-order': '{algorithm} leaps instead of trying each neighbour, so it cannot take an order.',
  'unsupported-mistakes': '{algorithm} cannot make the mistakes. They apply to astar, dijkstra and greedy.',
  'overestimating-heuristic':
    '{algorithm} cannot repair a path with a heuristic that overestimates. Set heuristic to auto.',
  'replanner-algorithm': 'A replanner is always dstar-lite, so it cannot run {algorithm}.',

  'file-too-large': 'The file is too large: the limit is {limit} MiB.',
  'past-limits': 'Line {line}: the maze is too large. The limits are {side} a side and {cells} cells.',
  'too-deep': 'Line {line}: the brackets are nested too deeply for a maze.',
  'not-text': 'Expected a string, not a value of type {type}.',
  'not-utf8':
    'This is not {encoding} text. Name its encoding with the encoding option (--encoding): {others}. Or save it as UTF-8 (in Excel, as "CSV UTF-8").',
  'no-maze':
    'There is no maze in this text. Write a row to a line: . for floor, # for a wall, S for the start, E for a goal.',
  'ragged-row': 'Line {line}: this row has {found} cells, but the maze is {expected} wide.',
  'wrong-size': 'Line {line} gives the size {size}, but the grid has {height} rows of {width} cells.',
  'two-starts':
    'Line {line} has a second start; the first is on line {first}. A maze cannot have two starts.',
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
  'bad-header':
    'Line {line}: a Moving AI map begins with the lines "type octile", "height H", "width W" and "map".',
  'cut-short': 'The map is cut short at line {line}: it has {found} of its {expected} rows.',
  'extra-row': 'Line {line}: the map has more rows than its height, {expected}.',
  'bad-tile': "Line {line}: character {found} is not one of a Moving AI map's . G S E @ O T W.",
  'bad-scenario':
    'Line {line}: a scenario is bucket, map, width, height, start x, start y, goal x, goal y and length.',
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
  'too-many-goals': 'The maze has more than {most} goals, which is the limit.',
  'scene-oversized':
    'Line {line}: this scene file holds more than a scene can. A list in it may have {most} items.',
  'later-scene': 'This scene file is version {version}, from a later starmaze.',
  'cannot-hold-cost':
    'The {format} format cannot hold terrain that costs more than {most}, and ({x}, {y}) costs {cost}. Use csv or json.',
  'cannot-hold-ends': 'A Moving AI map holds only walls, so the start and the goals are left out.',

  'bad-density': 'density must be a number from 0 to 1, not {value}.',
  'unsupported-density': 'A {kind} maze cannot take a density. Only random and caves do.',
  'bad-compare': 'compare must be a list of up to {most} more settings.',
  'not-a-link': 'This is not a starmaze link, or it was cut short. The part after # starts with v=1.',
  'link-damaged':
    'This link was cut short or mistyped, so its maze cannot be read. Copy the whole link again.',
  'link-version':
    'This link is in format version {version}, from a later starmaze. This one reads version {known}; update it to open the link.',
  'link-oversized': 'This link would unpack past the limits: it holds more data than its maze can.',
  'link-crowded': 'This link has over {most} fields, escapes and other marks: far more than any scene needs.',
  'link-repeats': 'This link gives "{name}" twice. Remove one of them.',
  'link-too-many-goals': 'A link holds up to {most} goals, and this maze has {count}.',
  'unsupported-revisit': '{algorithm} never takes a cell twice. Set revisit to never.',
  'unsupported-nearest': 'Tree search and iterative deepening cannot take nearest.',
  'maze-only': '{name} cannot be {value} on a graph: that needs the cells of a maze.',
  'graph-only': '{name} cannot be {value} on a maze, whose cells have no names.',
  'needs-maze': 'This needs a maze, and was given a graph.',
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
  'maze-and-graph': 'A scene holds a maze or a graph, not both.',
  'link-large-graph': 'This graph is too large for a link. Save it as a file.',
  'bad-graph':
    'A graph needs a list of nodes, each with a name, and a list of edges. For text, use parseGraph(text).',
  'graph-too-large': 'The graph is too large: the limits are {nodes} nodes and {edges} edges.',
  'unlettered-name':
    'The command cannot letter the name {name} in a PNG or a GIF: it has Latin letters only. Write an SVG, or export from the page.',
  'repeated-node': 'Two nodes are named {name}.',
  'unknown-node': 'The graph has no node {name}, which was given as "{role}".',
  'bad-estimate': 'The h of {name} must be a number from 0 to {most}, not {value}.',
  'bad-position': 'The position of {name} must be two numbers, x and y.',
  'bad-edge-cost': 'The cost from {from} to {to} must be a number from 0 to {most}, not {value}.',
  'no-start-node': 'There is no start: add a line such as "start: S", or give `start`.',
  'no-goal-node': 'There is no goal: add a line such as "goal: G", or give `goal`.',
};
