// Python programs whose maze comes from a library, a file, or a list that the demo fills.
import { describe, expect, test } from 'vitest';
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

describe('a maze of pyamaze', () => {
  const PROGRAM = `from pyamaze import maze, agent${SEARCH}
def a_star(m):
    def around(cell):
        return [(cell[0] + r, cell[1] + c) for side, (r, c) in STEPS.items() if m.maze_map[cell][side]]
    path = explore((m.rows, m.cols), (1, 1), around)
    return dict(zip(path, path[1:]))

m = maze(6, 8)
m.CreateMaze(loopPercent=40)
m.tracePath({agent(m): a_star(m)})
m.run()
`;

  test.each([
    ['as it is, although it would throw where there is no path', []],
    ['with every name imported', ['import maze, agent', 'import *']],
    ['from the top left', ['(m.rows, m.cols), (1, 1)', '(1, 1), (m.rows, m.cols)']],
    [
      'with a start that the demo passes, and a goal in the code',
      [
        ...['def a_star(m)', 'def a_star(m, start)', 'a_star(m)}', 'a_star(m, (1, 1))}'],
        ...['(m.rows, m.cols), (1, 1)', 'start, (m.rows, m.cols)'],
      ],
    ],
  ])('passes %s', async (_, edits) => {
    expect(await check(edited(PROGRAM, ...edits))).toMatchObject({
      verdict: 'passes',
      conventions: { call: expect.stringMatching(/^a_star\(m\b/) },
    });
  });

  test('shows a longer path, on the maze as the program had it', async () => {
    const { verdict, maze, path } = await check(edited(PROGRAM, ...GREEDY));
    expect(verdict).toBe('longer');
    expect(maze.goals).toEqual([{ x: 1, y: 1 }]);
    expect(path[0]).toEqual(maze.start);
  });

  test('is not held against a search whose goal is written elsewhere', async () => {
    const report = await check(edited(PROGRAM, '(1, 1)', '(2, 3)'), { conventions: { call: 'a_star' } });
    expect(report).toMatchObject({ verdict: 'uncallable' });
  });
});

describe('a maze that is read from a file', () => {
  const PROGRAM = `import sys${SEARCH}
class Puzzle:
    def __init__(self, name):
        with open(name) as file:
            lines = [list(line) for line in file.read().splitlines()]
        spots = {(r, c): mark for r, line in enumerate(lines) for c, mark in enumerate(line)}
        self.room = {spot for spot in spots if spots[spot] != "#"}
        [self.a] = [spot for spot in spots if spots[spot] == "A"]
        [self.b] = [spot for spot in spots if spots[spot] == "B"]

    def around(self, cell):
        return sorted(self.room & {(cell[0] + r, cell[1] + c) for r, c in STEPS.values()})

    def a_star(self):
        self.solution = explore(self.a, self.b, self.around)

if len(sys.argv) != 2:
    sys.exit("Name a file.")
Puzzle(sys.argv[1]).a_star()
`;

  test.each([
    ['letters', []],
    ['spaces', ['list(line)', 'line.split()']],
    ['commas', ['list(line)', 'line.split(",")']],
  ])('passes in rows with %s', async (_, edits) => {
    expect(await check(edited(PROGRAM, ...edits))).toMatchObject({
      verdict: 'passes',
      conventions: { wall: '"#"', border: 'walled' },
    });
  });

  test('shows a longer path', async () => {
    expect(await check(edited(PROGRAM, ...GREEDY))).toMatchObject({ verdict: 'longer' });
  });
});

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

test('a search whose size, grid and ends are all typed in', async () => {
  const source = `${SEARCH}
rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
sx, sy = map(int, input().split())
ex, ey = map(int, input().split())

def a_star():
    steps = lambda cell: [(cell[0] + r, cell[1] + c) for r, c in STEPS.values()]
    is_free = lambda r, c: 0 <= r < rows and 0 <= c < cols and grid[r][c] == "0"
    return explore((sx, sy), (ex, ey), lambda cell: [near for near in steps(cell) if is_free(*near)])

print(a_star())
`;
  expect(await check(edited(source))).toMatchObject({ verdict: 'passes' });
});
