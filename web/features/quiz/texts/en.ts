export const en = {
  ask: '<b>Tap the cell that is taken next.</b>',
  score: 'Right: {right} of {asked}.',
  right: '<b>Right.</b>',
  tied: '<b>Right:</b> {cell} ties with {next}, which this search takes first.',
  wall: '<b>No:</b> {cell} is a wall. Only open cells are taken.',
  unseen: '<b>No:</b> {cell} is not in the open list yet.',
  closed: '<b>No:</b> {cell} is closed, and no cell is taken twice.',
  'higher-f': '<b>No:</b> {cell} has f = {f}, and another open cell has only {lowest}.',
  'higher-h': '<b>No:</b> {cell} has an estimate of {f}, and another open cell has only {lowest}.',
  queue: '<b>No:</b> cells fewer moves from the start than {cell} are still in the queue.',
  stack:
    "<b>No:</b> {cell} is not on top of the stack. The latest cell's neighbours come first: east, south, west, north.",
  'other-side': "<b>No:</b> {cell} is open, but it is the other side's turn.",
};
