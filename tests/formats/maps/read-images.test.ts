import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPgm } from '../../../web/formats/picture/pgm.js';
import { guessPictureSettings, type Picture, pictureToMaze } from '../../../web/formats/picture/picture.js';
import { readRosYaml, rosToMaze } from '../../../web/formats/ros/ros.js';
import { WITHOUT_ENDS } from '../read-samples.js';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const refusal = (code: string) => expect.objectContaining({ name: 'MazeError', code });

function paint(width: number, height: number, greyAt: (x: number, y: number) => number): Picture {
  const greys = Uint8Array.from({ length: width * height }, (_, at) =>
    greyAt(at % width, Math.floor(at / width)),
  );
  return { width, height, greys };
}

describe('PGM', () => {
  test.each([
    ['text', 'P2\n# made by hand\n3 1\n255\n0 51\n255\n'],
    ['text with a small range', 'P2 3 1 5 0 1 5'],
    ['binary', 'P5\n# CREATOR: map_saver\n3 1\n255\n\x00\x33\xff'],
    ['binary after a CRLF', 'P5\r\n3 1\r\n255\r\n\x00\x33\xff'],
    ['sixteen bits', 'P5 3 1 65535\n\x00\x00\x33\x33\xff\xff'],
  ])('%s', (_, file) => {
    expect(readPgm(bytes(file))).toEqual({ width: 3, height: 1, greys: Uint8Array.of(0, 51, 255) });
  });

  test('pixels that look like blanks or a comment are pixels', () => {
    expect([...readPgm(bytes('P5 3 1 255\r\n #')).greys]).toEqual([10, 32, 35]);
  });

  test.each([
    ['P5 3 1 255\n\x00', 'bad-pgm'],
    ['P2 2 1 9 0 10', 'bad-pgm'],
    ['P2 2 1 255 0 x', 'bad-pgm'],
    ['P6 1 1 255 abc', 'bad-pgm'],
    ['P5 0 1 255\n', 'bad-size'],
    ['P5 100000 100000 255\n', 'too-large'],
  ])('%j is refused', (file, code) => expect(() => readPgm(bytes(file))).toThrow(refusal(code)));
});

describe('ROS maps', () => {
  const YAML =
    'image: map.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n';
  const picture = paint(5, 1, (x) => [0, 89, 90, 205, 254][x]);
  const read = (yaml: string, unknown: 'wall' | 'floor' = 'wall') => {
    const { maze, notes } = rosToMaze(picture, readRosYaml(yaml), unknown);
    return [maze.costs.join(''), ...notes.map((note) => note.key)];
  };

  test('unknown cells are walls unless asked otherwise', () => {
    expect(read(YAML)).toEqual(['00001', 'ros-unknown']);
    expect(read(YAML, 'floor')).toEqual(['00111']);
  });
  test('YAML copied from a web page reads the same', () => {
    const copied = `\`\`\`yaml\n${YAML}\`\`\``.replaceAll('\n', '\r').replaceAll(': ', ':\u00a0');
    expect(readRosYaml(copied)).toEqual(readRosYaml(YAML));
  });
  test('negate and raw mode turn the scale round', () => {
    expect(read(YAML.replace('negate: 0', 'negate: true'), 'floor')).toEqual(['11110']);
    expect(read(`${YAML}mode: raw`)).toEqual(['10000', 'ros-unknown']);
  });
  test.each(['0.25', '0.65', '0'])(
    'in a trinary map 205 is unmapped, under a free_thresh of %s too',
    (free) => {
      const unmapped = paint(3, 1, (x) => [0, 205, 255][x]);
      const costs = (unknown) =>
        rosToMaze(unmapped, readRosYaml(YAML.replace('0.196', free)), unknown).maze.costs.join('');
      expect([costs('wall'), costs('floor')]).toEqual(['001', '011']);
    },
  );
  test('in a scaled map 205 is an occupancy like any other, with a warning if that makes it free', () => {
    expect(read(`${YAML.replace('0.196', '0.25')}mode: scale`)).toEqual([
      '00111',
      'ros-unknown-floor',
      'ros-partly-occupied',
    ]);
  });
  test('a value on a threshold is known, as in Nav2', () => {
    const settings = readRosYaml(YAML.replace('0.65', '0.8').replace('0.196', '0.2'));
    const { maze, notes } = rosToMaze(
      paint(2, 1, (x) => [51, 204][x]),
      settings,
      'wall',
    );
    expect([[...maze.costs], notes]).toEqual([[0, 1], []]);
  });
  test.each([
    ['image: map.pgm\n', '', /"image"/],
    ['0.65', '65', /"occupied_thresh"/],
    ['0.196', '0.7', /"free_thresh"/],
    ['negate: 0', 'negate: maybe', /"negate"/],
    ['negate: 0', 'negate: 0: 1', /Line 4/],
    ['[0, 0, 0]', '['.repeat(10_000), /not the YAML/],
  ])('YAML with a wrong %j is refused', (from, to, message) => {
    expect(() => readRosYaml(YAML.replace(from, to))).toThrow(message);
  });
});

describe('pictures', () => {
  const blocks = (wall: number, floor: number) =>
    paint(70, 50, (x, y) => (WITHOUT_ENDS.costs[Math.floor(y / 10) * 7 + Math.floor(x / 10)] ? floor : wall));

  test('a picture made of blocks gives a cell for each, however faint', () => {
    for (const picture of [blocks(0, 255), blocks(150, 230)]) {
      expect(pictureToMaze(picture, guessPictureSettings(picture))).toEqual(WITHOUT_ENDS);
    }
  });

  test('invert makes light the wall', () => {
    expect(
      pictureToMaze(blocks(255, 0), { threshold: 128, cellSize: 10, invert: true, crop: false }),
    ).toEqual(WITHOUT_ENDS);
  });

  test('a line drawing loses its margin and keeps its corridors open', () => {
    const inFrame = (at: number) => at >= 7 && at <= 47;
    const picture = paint(55, 55, (x, y) =>
      inFrame(x) && inFrame(y) && (x % 20 === 7 || y % 40 === 7) ? 0 : 255,
    );
    const settings = guessPictureSettings(picture);
    expect(settings).toMatchObject({ crop: true, cellSize: 6 });
    expect(pictureToMaze(picture, settings).costs.slice(0, 14).join('')).toBe('00000000110110');
  });

  test('shrinking never loses a pixel of wall, and invents none', () => {
    fc.assert(
      fc.property(fc.nat(36), fc.nat(22), fc.integer({ min: 1, max: 40 }), (darkX, darkY, cellSize) => {
        const picture = paint(37, 23, (x, y) => (x === darkX && y === darkY ? 0 : 255));
        const { width, costs } = pictureToMaze(picture, {
          threshold: 128,
          cellSize,
          invert: false,
          crop: false,
        });
        const cell = Math.floor(darkY / cellSize) * width + Math.floor(darkX / cellSize);
        expect([costs.indexOf(0), costs.lastIndexOf(0)]).toEqual([cell, cell]);
      }),
      { seed: 3 },
    );
  });
});
