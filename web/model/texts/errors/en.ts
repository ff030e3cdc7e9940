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

  'no-maze':
    'There is no maze in this text. Write a row to a line: . for floor, # for a wall, S for the start, E for a goal.',
  'ragged-row': 'Line {line}: this row has {found} cells, but the maze is {expected} wide.',
  'two-starts':
    'Line {line} has a second start; the first is on line {first}. A maze cannot have two starts.',
  'bad-header':
    'Line {line}: a Moving AI map begins with the lines "type octile", "height H", "width W" and "map".',
  'cut-short': 'The map is cut short at line {line}: it has {found} of its {expected} rows.',
  'extra-row': 'Line {line}: the map has more rows than its height, {expected}.',
  'bad-tile': "Line {line}: character {found} is not one of a Moving AI map's . G S E @ O T W.",
  'bad-scenario':
    'Line {line}: a scenario is bucket, map, width, height, start x, start y, goal x, goal y and length.',
  'too-many-goals': 'The maze has more than {most} goals, which is the limit.',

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
