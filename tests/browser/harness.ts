import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium } from '../../tools/browsers.mjs';
import { DIST } from '../../tools/shell.mjs';
import { type Headers, type Server, serveFolder } from './server.js';

export { DIST };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export function launch(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  const offline = ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  const fewerProcesses = ['--disable-gpu', '--in-process-gpu'];
  return chromium.launch({ executablePath, args: [...offline, ...fewerProcesses] });
}

const isForeign = (url: URL) => /^(http|ws)s?:$/.test(url.protocol) && url.hostname !== '127.0.0.1';

/**
 * Gives the tests of a file a browser, and the dist folder on two origins. A test fails if one of
 * its pages throws, logs an error (as a breach of its security policy does) or asks another host.
 */
export function useBrowser() {
  let browser: Browser;
  let servers: Server[] = [];
  let problems: string[] = [];
  let expected: RegExp[] = [];
  let pagesMade = 0;

  beforeAll(async () => {
    servers = [await serveFolder(DIST), await serveFolder(DIST)];
    browser = await launch();
  });
  afterEach(async () => {
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    problems = [];
    expected = [];
    expect(unexpected).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    for (const server of servers) server.close();
  });

  /** A blank page with storage of its own, closed when the test ends. */
  async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({ locale: 'en-US', ...options });
    context.setDefaultTimeout(30_000);
    context.on('weberror', (event) => problems.push(event.error().stack || event.error().message));
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('request', (request) => {
      if (isForeign(new URL(request.url()))) problems.push(`Asked another host for ${request.url()}`);
    });
    return context.newPage();
  }

  /** Takes a full URL or a path in the dist folder, such as `/site/#link`. */
  async function open(url: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await newPage(options);
    await page.goto(new URL(url, servers[0].origin).href);
    return page;
  }

  return {
    newPage,
    open,
    /** Opens a page with this body, which may load `/starmaze.js`. */
    openHtml(body: string, { headers, ...options }: BrowserContextOptions & { headers?: Headers } = {}) {
      const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title><body>${body}`;
      return open(servers[0].add(`/page-${++pagesMade}.html`, html, headers), options);
    },
    /** Serves a file beside the dist folder's, and returns its URL. */
    serve: (path: string, body: string | Uint8Array, headers?: Headers) =>
      servers[0].add(path, body, headers),
    url: (path: string) => servers[0].origin + path,
    otherOriginUrl: (path: string) => servers[1].origin + path,
    /** Lets the running test cause errors that match, such as a 404. */
    allowError: (pattern: RegExp) => void expected.push(pattern),
  };
}

/** One line for each element that breaks a rule of axe-core. */
export async function axeViolations(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async (o) => (await window.axe.run(o)).violations, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
