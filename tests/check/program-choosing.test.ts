// Which of a file's routines is taken for its search.
import { expect, test } from 'vitest';
import { check } from './program-helpers.js';

const STEPPED = `class AStar {
  constructor(grid, start, goal) { Object.assign(this, { grid, goal, openSet: [start] }); }
  discard(array, item) { for (let at = array.length; at--; ) if (array[at] === item) array.splice(at, 1); }
  paintPath() { for (let at = this.goal; at; at = at.parent) at.paint(COLOURS.UNVISITED); }
  step() {
    const cell = this.openSet[0];
    this.discard(this.openSet, cell);
    if (cell === this.goal) this.paintPath();
    else this.openSet.push(...cell.around());
  }
}`;

const WITH_A_HEAP = `class MinHeap {
  insert(data) { for (const item of data) this.heap.push(item); }
}
function Walker(grid) {
  this.next = new MinHeap();
  Walker.prototype.go = function () {
    while (this.next.heap.length) this.next.insert(grid.around(this.next.heap.pop()));
  };
}`;

const STEPPED_FROM_TOP = `class AStar:
    def __init__(self, grid, start, goal):
        self.grid, self.open_list = grid, []
    def cheapest(self):
        return self.open_list.pop()
    def spread(self, cell):
        self.open_list += cell.around()
walker = AStar(load(), None, None)
while True:
    walker.spread(walker.cheapest())
`;

const IN_A_GAME = `def tidy(grid):
    while grid.dirty():
        grid.sweep()
def go(grid):
    frontier = [grid.first()]
    while frontier:
        frontier += frontier.pop().around()
while playing():
    go(load())
`;

test.each([
  ['the step, not what it calls', STEPPED, 'javascript', 'solver.step()', /discard|paintPath/],
  ['the loop, not its heap', WITH_A_HEAP, 'javascript', 'solver.go()', /insert/],
  ['no piece of a loop at the top', STEPPED_FROM_TOP, 'python', 'path = ...', /\.(cheapest|spread)\(/],
  ['the loop over an open list, not another', IN_A_GAME, 'python', 'path = go(', /tidy/],
])('the draft and the report name %s', async (_, source, language, call, helpers) => {
  const { verdict, adapter, ...report } = await check({ source, language });
  expect(verdict).toBe('uncallable');
  expect(adapter).toContain(call);
  expect(adapter + JSON.stringify(report.call)).not.toMatch(helpers);
});
