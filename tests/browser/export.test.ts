import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { exportScene } from '../../web/export/index.js';
import { parseMaze } from '../../web/formats/read.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { DIST, useBrowser } from './harness.js';

const browser = useBrowser();
const LINK = 'https://example.org/#v=1&maze=abc';
let scene: Parameters<typeof exportScene>[0];

beforeAll(async () => {
  await init();
  scene = { maze: parseMaze('......\n.S.#..\n...#.E\n.5....'), options: { diagonal: 'no-corners' } };
});

/** The share of pixels that plainly differ. */
function difference(a, b) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  let differing = 0;
  for (let i = 0; i < a.width * a.height; i++) {
    const far = (channel) =>
      Math.abs(a.data[i * a.channels + channel] - b.data[i * b.channels + channel]) > 12;
    if ([0, 1, 2].some(far)) differing++;
  }
  return differing / (a.width * a.height);
}

async function show(page, svg) {
  await page.setContent(`<body style="margin:0">${svg}`);
}
const shoot = async (page) => decode(await page.locator('svg').screenshot());

it('plays an animated SVG through the same pictures as the still ones', async () => {
  const [moving, still] = [await browser.newPage(), await browser.newPage()];
  const svg = await exportScene(scene, 'animated-svg', { link: LINK });
  const parse = (text) =>
    new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('a')?.getAttribute('href');
  expect(await still.evaluate(parse, svg)).toBe(LINK);
  await show(moving, svg);
  for (const step of [0, 3]) {
    await show(still, await exportScene({ ...scene, step }, 'svg', { link: LINK }));
    await moving.evaluate(
      (time) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = time;
        }
      },
      600 * step + 300,
    );
    expect(difference(await shoot(moving), await shoot(still))).toBeLessThan(0.0005);
  }
  await moving.emulateMedia({ reducedMotion: 'reduce' });
  await show(still, await exportScene(scene, 'svg', { link: LINK }));
  expect(difference(await shoot(moving), await shoot(still))).toBeLessThan(0.0005);
});

it('makes, with no canvas, a GIF that has every step and looks like the SVG', async () => {
  const page = await browser.openHtml('');
  const gif = await exportScene(scene, 'gif', { link: LINK });
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: 'image/gif' });
    await decoder.tracks.ready;
    const { frameCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: 4 });
    const canvas = Object.assign(document.createElement('canvas'), {
      width: image.displayWidth,
      height: image.displayHeight,
    });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return { frameCount, fourth: canvas.toDataURL().split(',')[1] };
  }, Array.from(gif));
  const svg = await exportScene({ ...scene, step: 4 }, 'svg');
  expect(frames.frameCount).toBe(Number(/step 4 \/ (\d+)/.exec(svg)[1]) + 1);
  const fourth = decode(Buffer.from(frames.fourth, 'base64'));
  await show(page, svg);
  const same = difference(fourth, await shoot(page));
  await show(page, await exportScene({ ...scene, step: 1 }, 'svg'));
  // What differs is the lettering.
  expect(same).toBeLessThan(0.1);
  expect(difference(fourth, await shoot(page))).toBeGreaterThan(same + 0.05);
});

it('makes an HTML file that runs from the disk, at its step', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'starmaze-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'figure.html');
  const script = readFileSync(join(DIST, 'starmaze.js'), 'utf8');
  await writeFile(
    file,
    await exportScene({ ...scene, step: 3 }, 'html', { script, link: LINK, language: 'zh-Hans' }),
  );
  const page = await browser.open(pathToFileURL(file).href);
  const state = await page.locator('star-maze').evaluate(async (figure) => {
    await figure.ready;
    return [figure.step, figure.maze.width, figure.options.diagonal];
  });
  expect(state).toEqual([3, 6, 'no-corners']);
  expect(await page.getByRole('link', { name: '打开交互图' }).getAttribute('href')).toBe(LINK);
});
