import { describe, expect, test } from 'vitest';
import { reportAsJson, reportInWords } from '../../web/check/cli/report.js';
import { check, EIGHT_WAYS, estimating, javascript, python, TRUE_LENGTHS } from './program-helpers.js';

const [DX, DY] = ['abs(a[0] - b[0])', 'abs(a[1] - b[1])'];
const IN_TENS = [...EIGHT_WAYS, 'g[cell] + 1', 'g[cell] + (14 if dr and dc else 10)'];
const OCTILE = `10 * max(${DX}, ${DY}) + 4 * min(${DX}, ${DY})`;
const BEGINNING = '    heap, g, parents =';
const SEARCHES = [
  ['Manhattan', [], true],
  ['Euclidean on four directions', estimating('math.dist(a, b)'), true],
  ['Chebyshev on four directions', estimating(`max(${DX}, ${DY})`), true],
  [
    'ties to the lowest g',
    ['(cost + estimate(near, goal), near)', '((cost + estimate(near, goal), cost), near)'],
    true,
  ],
  ['Euclidean on eight', [...EIGHT_WAYS, ...TRUE_LENGTHS, ...estimating('math.dist(a, b)')], true],
  ['Chebyshev where every move costs 1', [...EIGHT_WAYS, ...estimating(`max(${DX}, ${DY})`)], true],
  ['h in tens beside 10 and 14', [...IN_TENS, ...estimating(OCTILE)], true],
  ['h in ones beside 10 and 14', IN_TENS, false],
  ['h in ones beside 10', ['g[cell] + 1', 'g[cell] + 10'], false],
  ['no h', estimating('0'), false],
];
const quick = (program) => check(program, { mazes: 60 });

describe.each([
  ['reads its grid', [], true],
  ['copies its grid', [BEGINNING, `    grid = [row[:] for row in grid]\n${BEGINNING}`], false],
  [
    'scans its grid',
    [BEGINNING, `    sum(grid[r][c] for r in range(len(grid)) for c in range(len(grid[0])))\n${BEGINNING}`],
    false,
  ],
])('a search that %s', (_, habit, isSeen) => {
  test.each(SEARCHES)('%s', async (_name, edits, informed) => {
    const report = await quick(python(...edits, ...habit));
    expect(report).toMatchObject({ verdict: 'passes', informed });
    expect(!!report.looks.cells.program).toBe(isSeen);
  });
});

test.each([
  ['Math.abs(x - goal.x)', true],
  ['0 * Math.abs(x - goal.x) + 0 *', false],
])('in JavaScript, with %s', async (h, informed) => {
  const program = informed ? javascript() : javascript('Math.abs(x - goal.x) +', h);
  expect(await quick(program)).toMatchObject({ verdict: 'passes', informed });
});

test.each([
  [[], true],
  [estimating('0'), false],
])('from corner to corner: %j', async (edits, informed) => {
  const corners = [
    'grid, start, goal):',
    'grid):\n    start, goal = (0, 0), (len(grid) - 1, len(grid[0]) - 1)',
  ];
  expect(await quick(python(...corners, ...edits))).toMatchObject({ verdict: 'passes', informed });
});

test('the command gives the three numbers, and says that h does no work', async () => {
  const report = await quick(python(...IN_TENS));
  const { program, astar, dijkstra } = report.looks.counts;
  expect(program).toBeGreaterThan(2 * astar);
  expect(reportInWords(report, 'en')).toContain('Its h does no work');
  expect(reportInWords(report, 'en')).toContain(
    `${program} by this program, ${astar} by A* and ${dijkstra} by Dijkstra`,
  );
  expect(reportAsJson(report, 'en')).toMatchObject({ informed: false, looked: { program, astar, dijkstra } });
});

test('where it can’t be seen, it is null', async () => {
  const failing = await quick(python('return None', 'return parents[goal]'));
  for (const report of [failing, await quick({ source: 'print(1)', language: 'python' })])
    expect(reportAsJson(report, 'en').informed).toBeNull();
});
