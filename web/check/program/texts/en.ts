export const en = {
  'verdict.passes': 'No fault found in {count} mazes.',
  'verdict.uninformed': 'No fault found in {count} mazes, but it searches as blindly as Dijkstra.',
  'verdict.illegal': 'On this maze its answer breaks the rules.',
  'verdict.longer': 'On this maze its path is not a shortest one.',
  'verdict.missed': 'On this maze it misses a path that exists.',
  'verdict.throws': 'On this maze it stops with an error.',
  'verdict.hangs': 'On this maze it does not finish, so it was stopped.',
  'verdict.unclear': 'One question before a verdict.',
  'passes.shortest':
    'Every path was legal and a shortest one. The mazes had ties, dead ends and tempting detours.',
  'passes.any-path': 'Every path was legal, and none was missed. Their lengths were not checked.',
  'not-proved':
    'That is evidence, not proof: terrain costs, and mazes of more than {side} cells a side, were not tried.',
  'not-proved.terrain': 'That is evidence, not proof: mazes of more than {side} cells a side were not tried.',
  'informed.yes': 'It looks at about as few cells as A*, so its h does its work.',
  'informed.no':
    'Its h does no work, if it has one: it looks at about as many cells as Dijkstra’s search, which has none. For A*, order the open list by g + h, and count both in the same units. Beside moves of 10 and 14, h must count in tens too.',
  'informed.between':
    'It looks at more cells than A*, and at fewer than Dijkstra’s search. Its h may be weaker than it could be.',
  'looks.program': 'This program',
  'looks.seen':
    'Cells looked at in one open maze: {program} by this program, {astar} by A* and {dijkstra} by Dijkstra.',
  'looks.estimated':
    'Cells looked at in one open maze: about {program} by this program, to judge by its work; {astar} by A* and {dijkstra} by Dijkstra.',
  slow: 'It needed too much time or stack on the larger mazes, so the rest of those were left out.',
  costs: 'Its answer costs {cost}; a shortest path costs {best}.',
  shortest: 'A shortest path costs {best}.',
  'bad-start': 'Its path begins at {to}, not at the start.',
  'bad-move': 'The move from {from} to {to} is not allowed.',
  'stops-short': 'Its path ends at {to}, not at the goal.',
  sealed: 'No path leads to the goal here.',
  padded: 'Walls on the right and below filled the maze out to the program’s own size.',
  'rule.hex': 'Judged as a map of hexagons, where a cell has six neighbours.',
  'rule.wrapping': 'Judged as a grid that wraps around: a step over an edge comes in on the other side.',
  'rule.diagonal':
    'Judged with a cost of {cost} for a diagonal move, and 1 for a straight one. Costs near that may fit its paths as well.',
  'rule.turn': 'Judged with an extra cost for each turn. An amount that fits its paths is {amount}.',
  'rule.angle':
    'Judged with an extra cost for each 45° of a turn. An amount that fits its paths is {amount}.',
  'rule.vertical': 'Judged with a cost of 1 for a move along a row, and {cost} for a move along a column.',
  'rule.entering': 'Judged with prices from 1 to 9: a move pays for the cell that it enters.',
  'rule.leaving': 'Judged with prices from 1 to 9: a move pays for the cell that it leaves.',
  'rule.mean': 'Judged with prices from 1 to 9: a move pays the mean of its two cells’ prices.',
  'rule.added':
    'Judged with prices from 1 to 9: what a cell costs above 1 is added to the length of the move into it.',
  'no-cause':
    'No cause is given, as no experiment singled one out. Step through your search on this maze, and see where it leaves the shortest path.',
  likeness:
    'A search with just that mistake gave a path of the same cost on {same} of the {of} mazes where either went wrong.',
  'cause.overestimate':
    'The estimate h seems to be more than the real cost that is left. Check that it is in the same units as g, and is not multiplied.',
  'overestimate-diagonally':
    'With diagonal moves, Manhattan distance is too much; so is a straight line, if a diagonal costs 1.',
  'cause.squared':
    'The estimate looks like dx² + dy² with no square root. That is far more than the real cost, so the search rushes at the goal.',
  'cause.no-reparent':
    'A cell keeps the first route that reaches it. When a cheaper one turns up, its g, its parent and its place in the open list must all change.',
  'cause.stop-on-sight':
    'It seems to stop when it first sees the goal. Stop only when the goal is taken from the open list.',
  'cause.g-is-distance':
    'It seems to take g as the distance from the start, whatever walls are between. g is the cost of the route so far: the parent’s g plus one move.',
  'cause.ignores-g':
    'It seems to take cells by h alone, as a greedy search does. Either f leaves g out, or h is so large that g does not count.',
  'cause.ignores-prices':
    'It ignores prices, as breadth-first search does: every one of its answers is right for the same maze without them. Add the price of each cell to g, and always take the open cell with the lowest f.',
  'cause.not-cheapest-first':
    'It makes detours even where there is no wall, which no wrong estimate would explain. Check that the open list is ordered by f = g + h, and that a worse route never replaces a better one.',
  'cause.tie':
    'Two entries have the same f, so the heap goes on to compare the nodes, which have no order. Put a counter before the node, or give nodes a __lt__.',
  'cause.edge':
    'It goes wrong at the edge of the grid: with a wall all around, it is right. Check all four bounds before using a cell; an index can wrap to the other side.',
  'cause.non-square':
    'It goes wrong only when the grid is not square, so a width and a height may be mixed up. If it is meant for square grids alone, say so under “Grid sizes”.',
  'cause.no-path':
    'It takes for granted that the goal is reached. When the open list runs out, it should say that there is no path.',
  'cause.start-is-goal':
    'The start is the goal here. Test a cell for being the goal when it is taken, not when it is a neighbour, and allow a path of one cell.',
  'cause.through-wall':
    'It steps on a wall. Check that the cell it tests is the one it moves to, with the row and the column in the same order.',
  'cause.corner':
    'It makes a diagonal move that it refuses elsewhere. Check that all directions test the two cells beside the move in the same way.',
  'cause.broken-path':
    'The cells of its path do not join up. Check how parents are recorded, and how they are followed back from the goal.',
  'cause.gives-up':
    'It gives up while cells are left to try. Look for a missing direction, a limit on its steps, or a break where continue was meant.',
  'cause.revisits':
    'It seems to take the same cells again and again. Check that a closed cell is really skipped, and that the loop ends when the open list is empty.',
  'cause.exception': 'It works on other mazes, so this one reaches a case that the code does not expect.',
  'ask.wall': 'Its paths went through walls, whichever usual mark they had. What marks a wall?',
  'ask.coordinates': 'Neither order of coordinates fits all its answers. Is a cell (row, column) or (x, y)?',
  'ask.costModel':
    'All its paths are shortest, but only with an unusual cost for a diagonal move. What is that cost meant to be?',
  'ask.board':
    'All its answers are right, but only if cells have other neighbours than usual. What kind of grid is it meant for?',
  'ask.surcharge':
    'All its paths are cheapest, but only if moves pay for more than their length. What are they meant to pay for?',
  'ask.detours':
    'Some of its paths are longer than they need be, but it keeps to those detours when the ends are moved or swapped. A search does that if it pays for more than length, such as for passing near a wall. What are its moves meant to pay for?',
  'ask.prices':
    'It is right without terrain, and it heeds prices, but some of its paths are not the cheapest. That is a fault, unless its moves pay for something besides length and price, such as a climb. Do they?',
  'ask.sizes':
    'It fails only on mazes of more than {side} cells a side, which may be a limit in its code. What sizes is it meant for?',
  'ask.time':
    'No fault was found, but it answered only {count} mazes in the time, and a pass needs {least}. May the check take longer?',
  'ask.border': 'It does not look out for the edge of the grid. Do its mazes always have a wall all around?',
  'ask.promise': 'Its paths are legal, but not always shortest. Is it meant to find a shortest one?',
  terrain: 'Terrain: give the mazes prices from 1 to 9',
  'none-of-these': 'none of these',
  call: 'Called as',
  wall: 'A wall is',
  floor: 'A free cell is',
  coordinates: 'Cells',
  'coordinates.xy': '(x, y), at grid[y][x]',
  'coordinates.row-col': '(row, column), at grid[row][column]',
  board: 'The grid',
  'board.square': 'squares',
  'board.hex': 'hexagons',
  'board.wrapping': 'squares, wrapping around',
  diagonal: 'Moves',
  'diagonal.never': '4 directions',
  'diagonal.no-corners': '8 directions, no cutting corners',
  'diagonal.one-corner': '8, cutting corners',
  'diagonal.always': '8, even between walls',
  costModel: 'Straight / diagonal cost',
  'costModel.exact': '1 / √2',
  'costModel.textbook': '10 / 14',
  'costModel.moves': '1 / 1',
  'costModel.one-and-a-half': '1 / 1.5',
  'costModel.double': '1 / 2',
  'costModel.other': '1 / another cost',
  surcharge: 'Extra cost for',
  'surcharge.nothing': 'nothing',
  'surcharge.turns': 'turns',
  'surcharge.direction': 'some directions',
  'surcharge.other': 'something else, such as nearby walls',
  result: 'Its answer',
  'result.cells': 'a list of cells',
  'result.waypoints': 'the turning points',
  'result.indices': 'a list of cell numbers',
  'result.parents': 'a table of parents',
  'result.moves': 'a list of moves',
  'result.drawn': 'drawn in the grid',
  'result.printed': 'printed',
  'result.cost': 'only the length',
  sizes: 'Grid sizes',
  'sizes.any': 'any',
  'sizes.square': 'square only',
  'sizes.fixed': 'fixed in the code',
  'sizes.small': 'small only',
  border: 'The edge',
  'border.open': 'may be open',
  'border.walled': 'always a wall',
  promise: 'It should find',
  'promise.shortest': 'a shortest path',
  'promise.any-path': 'any path',
  time: 'Time for the check',
  'time.usual': 'as usual',
  'time.tenfold': 'ten times as long',
  'line.thrown': 'Line {line}: {message}',
  'line.cell': 'In the notebook, that is line {line} of cell {number}.',
  'line.stopped': 'It was still running at line {line}.',
};
