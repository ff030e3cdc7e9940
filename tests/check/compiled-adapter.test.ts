import { expect, test } from 'vitest';
import { machineRunner } from '../../web/check/cli/runner.js';
import { checkProgram } from '../../web/check/program/index.js';
import { init } from '../../web/index.js';

await init();

const IN_THE_CODE = `#include <stdio.h>
int maze[6][6] = {{0, 1}, {0, 1}}, next[6][6], queue[36];
int bfs(int from, int to) {
  int head = 0, tail = 0, steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  maze[to / 6][to % 6] = 1, queue[tail++] = to;
  while (head < tail) {
    int at = queue[head++];
    if (at == from) return 1;
    for (int d = 0; d < 4; d++) {
      int r = at / 6 + steps[d][0], c = at % 6 + steps[d][1];
      if (r >= 0 && r < 6 && c >= 0 && c < 6 && !maze[r][c]) maze[r][c] = 1, next[r][c] = at, queue[tail++] = r * 6 + c;
    }
  }
  return 0;
}
int main() { printf("%d", bfs(0, 35)); }
`;

const finishing = (ends: string, add: string, end: string) => `
  for (int r = 0; r < 6; r++) for (int c = 0; c < 6; c++) maze[r][c] = !grid[r][c];
  int count = 0, ${ends};
  if (bfs(at, to)) for (;; at = next[at / 6][at % 6]) { ${add}; count++; if (at == to) break; }
  return ${end};`;

test.each([
  [
    'c',
    IN_THE_CODE,
    finishing(
      'at = start[0] * 6 + start[1], to = goal[0] * 6 + goal[1]',
      'path[count][0] = at / 6, path[count][1] = at % 6',
      'count',
    ),
  ],
  [
    'cpp',
    `#include <cstdio>\n${IN_THE_CODE}`,
    `std::vector<std::pair<int, int>> path;${finishing('at = start.first * 6 + start.second, to = goal.first * 6 + goal.second', 'path.push_back({at / 6, at % 6})', 'path')}`,
  ],
] as const)(
  '%s with its maze in the code is checked through an adapter, beside its main',
  { tags: 'slow', timeout: 300_000 },
  async (language, source, body) => {
    const check = (text: string) =>
      checkProgram({ source: text, language, runner: machineRunner(language), mazes: 60, seconds: Infinity });
    const refusal = await check(source);
    expect(refusal).toMatchObject({ verdict: 'uncallable', reason: 'reads-nothing' });
    const finished = refusal.adapter.replace(/\/\/ TODO.*\n {2}return[^\n]*/s, body);
    expect(await check(source + finished)).toMatchObject({
      verdict: 'passes',
      conventions: { sizes: 'fixed' },
    });
  },
);
