import { describe, expect, it } from 'vitest';
import { Camera } from '../../web/board/input/camera.js';
import { PALETTES } from '../../web/board/paint/palette.js';
import { PHONE, useBrowser } from './harness.js';

const browser = useBrowser();
const COLOURS = PALETTES.light;
const FIELD = ['.........', '.........', 'S.......E', '.........', '.........'].join('\n');

/** A figure at the top of a page that scrolls. `side` swaps its maze for an empty one that large. */
async function openBoard({ attributes = 'editable', side = 0, device = {} } = {}) {
  const body = `<script src="/starmaze.js"></script>
    <star-maze step="end" panels="tools" ${attributes}>${FIELD}</star-maze><div style="height:300vh"></div>`;
  const page = await browser.openHtml(body, device);
  const figure = page.locator('star-maze');
  await figure.evaluate(async (element, side) => {
    await element.ready;
    const costs = new Uint8Array(side * side).fill(1);
    if (side)
      element.maze = { width: side, height: side, costs, start: { x: 0, y: 0 }, goals: [{ x: 9, y: 0 }] };
  }, side);
  const canvas = figure.locator('canvas').first();
  const maze = side ? { width: side, height: side } : { width: 9, height: 5 };
  const sharp = () =>
    canvas.evaluate((c) => Math.abs(c.width - c.clientWidth * devicePixelRatio) <= devicePixelRatio);
  await expect.poll(sharp).toBe(true);

  /** Where a cell is on the screen while the whole maze is in view. */
  async function locate(x, y) {
    const box = await canvas.boundingBox();
    const [width, height, unit] = await canvas.evaluate((c) => [c.width, c.height, devicePixelRatio]);
    const centre = new Camera().lens({ maze, viewport: { width, height }, unit }).centre({ x, y });
    return { x: box.x + centre.x / unit, y: box.y + centre.y / unit };
  }
  const colourAt = (at, target = canvas) =>
    target.evaluate((c, { x, y }) => {
      const { left, top } = c.getBoundingClientRect();
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(
        c,
        -Math.floor((x - left) * devicePixelRatio),
        -Math.floor((y - top) * devicePixelRatio),
      );
      const [r, g, b] = copy.getImageData(0, 0, 1, 1).data;
      return `#${((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1)}`;
    }, at);
  const cells = (cost) =>
    figure.evaluate(({ maze: { costs, width } }, cost) => {
      const found = [];
      for (let i = costs.indexOf(cost); i >= 0; i = costs.indexOf(cost, i + 1)) {
        found.push(`${i % width},${Math.floor(i / width)}`);
      }
      return found;
    }, cost);
  async function drag(from, to, button = 'left') {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    await page.mouse.move(to.x, to.y);
    await page.mouse.up({ button });
  }
  /** Moves each finger from its first place to its second. */
  async function swipe(...fingers) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (share) =>
      fingers.map(([a, b], id) => ({ id, x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
    await send('touchStart', at(0));
    for (let i = 1; i <= 6; i++) await send('touchMove', at(i / 6));
    await send('touchEnd', []);
  }
  const read = (get) => expect.poll(() => figure.evaluate(get));
  return { page, figure, canvas, locate, colourAt, cells, drag, swipe, read };
}

async function typeKeys(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

describe('with a mouse', () => {
  it('draws a wall and sees the path move', async () => {
    const { locate, colourAt, cells, drag, read } = await openBoard();
    await read((figure) => figure.result?.cost).toBe(8);
    const onLine = await locate(3.5, 2);
    await expect.poll(() => colourAt(onLine)).toBe(COLOURS.path);

    await drag(await locate(4, 0), await locate(4, 3));
    expect(await cells(0)).toEqual(['4,0', '4,1', '4,2', '4,3']);
    await read((figure) => figure.result?.cost).toBe(12);
    await expect.poll(async () => colourAt(await locate(4, 1))).toBe(COLOURS.wall);
    await expect.poll(async () => colourAt(await locate(4.5, 4))).toBe(COLOURS.path);
    expect(await colourAt(onLine)).not.toBe(COLOURS.path);

    await drag(await locate(4, 2), await locate(4, 2), 'right');
    await read((figure) => figure.result?.cost).toBe(8);
  });

  it('leaves no gap in a fast stroke, undoes it whole, and takes it back on Escape', async () => {
    const { page, figure, locate, cells, drag, read } = await openBoard({
      attributes: 'editable diagonal="always"',
    });
    await drag(await locate(2, 0), await locate(6, 4));
    await read((element) => element.result?.status).toBe('unreachable');
    await figure.evaluate((element) => element.undo());
    expect(await cells(0)).toEqual([]);

    await page.mouse.down();
    expect(await cells(0)).toEqual(['6,4']);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    expect(await cells(0)).toEqual([]);
  });

  it('drags the ends, and the answer follows before they are dropped', async () => {
    const { page, locate, cells, drag, read } = await openBoard();
    await drag(await locate(8, 2), await locate(8, 0));
    const [from, to] = [await locate(0, 2), await locate(5, 0)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await read((figure) => figure.result?.cost).toBe(3);
    await page.mouse.up();
    expect(await cells(0)).toEqual([]);
  });

  it('zooms from the whole of the largest map to single cells, and edits there', {
    tags: 'slow',
  }, async () => {
    const { page, canvas, locate, colourAt, cells } = await openBoard({ side: 4096 });
    const at = await locate(3000, 1000);
    const pinch = { clientX: at.x, clientY: at.y, deltaY: -100, ctrlKey: true };
    for (let i = 0; i < 20; i++) await canvas.dispatchEvent('wheel', pinch);
    await page.mouse.click(at.x, at.y);
    const [x, y] = (await cells(0))[0].split(',').map(Number);
    // A pixel of the whole map is about ten cells.
    expect(Math.hypot(x - 3000, y - 1000)).toBeLessThan(30);
    await page.mouse.move(0, 0);
    const around = () =>
      Promise.all([-20, 20].flatMap((dx) => [-20, 20].map((dy) => colourAt({ x: at.x + dx, y: at.y + dy }))));
    await expect.poll(around).toContain(COLOURS.wall);
  });

  it('moves the boards of a comparison together', async () => {
    const { figure, canvas } = await openBoard({ attributes: 'compare="algorithm=astar"', side: 64 });
    const pictures = () => figure.locator('canvas').evaluateAll((all) => all.map((c) => c.toDataURL()));
    await expect.poll(async () => new Set(await pictures()).size).toBe(1);
    const [before] = await pictures();
    const { x, y } = await canvas.boundingBox();
    await canvas.dispatchEvent('wheel', { clientX: x + 99, clientY: y + 99, deltaY: -100, ctrlKey: true });
    await expect.poll(async () => (await pictures())[1]).not.toBe(before);
    expect(new Set(await pictures()).size).toBe(1);
  });

  it('leaves the wheel and the keys to the page around it', async () => {
    const { page, locate } = await openBoard();
    const at = await locate(4, 1);
    await page.mouse.move(at.x, at.y);
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
    await page.mouse.wheel(0, -100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });
});

it('draws, erases and moves the ends by keyboard', async () => {
  const { page, canvas, cells, read } = await openBoard();
  await canvas.focus();
  await typeKeys(page, 'ArrowRight ArrowRight Enter Shift+ArrowUp Shift+ArrowUp');
  expect(await cells(0)).toEqual(['2,0', '2,1', '2,2']);
  await typeKeys(page, 'Delete g Enter ArrowLeft ArrowDown Enter s Enter ArrowUp Escape');
  expect(await cells(0)).toEqual(['2,1', '2,2']);
  await read(({ maze }) => [maze.start, ...maze.goals]).toEqual([
    { x: 0, y: 2 },
    { x: 7, y: 3 },
  ]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

it('adds and removes a goal, and zooms and pans, by keyboard', async () => {
  const { page, canvas, locate, cells, read } = await openBoard({ side: 41 });
  const goals = () => read(({ maze }) => maze.goals.length);
  await page.getByText('Goal', { exact: true }).click();
  await canvas.focus();
  await typeKeys(page, 'ArrowDown Enter');
  await goals().toBe(2);
  await typeKeys(page, 'Enter Enter');
  await goals().toBe(1);

  await page.getByText('Wall', { exact: true }).click();
  await canvas.focus();
  const spot = await locate(20, 20);
  await typeKeys(page, '= = = = 0');
  await page.mouse.click(spot.x, spot.y);
  await typeKeys(page, `= = ${'Control+ArrowDown '.repeat(8)}Control+ArrowDown`);
  await page.mouse.click(spot.x, spot.y);
  expect(await cells(0)).toEqual(['20,20', '20,30']);
});

describe('with fingers', () => {
  it('draws, taps and drags an end, and still scrolls the page', async () => {
    const { page, locate, cells, swipe, read } = await openBoard({ device: PHONE });
    await swipe([await locate(2, 0), await locate(5, 0)]);
    const spot = await locate(7, 4);
    await page.touchscreen.tap(spot.x, spot.y);
    await swipe([await locate(0, 2), await locate(0, 4)]);
    await read(({ maze }) => maze.start).toEqual({ x: 0, y: 4 });
    await swipe([await locate(3, 4), await locate(3, 1)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await cells(0)).toEqual(['2,0', '3,0', '4,0', '5,0', '7,4']);
  });

  it('zooms with a pinch that draws nothing', async () => {
    const { page, locate, cells, swipe } = await openBoard({ device: PHONE, side: 41 });
    await swipe([await locate(16, 20), await locate(4, 20)], [await locate(24, 20), await locate(36, 20)]);
    expect(await cells(0)).toEqual([]);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    const spot = await locate(36, 20);
    await page.touchscreen.tap(spot.x, spot.y);
    await expect.poll(() => cells(0)).toEqual(['24,20']);
  });
});
