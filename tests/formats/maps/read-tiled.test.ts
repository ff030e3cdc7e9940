import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { readMaze } from '../../../web/formats/read.js';
import { formatMaze, generateMaze, init, MazeError, parseMaze } from '../../../web/index.js';
import { useCommand } from '../../cli/cli-harness.js';
import { ENCODINGS, group, LEVEL, layer, map, objects, tmj, tmx } from './tiled-maps.js';

beforeAll(() => init());

const refusal = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });
const BITS = [
  [0, 5, 0],
  [0, 0, 6],
];
const FULL = [
  [1, 2, 3],
  [1, 1, 12],
];

test('every encoding of a finite or an infinite map gives the walls that were drawn, whatever their flips', () => {
  const flips = fc.integer({ min: 0, max: 15 }).map((bits) => bits * 2 ** 28);
  const cell = fc.tuple(fc.constantFrom(0, 0, 1, 300, 70_000), flips);
  const rows = fc
    .integer({ min: 1, max: 7 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 7 }),
    );
  const corner = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.integer({ min: -9, max: 9 }) });
  const inChunks = ({ name, type, width, data }, origin) => {
    const chunks = new Map();
    data.forEach((gid, at) => {
      const [x, y] = [origin.x + (at % width), origin.y + Math.floor(at / width)];
      const key = `${x & ~3} ${y & ~3}`;
      if (!gid) return;
      if (!chunks.has(key))
        chunks.set(key, { x: x & ~3, y: y & ~3, width: 4, height: 4, data: Array(16).fill(0) });
      chunks.get(key).data[(y & 3) * 4 + (x & 3)] = gid;
    });
    return { name, type, chunks: [...chunks.values()] };
  };
  const property = (cells, origin, write, encoding) => {
    const [width, height] = [cells[0].length, cells.length];
    const drawn = [
      layer(
        'Ground',
        cells.map((row) => row.map(() => 1)),
      ),
      layer(
        'Rocks',
        cells.map((row) => row.map(([tile, flip]) => tile + flip)),
      ),
    ];
    const whole = origin
      ? map(
          30,
          20,
          drawn.map((one) => inChunks(one, origin)),
          { infinite: true },
        )
      : map(width, height, drawn, { infinite: false });
    const tiles = cells.flat().map(([tile]) => tile);
    const read = (wall) => parseMaze(write(whole, encoding), { layer: 'Rocks', wall });
    const expected = (isWall) => ({
      width,
      height,
      costs: Uint8Array.from(tiles, (tile) => (isWall(tile) ? 0 : 1)),
      goals: [],
      ...((origin?.x || origin?.y) && { origin: { ...origin } }),
    });
    if (tiles.includes(0)) expect(read()).toEqual(expected((tile) => tile > 0));
    else expect(read).toThrow(refusal('which-tiles'));
    expect(read(tiles[0])).toEqual(expected((tile) => tile === tiles[0]));
  };
  fc.assert(
    fc.property(rows, fc.option(corner), fc.constantFrom(tmj, tmx), fc.constantFrom(...ENCODINGS), property),
    {
      seed: 1,
      numRuns: 200,
    },
  );
});

describe.each([
  ['.tmj', tmj],
  ['.tmx', tmx],
])('%s', (_, write) => {
  const read = (layers, options, more) => readMaze(write(map(3, 2, layers, more)), options);
  const drawn = (...given) =>
    formatMaze(read(...given).maze, 'text')
      .trim()
      .replace('\n', '/');

  test('a layer is taken unasked only where no other could be the walls', () => {
    expect(drawn([layer('Collision', BITS)])).toBe('.#./..#');
    expect(drawn([layer('Ground', FULL), layer('墙', BITS)])).toBe('.#./..#');
    expect(read([layer('Floor', FULL), layer('Walls', BITS)]).notes[0]).toEqual({
      key: 'tiled-layer',
      values: { layer: '"Walls"' },
    });
    expect(() => read(LEVEL.layers)).toThrow(
      refusal('which-layer', { layers: '"Ground", "Walls", "Trees"' }),
    );
    expect(() => read([layer('Ground', FULL), layer('Flowers', BITS)])).toThrow(refusal('which-layer'));
    const shapes = [
      layer('Level', BITS),
      objects([{ x: 0, y: 0, width: 9, height: 9 }], { name: 'Collisions' }),
    ];
    expect(() => read(shapes)).toThrow(refusal('which-layer'));
    expect(drawn(shapes, { layer: 'Collisions' })).toBe('#../...');
    expect(() => read(shapes, { layer: 'Rocks' })).toThrow(
      refusal('no-layer', { layers: '"Level", "Collisions"' }),
    );
  });

  test('a layer is named by itself, with its groups, or with a number where it has a namesake', () => {
    const other = layer('Walls', [...BITS].reverse());
    const floors = [
      group('A & B', [group('<1>', [layer('Walls', BITS)])]),
      group('C', [other, layer('Door', BITS)]),
    ];
    expect(drawn(floors, { layer: 'A & B/<1>/Walls' })).toBe('.#./..#');
    expect(drawn(floors, { layer: 'C/Walls' })).toBe('..#/.#.');
    expect(drawn(floors, { layer: 'Door' })).toBe('.#./..#');
    expect(() => read(floors, { layer: 'Walls' })).toThrow(refusal('which-layer'));
    const twins = [layer('Walls', BITS), other];
    expect(() => read(twins, { layer: 'Walls' })).toThrow(
      refusal('which-layer', { layers: '"Walls #1", "Walls #2"' }),
    );
    expect(drawn(twins, { layer: 'Walls #2' })).toBe('..#/.#.');
  });

  test('a layer that may hold floor tiles asks which are walls', () => {
    expect(() => read([layer('Walls', FULL)])).toThrow(refusal('which-tiles', { tiles: '1, 2, 3, 12' }));
    expect(() => read([layer('Tile Layer 1', BITS)])).toThrow(refusal('which-tiles', { tiles: '0, 5, 6' }));
    expect(drawn([layer('Tile Layer 1', BITS)], { layer: 'Tile Layer 1' })).toBe('.#./..#');
    expect(drawn([layer('Level', FULL)], { wall: '2，10-20' })).toBe('.#./..#');
    expect(drawn([layer('Level', BITS)], { wall: 0 })).toBe('#.#/##.');
    for (const wall of [4, '#', '2-', ''])
      expect(() => read([layer('Level', FULL)], { wall })).toThrow(refusal('which-tiles'));
  });

  test.each([
    ['a point', { x: 47.5, y: 0 }, {}, {}],
    ['a rectangle, by its middle', { x: 30, y: -3, width: 16, height: 16 }, {}, {}],
    ['a tall tile, by its foot', { gid: 4, x: 32, y: 16, width: 16, height: 48 }, {}, {}],
    ['a turned rectangle', { x: 48, y: 16, width: 16, height: 16, rotation: 180 }, {}, {}],
    ['a point in a shifted layer', { x: 8, y: 24 }, { offsetx: 32, offsety: -16 }, {}],
    ['an isometric point', { x: 40, y: 8 }, {}, { orientation: 'isometric', tilewidth: 32 }],
    ['an isometric tile', { gid: 4, x: 48, y: 16 }, {}, { orientation: 'isometric', tilewidth: 32 }],
    [
      'a shifted isometric point',
      { x: 8, y: 8 },
      { offsetx: 32, offsety: 16 },
      { orientation: 'isometric', tilewidth: 32 },
    ],
  ])('%s marks an end', (_name, place, shift, more) => {
    const things = group('All', [objects([{ class: 'START', ...place }])], shift);
    expect(drawn([layer('Walls', BITS), things], {}, more)).toBe('.#S/..#');
  });

  test('ends that cannot be placed are left out with a note', () => {
    const list = [
      { name: 'start', x: 0, y: 0 },
      { name: 'start', x: 0, y: 16 },
      { name: 'exit', x: 48, y: 0 },
      { name: 'end', x: 0, y: 16, template: 'flag.tx' },
      { name: '终点', x: 16, y: 16 },
    ];
    expect(drawn([layer('Walls', BITS), objects(list)])).toBe('.#./.E#');
    expect(read([layer('Walls', BITS), objects(list)]).notes[0].values).toEqual({
      names: 'start, exit, end',
    });
  });

  test('what cannot be read is refused with its cause', () => {
    const walls = [layer('Walls', BITS)];
    for (const orientation of ['hexagonal', 'staggered'])
      expect(() => read(walls, {}, { orientation })).toThrow(refusal('tiled-orientation', { orientation }));
    const zstd = write(map(3, 2, walls), 'zlib').replace('zlib', 'zstd');
    expect(() => parseMaze(zstd)).toThrow(refusal('tiled-compression', { compression: 'zstd' }));
    expect(() => read([objects([])])).toThrow(refusal('no-tiles'));
    for (const data of [
      [0, 1, 0, 0, 1],
      [0, 1, 0, 0, 1, 0, 0],
      [0, 1, 0, 0, 1, -1],
      [0, 1, 0, 0, 1, 0.5],
    ])
      expect(() => read([{ ...walls[0], data }])).toThrow(refusal('bad-tiled'));
    expect(() => read([{ ...walls[0], width: 2, height: 3 }])).toThrow(refusal('bad-tiled'));
  });

  test('limits are checked before anything is unpacked', () => {
    const unreadable = { type: 'tilelayer', name: 'Walls', data: '!' };
    const packed = (whole) => () => parseMaze(write(whole, 'zlib'));
    expect(packed(map(5000, 5000, [unreadable]))).toThrow(refusal('too-large'));
    const chunk = (x, side = 16) => ({ x, y: 0, width: side, height: side, data: '!' });
    const endless = (chunks) => packed(map(1, 1, [{ type: 'tilelayer', name: 'Walls', chunks }]));
    expect(endless([chunk(-20_000), chunk(0)])).toThrow(refusal('too-large'));
    expect(endless(Array(5).fill(chunk(0, 4096)))).toThrow(refusal('tiled-oversized'));
    for (const bytes of [20, 28, 8_000_000]) {
      const data = deflateSync(Buffer.alloc(bytes)).toString('base64');
      expect(packed(map(3, 2, [{ ...unreadable, data }]))).toThrow(refusal('bad-tiled'));
    }
    const nest = Array.from({ length: 40 }).reduce((inner) => group('g', [inner]), layer('Walls', BITS));
    expect(() => read([nest])).toThrow(refusal('tiled-oversized'));
  });

  test('a byte order mark, CRLF and a code fence change nothing', () => {
    for (const encoding of ENCODINGS) {
      const text = write(LEVEL, encoding);
      for (const saved of [`\ufeff${text.replaceAll('\n', '\r\n')}`, `\`\`\`xml\n${text}\n\`\`\``])
        expect(formatMaze(parseMaze(saved, { layer: 'Walls' }), 'text')).toBe('S#E\n...\n');
    }
  });

  test('a file that is cut short is refused, and a changed one never throws another kind of error', () => {
    for (const encoding of ['csv', 'xml', 'zlib']) {
      const text = write(LEVEL, encoding).trim();
      for (let at = text.indexOf('Ground'); at < text.length; at += 3) {
        expect(() => parseMaze(text.slice(0, at), { layer: 'Walls' })).toThrow(refusal('bad-tiled'));
        try {
          parseMaze(text.slice(0, at) + '<"[{0,'[at % 6] + text.slice(at + 1), { layer: 'Walls' });
        } catch (error) {
          expect(error).toBeInstanceOf(MazeError);
        }
      }
    }
  });
});

test.each(['zlib', 'gzip'])('a layer that %s packs into many pieces is read whole', (encoding) => {
  const { costs } = generateMaze({ kind: 'random', width: 200, height: 200 });
  const walls = {
    type: 'tilelayer',
    name: 'Walls',
    data: Array.from(costs, (cost, at) => (cost ? 0 : at + 1)),
  };
  expect(parseMaze(tmj(map(200, 200, [walls]), encoding)).costs.join('')).toBe(costs.join(''));
});

test.each([
  ['a file name', 8, 'tiles\0'],
  ['an extra field', 4, '\x03\0a\0b'],
  ['a comment and a checksum', 18, 'saved\0ck'],
])('a gzip header may hold %s', (_, flags, fields) => {
  const plain = gzipSync(Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0));
  const packed = Buffer.concat([plain.subarray(0, 10), Buffer.from(fields), plain.subarray(10)]).fill(
    flags,
    3,
    4,
  );
  const walls = { type: 'tilelayer', name: 'Walls', data: Buffer.from(packed).toString('base64') };
  expect([...parseMaze(tmj(map(2, 1, [walls]), 'gzip')).costs]).toEqual([1, 0]);
});

test('a tileset is no map, and other text has no layers', () => {
  expect(() => parseMaze('<?xml version="1.0"?>\n<tileset name="a"></tileset>')).toThrow(refusal('no-tiles'));
  expect(() => parseMaze('{"tilecount": 4, "wangid": [0, 1, 0, 1]}')).toThrow(refusal('no-tiles'));
  expect(() => parseMaze('S.E', { layer: 'Walls' })).toThrow(refusal('layer-unused'));
});

const command = useCommand();

test('the command takes the layer as --map-layer, and names that flag', async () => {
  command.write('level.tmx', tmx(LEVEL, 'gzip'));
  const [asked, solved] = await Promise.all([
    command.run('solve level.tmx'),
    command.run('solve level.tmx --map-layer Walls --json'),
  ]);
  expect(asked).toMatchObject({ status: 2, err: expect.stringMatching(/"Trees".*--map-layer/) });
  expect(JSON.parse(solved.out).cost).toBe(4);
});
