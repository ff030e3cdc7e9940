import { expect, test } from 'vitest';
import { decodeSource } from '../../web/check/files/decode.js';
import { gatherModules } from '../../web/check/files/modules.js';
import { isWholeFile } from '../../web/check/files/whole-file.js';
import { withOpened } from '../../web/check/page/workbench/files.js';

const MAIN = '#include "AStar.h"\n#include "notes.txt"\n#include "../secret.h"\nint main() {}';
const FOLDER = {
  'main.cpp': MAIN,
  'astar.h': '#include "lib\\heap.h"',
  'lib/heap.h': '',
  'lib/heap.cpp': '#include "heap.h"',
  'search.cpp': '#include "astar.h"\n// int main() {}',
  'old.cpp': '#include "astar.h"\nint main()\n{}',
  'unrelated.cpp': 'int other;',
  'notes.txt': '',
  '../secret.h': '',
};

test('a program takes its headers and the sources that go with them, and no other program', () => {
  const neighbours = Object.keys(FOLDER).filter((name) => !name.includes('/'));
  const files = gatherModules(MAIN, 'cpp', (path) => FOLDER[path], neighbours);
  expect(Object.keys(files).sort()).toEqual([
    'AStar.h',
    'astar.h',
    'lib/heap.cpp',
    'lib/heap.h',
    'search.cpp',
  ]);
  expect(files['AStar.h']).toBe('#include "astar.h"\n');
});

test('a program without headers of its own reads no neighbour', () => {
  const read = () => expect.unreachable();
  expect(gatherModules('int main() {}', 'c', read, Object.keys(FOLDER))).toEqual({});
});

test('of the files that are opened together, the one with main is checked', () => {
  const opened = { 'astar.h': '', 'search.cpp': FOLDER['search.cpp'].repeat(9), 'main.cpp': MAIN };
  expect(withOpened({ source: '', files: {} }, opened).name).toBe('main.cpp');
});

test('C++ saved as GBK is read', () => {
  expect(decodeSource('a.cpp', Uint8Array.of(0x2f, 0x2f, 0xc3, 0xd4, 0xb9, 0xac))).toBe('//迷宫');
});

test('pasted C++ replaces the program only if it has a main', () => {
  const piece = `#include <vector>\n${'int f();\n'.repeat(9)}`;
  expect([piece, `${piece}int main() {}`].map((text) => isWholeFile(text, MAIN))).toEqual([false, true]);
});
