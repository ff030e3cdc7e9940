import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { button, drop } from './helpers.js';

const site = useBrowser();

test("a program's own search is saved as pictures and a GIF", async () => {
  const page = await site.open('/site/?check', PHONE);
  await page.locator('.cm-content').waitFor();
  await drop(page, 'astar.js', readFileSync('web/check/page/examples/astar.js', 'utf8'));
  await page.locator('.desk-tools .primary').click();
  await page.getByText('Save its search as').waitFor({ timeout: 90_000 });
  expect(await axeViolations(page)).toEqual([]);
  const beginnings = { PNG: /^.PNG/, SVG: /^<svg.*cells read: \d+.*not a shortest one/s, GIF: /^GIF89a/ };
  for (const [format, beginning] of Object.entries(beginnings)) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
    expect(file.suggestedFilename()).toBe(`starmaze-replay.${format.toLowerCase()}`);
    expect(readFileSync(await file.path(), 'latin1')).toMatch(beginning);
  }
}, 180_000);
