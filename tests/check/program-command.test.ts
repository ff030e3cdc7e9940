import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, which } from '../../tools/shell.mjs';
import { checkCommand } from '../../web/check/cli/command-subject.js';
import { parseMaze, solve } from '../../web/index.js';
import { useCommand } from '../cli/cli-harness.js';
import { sample } from '../effort.js';
import { EIGHT_WAYS, javascript, PROGRAMS, python, TRUE_LENGTHS } from './program-helpers.js';

const { run, write, path } = useCommand();
const checkRun = (command: string, mazes = 60) => checkCommand(command, { mazes, seconds: Infinity });

test('a fault is status 1, and its maze can be solved', async () => {
  write('my star.py', python(...EIGHT_WAYS, ...TRUE_LENGTHS).source);
  const { status, out } = await run(['check', 'my star.py', '--json']);
  const report = JSON.parse(out);
  expect([status, report.verdict, report.conventions.diagonal]).toEqual([1, 'longer', 'always']);
  expect(solve(parseMaze(report.maze), { diagonal: 'always' }).cost).toBeCloseTo(report.best);
});

test('a pass is status 0 and says what was tried, and a flag corrects a convention', {
  tags: 'slow',
}, async () => {
  write('a.js', javascript().source);
  expect(await run('check a.js')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/in [\d,]+ mazes.*not proof/s),
  });
  expect(await run('check a.js --diagonal always --lang zh-Hans')).toMatchObject({
    status: 1,
    out: expect.stringContaining('最短路径'),
  });
});

test("a program's control characters stay out of the terminal", async () => {
  write('loud.js', javascript('const closed', 'throw new Error("\\x1b[2J");\nconst closed').source);
  expect(await run('check loud.js')).toMatchObject({
    status: 2,
    out: expect.stringContaining('Line 3: Error:  [2J'),
  });
});

test.each([
  ['check a.java', 'use --run'],
  ['check a.js --sizes big', 'any, square, fixed'],
])('%s is refused', async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

test('a command that is absent, or never stops printing, cannot be called', async () => {
  expect(await checkRun(path('absent'))).toMatchObject({
    reason: 'throws',
    thrown: { message: expect.stringContaining('absent') },
  });
  expect(await checkRun('yes')).toMatchObject({ reason: 'hangs' });
});

const readsMazes = (ending: string) => `${python().source}
import sys
KEPT = {}
for text in sys.stdin.read().strip().split("\\n\\n"):
    rows = text.split()
    ends = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    KEPT[text] = astar([[int(mark == "#") for mark in row] for row in rows], ends["S"], ends.get("E", ends["S"]))
    print([(c, r) for r, c in next(iter(KEPT.values())) or []] or "No path")
    ${ending}
`;

test.each([
  ['one maze a run', 'pass'],
  ['many, of which it answers only the first rightly', 'print("next")'],
])('--run passes a correct search that takes %s', async (_, ending) => {
  write('reads.py', readsMazes(ending));
  expect(await checkRun(`python3 -S ${path('reads.py')}`, ending === 'pass' ? 3 : 16)).toMatchObject({
    verdict: 'passes',
    conventions: { coordinates: 'xy' },
  });
});

const adapter = (name: string) => join(ROOT, 'adapters', name);

test.for(
  sample([
    {
      compiler: 'g++',
      args: ['-std=c++17', adapter('adapter.cpp'), `${PROGRAMS}search.cpp`, '-o', path('search')],
      command: path('search'),
      expected: { verdict: 'passes', tried: 100 },
    },
    {
      compiler: 'javac',
      args: [
        '-J-XX:TieredStopAtLevel=1',
        '-XDstringConcat=inline',
        '-d',
        path(''),
        adapter('Adapter.java'),
        `${PROGRAMS}Search.java`,
      ],
      command: `java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp ${path('')} Adapter`,
      expected: { verdict: 'throws', cause: 'no-path', thrown: { line: 19 } },
    },
    {
      compiler: 'mcs',
      args: [adapter('Adapter.cs'), `${PROGRAMS}Search.cs`, `-out:${path('search.exe')}`],
      command: `mono ${path('search.exe')}`,
      expected: { verdict: 'longer' },
    },
  ]),
)('the adapter for $compiler', async ({ compiler, args, command, expected }, { skip }) => {
  if (!which(compiler)) skip(`${compiler} is not installed`);
  await promisify(execFile)(compiler, args);
  expect(await checkRun(command, 100)).toMatchObject({
    ...expected,
    conventions: { coordinates: 'row-col' },
  });
});
