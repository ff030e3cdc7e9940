import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';
import { button } from './helpers.js';

const site = useBrowser();

const BROKEN = '#include <stdio.h>\nint main() {\n  int a = 1\n  return 0;\n}\nint f() { return b; }\n';

async function openWith(source: string) {
  const page = await site.open('/site/?check');
  await page.locator('.cm-content').waitFor();
  await open(page, source);
  return page;
}

async function open(page: Page, source: string) {
  const file = { name: 'maze.c', mimeType: 'text/plain', buffer: Buffer.from(source) };
  await page.locator('.desk-tools input[type=file]').setInputFiles(file);
  await page.locator('.cm-content').getByText('stdio').waitFor();
}

async function check(page: Page, expected: string) {
  await page.locator('.desk-tools .primary').click();
  await page.locator('.outcome:not([inert])').waitFor({ timeout: 240_000 });
  expect(await page.locator('.verdict').innerText()).toContain(expected);
}

test('compile errors are marked at their lines, and Clang is fetched once', {
  timeout: 300_000,
}, async () => {
  const page = await openWith(BROKEN);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await check(page, 'does not compile');
  await expect
    .poll(() => page.locator('.blamed').allTextContents())
    .toEqual(['  int a = 1', 'int f() { return b; }']);
  await open(
    page,
    '#include <stdio.h>\nint n, *nowhere;\nint main() { scanf("%d", &n); return *nowhere; }\n',
  );
  await page.locator('.cm-content').getByText('nowhere').first().waitFor();
  await check(page, 'A null pointer was used');
  await expect
    .poll(() => page.locator('.blamed').allTextContents())
    .toEqual(['int main() { scanf("%d", &n); return *nowhere; }']);
  expect(fetched.filter((url) => url.endsWith('/llvm.core.wasm'))).toHaveLength(1);
});

test('without Clang it says what to do, and Cancel ends a download', async () => {
  site.allowError(/404/);
  const page = await openWith(BROKEN);
  await page.route('**/llvm*', () => {});
  await button(page, 'Check it').click();
  await page.getByRole('progressbar', { name: 'Downloading the C and C++ compiler' }).waitFor();
  await button(page, 'Cancel').click();
  await page.route('**/llvm*', (route) => route.fulfill({ status: 404 }));
  await check(page, 'comes without the compiler');
});
