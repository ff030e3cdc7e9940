import { beforeAll, expect, test } from 'vitest';
import { toPixel } from '../../web/board/paint/colour.js';
import { PALETTES } from '../../web/board/paint/palette.js';
import { generateMaze, init, parseMaze } from '../../web/index.js';
import { blankMaze } from '../../web/page/presets.js';
import { thumbnail } from '../../web/site/header/thumbnail.js';

beforeAll(init);

const palette = PALETTES.light;
const rednessOf = (maze) => [...thumbnail(maze, palette).pixels].map((pixel) => pixel & 255);

test('a small maze has a pixel to each cell', () => {
  const colours = ['start', 'floor', 'wall', 'terrain', 'goal'].map((name) => toPixel(palette[name]));
  expect([...thumbnail(parseMaze('S.#5E'), palette).pixels]).toEqual(colours);
});

test.each(['backtracker', 'prim', 'division'])(
  'a perfect maze by %s shows light and dark at any size',
  (kind) => {
    for (const side of [41, 95, 101, 191, 383, 767]) {
      const shades = rednessOf(generateMaze({ kind, width: side, height: side })).sort((a, b) => a - b);
      const [dark, light] = [0.05, 0.95].map((share) => shades[Math.floor(share * shades.length)]);
      expect(light - dark, `side ${side}`).toBeGreaterThan(40);
    }
  },
);

test('one thin wall shows on a large empty maze', () => {
  const maze = blankMaze(960, 960);
  maze.costs.fill(0, 101 * 960, 102 * 960);
  expect(rednessOf(maze).filter((red) => red < 100).length).toBeGreaterThanOrEqual(48);
});
