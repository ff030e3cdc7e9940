import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useCommand } from '../../cli/cli-harness.js';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { button, linkFor, stateOf } from './helpers.js';

const site = useBrowser();
const command = useCommand();

const MAZE = 'S...\n.#..\n...E';

async function openExperiment(page: Page, name: RegExp = /^Experiment/) {
  await stateOf(page);
  const opener = button(page, /^(Compare|对比)$/);
  if (!(await opener.isVisible())) await page.locator('header .more').click();
  await opener.click();
  await button(page, name).click();
  await page.locator('.experiment-fields').waitFor();
}

async function fill(page: Page, values: Record<string, number>) {
  for (const [name, value] of Object.entries(values))
    await page.getByLabel(name, { exact: true }).fill(String(value));
}

const rowsOf = async (page: Page) => {
  await page.locator('.experiment-results, dialog .error').waitFor({ timeout: 110_000 });
  expect(await page.locator('dialog .error').allInnerTexts()).toEqual([]);
  return (await page.locator('.experiment-results tbody tr').allInnerTexts()).map((row) =>
    row.replaceAll('\u00a0', ' ').split('\t'),
  );
};

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

test('gives the command’s figures, and keeps them when the dialog is closed', async () => {
  const page = await site.open(`/site/#${linkFor(MAZE, { compare: [{ algorithm: 'greedy' }] })}`);
  await openExperiment(page);
  await fill(page, { Width: 20, Height: 15, Mazes: 40, Seed: 5 });
  await button(page, 'Run').click();
  const rows = await rowsOf(page);
  const { out } = await command.run(
    'experiment --kind random --width 20 --height 15 --count 40 --seed 5 --compare greedy',
  );
  const printed = out
    .split('\n')
    .slice(3, 5)
    .map((line) => line.split(/ {3,}/));
  const untimed = (row: string[]) => row.toSpliced(3, 1);
  expect(rows.map(untimed)).toEqual(printed.map(untimed));
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Change the settings').click();
  await button(page, /^Experiment/).click();
  expect(await rowsOf(page)).toEqual(rows);
  expect(await page.getByLabel('Width').inputValue()).toBe('20');
});

test('fits a phone, and saves its files in Chinese', async () => {
  const page = await site.open(`/site/#${linkFor(MAZE)}`, { ...PHONE, locale: 'zh-CN', colorScheme: 'dark' });
  await openExperiment(page, /实验/);
  await button(page, '运行').click();
  expect(await rowsOf(page)).toHaveLength(2);
  expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await expect
    .poll(() => page.locator('.experiment-results img').evaluate((image) => image.naturalWidth))
    .toBe(364);
  expect(String(await saved(page, '保存 CSV'))).toMatch(/^\ufeff设置,扩展的格子数,/);
  expect(String(await saved(page, '保存 SVG'))).toContain('>100 个迷宫 · 随机障碍 · 50×50');
  const { width, data } = decode(await saved(page, '保存 PNG'));
  expect(width).toBe(1976);
  expect([...data.slice(0, 3)]).toEqual([0xfd, 0xfd, 0xfc]);
  expect(data.filter((value) => value < 80).length).toBeGreaterThan(10_000);
});

test('shows its progress, stops on Cancel, and says why it cannot run', async () => {
  const page = await site.open(`/site/#${linkFor(MAZE, { compare: [{ algorithm: 'jps' }] })}`);
  await openExperiment(page);
  await fill(page, { Width: 100, Height: 100, Mazes: 10_000 });
  await button(page, 'Run').click();
  await page.locator('dialog progress[value]').waitFor();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await page.locator('.experiment-results').count()).toBe(0);

  await fill(page, { Width: 20, Height: 20, 'Walls (%)': 90 });
  await button(page, 'Run').click();
  await page.getByText('Too few of these mazes have a path').waitFor();
  await page.getByLabel('Terrain').check();
  await button(page, 'Run').click();
  await page.getByText('Jump point search cannot run on these mazes').waitFor();
});

test('the program in Check is one more row', async () => {
  const page = await site.open(`/site/?check#${linkFor(MAZE)}`);
  await page.locator('.cm-content').waitFor();
  await page.locator('.desk-tools input[type=file]').setInputFiles('web/check/page/examples/astar.js');
  await page.locator('.cm-content').getByText('typedef').waitFor();
  await openExperiment(page);
  await fill(page, { Width: 20, Height: 20, Mazes: 30 });
  await page.getByLabel('Add my program').check();
  await button(page, 'Run').click();
  const [name, cells, , , shortest] = (await rowsOf(page))[2];
  expect(name).toBe('Your program');
  expect(Number.parseFloat(cells)).toBeGreaterThan(40);
  expect(Number.parseFloat(shortest)).toBeLessThan(100);
  await page.getByText('Neither compares with the other rows.').waitFor();
});

const BREADTH_FIRST_IN_C = `#include <stdio.h>
int grid[256][256], from[65536], queue[65536];
void show(int cell, int start) {
  if (cell != start) show(from[cell] - 1, start);
  printf("(%d, %d) ", cell / 256, cell % 256);
}
int main(void) {
  int rows, cols, sr, sc, gr, gc, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
  scanf("%d %d", &rows, &cols);
  for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) scanf("%d", &grid[r][c]);
  scanf("%d %d %d %d", &sr, &sc, &gr, &gc);
  int start = sr * 256 + sc, head = 0, tail = 0;
  queue[tail++] = start;
  from[start] = start + 1;
  while (head < tail) {
    int cell = queue[head++];
    if (cell == gr * 256 + gc) { show(cell, start); return 0; }
    for (int d = 0; d < 4; d++) {
      int r = cell / 256 + dr[d], c = cell % 256 + dc[d];
      if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] || from[r * 256 + c]) continue;
      from[r * 256 + c] = cell + 1;
      queue[tail++] = r * 256 + c;
    }
  }
  printf("No path");
}`;

test('so is a compiled one', { tags: 'slow' }, async () => {
  const page = await site.open(`/site/?check#${linkFor(MAZE)}`);
  await page.locator('.cm-content').waitFor();
  const file = { name: 'bfs.c', mimeType: 'text/plain', buffer: Buffer.from(BREADTH_FIRST_IN_C) };
  await page.locator('.desk-tools input[type=file]').setInputFiles(file);
  await page.locator('.cm-content').getByText('#include').waitFor();
  await openExperiment(page);
  await fill(page, { Width: 20, Height: 20, Mazes: 10 });
  await page.getByLabel('Add my program').check();
  await button(page, 'Run').click();
  const [[, , best], , [name, , cost, , shortest]] = await rowsOf(page);
  expect([name, cost, shortest]).toEqual(['Your program', best, '100%']);
});
