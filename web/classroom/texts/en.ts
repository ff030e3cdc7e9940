export const en = {
  comma: ', ',
  'file.sheets': 'Worksheets',
  'file.key': 'Answer key',
  'title.sheets': 'Sheet {sheet}: {algorithm} by hand',
  'title.key': 'Key to sheet {sheet}: {algorithm}',
  name: 'Name',
  ends: 'Start S {start}, goal ★ {goal}. Dark cells are walls.',
  walls: 'The maze. Its walls: {cells}',
  wallsAndPrices: 'The maze. Its walls: {cells}. Its prices: {prices}',
  path: 'Path',
  cost: 'Cost',
  handIn:
    'The table has more rows than you need. Hand in your name, the sheet number ({sheet}) and the cells taken, in order.',
  'key.about': 'The picture numbers the steps. * marks an open cell that got a new parent. Made with:',
  keepsParents:
    'Under these rules, a search that goes by g alone never changes a parent. For that it needs diagonal moves that cost more than straight ones.',
  'column.step': 'Step',
  'column.taken': 'Cell taken',
  'column.parent': 'Its parent',
  'column.added': 'Neighbours added or improved, each with its {score}',
  'column.addedPlain': 'Neighbours added',

  'rule.cells': 'Cells.',
  'rule.moves': 'Moves.',
  'rule.costs': 'Costs.',
  'rule.estimate': 'Estimate.',
  'rule.steps': 'Steps.',
  'rule.neighbours': 'Neighbours.',
  'rule.ties': 'Ties.',
  'rule.stop': 'The end.',
  'cells.xy': 'Write a cell as (x, y): its column, then its row. Both count from 0 at the top left.',
  'cells.row-col': 'Write a cell as (row, column): its row first. Both count from 0 at the top left.',
  'moves.never': 'One cell up, down, left or right, never diagonally, and never into a wall or off the grid.',
  'moves.no-corners':
    'One cell in any of 8 directions, never into a wall or off the grid. A diagonal move passes between two cells, and neither may be a wall.',
  'moves.one-corner':
    'One cell in any of 8 directions, never into a wall or off the grid. A diagonal move passes between two cells: one may be a wall, but not both.',
  'moves.always':
    'One cell in any of 8 directions, never into a wall or off the grid. A diagonal move passes between two cells, and both may be walls.',
  'costs.even': 'Every move costs {straight}.',
  'costs.uneven': 'A straight move costs {straight}, and a diagonal move {diagonal}.',
  'costs.roots': 'A straight move costs {straight}, and a diagonal move √2: use {diagonal}.',
  'costs.prices': 'Into a cell marked ×2, ×3 and so on, a move costs that many times as much.',
  'costs.g': "The start has g = 0. Any other cell's g is its parent's g plus the cost of the move.",
  'estimate.formula':
    'h = {formula}, where dx and dy are how many columns and rows the cell lies from the goal, whatever the walls.',
  'estimate.zero': 'h = {formula}, for every cell.',
  'estimate.rounded': 'Round h down to a whole number.',
  'estimate.f': 'f\u00a0=\u00a0g\u00a0+\u00a0{weight}h.',
  'steps.lowest':
    'At first the open list holds only the start. A step takes the open cell with the lowest {score}, and closes it. So step 1 takes the start.',
  'steps.queue':
    'The open list is a queue, and at first holds only the start. A step takes the cell at its front, and closes it. So step 1 takes the start.',
  'steps.stack':
    'The open list is a stack, and at first holds only the start. A step takes the cell on top, and closes it. So step 1 takes the start.',
  'neighbours.cheaper':
    'Then look at each cell one move away. Skip a closed one: it never opens again. Add a new one to the open list, with the taken cell as its parent. An open one gets that parent and the new g only if the new g is lower.',
  'neighbours.queue':
    'Then look at each cell one move away. Skip one that is closed or in the queue. Add a new one at the back, with the taken cell as its parent.',
  'neighbours.stack':
    'Then put every cell one move away that is not closed on the stack, with the taken cell as its parent, so that the first in order is on top. One that was on the stack already leaves its old place.',
  'neighbours.order': 'Their order is {order}.',
  'ties.reading':
    'Of cells with equal {score}, take the one in the topmost row, and within that row the leftmost.',
  'ties.first':
    'Of cells with equal {score}, take the one that was added earliest. A new parent does not change when a cell was added.',
  'ties.last':
    'Of cells with equal {score}, take the one that was added latest. A new parent counts as being added again.',
  'ties.closest':
    'Of cells with equal {score}, take the one with the lowest h, and of those the one added latest. A new parent counts as being added again.',
  stop: 'Stop when the goal is taken, not when it is added: taking it is the last step. Its parents lead back along the path.',
  'direction.N': 'up',
  'direction.E': 'right',
  'direction.S': 'down',
  'direction.W': 'left',
  'direction.NE': 'up-right',
  'direction.SE': 'down-right',
  'direction.SW': 'down-left',
  'direction.NW': 'up-left',

  'marks.name': 'name',
  'marks.sheet': 'sheet',
  'marks.verdict': 'verdict',
  'marks.step': 'first wrong step',
  'marks.why': 'why',
  'verdict.right': 'right',
  'verdict.wrong': 'wrong',
  'verdict.unfinished': 'unfinished',
  'verdict.unreadable': 'unreadable',
  'cause.swapped': 'With the two numbers of each cell swapped, every step would be right.',
  'cause.path': 'This is the path, not the order in which cells are taken.',
  'cause.other-sheet': 'This is the right answer to sheet {sheet}.',
  'slip.swapped': 'Swapped rows and columns',
  'slip.path': 'Gave the path in place of the steps',
  'slip.other-sheet': 'Answered another sheet',
  tally:
    'Answers: {count}. Right: {right}, wrong: {wrong}, unfinished: {unfinished}, unreadable: {unreadable}.',
  commonest: 'The commonest slips',
  otherSet: 'Most answers go wrong at once. Are these the sheets that the class was given?',
  shared: 'Sheet {sheet} was handed in by {count} students.',
  sharedBy: 'Several students handed in sheet {sheet}: {names}.',
  columns: 'Columns taken. Name: {name}. Sheet: {sheet}. Steps: {steps}. Also kept: {kept}.',

  'error.not-on-paper': 'With {name} {value}, a search cannot be traced by hand. Choose from {allowed}.',
  'error.no-option':
    'A worksheet cannot take the option {name}: it sets a plain, correct search that reaches its goal.',
  'error.roots':
    'The Euclidean estimate can be traced by hand only in whole numbers. Use the move costs 10 / 14 (textbook).',
  'error.weight':
    'On a worksheet only A* takes a weight, from 0.5 to {most} in halves, and not with diagonals that cost √2.',
  'error.too-few':
    'Only {made} different sheets were found for these rules. Ask for fewer, or change the level.',
  'error.mazes-only': 'Terrain and several algorithms are for sheets on mazes, not on graphs.',
  'error.priced-roots':
    'With terrain, diagonals that cost √2 cannot be traced by hand. Use the move costs 10 / 14 (textbook).',
  'error.maze-too-large': 'A sheet has room for a maze of at most {width} × {height} cells.',
  'error.one-goal': 'A sheet needs a start and exactly one goal, on different cells.',
  'error.no-path': 'This maze has no path under these moves. A sheet needs one.',
  'error.no-ends': 'A sheet needs a start and a goal.',
  'error.no-seed': "Enter the seed and the settings from the foot of the key, or open the sheets' files.",
  'error.no-sheets':
    'These files hold no sheets. Choose the archive that was saved, or 1.json, 2.json and so on.',
  'error.sheet-twice': 'Sheet {sheet} is there twice. Open one set at a time.',
  'error.too-large': 'The answers are larger than the limit of {most} MiB.',
  'error.too-many': 'There are more answers than the limit of {most}.',
  'error.too-wide': 'The table has more columns than the limit of {most}.',
  'error.workbook-too-large':
    'The workbook is too large: it unpacks to more than {most} MiB, or spans millions of cells. Copy the answers to a new one.',
  'error.bad-workbook': 'This is not an .xlsx workbook, or it is damaged. Save the answers as .xlsx or CSV.',
  'error.two-worksheets':
    'The worksheets "{first}" and "{second}" have different columns. Save or paste one at a time.',
  'error.no-column': 'There is no column "{name}". The columns are {columns}.',
  'error.two-columns': 'The columns "{first}" and "{second}" seem to hold the same thing. Choose one.',
  'error.no-header':
    'No header names the columns name, sheet and steps (or 姓名, 题号 and 步骤) in "{line}". Choose the columns.',
  'error.tangled':
    'This row has two lists of cells with commas and no quotation marks, so it is not clear where the steps end. Put each list in quotation marks.',
  'error.no-answers': 'There are no answers to mark.',
  'error.blank-sheet': "The sheet's number is missing.",
  'error.no-cells': 'There are no cells in "{text}". Write them as (0, 0) (1, 0).',
  'error.no-sheet': 'There is no sheet "{sheet}".',

  'column.bound': 'Bound',
  'rule.closed': 'Closed nodes.',
  'rule.rounds': 'Rounds.',
  'graph.node': 'Node',
  'graph.ends': 'Start {start}, goal {goal} (★).',
  'graph.picture': 'The graph. Its edges and their costs: {edges}',
  'graph.handIn':
    'The table has more rows than you need. Hand in your name, the sheet number ({sheet}) and the nodes taken, in order, each as often as it is taken.',
  'graph.key.about':
    'The picture gives the last step that takes each node. * marks a node that got a new parent. Made with:',
  'graph.column.taken': 'Node taken',
  'graph.edges': 'Every edge runs both ways, and the number on it is its cost.',
  'graph.costs': "The start has g = 0. Any other node's g is its parent's g plus the cost of the edge.",
  'graph.estimate': "The table gives each node's h.",
  'graph.rounds.depth':
    'Each round searches afresh from the start, and adds no node that is more edges from it, along its own path, than the bound. The first bound is 0, so that round takes only the start. When the stack is empty, the next round begins, with a bound greater by 1.',
  'graph.rounds.f':
    "Each round searches afresh from the start, and adds no node whose f is above the bound: such a node is not a step. The first bound is the start's f. When the stack is empty, the next round begins, and its bound is the lowest f that was left out.",
  'graph.steps.lowest':
    'At first the open list holds only the start. A step takes the open node with the lowest {score}. So step 1 takes the start.',
  'graph.steps.queue':
    'The open list is a queue, and at first holds only the start. A step takes the node at its front. So step 1 takes the start.',
  'graph.steps.stack':
    'The open list is a stack, and at first holds only the start. A step takes the node on top. So step 1 takes the start.',
  'graph.order': 'Then look at its neighbours in alphabetical order.',
  'graph.add.lowest': 'Add them to the open list, with the taken node as their parent.',
  'graph.add.queue': 'Add them at the back, with the taken node as their parent.',
  'graph.add.stack':
    'Put them on the stack so that the first is on top, with the taken node as their parent.',
  'graph.open.lowest': 'One that is open already gets that parent and the new g only if the new g is lower.',
  'graph.open.queue': 'Skip one that is in the queue already.',
  'graph.open.stack': 'One that was on the stack already leaves its old place.',
  'graph.closed.never': 'A node that has been taken is closed. Skip it: it never opens again.',
  'graph.closed.reopen':
    'A node that has been taken is closed. Skip it, unless the new g is lower: then it is added to the open list anew, and may be taken again.',
  'graph.closed.tree':
    "There are none: this is a tree search. A node is added once for each path to it. Skip only a neighbour that is on the taken node's own path from the start.",
  'graph.ties.name': 'Of nodes with equal {score}, take the first in alphabetical order.',
  'graph.ties.same': 'If it is the same node, take the one added latest.',
  'graph.ties.first':
    'Of nodes with equal {score}, take the one that was added earliest. A new parent does not change when an open node was added.',
  'graph.ties.last':
    'Of nodes with equal {score}, take the one that was added latest. A new parent counts as being added again.',
  'graph.ties.closest':
    'Of nodes with equal {score}, take the one with the lowest h, and of those the one added latest. A new parent counts as being added again.',
  'graph.cause.path': 'This is the path, not the order in which nodes are taken.',
  'error.graphs-only': 'A worksheet with {name} needs a graph (--kind graph).',
  'error.tangled-names':
    'The steps in this row have commas and no quotation marks, so it is not clear where they end. Put each list in quotation marks.',
};
