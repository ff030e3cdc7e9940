import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { machineRunner } from '../../web/check/cli/runner.js';
import { checkSourceSize, decodeSource } from '../../web/check/files/decode.js';
import { checkProgram, describeReport } from '../../web/check/program/index.js';
import { withoutMagics } from '../../web/check/program/ipython.js';
import { init } from '../../web/index.js';

await init();

const SEARCH = readFileSync('tests/fixtures/programs/astar.py', 'utf8');
const code = (source: string) => ({ cell_type: 'code', source: source.split(/(?<=\n)/), outputs: [] });
const saved = (cells, metadata = {}) =>
  new TextEncoder().encode(JSON.stringify({ cells, metadata, nbformat: 4 }));
const check = (cells) =>
  checkProgram({
    source: decodeSource('实验.ipynb', saved(cells)),
    language: 'python',
    runner: machineRunner('python'),
    mazes: 300,
  });

test.each([
  ["%matplotlib inline\n!pip install numpy (it's needed\nx = 1", 'pass\npass\nx = 1'],
  ['if a:\n    !ls\n', 'if a:\n    pass\n'],
  ['%time path = astar(\n  grid)\n%timeit -n 10 -r3 f()', 'path = astar(\n  grid)\nf()'],
  ['path = %time astar(grid)\nfiles = !ls', 'path = astar(grid)\nfiles = None'],
  ['%%time\nastar??\n?heapq', 'pass\npass\npass'],
])('%j runs as %j', (source, plain) => expect(withoutMagics(source)).toBe(plain));

test.each([
  'maze = """\n%%%%%\n%P .%\n!!!\n"""',
  "maze = '''\\\n%%%\n'''  # (",
  'x = (a\n     % b\n     != c)',
  'x = a \\\n  % b',
  'x = a % b\ny = a != b\nz = "%d"\nw = "why?"  # why?',
])('%j is plain Python, and what follows it is still seen', (source) => {
  expect(withoutMagics(`${source}\n!ls`)).toBe(`${source}\npass`);
});

test('a notebook’s search is checked, whatever else its cells hold', async () => {
  const report = await check([
    { cell_type: 'markdown', source: ['# 实验一\n', 'def astar(): wrong'] },
    code('!pip install matplotlib\n%matplotlib inline\nfrom google.colab import drive'),
    code('%%bash\nfor f in *; do echo "$f"; done'),
    { cell_type: 'code', source: `%%time\n${SEARCH}` },
    code('  x = 1\n  display(x)'),
  ]);
  expect(report.verdict).toBe('passes');
});

test('an error is placed in its cell', async () => {
  const report = await check([{ cell_type: 'markdown', source: 'A*' }, code(SEARCH), code('a = 1\nb = = 2')]);
  expect(report).toMatchObject({ reason: 'syntax', thrown: { cell: { number: 3, line: 2 } } });
  expect(describeReport(report, 'en').details).toContain('In the notebook, that is line 2 of cell 3.');
});

test('what is no Python notebook is refused with the cause', () => {
  expect(() => decodeSource('a.ipynb', saved([]).subarray(0, 9))).toThrow('not a notebook');
  expect(() => decodeSource('a.ipynb', saved([], { kernelspec: { language: 'R' } }))).toThrow(
    'another language',
  );
  expect(() => checkSourceSize('a.ipynb', 20 * 2 ** 20)).not.toThrow();
  expect(() => checkSourceSize('a.ipynb', 51 * 2 ** 20)).toThrow('larger than 50 MB');
});
