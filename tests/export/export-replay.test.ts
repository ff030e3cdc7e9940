import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { Lens } from '../../web/board/paint/lens.js';
import { Picture } from '../../web/board/picture.js';
import { routeFrames } from '../../web/board/replay.js';
import { exportScene } from '../../web/export/index.js';
import { SvgPainter } from '../../web/export/svg/svg-painter.js';
import { parseGraph, parseMaze } from '../../web/index.js';

const cells = (text) => text.split(' ').map(([x, y]) => ({ x: +x, y: +y }));
const textsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const framesOf = (gif) =>
  Buffer.from(gif)
    .toString('hex')
    .match(/0021f904/g).length;

const scene = { maze: parseMaze('S.E\n...'), options: {} };
const path = cells('00 01 11 21 20');
const route = { path, shortest: cells('00 10 20'), reads: cells('00 10 01 11 21 20') };
const replay = { route, caption: 'Too <long>.' };

test("a picture tells of the program's search, and not of the scene's", async () => {
  const svg = await exportScene(scene, 'svg', { replay });
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining(['moves: 4 · cells read: 6', 'its path', 'a shortest path', 'cells read']),
  );
  expect(svg).not.toMatch(/A\*|expanded|<long>/);
  expect(await exportScene(scene, 'svg', { replay, language: 'zh-Hans' })).toContain('读过 6 格');
});

test('the board itself shows the route that was given', async () => {
  const mirrored = { ...route, path: cells('00 10 11 21 20') };
  const [one, other] = await Promise.all(
    [route, mirrored].map((each) => exportScene(scene, 'png', { replay: { ...replay, route: each } })),
  );
  expect(Buffer.compare(decode(one).data, decode(other).data)).not.toBe(0);
});

test('a GIF has a frame for each cell read, or else for each move, between the start and the outcome', async () => {
  expect(framesOf(await exportScene(scene, 'gif', { replay }))).toBe(6 + 2);
  const unseen = { route: { path, shortest: [], reads: [] }, caption: '' };
  expect(framesOf(await exportScene(scene, 'gif', { replay: unseen }))).toBe(4 + 2);
  expect(await exportScene(scene, 'svg', { replay: unseen })).not.toContain('cells read');
});

test('a path on a graph is replayed too', async () => {
  const graph = parseGraph('start: S\ngoal: G\nS -> A 1\nA -> G 1\nS -> G 1');
  const onGraph = { route: { path: ['S', 'A', 'G'], shortest: ['S', 'G'] }, caption: '' };
  expect(textsOf(await exportScene({ graph, options: {} }, 'svg', { replay: onGraph }))).toContain(
    'moves: 2',
  );
  expect(framesOf(await exportScene({ graph, options: {} }, 'gif', { replay: onGraph }))).toBe(2 + 2);
});

test('a table cannot hold a replay', async () => {
  await expect(exportScene(scene, 'csv', { replay })).rejects.toThrow(/png, svg, gif/);
});

test("a cell's number keeps clear of its price", async () => {
  const priced = { maze: parseMaze('S5E\n...'), options: {} };
  const painter = new SvgPainter('#fff');
  const [corner, frame] = [{ x: 0, y: 0 }, routeFrames(route).frame(2)];
  const lens = new Lens(priced.maze, { ...corner, width: 120, height: 80 }, corner, 40, 1);
  new Picture().draw(painter, { ...priced, theme: 'light', ...frame }, lens);
  const svg = painter.take().join('');
  const heightOf = (text) => Number(new RegExp(`y="([\\d.]+)"[^>]*>${text}<`).exec(svg)[1]);
  expect(heightOf('×5') - heightOf('#2')).toBeGreaterThan(10);
});
