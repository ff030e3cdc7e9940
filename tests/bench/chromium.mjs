import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { findChromium } from '../../tools/browsers.mjs';
import { DIST, ROOT } from '../../tools/shell.mjs';
import { figure, printTable } from './report.mjs';
import { checkOurAnswers, OUR_ASTAR, OUR_JPS, PEER_ASTAR, PEER_JPS, printTimes } from './searches.mjs';

/** These headers give the page a finer clock. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Calls `use` with a page that is answered from the dist folder, with no server. */
export async function withDist(path, use, headers = ISOLATED) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--js-flags=--expose-gc'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      const content =
        pathname === '/' ? { contentType: 'text/html', body: '' } : { path: join(DIST, pathname) };
      return route.fulfill({ ...content, headers });
    });
    await page.goto(`http://127.0.0.1${path}`);
    return await use(page, `Chromium ${browser.version()}`);
  } finally {
    await browser.close();
  }
}

export async function inChromium({ suite, verdicts }) {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './contenders.mjs'; export * from './timing.mjs';",
      resolveDir: join(ROOT, 'tests/bench'),
    },
    bundle: true,
    globalName: 'bench',
    write: false,
  });
  await withDist('/', async (page, version) => {
    await page.addScriptTag({ content: outputFiles[0].text });
    const results = await page.evaluate(
      async ([maps, [ourAStar, ourJps, theirAStar, theirJps]]) => {
        const library = await import('/index.js');
        await library.init();
        const { race, starmaze, pathfinding } = window.bench;
        const contenders = {
          [ourAStar]: starmaze(library, 'astar'),
          [ourJps]: starmaze(library, 'jps'),
          [theirAStar]: pathfinding('AStarFinder'),
          [theirJps]: pathfinding('JumpPointFinder'),
        };
        return race(
          library,
          contenders,
          maps.map(({ text, queries }) => ({ maze: library.parseMaze(text), queries })),
        );
      },
      [
        suite.map(({ file, queries }) => ({ text: readFileSync(file, 'utf8'), queries })),
        [OUR_ASTAR, OUR_JPS, PEER_ASTAR, PEER_JPS],
      ],
    );
    printTimes(`Eight directions, in ${version}`, suite, results);
    checkOurAnswers(verdicts, 'Chromium', results);
  });
}

/** Plays the search, and returns each frame's milliseconds from its first callback to the end of its layout and paint. */
async function playAndTime() {
  const figure = document.querySelector('star-maze');
  const frames = [];
  let playing = true;
  const channel = new MessageChannel();
  let began = 0;
  // A message posted from a frame's first callback arrives once the frame's work is done.
  channel.port1.onmessage = () => frames.push(performance.now() - began);
  const onFrame = () => {
    began = performance.now();
    channel.port2.postMessage(0);
    if (playing) requestAnimationFrame(onFrame);
  };
  figure.pause();
  figure.step = 0;
  await new Promise((resolve) => setTimeout(resolve, 500));
  requestAnimationFrame(onFrame);
  figure.play();
  await new Promise((resolve) => figure.addEventListener('finish', resolve, { once: true }));
  playing = false;
  return frames;
}

/** Its path has hundreds of times as many turns as the warehouse's. */
const WINDING = 'A* on a backtracker maze';

export async function frames({ library, verdicts }) {
  const [maze, winding] = ['warehouse', 'backtracker'].map((kind) =>
    library.generateMaze({ kind, width: 2000, height: 2000 }),
  );
  const rows = [];
  for (const [name, settings] of [
    ['A*', { options: { diagonal: 'no-corners' } }],
    ['JPS', { options: { diagonal: 'no-corners', algorithm: 'jps' } }],
    ['A* beside JPS', { options: { diagonal: 'no-corners' }, compare: [{ algorithm: 'jps' }] }],
    [WINDING, { maze: winding, options: {} }],
  ]) {
    const times = await withDist(
      `/site/index.html#${library.encodeLink({ maze, ...settings })}`,
      async (page) => {
        await page.waitForFunction(() => document.querySelector('star-maze')?.result?.expanded > 1000);
        return (await page.evaluate(playAndTime)).sort((a, b) => a - b);
      },
    );
    const at = (share) => times[Math.ceil(share * times.length) - 1];
    rows.push([name, times.length, figure(at(0.5)), figure(at(0.95)), figure(at(1))]);
    verdicts.atMost(`Work a frame, 95th percentile: ${name}`, 16, at(0.95), (ms) => `${figure(ms)} ms`);
  }
  printTable(
    'The page while a 2000×2000 search animates: milliseconds a frame',
    ['', 'frames', 'median', '95th percentile', 'worst'],
    rows,
  );
}
