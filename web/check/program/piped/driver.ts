// A `starmaze_search` in C or C++: the one that the learner is handed to finish, and the `main` that calls it.
import type { Language } from '../../../language/catalogue.js';
import { withoutComments } from '../outline/marks.js';
import { uncallableTexts } from '../uncallable/texts/index.js';
import { COMMONEST_LAYOUT, type InputLayout } from './layout.js';
import { pipedText } from './texts/index.js';

/** What the drivers read. */
export const DRIVER_LAYOUT: InputLayout = { ...COMMONEST_LAYOUT, wall: 0, floor: 1 };

/** C has JavaScript's comments. */
export const codeOfC = (source: string): string => withoutComments(source, 'javascript');

export const declaresSearch = (source: string): boolean => /\bstarmaze_search\s*\(/.test(codeOfC(source));

/** Every name has a prefix, as the program may have a macro of any other. */
const DRIVERS = {
  c: String.raw`#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int sm_rows, sm_cols, sm_start[2], sm_goal[2];
  scanf("%d%d", &sm_rows, &sm_cols);
  int** sm_grid = (int**)malloc(sizeof(int*) * sm_rows);
  for (int sm_at = 0; sm_at < sm_rows; sm_at++) sm_grid[sm_at] = (int*)malloc(sizeof(int) * sm_cols);
  int (*sm_path)[2] = (int (*)[2])malloc(sizeof(int) * 16 * sm_rows * sm_cols);
  for (int sm_at = 0; sm_at < sm_rows * sm_cols; sm_at++) scanf("%d", &sm_grid[sm_at / sm_cols][sm_at % sm_cols]);
  scanf("%d%d%d%d", sm_start, sm_start + 1, sm_goal, sm_goal + 1);
  int sm_count = starmaze_search(sm_rows, sm_cols, sm_grid, sm_start, sm_goal, sm_path);
  for (int sm_at = 0; sm_at < sm_count; sm_at++) printf("%s<%d;%d>", sm_at ? "" : "\nstarmaze", sm_path[sm_at][0], sm_path[sm_at][1]);
  return 0;
}`,
  cpp: String.raw`#include <cstdio>
#include <utility>
#include <vector>
int main() {
  int sm_rows, sm_cols;
  std::pair<sm_int, sm_int> sm_ends[2];
  const auto sm_next = [] { int sm_value = 0; std::scanf("%d", &sm_value); return sm_value; };
  sm_rows = sm_next(), sm_cols = sm_next();
  std::vector<std::vector<sm_int>> sm_grid(sm_rows, std::vector<sm_int>(sm_cols));
  for (auto& sm_row : sm_grid) for (auto& sm_price : sm_row) sm_price = sm_next();
  for (auto& sm_end : sm_ends) std::get<0>(sm_end) = sm_next(), std::get<1>(sm_end) = sm_next();
  const char* sm_lead = "\nstarmaze";
  for (const auto& sm_cell : starmaze_search(sm_grid, sm_ends[0], sm_ends[1]))
    std::printf("%s<%d;%d>", std::exchange(sm_lead, ""), int(std::get<0>(sm_cell)), int(std::get<1>(sm_cell)));
}`,
};

/** The text to compile. With a `starmaze_search`, the program's own `main` is renamed and never run. Its lines keep their numbers. */
export function withDriver(source: string): string {
  if (!declaresSearch(source)) return source;
  const driver = DRIVERS[/\bstarmaze_search\s*\(\s*(const\s+)?int\b/.test(codeOfC(source)) ? 'c' : 'cpp'];
  const renamed = source.replace(/\b(_t)?main(?=\s*\()/g, 'sm_own_main');
  // Contest programs define `int` as `long long`.
  return [renamed, '', 'typedef int sm_int;', '#undef int', driver, ''].join('\n');
}

/** C that was pasted is taken for C++, so the headers decide. The adapter for C serves in either language. */
export function adapterInC(source: string, locale: Language): string {
  const text = pipedText(locale);
  const todo = `  // TODO: ${uncallableTexts(locale)('adapter.given')}`;
  const steps = [`  // 1. ${text('adapter.copy')}`, `  // 2. ${text('adapter.call')}`];
  const lines = !/#\s*include\s*<(\w+|bits.*)>/.test(source)
    ? [
        'int starmaze_search(int rows, int cols, int** grid, int start[2], int goal[2], int path[][2]) {',
        todo,
        ...steps,
        `  return 0;  // ${text('adapter.c')}`,
      ]
    : [
        '#include <utility>',
        '#include <vector>',
        'std::vector<std::pair<int, int>> starmaze_search(std::vector<std::vector<int>> grid, std::pair<int, int> start, std::pair<int, int> goal) {',
        todo,
        ...steps,
        `  return {};  // ${text('adapter.cpp')}`,
      ];
  return [...lines, '}'].join('\n');
}
