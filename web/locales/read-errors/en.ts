export const en = {
  'file-too-large': 'The file is too large: the limit is {limit} MiB.',
  'past-limits': 'Line {line}: the maze is too large. The limits are {side} a side and {cells} cells.',
  'too-deep': 'Line {line}: the brackets are nested too deeply for a maze.',
  'not-text': 'Expected a string, not a value of type {type}.',
  'not-utf8':
    'This is not UTF-8 text. Save it with the UTF-8 encoding (in Excel, as "CSV UTF-8"), or paste its contents.',
  'no-maze':
    'There is no maze in this text. Write a row to a line: . for floor, # for a wall, S for the start, E for a goal.',
  'ragged-row': 'Line {line}: this row has {found} cells, but the maze is {expected} wide.',
  'wrong-size': 'Line {line} gives the size {size}, but {height} rows of {width} cells follow.',
  'two-starts':
    'Line {line} has a second start; the first is on line {first}. A maze cannot have two starts.',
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
  'bad-tile': "Line {line}: character {found} is not one of a Moving AI map's . G S @ O T W.",
  'bad-scenario':
    'Line {line}: a scenario is bucket, map, width, height, start x, start y, goal x, goal y and length.',
  'scenario-size': 'Line {line}: the scenario is for a {size} map, but this one is {width} × {height}.',
  'bad-pgm': 'This is not a whole PGM picture (P2 or P5): it breaks off or goes wrong at byte {offset}.',
  'bad-yaml': 'Line {line}: this is not the YAML of a ROS map.',
  'bad-field': 'The file\'s "{name}" is missing or wrong.',
  'bad-scene': 'Line {line}: this scene file is cut short or damaged.',
  'later-scene': 'This scene file is version {version}, from a later starmaze.',
  'cannot-hold-cost':
    'The {format} format cannot hold terrain that costs more than {most}, and ({x}, {y}) costs {cost}. Use csv or json.',
  'cannot-hold-ends': 'A Moving AI map holds only walls, so the start and the goals are left out.',
};
