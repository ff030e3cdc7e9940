import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isWholeFile } from '../../web/check/files/whole-file.js';
import {
  languageOfProgram,
  modulesOf,
  withOpened,
  withSource,
} from '../../web/check/page/workbench/files.js';

const example = (name: string) => readFileSync(`web/check/page/examples/${name}`, 'utf8');
const [PYTHON, JAVASCRIPT] = [example('astar.py'), example('astar.js')];
const OLD =
  'def estimate(a):\n    return 0\n\ndef search(grid):\n    heap = Heap()\n    while heap:\n        pass\n' +
  '# notes\n'.repeat(40);
const routine = (head: string, body: string) => `${head}\n    while True:\n${`        ${body}\n`.repeat(8)}`;

test.each([
  ['another program', true, PYTHON],
  ['one in another language', true, JAVASCRIPT],
  ['a new version', true, OLD.replace('return 0', 'return 1')],
  ['a function that calls the old ones', false, routine('def other(grid):', 'estimate(grid)')],
  [
    'the class that the old one lacks',
    false,
    `class Heap:\n${routine('def pop(self):', 'pass').replace(/^(?=.)/gm, '    ')}`,
  ],
  ['a method', false, routine('def pop(self):', 'pass')],
  ['a function with no loop', false, `def estimate(a):\n${'    a += 1\n'.repeat(9)}`],
  ['a maze', false, `grid = [\n${'    [0, 1],\n'.repeat(9)}]`],
  ['a few lines', false, 'def f():\n    while True:\n        pass'],
])('pasted into a program, %s is a whole file: %s', (_, whole, text) => {
  expect(isWholeFile(text, OLD)).toBe(whole);
});

test('pasted beside the editor, a program in any language is a whole file, and a maze is not', () => {
  const texts = [
    PYTHON,
    JAVASCRIPT,
    readFileSync('adapters/Adapter.java', 'utf8'),
    'S..#\n'.repeat(12),
    '0,1,0\n'.repeat(12),
  ];
  expect(texts.map((text) => isWholeFile(text))).toEqual([true, true, true, false, false]);
});

const START = { source: PYTHON, files: {} };
const MAIN = { 'main.py': 'from node import Node' };
const NODE = { 'node.py': 'class Node:\n    """Longer than the program."""' };
const BOTH = { name: 'main.py', source: MAIN['main.py'], files: NODE };

test.each([
  ['together', [{ ...NODE, ...MAIN }]],
  ['the program first', [MAIN, NODE]],
  ['its module first', [NODE, MAIN]],
  ['one of them again', [{ ...MAIN, 'node.py': 'old' }, NODE, MAIN]],
])('files opened %s make the same program', (_, drops) => {
  expect(drops.reduce(withOpened, START)).toEqual(BOTH);
});

test('another program leaves behind the files that it does not import', () => {
  expect(withOpened(BOTH, { 'bob.py': 'pass' })).toEqual({ name: 'bob.py', source: 'pass', files: {} });
});

test('a file stands for the one of its name in a folder, unless it is imported as it is', () => {
  const source = 'from pkg.grid import Grid\nfrom os import path\nimport path';
  expect(modulesOf({ source, files: { 'grid.py': 'G', 'path.py': 'P', 'a.js': '' } })).toEqual({
    'pkg/grid.py': 'G',
    'path.py': 'P',
  });
});

test('a name tells the language, until code in another takes its place', () => {
  const named = { name: 'A.JS', source: 'x = 1', files: {} };
  expect([named, withSource(named, PYTHON)].map(languageOfProgram)).toEqual(['javascript', 'python']);
});
