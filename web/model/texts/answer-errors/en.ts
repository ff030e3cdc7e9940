export const en = {
  'bad-answer': 'An answer must be text or a list of cells, not {value}.',
  'answer-too-long': 'The answer is too long: the limits are {cells} cells and {characters} characters.',
  'no-answer': 'There are no cells or moves in "{text}". Write cells as (0, 0), (1, 0), or moves as R R D.',
  'bad-answer-cell': 'Line {line}: "{text}" is not a cell. A cell is two whole numbers, such as (2, 3).',
  'bad-answer-move':
    'Line {line}: "{text}" is not a move like the others. Use U D L R, or N E S W, or their words.',
  'answer-elided': 'Line {line}: "..." stands for steps that were left out. Give them all.',
  'answer-sign':
    'Line {line}: "{text}" stands beside ({cell}), which is not that end of the maze. Part them as you part the other cells, or write the end as a cell.',
  'answer-columns':
    'Line {line}: the cells seem to stand in several columns, and it is not clear which holds the answer. Keep only that column, or head it "Cell" and the others "Parent" or "Open".',
  'answer-extra-pair':
    'Line {line}: ({pair}) may be a cell, or a size, a count or a cost, and the verdict depends on it. Keep only the cells of the answer.',
  'answer-twice': 'The answer seems to be two lists, or one that was pasted twice. Keep only one.',
  'answer-dash':
    'Line {line}: the dash in "{pair}" may be a minus sign or an arrow, and the verdict depends on it. Put each cell in brackets.',
  'answer-origin':
    'The cells seem to count upwards, or from the start or the cell before. Here (0, 0) is the top left cell and rows count downwards: write them that way.',
  'two-answers': 'There is one list on line {first} and another on line {line}. Keep only the answer.',
  'which-coordinates':
    'The cells fit both as (x, y) and as (row, column), with different verdicts. Say which with the coordinates option (--coordinates).',
  'other-size': 'The drawing is {found} cells, but the maze is {width} × {height}.',
  'other-maze': 'The drawing is not of this maze: it differs at x = {x}, y = {y}.',
  'unclear-drawing':
    'The marks do not make one line from the start to a goal: they branch or break off near x = {x}, y = {y}. List the cells instead.',
  'steps-need-cells':
    'Moves or a drawing give a path, not the order in which cells were taken. List the cells, or check it as a path.',
  'steps-need-tie-break':
    'The steps of {algorithm} can be checked only against one fixed order. Give a tieBreak (--tie-break), and leave nearest off.',
  'steps-blocked': 'The start or every goal is a wall, so there is no search to check.',
  'path-at-any-angle':
    'Only paths along the grid can be checked, and {algorithm} moves at any angle. Choose another algorithm.',

  'bad-names': 'An answer must be text or a list of names, not {value}.',
  'no-names': 'There is no list of nodes in "{text}". Write their names, as in S, A, G.',
  'unknown-name': 'Line {line}: the graph has no node "{text}". Its nodes are {names}.',
  'name-columns':
    'Line {line}: the names seem to stand in several columns or lists, and it is not clear which is the answer. Keep only that one, or head it "Node" and the others "Parent" or "Open".',
  'steps-tie-in-tree':
    'Step {step} takes {name}, which ties for first place, and the steps before it are right. A tree search or iterative deepening can be checked further only in one fixed order: give a tieBreak (--tie-break), or put the neighbours in your order.',
  'steps-past-bound':
    "Step {step} names {name}, whose f is past the first round's bound of {bound}, so it is looked at but not taken. List only those that are taken.",
};
