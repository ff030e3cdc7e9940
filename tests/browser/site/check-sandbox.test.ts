// The guards around a learner's program. Every request that it tries is to this test's own server.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundle } from '../../../tools/build/bundle.mjs';
import { useBrowser } from '../harness.js';
import { copyLoneFile } from '../lone-file.js';

const web = useBrowser();

let runnerScript: string;

beforeAll(async () => {
  const options = { write: false, format: 'iife', name: 'sandbox' };
  [{ code: runnerScript }] = await bundle({ runner: 'web/check/page/sandbox/runner.ts' }, options);
  web.serve('/site/runner.js', runnerScript);
});

/** Each has a runner.js beside it, which only the site may load. */
const PAGES = {
  async 'the site'() {
    const page = await web.open('/site/');
    await page.addScriptTag({ url: 'runner.js' });
    return page;
  },
  async 'starmaze.html'() {
    const page = await web.open(await copyLoneFile());
    await writeFile(new URL('runner.js', page.url()), runnerScript);
    const url = await page.evaluate((text) => URL.createObjectURL(new Blob([text])), runnerScript);
    await page.addScriptTag({ url });
    return page;
  },
};

/** The page, under its own policy, with an interpreter that evaluates whatever it is asked. */
async function openSandbox(where: string) {
  const page = await PAGES[where]();
  await page.evaluate(async () => {
    window.stopper = new AbortController();
    const runner = sandbox.sandboxRunner('javascript', { signal: stopper.signal, onDownload() {} });
    window.interpreter = await runner('(code) => (0, eval)(code)');
  });
  const run = (code: string) =>
    page.evaluate((text) => interpreter.ask(text).catch((error) => `died: ${error.message}`), code);
  const attempt = (code: string) => run(`(async () => ${code})().then(() => 'allowed', () => 'refused')`);
  return { page, run, attempt };
}

async function listener() {
  const server = createServer((_, response) => {
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end();
  });
  const heard = { connections: 0 };
  server.on('connection', () => heard.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { heard, url: `http://127.0.0.1:${server.address().port}/` };
}

describe.each(Object.keys(PAGES))('in %s', (where) => {
  test('a program reaches neither the page, nor its storage, nor the network', async () => {
    web.allowError(/Content Security Policy/);
    const { heard, url } = await listener();
    const { page, run, attempt } = await openSandbox(where);
    const opened = (source: string) =>
      `new Promise((onopen, onerror) => Object.assign(${source}, { onopen, onerror }))`;
    expect(await attempt('1 + 1')).toBe('allowed');
    expect(await run('origin')).toBe('null');
    for (const code of [
      'document.title',
      'parent.location',
      'localStorage.length',
      'indexedDB.open("starmaze")',
      'caches.keys()',
      'navigator.storage.getDirectory()',
      `fetch("${url}")`,
      `import("${url}")`,
      `import("${new URL('runner.js', page.url())}")`,
      `{ const request = new XMLHttpRequest(); request.open("GET", "${page.url()}", false); request.send(); }`,
      `importScripts("${url}")`,
      `{ const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); }`,
      `new FontFace("a", "url(${url})").load()`,
      opened(`new WebSocket("${url.replace('http', 'ws')}")`),
      opened(`new EventSource("${url}")`),
      'new Worker(URL.createObjectURL(new Blob([""])))',
    ])
      expect(await attempt(code), code).toBe('refused');
    expect(heard.connections).toBe(0);
    await fetch(url);
    expect(heard.connections).toBe(1);
  });

  test('an endless loop leaves the page alive, and Cancel ends its worker', async () => {
    const { page, run } = await openSandbox(where);
    const [worker] = page.workers().filter((each) => each.url().startsWith('blob:'));
    const closed = once(worker, 'close');
    await page.evaluate(() => void interpreter.ask('for (;;);'));
    await page.evaluate(() => stopper.abort());
    await closed;
    expect(await page.locator('iframe').count()).toBe(0);
    expect(await run('1')).toMatch(/^died/);
  });

  test('a flood of output ends the interpreter', async () => {
    const { page, run } = await openSandbox(where);
    expect(await run('"x".repeat(9e6)')).toBe('died: Too much output');
    expect(await page.locator('iframe').count()).toBe(0);
  });

  test.each([
    'Array.from({ length: 9 }, () => new Uint8Array(2 ** 27))',
    'try { new Float64Array(2 ** 27) } catch {}',
    'Array(2 ** 27).fill(0)',
    'Array.from({ length: 2 ** 27 })',
  ])('taking too much memory ends the interpreter: %s', async (code) => {
    const { page, run } = await openSandbox(where);
    // What one call took does not count against the next.
    for (const _ of [1, 2])
      expect(await run('new Uint8Array(2 ** 29).subarray(1) instanceof Uint8Array')).toBe('true');
    expect(await run(code)).toBe('died: Out of memory');
    expect(await page.locator('iframe').count()).toBe(0);
  });

  test('Python is refused more memory than its limit, and lives on', { tags: 'slow' }, async () => {
    const { page } = await openSandbox(where);
    const replies = await page.evaluate(async () => {
      const harness = `def handle(power):
      try: return len(bytes(2 ** int(power)))
      except MemoryError: return "refused"`;
      const { signal } = stopper;
      const python = await sandbox.sandboxRunner('python', { signal, onDownload() {} })(harness);
      return [await python.ask('30'), await python.ask('27')];
    });
    expect(replies).toEqual(['refused', `${2 ** 27}`]);
  });
});

test('the frame runs nothing for a page that does not sandbox it', async () => {
  const page = await web.openHtml('<iframe src="/site/sandbox.html"></iframe>');
  const started = await page.evaluate(async () => {
    const frame = document.querySelector('iframe').contentWindow;
    let workers = 0;
    frame.Worker = function () {
      workers++;
      this.postMessage = () => {};
    };
    frame.postMessage('', '*');
    await new Promise((heard) => frame.addEventListener('message', heard));
    return workers;
  });
  expect(started).toBe(0);
});
