import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { useCommand } from '../cli/cli-harness.js';

const { run, read, write, path } = useCommand();

const MAZES = 'experiment --kind random --width 16 --height 12 --count 20 --seed 3';
const experiment = (flags: string, compare = 'dijkstra; heuristic=manhattan&weight=2') =>
  run([...`${MAZES} ${flags}`.trim().split(' '), '--compare', compare]);
async function json(flags: string, compare?: string) {
  const { status, out, err } = await experiment(`${flags} --json`.trim(), compare);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return JSON.parse(out);
}

test('the JSON has a row for the flags, and one for each comparison, which inherits them', async () => {
  const { mazes, rows } = await json('--diagonal no-corners');
  expect(mazes).toBe(20);
  expect(rows).toMatchObject([
    { options: { algorithm: 'astar', diagonal: 'no-corners' }, shortest: 1 },
    { options: { algorithm: 'dijkstra', diagonal: 'no-corners' }, shortest: 1 },
    { options: { heuristic: 'manhattan', weight: 2, diagonal: 'no-corners' } },
  ]);
  expect(rows[1].cost).toBeCloseTo(rows[0].cost, 9);
  expect(rows[1].expanded).toBeGreaterThan(rows[0].expanded);
  expect(rows[2].shortest).toBeLessThan(1);
  expect(rows[2].milliseconds).toBeGreaterThan(0);
});

test('the table names the mazes and the rules that all rows share', async () => {
  const { out } = await experiment('--diagonal no-corners --terrain');
  expect(out).toMatch(/^20 mazes · Random walls · 16×12 · terrain · seed 3 · 8 directions\n/);
  expect(out).toMatch(/\nDijkstra +[\d.]+ ± [\d.]+ +[\d.]+ ± [\d.]+ +[\d.]+ ± [\d.]+ +100%\n/);
});

test('the CSV has the same figures, and opens in Excel in Chinese', async () => {
  const [{ rows }] = await Promise.all([json(''), experiment('--lang zh-Hans -o out.csv')]);
  const text = read('out.csv');
  expect(text).toMatch(/^\ufeff设置,/);
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true, dynamicTyping: true });
  expect(data).toHaveLength(3);
  for (const [place, row] of rows.entries()) {
    expect(data[place].扩展的格子数).toBeCloseTo(row.expanded, 4);
    expect(data[place].路径代价的标准差).toBeCloseTo(row.spread.cost, 4);
    expect(data[place].最短路径的比例).toBe(row.shortest);
  }
});

test('the SVG’s bars are as long as the means', async () => {
  const [{ rows }] = await Promise.all([json(''), experiment('--lang zh-Hant -o out.svg')]);
  const svg = read('out.svg');
  expect(svg).toContain('>展開的格子數</text>');
  expect(svg).not.toMatch(/NaN|undefined/);
  const bars = [...svg.matchAll(/<path d="M([\d.]+) [\d.]+ ([\d.]+) [^"]*z" fill="#4fa3c7"/g)];
  expect(bars).toHaveLength(12);
  const lengths = bars.slice(0, 3).map(([, left, right]) => right - left);
  for (const place of [0, 2])
    expect(lengths[place] / lengths[1]).toBeCloseTo(rows[place].expanded / rows[1].expanded, 2);
});

test('a PNG is lettered in each language, arrows and roots too', async () => {
  const captions = new Set();
  for (const language of ['en', 'zh-Hans', 'zh-Hant']) {
    const { err } = await experiment(
      `--lang ${language} -o out.png --diagonal always`,
      'order=NE,W; cost-model=moves',
    );
    expect(err).toBe('');
    const { width, data } = decode(readFileSync(path('out.png')));
    const caption = data.slice(0, 4 * width * 80);
    expect(caption.filter((value) => value < 80).length).toBeGreaterThan(3000);
    captions.add(caption.join());
  }
  expect(captions.size).toBe(3);
});

test.each([
  ['-o out.gif', 'bfs', /one of csv, svg, png/],
  ['--json -o out.csv', 'bfs', /--json or -o/],
  ['--format svg', 'bfs', /applies to the file of -o/],
  ['--start 1,1', 'bfs', /does not apply/],
  ['', 'astra', /"astra"/],
  ['--terrain', 'jps', /Jump point search cannot run/],
  ['--density 1 --lang zh-Hans', 'bfs', /有解的迷宫太少/],
  ['--program absent.py', 'bfs', /absent\.py: no such file/],
])('%s with %s is refused', async (flags, compare, message) => {
  const { status, out, err } = await experiment(flags, compare);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err).toMatch(message);
});

describe('a learner’s program', () => {
  const overestimating = readFileSync('web/check/page/examples/astar.js', 'utf8');
  const search = (name: string, take: string, price = '1') => `
def ${name}(grid, start, goal):
    todo, seen = [(0, [start])], set()
    while todo:
        g, path = ${take}
        r, c = path[-1]
        if (r, c) == goal:
            return path
        if (r, c) in seen:
            continue
        seen.add((r, c))
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != 0:
                todo.append((g + ${price}, path + [(y, x)]))
`;
  const cheapest = 'todo.pop(todo.index(min(todo)))';

  test('is the last row, judged by its own moves, on mazes that it can solve', async () => {
    write('right.py', search('starmaze_search', cheapest));
    const { rows } = await json('--diagonal always --program right.py', 'greedy');
    const [straight] = (await json('', 'greedy')).rows;
    expect(rows[2]).toMatchObject({ options: null, shortest: 1, solved: 1, cost: straight.cost });
    expect(rows[2].cost).toBeGreaterThan(rows[0].cost);
    expect(rows[2].expanded).toBeGreaterThan(rows[0].expanded);
    expect(rows[2].milliseconds).toBeGreaterThan(0);
  });

  test('has bars only for what compares: its cost and its share of shortest paths', async () => {
    write('right.py', search('starmaze_search', cheapest));
    const { out } = await experiment('--program right.py --format svg -o -', '');
    const bars = [...out.matchAll(/<path d="M([\d.]+) [\d.]+ ([\d.]+) [^"]*z" fill="#e9a01b"/g)];
    expect(bars.filter(([, left, right]) => right - left > 1)).toHaveLength(2);
  });

  test('pays for terrain, whether or not it heeds it', async () => {
    write('heeds.py', search('starmaze_search', cheapest, 'grid[y][x]'));
    write('ignores.py', search('starmaze_search', cheapest));
    const { rows } = await json('--terrain --program heeds.py', '');
    expect(rows[1]).toMatchObject({ shortest: 1, cost: rows[0].cost });
    const [best, ignoring] = (await json('--terrain --program ignores.py', '')).rows;
    expect(ignoring.cost).toBeGreaterThan(best.cost);
    expect(ignoring.shortest).toBeLessThan(0.5);
  });

  test('that cannot be given prices is kept out of an experiment on terrain', async () => {
    write('flat.js', overestimating);
    const { status, err } = await experiment('--terrain --program flat.js');
    expect(status).toBe(2);
    expect(err).toContain('not shown to take prices');
  });

  test('with a fault takes part too, with a note on what does not compare', async () => {
    write('fault.js', overestimating);
    const { out } = await experiment('--program fault.js --diagonal no-corners', 'heuristic=manhattan');
    expect(out).toMatch(/\nYour program .* \d\d%\n/);
    expect(out).toContain('Neither compares with the other rows.');
  });

  test('that passes by promising any path is not counted as shortest', async () => {
    write('any.py', search('dfs', 'todo.pop()'));
    const { rows } = await json('--program any.py', '');
    expect(rows[1].solved).toBe(1);
    expect(rows[1].shortest).toBeLessThan(0.5);
  });

  test('that cannot be called is refused, with the checker’s reason', async () => {
    write('broken.js', 'function astar( {');
    const { status, err } = await experiment('--program broken.js');
    expect(status).toBe(2);
    expect(err).toMatch(/cannot take part.*line 1/i);
  });
});
