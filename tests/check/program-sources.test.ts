// Python programs whose maze comes from a library, a file, or a list that the demo fills.
import { expect, test } from 'vitest';
import { check } from './program-helpers.js';

function edited(source, ...edits) {
  for (let at = 0; at < edits.length; at += 2) {
    expect(source).toContain(edits[at]);
    source = source.replaceAll(edits[at], edits[at + 1]);
  }
  return { source, language: 'python' };
}

const SEARCH = `
import heapq

def guess(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def explore(start, goal, around):
    heap, g, parents = [(0, start)], {start: 0}, {}
    while heap:
        cell = heapq.heappop(heap)[1]
        if cell == goal:
            break
        for near in around(cell):
            if near not in g or g[cell] + 1 < g[near]:
                g[near], parents[near] = g[cell] + 1, cell
                heapq.heappush(heap, (g[near] + guess(near, goal), near))
    path = [goal]
    while path[-1] != start:
        if path[-1] not in parents:
            return None
        path.append(parents[path[-1]])
    return path[::-1]

STEPS = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}
`;
const GREEDY = ['g[near] + guess', 'guess'];

test('a list of walls that the demo fills after it has made it', async () => {
  const source = `${SEARCH}
class Site:
    def __init__(self):
        self.obs = []
        for at in range(9):
            self.obs += [(0, at), (8, at), (at, 0), (at, 8)]

def a_star(site, start, goal):
    steps = lambda cell: [(cell[0] + r, cell[1] + c) for r, c in STEPS.values()]
    return explore(start, goal, lambda cell: [near for near in steps(cell) if near not in site.obs])

print(a_star(Site(), (1, 1), (7, 7)))
`;
  expect(await check(edited(source))).toMatchObject({ verdict: 'passes' });
  expect(await check(edited(source, ...GREEDY))).toMatchObject({ verdict: 'longer' });
});

test.each([
  [
    'typed in',
    'start = tuple(map(int, input().split()))\ngoal = tuple(map(int, input().strip().split(",")))',
  ],
  ['unpacked from a call', 'start, goal = sorted({(0, 0), (2, 2)})'],
])('a script whose ends are %s', async (_, ends) => {
  const source = `
import heapq
plan = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]
${ends}
heap, done, path = [(0, [start])], set(), None
while heap:
    steps, way = heapq.heappop(heap)
    r, c = way[-1]
    if way[-1] == goal:
        path = way
        break
    for near in {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} - done:
        if 0 <= near[0] < len(plan) and 0 <= near[1] < len(plan[0]) and plan[near[0]][near[1]] == 0:
            done.add(near)
            heapq.heappush(heap, (steps + 1, way + [near]))
print(path)
`;
  const report = await check(edited(source));
  expect(report).toMatchObject({ verdict: 'passes' });
});
