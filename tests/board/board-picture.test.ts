import { beforeAll, describe, expect, it } from 'vitest';
import { Camera } from '../../web/board/input/camera.js';
import { toPixel } from '../../web/board/paint/colour.js';
import { PALETTES } from '../../web/board/paint/palette.js';
import { Picture } from '../../web/board/picture.js';
import { RasterPainter } from '../../web/export/raster/raster-painter.js';
import { SvgPainter } from '../../web/export/svg/svg-painter.js';
import { estimateLayer } from '../../web/features/layers/estimates.js';
import { walkerMarks } from '../../web/features/walker/marks.js';
import { parseMaze } from '../../web/formats/read.js';
import { Pyramid } from '../../web/session/pyramid.js';
import { costField, Pathfinder, traceSearch } from '../../web/solver/pathfinder.js';
import { init } from '../../web/solver/wasm/wasm.js';

const COLOURS = PALETTES.light;
const VIEWPORT = { width: 600, height: 400 };
const ROOM = '......\n.S.#..\n...#.E\n.5....';

beforeAll(init);

function searched(maze, options, step) {
  const trace = traceSearch(new Pathfinder(maze), options);
  trace.seek(step);
  return { maze, trace };
}

/** Draws a frame as pixels and as SVG. */
function draw(given, picture = new Picture()) {
  const frame = { theme: 'light', ...given };
  const lens = new Camera().lens({ maze: frame.maze, viewport: VIEWPORT, unit: 1 });
  const raster = new RasterPainter(VIEWPORT, COLOURS.floor);
  const svg = new SvgPainter(COLOURS.floor);
  raster.clear();
  picture.draw(raster, frame, lens);
  picture.draw(svg, frame, lens);
  const elements = svg.take();
  const pixelAt = (x, y, right = 0, down = 0) => {
    const at = lens.centre({ x, y }, right, down);
    return raster.pixels[Math.floor(at.y) * VIEWPORT.width + Math.floor(at.x)];
  };
  return {
    pixelAt,
    /** The name of the colour at a place in a cell. */
    colourAt: (...place) => Object.keys(COLOURS).find((name) => toPixel(COLOURS[name]) === pixelAt(...place)),
    texts: elements.flatMap((element) => />([^<]+)<\/text>/.exec(element)?.[1] ?? []),
    count: (tag, colour) =>
      elements.filter((element) => element.startsWith(`<${tag}`) && element.includes(COLOURS[colour])).length,
  };
}

describe('a search', () => {
  it('colours every cell by its state', () => {
    const frame = searched(parseMaze(ROOM.replace('5', '.')), { diagonal: 'no-corners' }, 3);
    const { colourAt } = draw(frame);
    for (const [i, cost] of frame.maze.costs.entries()) {
      const [x, y] = [i % 6, Math.floor(i / 6)];
      const { state } = frame.trace.cell(x, y);
      const expected = cost === 0 ? 'wall' : state === 'unseen' ? 'floor' : state;
      expect(colourAt(x, y, 0.22, -0.41), `(${x}, ${y})`).toBe(expected);
    }
  });

  it.each([
    [{}, ['50', '10 + 40']],
    [{ weight: 2 }, ['90', '10+2×40']],
  ])('shows how f came about with %j', (options, texts) => {
    const picture = draw(searched(parseMaze(ROOM), { costModel: 'textbook', ...options }, 1));
    expect(picture.texts).toEqual(expect.arrayContaining([...texts, '×5']));
  });

  it.each(['dijkstra', 'greedy', 'bfs'])('shows no sum for %s, whose f is not one', (algorithm) => {
    expect(draw(searched(parseMaze(ROOM), { algorithm }, 2)).texts.join()).not.toContain('+');
  });

  it('points each arrow at the parent', () => {
    const { colourAt } = draw(searched(parseMaze(ROOM), {}, 1));
    expect([colourAt(2, 1, -0.39, 0), colourAt(1, 0, 0, 0.39)]).toEqual(['arrow', 'arrow']);
  });

  it('lifts an arrow that would read as the sign of a wide number', () => {
    const { colourAt } = draw(
      searched(parseMaze(`S${'.'.repeat(8)}\n${'.'.repeat(8)}E`), { weight: 9.9 }, 1),
    );
    expect([colourAt(1, 0, -0.39, 0), colourAt(1, 0, -0.39, -0.26)]).toEqual(['open', 'arrow']);
  });

  it('draws the path, and the best one beside it', () => {
    const frame = searched(parseMaze('S..E\n....'), {}, 99);
    expect(draw(frame).colourAt(1, 0, 0.5, 0)).toBe('path');
    expect(draw(frame).count('path', 'best')).toBe(0);
    expect(draw({ ...frame, best: frame.trace.result.waypoints }).count('path', 'best')).toBe(1);
  });

  it.each([
    ['jps', 1, 'path', 'ray'],
    ['rsr', 1, 'rect', 'structure'],
    ['hpa', 1, 'rect', 'structure'],
    ['bidirectional', 2, 'rect', 'openBackwardEdge'],
    ['bidirectional', 999, 'path', 'highlight'],
  ])('gives %s at step %i a picture of its own', (algorithm, step, tag, colour) => {
    const maze = parseMaze(ROOM.replace('5', '.'));
    expect(draw(searched(maze, { algorithm }, step)).count(tag, colour)).toBeGreaterThan(0);
    expect(draw(searched(maze, {}, step)).count(tag, colour)).toBe(0);
  });
});

it('flags exactly the cells where h overestimates', () => {
  const maze = parseMaze('S..\n...\n..E');
  const flags = (heuristic) => {
    const field = costField(new Pathfinder(maze), { diagonal: 'always', heuristic });
    field.advance(99);
    const { colourAt } = draw({ maze, layer: estimateLayer(field) });
    return [0, 1, 2].map((y) =>
      [0, 1, 2].map((x) => (colourAt(x, y, 0.42, -0.42) === 'goal' ? '!' : '.')).join(''),
    );
  };
  expect(flags('manhattan')).toEqual(['!!.', '!!.', '...']);
  expect(flags('euclidean')).toEqual(['...', '...', '...']);
});

it('lights the repaired cells around the walker', () => {
  const marks = walkerMarks({ at: { x: 2, y: 0 }, trail: [], ahead: [], repaired: Uint32Array.of(4, 10) });
  const { colourAt } = draw({ maze: parseMaze(ROOM), ...marks });
  expect([colourAt(4, 0), colourAt(4, 1), colourAt(4, 2)]).toEqual(['repaired', 'repaired', 'floor']);
  expect(colourAt(2, 0, 0.3, 0)).toBe('path');
});

it('keeps a thin wall and the path visible on the largest map, and follows an edit', () => {
  const side = 4096;
  const maze = { width: side, height: side, costs: new Uint8Array(side * side).fill(1), goals: [] };
  const path = [
    { x: 0, y: 3000 },
    { x: 4095, y: 3000 },
  ];
  const picture = new Picture();
  const darkness = ({ pixelAt }) =>
    Math.max(...[-12, 0, 12].map((dy) => 255 - (pixelAt(2000, 1001 + dy) & 255)));
  const pyramid = new Pyramid(maze);
  const before = draw({ maze, path, pyramid }, picture);
  expect(before.colourAt(2000, 3000)).toBe('path');
  expect(darkness(before)).toBeLessThan(5);
  maze.costs.fill(0, 1001 * side, 1002 * side);
  pyramid.patch(Array.from({ length: side }, (_, x) => ({ x, y: 1001 })));
  expect(darkness(draw({ maze, path, pyramid }, picture))).toBeGreaterThan(45);
});
