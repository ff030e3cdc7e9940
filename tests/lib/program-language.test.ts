import { expect, test } from 'vitest';
import { languageOf } from '../../web/site/check/source.js';

test.each([
  ['python', '# a function (let me try) => path\nclass A:\n    def 寻路(self, grid):\n        pass'],
  ['python', 'grid = [[0, 1]]\nprint(grid)'],
  ['javascript', '// def astar(grid) in the book\nexport default function* (grid) {}'],
  ['javascript', 'import { Heap } from "heap";\nclass Finder {\n  constructor(grid) {}\n}'],
  ['javascript', 'astar = (grid) => [];'],
  ['other', '#include <vector>\nconst int N = 5;'],
  ['other', 'import java.util.*;\npublic class Main { var a = 1; }'],
  ['other', 'using System;\nint F => G + H;'],
])('pasted code is %s: %j', (language, source) => {
  expect(languageOf(source)).toBe(language);
});
