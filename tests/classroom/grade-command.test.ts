import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from '../cli/cli-harness.js';
import {
  CRASHES,
  GREEDY,
  gbkZipOf,
  HANGS,
  planted,
  RIGHT,
  RIGHT_JS,
  rowsOf,
  THROUGH_EDGES,
} from './submissions.js';

const { run, read, write, path } = useCommand();

function handIn(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(`${folder}/${name}`)), { recursive: true });
    write(`${folder}/${name}`, text);
  }
}

async function graded(input: string, flags = '') {
  const outcome = await run(`grade ${input} -o ${input}-out ${flags}`.trim());
  expect(outcome.status, outcome.err).toBe(0);
  return { ...outcome, rows: rowsOf(read(`${input}-out/grades.csv`)) };
}

const verdictsOf = (rows) => Object.fromEntries(Object.values(rows).map((row) => [row.student, row.verdict]));

test('a folder with planted faults gets its verdicts, on as many mazes each', {
  tags: 'slow',
  timeout: 400_000,
}, async () => {
  handIn('class', {
    'ann.py': RIGHT,
    'bo/main.py': 'from search import astar\n',
    'bo/search.py': RIGHT,
    'bo/report.pdf': '%PDF',
    'cy.js': RIGHT_JS,
    'square.py': `# For a square grid.\n${planted('len(grid[0])', 'len(grid)')}`,
    'greedy.py': GREEDY,
    'edges.py': THROUGH_EDGES,
    'crashes.py': CRASHES,
    'hangs.py': HANGS,
    'syntax.py': 'def astar(:',
    'copies.py': 'from ann import astar\n',
    'two/astar.py': 'def astar(:',
    'two/bfs.py': RIGHT.replace('astar', 'bfs'),
    'report.docx': 'PK',
  });
  mkdirSync(path('class/empty'));
  symlinkSync('ann.py', path('class/linked.py'));
  const { rows, err } = await graded('class');
  expect(verdictsOf(rows)).toEqual({
    ...{ ann: 'passes', bo: 'passes', cy: 'passes', square: 'passes' },
    ...{ greedy: 'longer', edges: 'illegal', crashes: 'throws', hangs: 'hangs' },
    ...{ syntax: 'uncallable', copies: 'uncallable', two: 'uncallable' },
    ...{ report: 'uncallable', empty: 'uncallable', linked: 'uncallable' },
  });
  expect(Object.keys(rows.ann)).toEqual(['student', 'verdict', 'passed', 'of', 'informed', 'why']);
  for (const { student, verdict, passed, of, why } of Object.values(rows)) {
    const [page, isFault] = [read(`class-out/${student}.html`), !['passes', 'uncallable'].includes(verdict)];
    expect([of, passed === of, passed === '0']).toEqual([
      '500',
      verdict === 'passes',
      verdict === 'uncallable',
    ]);
    expect(why).not.toBe('');
    expect(page.includes('<svg')).toBe(isFault);
    expect(page).toContain(verdict === 'uncallable' ? 'no fault was shown' : `Right on ${passed} of 500`);
  }
  // Both fail just where there is no path, so they had the same mazes.
  expect(rows.hangs.passed).toBe(rows.crashes.passed);
  expect(read('class-out/square.html')).not.toContain('took their places');
  expect(err).toContain('[14/14]');
});

test('the seed chooses the mazes, and conventions hold for everyone', { tags: 'slow' }, async () => {
  handIn('rules', { 'greedy.py': GREEDY });
  const passed = async (flags: string) => (await graded('rules', flags)).rows.greedy.passed;
  const first = await passed('--seed 5');
  expect(await passed('--seed 5')).toBe(first);
  expect(await passed('--seed 6')).not.toBe(first);
  expect(await passed('--promise any-path')).toBe('500');
});

test('a program that takes only some mazes, or fails only on large ones, is graded out of as many', {
  tags: 'slow',
}, async () => {
  handIn('frames', {
    'corners.py': planted(
      'def astar(grid, start, goal):',
      'def astar(grid):\n    start, goal = (0, 0), (len(grid) - 1, len(grid[0]) - 1)',
    ),
    'large.py': planted('cost + estimate', 'cost + (5 if len(grid) > 20 else 1) * estimate'),
  });
  const { rows } = await graded('frames');
  expect(rows.corners).toMatchObject({ verdict: 'passes', passed: '500', of: '500' });
  expect(read('frames-out/corners.html')).toContain('took their places');
  expect(rows.large).toMatchObject({ verdict: 'longer', of: '500' });
  expect(Number(rows.large.passed)).toBeGreaterThanOrEqual(480);
  expect(Number(rows.large.passed)).toBeLessThan(500);
});

test('a zip’s names and a program’s words stay text, and nothing is written elsewhere', async () => {
  const rude = planted(
    '    return None',
    "    return int('<script>alert(1)</script>' + 1 * chr(27)).real + parents[goal]",
  );
  write('class.zip', gbkZipOf({ '张三.py': rude, '=1+1.pdf': '', '<b>\x1b[2J.pdf': '', '../out.pdf': '' }));
  const { rows, err } = await graded('class.zip', '--lang zh-Hans');
  expect(Object.keys(rows).sort()).toEqual(["'=1+1", '<b> [2J', 'out', '张三']);
  expect(readdirSync(path('class.zip-out')).sort()).toEqual([
    '=1+1.html',
    '_b__[2J.html',
    'grades.csv',
    'out.html',
    '张三.html',
  ]);
  expect(rows.张三).toMatchObject({ verdict: 'throws', why: expect.stringContaining('它出错停止了') });
  expect(read('class.zip-out/张三.html')).toContain('&#60;script&#62;');
  expect(read('class.zip-out/张三.html')).not.toContain('<script');
  expect(read('class.zip-out/_b__[2J.html')).not.toContain('<b>[');
  expect(err).not.toContain('\x1b');
  expect(existsSync(path('out.html'))).toBe(false);
});

test('the input is never written to', async () => {
  handIn('kept', { 'ann.html': 'mine' });
  mkdirSync(path('linked'));
  symlinkSync('../kept/ann.html', path('linked/ann.html'));
  for (const folder of ['kept', 'kept/grades', 'linked'])
    expect(await run(`grade kept -o ${folder}`)).toMatchObject({
      status: 2,
      err: expect.stringContaining('outside it'),
    });
  expect(readdirSync(path('kept'))).toEqual(['ann.html']);
  expect(readFileSync(path('kept/ann.html'), 'utf8')).toBe('mine');
});

test.each([
  ['grade kept', '-o grades'],
  ['grade absent -o none', 'absent: no such file'],
  ['grade kept/ann.html -o none', 'is not a zip'],
  ['grade kept -o none --seed x', '--seed must be'],
  ['grade kept -o none --diagonal some', '--diagonal'],
  ['grade kept -o none --run ls', '--run does not apply'],
])('%s is refused', async (command, message) => {
  handIn('kept', { 'ann.html': 'mine' });
  expect(await run(command)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
  expect(existsSync(path('none'))).toBe(false);
});

test('with terrain, prices count; and a search whose h does no work passes uninformed', {
  tags: 'slow',
}, async () => {
  const paying = planted('g[cell] + 1', 'g[cell] + grid[r][c]').replace('grid[r][c] == 1', 'grid[r][c] == 0');
  handIn('terrain', {
    'pays.py': paying,
    'blind.py': paying.replace('cost + estimate(near, goal)', 'cost'),
    'ignores.py': planted('grid[r][c] == 1', 'grid[r][c] == 0'),
    'greedy.py': GREEDY,
  });
  const { rows } = await graded('terrain', '--terrain');
  expect(rows).toMatchObject({
    pays: { verdict: 'passes', passed: '750', of: '750', informed: 'true' },
    blind: { verdict: 'passes', passed: '750', of: '750', informed: 'false' },
    ignores: { verdict: 'longer', of: '750', why: expect.stringContaining('ignores prices') },
    greedy: { verdict: 'longer', of: '750' },
  });
  expect(Number(rows.ignores.passed)).toBeGreaterThan(500);
  expect(Number(rows.ignores.passed)).toBeLessThan(750);
  expect(Number(rows.greedy.passed)).toBeLessThan(500);
  expect(read('terrain-out/greedy.html')).toContain('The 250 mazes with terrain were not tried');
});
