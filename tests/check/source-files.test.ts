import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeSource } from '../../web/check/files/decode.js';
import { languageOfName, languageOfSource } from '../../web/check/files/language.js';
import { gatherModules } from '../../web/check/files/modules.js';

test.each([
  ['python', '# a function (let me try) => path\nclass A:\n    def 寻路(self, grid):\n        pass'],
  ['python', 'grid = [[0, 1]]\nprint(grid)'],
  ['python', '"""\n#include <vector>\nconst a = () => 1;\n"""\nwhile True:\n    pass'],
  ['python', 'def astar(grid)\n    return []'],
  ['python', 'def astar(grid):\nwhile grid:\nif grid:\nfor a in grid:\nreturn []'],
  ['python', ''],
  ['javascript', '// def astar(grid) in the book\nexport default function* (grid) {}'],
  ['javascript', '/*\ndef astar(grid):\n    pass\n*/\nfunction astar(grid) {\n  return [];\n}'],
  ['javascript', 'import { Heap } from "heap";\nclass Finder {\n  constructor(grid) {}\n}'],
  ['javascript', 'astar = (grid) => [];'],
  ['javascript', 'function astar(grid) {\n  const a = 1;\n  return [a];\n'],
  ['cpp', '#include <vector>\nconst int N = 5;'],
  ['other', 'import java.util.*;\npublic class Main { var a = 1; }'],
  ['other', 'using System;\nint F => G + H;'],
])('pasted code is %s: %j', (language, source) => {
  expect(languageOfSource(source)).toBe(language);
});

test('the parsers agree with the name of every whole program', () => {
  const paths = ['tests/fixtures/programs', 'adapters'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  for (const path of paths.filter((each) => /\.(py|js|java|cs|cpp)$/.test(each)))
    expect(languageOfSource(readFileSync(path, 'utf8')), path).toBe(languageOfName(path) ?? 'other');
});

const gathered = (language, source: string, files: Record<string, string>) =>
  Object.keys(gatherModules(source, language, (path) => files[path])).sort();

test('Python’s imports are followed, in every form and no further', () => {
  const used = {
    'a.py': 'import b',
    'b.py': 'import a',
    'c.py': '',
    'pkg/__init__.py': 'from . import d',
    'pkg/d.py': 'from .deep.e import *\nfrom ..f import g',
    'pkg/deep/e.py': 'from ... import c',
    'f.py': '',
    'pkg/h.py': '',
    '地图.py': '',
  };
  const unused = { 'alias.py': '', 'other.py': '', 'g.py': '', 'h.py': '', '../up.py': '', 'up.py': '' };
  const source = `import os, a as alias  # import other\nfrom .. import up\n"import other"\ndef f():\n    from pkg import (\n        x as other,\n        h,\n    )\n    import 地图`;
  expect(gathered('python', source, { ...used, ...unused })).toEqual(Object.keys(used).sort());
});

test('JavaScript’s imports are followed, to source files within its folder', () => {
  const used = {
    'a.js': 'export * from "./lib"',
    'lib/index.js': 'require("../b")',
    'b.cjs': '',
    'c.mjs': '',
  };
  const unused = { 'marks.csv': '', 'keys.json': '', '../up.js': '', 'heap.js': '', 'd.js': '' };
  const source = `import a from './a.js'; await import('./c.mjs'); require('heap'); // require('./d')
    require('./marks.csv'); require('./keys.json'); require('../up.js'); log('./d.js');`;
  expect(gathered('javascript', source, { ...used, ...unused })).toEqual(Object.keys(used).sort());
});

const bytes = (text: string) => Buffer.from(text, 'latin1');
const GBK = '\xc7\xbd\xb1\xda';

test.each([
  [`# coding: gbk\n"${GBK}"`, '墙壁'],
  [`#!/usr/bin/env python\r\n# -*- coding: cp936 -*-\r\n"${GBK}"`, '墙壁'],
  [`\n#coding=GB2312\n"${GBK}"`, '墙壁'],
  ['# vim: set fileencoding=big5 :\n"\xc0\xf0"', '牆'],
  ['# coding: latin_1\n"\xe9"', 'é'],
  ['\xef\xbb\xbf# coding: utf-8-sig\n"\xc3\xa9"', 'é'],
])('a coding line holds: %j', (text, wall) => {
  expect(decodeSource('a.py', bytes(text))).toContain(`"${wall}"`);
});

test.each([
  ['a.py', `"${GBK}"`, 'a.py is not UTF-8 text. Save it as UTF-8, or name its encoding'],
  ['a.py', `x = 1\n# coding: gbk\n"${GBK}"`, 'is not UTF-8'],
  ['a.js', `# coding: gbk\n"${GBK}"`, 'a.js is not UTF-8'],
  ['a.py', `# coding: utf-8\n"${GBK}"`, 'says that its encoding is utf-8, but it is not'],
  ['a.py', '# coding: klingon', 'not known here: klingon'],
  ['a.py', 'PK\x03\x04\0word/document', 'a document or an archive'],
])('%s holding %j is refused with the cause', (name, text, message) => {
  expect(() => decodeSource(name, bytes(text))).toThrow(message);
});
