import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { CUP, SCRIPT, useFigures } from './figure.js';
import { DIST } from './harness.js';

const { open, openPage, newPage, url, allowError } = useFigures();
const BROWSERS = 'Chrome 108 / Edge 108 / Firefox 114 / Safari 16.4';
const TOO_OLD = 'delete CanvasRenderingContext2D.prototype.roundRect';

test('in a browser that is too old, a figure says so above its picture', async () => {
  const { page } = await openPage(
    `<script>${TOO_OLD}</script>${SCRIPT}<star-maze lang="zh-CN"><img alt="A cup"><pre hidden>${CUP}</pre></star-maze>`,
  );
  expect(await page.getByRole('alert').innerText()).toContain(`它需要 ${BROWSERS}`);
  expect(await page.getByAltText('A cup').isVisible()).toBe(true);
});

test('the script has no syntax that would keep older browsers from that message', async () => {
  const script = await readFile(`${DIST}/starmaze.js`, 'utf8');
  const lengthFor = async (options) => (await transform(script, options)).code.length;
  const older = {
    target: 'es2022',
    supported: { 'class-static-blocks': false, 'regexp-lookbehind-assertions': false },
  };
  expect(await lengthFor(older)).toBe(await lengthFor({}));
});

test.each([
  ['/site/', TOO_OLD],
  ['/site/', 'window.Worker = class {}'],
  ['/site/embed.html', TOO_OLD],
])('%s says which browsers it needs after %s', async (path, ageing) => {
  const page = await newPage();
  await page.addInitScript(ageing);
  await page.goto(url(path));
  expect(await page.getByRole('alert').innerText()).toContain(BROWSERS);
});

test('opened as a file, the page says how to serve it', async () => {
  allowError(/CORS|ERR_FAILED/);
  const page = await open(pathToFileURL(`${DIST}/site/index.html`).href);
  expect(await page.getByRole('alert').innerText()).toContain('node ../cli.js');
});
