import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../web/formats/decode-text.js';
import { readPgm } from '../../../web/formats/picture/pgm.js';
import { guessPictureSettings, readPicture } from '../../../web/formats/picture/picture.js';
import { onPaper } from '../../../web/formats/picture/pixels.js';
import { readPng } from '../../../web/formats/picture/png.js';
import { checkWhole } from '../../../web/formats/picture/whole.js';
import { parseMaze } from '../../../web/formats/read.js';
import { readRosYaml, rosToMaze } from '../../../web/formats/ros/ros.js';
import { generateMaze } from '../../../web/solver/generate.js';
import { solve } from '../../../web/solver/pathfinder.js';
import { init } from '../../../web/solver/wasm/wasm.js';
import { drawMaze, drawRings, openMaze, pngOf, render } from './drawn-mazes.js';

await init();

const refusal = (code: string) => expect.objectContaining({ code });
const read = (picture, given = {}) => {
  const { maze, notes, cuts } = readPicture(picture, guessPictureSettings(picture, given));
  return { maze, keys: notes.map(({ key }) => key), cellSize: cuts.columns[1] - cuts.columns[0] };
};

describe('a drawn maze reads as itself, with its ends in its openings', () => {
  test.each([
    {},
    { wall: 1, corridor: 19 },
    { wall: 1, corridor: 19, scale: 0.77 },
    { wall: 1, corridor: 15, scale: 1.25 },
    { scale: 0.63 },
    { scale: 1.37, margin: 0 },
    { wall: 5, corridor: 17, scale: 1.13 },
    { wall: 8, corridor: 8 },
    { wall: 8, corridor: 8, scale: 0.91 },
    { wall: 10, corridor: 10, scale: 0.47, margin: 0 },
    { scale: 1.5, ink: 50, paper: 200, noise: 20 },
    { ink: 240, paper: 25 },
    { title: true, margin: 30 },
  ])('%j', (style) => {
    for (const maze of [1, 2, 3].map(openMaze)) {
      const keys = style.title ? ['picture-left-out', 'picture-openings'] : ['picture-openings'];
      expect(read(drawMaze(maze, style))).toMatchObject({ maze, keys });
    }
  });

  test.each([0, 255])('in grey %i on a transparent background', (grey) => {
    const { width, height, greys } = drawMaze(openMaze(1), { scale: 1.3 });
    const picture = { width, height, greys: greys.map(() => grey), alphas: greys.map((tone) => 255 - tone) };
    expect(read(onPaper(picture)).maze).toEqual(openMaze(1));
  });
});

test.each([0.7, 1.5, -3, 8, 25])(
  'a maze tilted by %f° is warned about, and its path goes through it',
  (degrees) => {
    for (const truth of [1, 2].map(openMaze)) {
      const { maze, keys, cellSize } = read(drawMaze(truth, { degrees, scale: 1.5, margin: 55 }));
      expect(keys).toEqual([expect.stringMatching(/slanted|off-grid/), 'picture-openings']);
      const share = (solve(maze).cost * cellSize) / (solve(truth).cost * 8 * 1.5);
      expect(share).toBeGreaterThan(0.65);
      expect(share).toBeLessThan(1.3);
    }
  },
);

test.each([1, 4.3, 5])('scattered blocks of %f pixels, with no outer wall, are a cell each', (side) => {
  const { width, height, costs } = generateMaze({ kind: 'random', width: 31, height: 23, seed: 2 });
  const [wide, high] = [Math.round(width * side), Math.round(height * side)];
  const isWall = (x, y) =>
    !costs[Math.floor((y / high + 0.5) * height) * width + Math.floor((x / wide + 0.5) * width)];
  const { maze, keys } = read(render(wide, high, isWall));
  expect([maze.width, maze.costs.join(''), keys]).toEqual([width, costs.join(''), []]);
});

test('a round maze leads from its opening to its middle', () => {
  const { maze, keys, cellSize } = read(drawRings());
  expect(keys).toEqual(['picture-slanted', 'picture-middle']);
  expect(maze.start?.y).toBeLessThan(2);
  expect(solve(maze).cost * cellSize).toBeGreaterThan(Math.PI * (80 + 60 + 40 + 20));
  expect(solve(maze).status).toBe('found');
});

test('a doubtful reading brings a warning', () => {
  const picture = drawMaze(openMaze(1), {});
  expect(read(picture, { cellSize: 13 }).keys).toContain('picture-closed');
  expect(read(drawMaze(openMaze(1), { wall: 1, corridor: 4, scale: 0.66 })).keys).toContain(
    'picture-off-grid',
  );
  expect(read(picture, { crop: false }).keys).toContain('picture-unenclosed');
  expect(read(render(40, 40, () => false))).toMatchObject({ maze: { width: 40 }, keys: ['picture-blank'] });
});

test('the cell size is guessed for the threshold and the inversion that are given', () => {
  const faint = drawMaze(openMaze(1), { wall: 8, corridor: 8, margin: 0, ink: 200 });
  expect(guessPictureSettings(faint, { threshold: 100 }).cellSize).toBe(1);
  expect(guessPictureSettings(faint, { threshold: 220 }).cellSize).toBe(8);
  const light = drawMaze(openMaze(1), { ink: 255, paper: 0, margin: 0 });
  expect(read(light, { invert: true }).maze).toEqual(openMaze(1));
});

describe('ROS maps read as in Nav2', () => {
  const fixture = (name: string) => readFileSync(`tests/fixtures/ros/${name}`);
  const costsOf = (yaml: string) => {
    const settings = readRosYaml(yaml);
    const picture = (settings.image.endsWith('png') ? readPng : readPgm)(fixture(settings.image));
    return rosToMaze(picture, settings, 'wall').maze.costs.join('');
  };
  test.each([
    ['scale', '000001101100000'],
    ['colour-managed', '000001101100000'],
    ['mask', '11111'],
  ])('%s', (name, costs) => expect(costsOf(String(fixture(`${name}.yaml`)))).toBe(costs));
  test('transparent is unknown in trinary mode too', () => {
    expect(costsOf(String(fixture('scale.yaml')).replace('mode: scale', ''))).toBe('000001101100000');
  });
});

describe('decoding', () => {
  test.each([
    [{ channels: 1, depth: 16, data: Uint16Array.of(0, 205 * 257) }, [0, 205]],
    [{ channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000) }, [0, 255]],
    [{ channels: 3, data: Uint8Array.of(255, 0, 0, 205, 205, 205) }, [76, 205]],
    [
      {
        channels: 1,
        palette: [
          [9, 9, 9],
          [205, 205, 205],
        ],
        data: Uint8Array.of(1, 0),
      },
      [205, 9],
    ],
  ])('a PNG of each kind, %#', (png, greys) => {
    expect([...readPng(encode({ width: 2, height: 1, ...png })).greys]).toEqual(greys);
  });

  test('a PNG that is cut anywhere, damaged or too large is refused', () => {
    const png = pngOf(render(9, 9, (x) => x > 0));
    for (let end = 4; end < png.length; end++) {
      expect(() => readPng(png.subarray(0, end))).toThrow(refusal('damaged-picture'));
    }
    expect(() => readPng(Buffer.from(png).fill(7, 45, 46))).toThrow(refusal('damaged-picture'));
    expect(() => readPng(Buffer.from(png).fill(1, 17, 18))).toThrow(refusal('too-large'));
  });

  test("a JPEG's thumbnail does not pass for its end, and data may follow the end", () => {
    const cut = Buffer.from('ffd8ffe10008ffd8ffdaffd9ffda00020102', 'hex');
    expect(() => checkWhole(cut)).toThrow(refusal('damaged-picture'));
    expect(() => checkWhole(Buffer.concat([cut, Buffer.from('ffd90102', 'hex')]))).not.toThrow();
  });
});

test.each([
  ['pdf-file', strToU8('%PDF-1.7\n0 1 0\n0 0 0\n')],
  ['word-file', zipSync({ 'word/document.xml': strToU8('S.E') })],
  ['word-file', strToU8('{\\rtf1 S.E}')],
  [
    'word-file',
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae10000', 'hex'), Buffer.from('WordDocument', 'utf16le')]),
  ],
  ['workbook-file', zipSync({ 'xl/workbook.xml': strToU8('') })],
  ['zip-file', zipSync({ 'maze.txt': strToU8('S.E') }, { level: 0 })],
  ['picture-file', pngOf(render(2, 2, () => true))],
  ['ros-yaml', readFileSync('tests/fixtures/ros/mask.yaml')],
])('parseMaze names a %s', (code, bytes) =>
  expect(() => parseMaze(decodeText(bytes))).toThrow(refusal(code)),
);
