export const en = {
  'not-ready': 'Call `await init()` before using starmaze.',
  'old-browser':
    'This browser cannot run starmaze. It needs WebAssembly with SIMD: Chrome 95, Firefox 100, Safari 16.4 or later, and a page that allows WebAssembly.',
  'out-of-memory': 'There is not enough memory for this search. Try a smaller maze.',
  disposed: 'This {what} has been disposed.',
  'bad-maze': 'A maze needs a width, a height and a Uint8Array of width × height costs.',
  'bad-size': 'A maze cannot be {width} × {height}: both must be whole numbers from 1 up.',
  'too-large': 'A {width} × {height} maze is too large: the limits are {side} a side and {cells} cells.',
  'unknown-option': 'There is no option "{name}". The options are {allowed}.',
  'bad-choice': '{name} cannot be {value}. Choose from {allowed}.',
  'bad-number': '{name} must be a number from 0 up, not {value}.',
  'bad-integer': '{name} must be a whole number from {min} to {max}, not {value}.',
  'bad-list': '{name} must be a list, not {value}.',
  'bad-query': 'Options must be an object, not {value}.',
  'bad-point': '{name} must be a point with whole numbers x and y, not {value}.',
  'off-grid': '{name} ({x}, {y}) is outside the {width} × {height} maze.',
  'no-start': 'There is no start: mark one with S, or give `start`.',
  'no-goal': 'There is no goal: mark one with E, or give `goal`.',
  'goal-and-goals': 'Give `goal` or `goals`, not both.',
  'uneven-terrain':
    '{algorithm} skips over cells on the assumption that they all cost the same, and this maze has uneven terrain. Use A* (astar).',
  'unsupported-diagonal':
    '{algorithm} does not support cutting corners. Set diagonal to never or no-corners.',
  'unsupported-heuristic': '{algorithm} uses no estimate, so it cannot take a heuristic.',
  'unsupported-weight': '{algorithm} cannot take a weight other than 1.',
  'unsupported-tie-break': '{algorithm} has its own order, so it cannot take a tieBreak.',
  'unsupported-mistakes': '{algorithm} cannot make the mistakes. They apply to astar, dijkstra and greedy.',
  'overestimating-heuristic':
    '{algorithm} cannot repair a path with a heuristic that overestimates. Set heuristic to auto.',
  'replanner-algorithm': 'A replanner is always dstar-lite, so it cannot run {algorithm}.',
};
