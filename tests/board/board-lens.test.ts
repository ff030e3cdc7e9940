import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Camera } from '../../web/board/input/camera.js';
import { alongside, cellsBetween, clipSegment } from '../../web/board/paint/geometry.js';
import { PALETTES, paletteCss } from '../../web/board/paint/palette.js';
import { formatScore, shortScore } from '../../web/model/numbers.js';
import { Pyramid } from '../../web/session/pyramid.js';

const SEEDED = { seed: 7, numRuns: 200 };
const point = (most) =>
  fc.record({ x: fc.integer({ min: 0, max: most }), y: fc.integer({ min: 0, max: most }) });
const stageOf = (width, height, unit = 1) => ({
  maze: { width, height },
  viewport: { width: 800 * unit, height: 600 * unit },
  unit,
});

describe('geometry', () => {
  it('joins any two cells by their sides, within a cell of the straight line', () => {
    const property = fc.property(point(60), point(60), (from, to) => {
      const cells = [from, ...cellsBetween(from, to)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      expect(cells.at(-1)).toEqual(to);
      for (const [i, { x, y }] of cells.slice(1).entries()) {
        expect(Math.abs(x - cells[i].x) + Math.abs(y - cells[i].y)).toBe(1);
        expect(Math.abs((x - from.x) * dy - (y - from.y) * dx) / Math.hypot(dx, dy)).toBeLessThan(1);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('cuts a segment to a box', () => {
    const box = { x: 0, y: 0, width: 10, height: 10 };
    expect(clipSegment({ x: -10, y: 5 }, { x: 30, y: 5 }, box)).toEqual([
      { x: 0, y: 5 },
      { x: 10, y: 5 },
    ]);
    expect(clipSegment({ x: -1, y: 0 }, { x: -1, y: 9 }, box)).toBeUndefined();
    expect(clipSegment({ x: -5, y: 2 }, { x: 2, y: -5 }, box)).toBeUndefined();
  });

  it('keeps a parallel line at its distance around a corner', () => {
    const corner = [
      { x: 0, y: 0 },
      { x: 10, y: 0 },
      { x: 10, y: 10 },
    ];
    expect(alongside(corner, 2).map(({ x, y }) => `${x},${y}`)).toEqual(['0,2', '8,2', '8,10']);
  });
});

describe('the camera', () => {
  it.each([
    [5, 5],
    [4096, 4096],
    [16384, 1],
    [1, 16384],
  ])('starts with all of %i x %i in view', (width, height) => {
    expect(new Camera().lens(stageOf(width, height, 2)).area).toEqual({ x: 0, y: 0, width, height });
  });

  it('keeps the cell under the pointer while zooming in, down to numbered cells', () => {
    const stage = stageOf(4096, 4096);
    const camera = new Camera();
    const at = { x: 250, y: 420 };
    const { origin, cell } = camera.lens(stage);
    while (camera.move(stage, at, at, 1.3));
    const lens = camera.lens(stage);
    expect(lens.detail).toBeCloseTo(128);
    // The fitted lens's origin is rounded to a pixel, which is several cells.
    expect(Math.abs(lens.cellAt(at).x - (at.x - origin.x) / cell)).toBeLessThan(1 / cell);
    expect(Math.abs(lens.cellAt(at).y - (at.y - origin.y) / cell)).toBeLessThan(1 / cell);
  });

  it('can be panned to every corner and no further, and zooms back out to the fit', () => {
    const stage = stageOf(300, 100);
    const camera = new Camera();
    const fitted = camera.lens(stage);
    const middle = { x: 400, y: 300 };
    camera.move(stage, middle, middle, 10);
    camera.move(stage, middle, { x: 1e6, y: 1e6 });
    expect(camera.lens(stage).origin).toEqual(fitted.origin);
    camera.move(stage, middle, { x: -1e6, y: -1e6 });
    const { area } = camera.lens(stage);
    expect([area.x + area.width, area.y + area.height]).toEqual([300, 100]);
    camera.move(stage, middle, middle, 0.01);
    expect(camera.lens(stage)).toEqual(fitted);
  });

  it('samples about as many blocks as the viewport has pixels, whatever the maze and the zoom', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 4096 }),
      fc.nat(600),
      point(600),
      (side, zoom, at) => {
        const stage = stageOf(side, side);
        const camera = new Camera();
        camera.move(stage, at, at, 1 + zoom / 7);
        const lens = camera.lens(stage);
        const { area, stride, columns, rows } = lens.blocks(1, Number.POSITIVE_INFINITY);
        expect(columns * rows).toBeLessThanOrEqual(803 * 603);
        expect([area.x % stride, area.y % stride]).toEqual([0, 0]);
        expect(area.x + area.width).toBeLessThanOrEqual(side);
        expect(area.x + area.width).toBeGreaterThanOrEqual(lens.area.x + lens.area.width);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('projects only the stretches of a route that are in sight', () => {
    const stage = stageOf(1000, 1000);
    const camera = new Camera();
    camera.move(stage, { x: 400, y: 300 }, { x: 400, y: 300 }, 50);
    const route = [
      { x: 0, y: 498 },
      { x: 999, y: 498 },
      { x: 999, y: 502 },
      { x: 0, y: 502 },
    ];
    const stretches = camera.lens(stage).project(route);
    expect(stretches.map((stretch) => stretch.length)).toEqual([2, 2]);
    for (const { x } of stretches.flat()) expect(Math.abs(x - 400)).toBeLessThan(450);
  });
});

describe('the pyramid', () => {
  it('is the same patched as built afresh', () => {
    const edit = fc.tuple(point(36), fc.constantFrom(0, 1, 5, 255));
    const property = fc.property(fc.array(edit, { maxLength: 60 }), (edits) => {
      const maze = { width: 37, height: 39, costs: new Uint8Array(37 * 39).fill(1), goals: [] };
      const pyramid = new Pyramid(maze);
      pyramid.level(16);
      for (const [{ x, y }, cost] of edits) maze.costs[y * 37 + x] = cost;
      pyramid.patch(edits.map(([cell]) => cell));
      const fresh = new Pyramid({ ...maze, costs: maze.costs.slice() });
      for (const stride of [2, 4, 16, 64]) expect(pyramid.level(stride)).toEqual(fresh.level(stride));
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  it('never loses a lone wall', () => {
    const costs = new Uint8Array(256 * 256).fill(1).fill(0, 999, 1000);
    expect(new Pyramid({ width: 256, height: 256, costs, goals: [] }).level(256).shades[0] >> 8).toBe(1);
  });
});

it('writes scores to fit', () => {
  expect([14, Math.SQRT2, 1e6, Infinity].map(formatScore)).toEqual(['14', '1.41', '1000000', '∞']);
  const scores = [Math.SQRT2, 99.97, 141.42, 99_999.6, 999_600, 12_345_678, 4e10, Infinity];
  expect(scores.map(shortScore)).toEqual(['1.4', '100', '141', '100k', '1M', '12.3M', '4e10', '∞']);
});

describe.each(['light', 'dark'])('the %s palette', (theme) => {
  const luminance = (name) => {
    const channels = PALETTES[theme][name].match(/\w\w/g).map((hex) => Number.parseInt(hex, 16) / 255);
    const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

  it('keeps numbers and shapes readable on every kind of cell', () => {
    for (const cell of ['floor', 'open', 'closed', 'openBackward', 'closedBackward']) {
      for (const text of ['ink', 'faintInk'])
        expect(contrast(text, cell), `${text} on ${cell}`).toBeGreaterThan(4.5);
      for (const shape of ['path', 'start', 'goal', 'highlight', 'wall']) {
        expect(contrast(shape, cell), `${shape} on ${cell}`).toBeGreaterThan(3);
      }
    }
    for (const fill of ['path', 'start']) expect(contrast('onPath', fill)).toBeGreaterThan(4.5);
  });

  it('is offered as custom properties', () => {
    expect(paletteCss(theme)).toContain(
      `--maze-open-edge:var(--star-maze-open-edge,${PALETTES[theme].openEdge});`,
    );
  });
});
