import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bin } from '../../tools/shell.mjs';
import { useBrowser } from '../browser/harness.js';
import { serveFolder } from '../browser/server.js';
import { Consumer } from './consumer.js';

const web = useBrowser();
let app: Consumer;
let tarball: string;
let installing: { stderr: string };

beforeAll(async () => {
  app = await Consumer.create();
  tarball = await app.pack();
  installing = await app.install('--offline', tarball);
});
afterAll(() => app.remove());

const installed = (name: string) => readFile(app.path(`node_modules/starmaze/${name}`));

const figureCost = (page: Page) =>
  page.locator('star-maze').evaluate(async (figure) => {
    await customElements.whenDefined('star-maze');
    await figure.ready;
    figure.step = figure.steps;
    return figure.result?.cost;
  });

async function openBuilt(folder: string) {
  const server = await serveFolder(app.path(folder));
  onTestFinished(server.close);
  return web.open(server.origin);
}

test('publint finds nothing to warn of', async () => {
  const { stdout } = await app.run(bin('publint'), ['run', tarball, '--strict']);
  expect(stdout).not.toMatch(/warning|error/i);
});

test('installing it runs no script, and warns of none', async () => {
  expect(JSON.parse(String(await installed('package.json'))).scripts).not.toHaveProperty('prepare');
  expect(installing.stderr).not.toMatch(/warn/);
});

test('it brings no other package, and the licences of what it bundles', async () => {
  expect((await readdir(app.path('node_modules'))).filter((name) => name[0] !== '.')).toEqual(['starmaze']);
  const notices = String(await installed('dist/LICENSES.txt'));
  for (const name of ['lit-html', 'fflate', 'gifenc', 'uqr', 'yaml', 'Emscripten'])
    expect(notices).toContain(`\n${name}`);
});

test('it has the sandbox, but not the megabytes of Python or Clang', async () => {
  const site = await readdir(app.path('node_modules/starmaze/dist/site'));
  expect(site).toContain('sandbox.html');
  expect(site.filter((name) => /^(py|llvm)/.test(name))).toEqual([]);
  expect(await readdir(app.path('node_modules/starmaze/dist'))).not.toContain('starmaze.html');
});

test('the script is at most 360 KB gzipped', async () => {
  expect(gzipSync(await installed('dist/starmaze.js')).length).toBeLessThanOrEqual(360_000);
});

test('the command solves a maze and serves a page that searches', async () => {
  const page = await web.open(await app.expectCommandToWork());
  await page.waitForFunction(() => document.querySelector('star-maze').step > 0);
});

test('Node runs the library, and the element does nothing there', async () => {
  await app.write({
    'node.js': `import 'starmaze/element';
      import { init, parseMaze, solve } from 'starmaze';
      await init();
      console.log(solve(parseMaze('S.#\\n..E')).cost, typeof HTMLElement);`,
  });
  expect(await app.run(process.execPath, ['node.js'])).toEqual({ stdout: '3 undefined\n', stderr: '' });
});

test("the checker runs on the library's init(), and throws its MazeError", async () => {
  await app.write({
    'check.js': `import { init, MazeError, parseMaze } from 'starmaze';
      import { checkPath, checkSteps } from 'starmaze/check';
      await init();
      const maze = parseMaze('S.#\\n..E');
      try { checkSteps(maze, 'RDR'); } catch (error) { console.log(checkPath(maze, 'RDR').verdict, error instanceof MazeError); }`,
  });
  expect(await app.run(process.execPath, ['check.js'])).toEqual({ stdout: 'shortest true\n', stderr: '' });
});

test("a map is prepared without init(), and its errors are the library's MazeError", async () => {
  await app.write({
    'prepared.js': `import { MazeError } from 'starmaze';
      import { prepare } from 'starmaze/prepared';
      const routes = await prepare({ width: 3, height: 2, costs: Uint8Array.of(1, 0, 1, 1, 1, 1), goals: [] });
      const { cost } = routes.solve({ start: { x: 0, y: 0 }, goal: { x: 2, y: 0 } });
      try { routes.solve(); } catch (error) { console.log(cost, error instanceof MazeError); }`,
  });
  expect(await app.run(process.execPath, ['prepared.js'])).toEqual({ stdout: '4 true\n', stderr: '' });
});

const LIBRARY_USE = `import { generateMaze, parseMaze, Pathfinder, type Result } from 'starmaze';
  import { checkSteps } from 'starmaze/check';
  import { prepare, type Routes } from 'starmaze/prepared';
  prepare(parseMaze('SE'), { diagonal: 'no-corners' }).then((routes: Routes) => routes.solve().cost.toFixed());
  checkSteps(parseMaze('SE'), [[0, 0]], { coordinates: 'row-col' }).allowed[0].x.toFixed();
  const finder = new Pathfinder(generateMaze({ kind: 'prim', width: 9, height: 9 }));
  export const result: Result = finder.solve({ diagonal: 'no-corners' });
  // @ts-expect-error
  finder.solve({ diagonal: 'sometimes' });`;

const ELEMENT_USE = `import 'starmaze/element';
  const figure = document.createElement('star-maze');
  figure.step = figure.steps;
  // @ts-expect-error
  figure.step = 'last';
  figure.addEventListener('finish', ({ detail }) => detail.result.cost.toFixed());`;

test.each([
  ['Node, with no DOM', { module: 'nodenext', lib: ['es2022'] }, LIBRARY_USE],
  ['a bundler', { module: 'preserve', lib: ['es2022', 'dom'] }, `${LIBRARY_USE}\n${ELEMENT_USE}`],
])('the types resolve for %s', async (_, options, source) => {
  const compilerOptions = { ...options, strict: true, noEmit: true, skipLibCheck: false, types: [] };
  await app.write({ 'typed/use.ts': source, 'typed/tsconfig.json': JSON.stringify({ compilerOptions }) });
  expect((await app.run(bin('tsc'), ['-p', 'typed'])).stdout).toBe('');
});

test('a Vite app works in development and once built, on one wasm instance', { tags: 'slow' }, async () => {
  await app.write({
    'vite/index.html':
      '<!doctype html><link rel="icon" href="data:,"><star-maze>S.#\n..E</star-maze><output></output><script type="module" src="/main.js"></script>',
    // The core, the element and every reader come to about 550 KB before gzip, and Vite's advice begins at 500.
    'vite/vite.config.js': 'export default { build: { chunkSizeWarningLimit: 600 } };',
    // The element's own init() has to serve the library too.
    'vite/main.js': `import 'starmaze/element';
      import { parseMaze, solve } from 'starmaze';
      document.querySelector('star-maze').ready.then(() => {
        document.querySelector('output').value = solve(parseMaze('S...E')).cost;
      });`,
  });
  const development = await web.open(
    await app.serve(bin('vite'), ['vite', '--host', '127.0.0.1', '--port', '0']),
  );
  expect((await app.run(bin('vite'), ['build', 'vite'])).stderr).toBe('');
  for (const page of [development, await openBuilt('vite/dist')]) {
    await expect.poll(() => page.textContent('output')).toBe('4');
    expect(await figureCost(page)).toBe(3);
  }
});

test('VitePress renders a page on the server, and its figure comes alive', { tags: 'slow' }, async () => {
  await app.write({
    'book/.vitepress/config.js': `export default {
      vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'star-maze' } } },
    };`,
    'book/index.md': [
      "<script setup>\nimport 'starmaze/element';\n</script>",
      '# A*',
      '<star-maze>\n<pre>\nS . . .\n# # . #\nE . . .\n</pre>\n</star-maze>',
    ].join('\n\n'),
  });
  await app.run(bin('vitepress'), ['build', 'book']);
  expect(await figureCost(await openBuilt('book/.vitepress/dist'))).toBe(6);
});
