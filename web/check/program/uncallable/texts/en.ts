export const en = {
  'reason.syntax': 'The program has a syntax error.',
  'reason.compile': 'The program does not compile.',
  'reason.compile-limit': 'The compiler ran out of time or memory. If this computer was busy, check again.',
  'reason.no-search': 'No search of a grid was found in the program.',
  'reason.needs-numpy': 'The search needs NumPy, which this Python lacks.',
  'reason.needs-module': 'The search needs the module “{module}”, which is not here.',
  'reason.throws': '{call} stopped with an error even on the simplest mazes.',
  'reason.hangs': 'The program did not finish even on the simplest mazes, so it was stopped.',
  'reason.too-large': 'The program is longer than 200,000 characters.',
  'reason.none-of-these': 'The program follows a convention that the checker does not know.',
  'reason.no-prices':
    'No fault was found without terrain, but the grid of {call} can’t hold prices from 1 to 9.',
  'advice.no-prices':
    'If it takes prices in a way of its own, an adapter can pass them on. Otherwise, make each move cost the price of the cell that it enters.',
  'adapter.priced':
    'pass the prices on. grid[row][col] is 0 for a wall, or else the price of entering; start and goal are (row, col).',
  'advice.no-search':
    'Add a function such as astar(grid, start, goal) that returns the path as a list of cells.',
  'advice.needs-numpy':
    'Use lists in its place, or run “starmaze check” on a computer whose python3 has NumPy.',
  'reason.unreadable': '{call} gave no path on the simplest mazes.',
  'advice.needs-module': 'If it is your own, give its file together with this one.',
  'reason.named-graph':
    'The program searches a graph, but the checker could not try it on graphs of its own.',
  'reason.needs-system':
    'The search reaches for a file, a process or the network, and a checked program has none of those.',
  'advice.needs-system': 'Let the search take its maze as an argument, and return its path.',
  'reason.reads-nothing':
    'The program reads nothing from standard input, so it can’t be given a maze that way.',
  'advice.reads-nothing':
    'An adapter hands it the checker’s mazes in place of its own. Its main can stay as it is.',
  'reason.no-layout': 'No maze can be written in the layout that was given.',
  'advice.layout':
    'Either that is a fault, or it reads its input in another way. No layout that was tried gave its paths; the likeliest is shown, and can be changed.',
  'reason.unproven-layout': '{call} solved some of the simplest mazes, but not this one.',
  'advice.unproven-layout':
    'Either that is a fault, or it reads its input in another way. Does it read a maze as it was sent here?',
  'advice.call':
    'Either that is a fault, or it expects to be called in another way. A finished adapter settles which.',
  maze: 'The maze, row by row, with # for a wall: {rows}',
  answer: 'What came back: {answer}',
  'no-answer': 'Nothing came back.',
  'adapter.given': 'fit this to your search. grid[row][col] is 0 for a wall; start and goal are (row, col).',
  'adapter.wanted': 'the (row, col) of each cell from start to goal, or {none}',
};
