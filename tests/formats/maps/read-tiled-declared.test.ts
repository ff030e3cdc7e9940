// What tilesets, properties, classes and shapes say about a Tiled map's walls and ends.
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMaze, init, parseMaze } from '../../../web/index.js';
import { useCommand } from '../../cli/cli-harness.js';
import { group, having, layer, map, objects, tmj, tmx, tsj, tsx } from './tiled-maps.js';

await init();

const refusal = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });
const rows = (text) => text.split('/').map((row) => [...row].map(Number));
const tileset = (tiles, more = {}) => ({ firstgid: 1, tilewidth: 16, tileheight: 16, tiles, ...more });
const shapes = (...list) => ({ objectgroup: { objects: list } });
const box = (x, y, width, height, more = {}) => ({ x, y, width, height, ...more });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const COLLIDES = tileset([
  { id: 0, ...having({ collides: true }) },
  { id: 1, ...having({ collides: false }) },
]);

describe.each([
  ['.tmj', tmj, tsj],
  ['.tmx', tmx, tsx],
])('%s', (_, write, writeTileset) => {
  const drawn = (layers, set = tileset([]), options = {}, more = {}) =>
    formatMaze(parseMaze(write(map(4, 2, layers, { tilesets: [set].flat(), ...more })), options), 'text')
      .trim()
      .replace('\n', '/');
  const world = (name = 'World', more = {}) => layer(name, rows('0123/0100'), more);
  const ground = layer('Ground', rows('9999/9999'));

  describe('properties', () => {
    test.each([
      { collides: true },
      { ge_collide: true },
      { isSolid: 'true' },
      { Blocked: 1 },
      { walkable: false },
      { collision: 'solid' },
      { 碰撞: true },
    ])('%j makes a wall, and the silent tiles floor', (values) => {
      const set = tileset([{ id: 0, ...having(values) }]);
      for (const name of ['World', 'Walls']) expect(drawn([world(name)], set)).toBe('.#../.#..');
    });

    test('others change nothing', () => {
      const quiet = having({
        blocksLight: true,
        walkSound: 'mud',
        wallColour: 'red',
        ge_collide_up: false,
        password: 'x',
      });
      expect(drawn([world()], { ...COLLIDES, tiles: [...COLLIDES.tiles, { id: 2, ...quiet }] })).toBe(
        '.#../.#..',
      );
    });

    test('they outrank the name of the layer, and the wall option outranks them', () => {
      expect(drawn([world('Walls')], tileset([COLLIDES.tiles[1]]))).toBe('.#.#/.#..');
      expect(drawn([world()], COLLIDES, { wall: 2 })).toBe('..#./....');
    });

    test('a tile inherits from its tileset, and from its class in the project', () => {
      expect(drawn([world()], tileset([COLLIDES.tiles[1]], having({ collides: true })))).toBe('.#.#/.#..');
      const project = JSON.stringify({
        propertyTypes: [{ name: 'Rock', members: having({ collides: true }).properties }],
      });
      expect(
        drawn([world()], tileset([{ id: 2, type: 'Rock' }]), { files: { 'game.tiled-project': project } }),
      ).toBe('...#/....');
    });

    test('each tileset numbers its tiles from its firstgid', () => {
      expect(drawn([world()], [tileset([]), { ...COLLIDES, firstgid: 3 }], { layer: 'World' })).toBe(
        '...#/....',
      );
    });

    test('all layers count, unless one may lie overhead or bridge another', () => {
      const lake = layer('Ground', rows('2222/2221'));
      expect(drawn([lake, world(), layer('Flowers', rows('3000/0000'))], COLLIDES)).toBe('.#../.#.#');
      for (const upper of [world('Above Player'), layer('Bridge', rows('0000/0002'))])
        expect(() => drawn([lake, upper], COLLIDES)).toThrow(refusal('which-layer'));
      expect(drawn([lake, world('Above Player')], COLLIDES, { layer: 'Ground' })).toBe('..../...#');
      expect(drawn([lake, world('Above Player')], COLLIDES, { layer: 'Ground, Above Player' })).toBe(
        '.#../.#.#',
      );
    });

    test('a layer or its group may have the property', () => {
      const flowers = layer('Flowers', rows('3000/0000'));
      expect(drawn([ground, flowers, world('Rocks', having({ collides: true }))])).toBe('.###/.#..');
      expect(drawn([flowers, group('Stuff', [world()], having({ collides: true }))])).toBe('.###/.#..');
    });

    test('where only the walkable tiles are marked, the rest are walls', () => {
      const set = tileset([{ id: 0, ...having({ walkable: true }) }]);
      expect(drawn([layer('World', rows('1123/1111'))], set)).toBe('..##/....');
      expect(() => drawn([world()], set)).toThrow(refusal('which-tiles'));
    });

    test.each([
      { ge_collide_down: true },
      { oneWay: true, collides: true },
      { passable_left: false },
      { collision: 'top' },
    ])('%j is a question, with a way on', (values) => {
      const set = tileset([COLLIDES.tiles[0], { id: 2, ...having(values) }]);
      for (const options of [{}, { wall: 1 }])
        expect(() => drawn([world()], set, options)).toThrow(
          refusal('partly-barred', { count: 1, x: 3, y: 0 }),
        );
      for (const options of [{ unknown: 'wall' }, { wall: '1,3' }])
        expect(drawn([world()], set, options)).toBe('.#.#/.#..');
      expect(drawn([world()], set, { unknown: 'floor' })).toBe('.#../.#..');
    });
  });

  test('a class named wall is one, and another class is a question', () => {
    expect(
      drawn(
        [world()],
        tileset([
          { id: 0, type: 'Wall' },
          { id: 1, class: 'floor' },
        ]),
      ),
    ).toBe('.#../.#..');
    expect(() =>
      drawn(
        [world()],
        tileset([
          { id: 0, type: 'Wall' },
          { id: 1, type: 'water' },
        ]),
      ),
    ).toThrow(refusal('which-tiles', { tiles: '0, 1 (Wall), 2 (water), 3' }));
  });

  test('a layer named Walkable is floor', () => {
    for (const name of ['Walkable', 'walkable_area', 'Passable', '可行走']) {
      expect(drawn([world(name)])).toBe('#.../#.##');
      expect(drawn([ground, world(name)], undefined, { layer: name })).toBe('#.../#.##');
    }
    for (const name of ['Unwalkable', 'Not walkable', 'non-walkable tiles'])
      expect(drawn([ground, world(name)])).toBe('.###/.#..');
    expect(drawn([ground, world('Walkable'), layer('Walls', rows('0005/0000'))])).toBe('#..#/#.##');
    expect(drawn([ground, objects([box(16, 0, 32, 32)], { name: 'Walkable' })])).toBe('#..#/#..#');
    expect(() => drawn([layer('Path', rows('0110/0100'))])).toThrow(refusal('which-tiles'));
  });

  test('things that can be walked over are not all the floor', () => {
    const canWalk = having({ walkable: true });
    expect(() => drawn([ground, world('Flowers', canWalk)])).toThrow(refusal('which-layer'));
    expect(drawn([{ ...ground, ...canWalk }, world('Walls')])).toBe('.###/.#..');
    expect(drawn([world('Walls'), objects([box(0, 0, 16, 16)], canWalk)])).toBe('.###/.#..');
  });

  describe('collision objects', () => {
    const covered = (list, options = {}, set = undefined, more = {}) =>
      drawn([ground, objects(list, { name: 'Collisions', ...more })], set, options);

    test.each([
      ['a rectangle', box(16, 0, 32, 16), '.##./....'],
      ['one drawn by hand', box(14.5, -2, 35, 20.5), '.##./....'],
      ['a turned one', box(32, 0, 32, 16, { rotation: 90 }), '.#../.#..'],
      ['an ellipse', box(16, 16, 48, 16, { ellipse: true }), '..../.###'],
      [
        'a polygon',
        { x: 0, y: 0, polygon: points([0, 0], [48, 0], [48, 16], [16, 16], [16, 32], [0, 32]) },
        '###./#...',
      ],
      ['a line through the middles', { x: 24, y: 0, polyline: points([0, 0], [0, 32]) }, '.#../.#..'],
      [
        'a line round the map',
        { x: 0, y: 0, polyline: points([0, 0], [64, 0], [64, 32], [0, 32], [0, 0]) },
        '..../....',
      ],
      ['a point', { x: 8, y: 8, point: true }, '..../....'],
      ['a tile', box(16, 32, 32, 16, { gid: 5 }), '..../.##.'],
    ])('%s', (_name, object, expected) => expect(covered([object])).toBe(expected));

    test('rectangles of whole cells give those cells, however they are turned and their layer is shifted', () => {
      const cell = (most) => fc.integer({ min: 0, max: most });
      const property = (left, top, wide, high, turns, offsetx, offsety) => {
        const [width, height] = [wide + 1, high + 1].map((cells) => cells * 16);
        const [x, y] = [
          left * 16 - offsetx + (turns % 3 ? width : 0),
          top * 16 - offsety + (turns > 1 ? height : 0),
        ];
        const size = turns % 2 ? [height, width] : [width, height];
        const isIn = (column, row) =>
          column >= left && column <= left + wide && row >= top && row <= top + high;
        const expected = [0, 1].map((row) =>
          [0, 1, 2, 3].map((column) => (isIn(column, row) ? '#' : '.')).join(''),
        );
        expect(
          covered([box(x, y, ...size, { rotation: turns * 90 })], {}, undefined, { offsetx, offsety }),
        ).toBe(expected.join('/'));
      };
      fc.assert(fc.property(cell(3), cell(1), cell(3), cell(1), cell(3), cell(40), cell(40), property), {
        seed: 2,
      });
    });

    test.each([
      ['a fence between two cells', box(29, 0, 3, 16)],
      ['a line between them', { x: 31.9, y: 0, polyline: points([0, 0], [0, 16]) }],
    ])('%s is a question', (_name, fence) => {
      expect(() => covered([fence])).toThrow(refusal('partly-barred', { count: 1, x: 1, y: 0 }));
      expect(covered([fence], { unknown: 'wall' })).toBe('.#../....');
      expect(covered([fence, box(32, 0, 16, 16)])).toBe('..#./....');
    });

    test('so is a cell that is covered in part, and a layer that only mentions walls', () => {
      expect(() => covered([box(0, 0, 22, 16)])).toThrow(refusal('partly-barred', { count: 1, x: 1, y: 0 }));
      expect(() => covered([box(0, 0, 16, 16)], {}, undefined, { name: 'Wall torches' })).toThrow(
        refusal('partly-barred'),
      );
    });

    test('in any layer, an object counts by its class, its property or its tile', () => {
      const list = [
        box(0, 0, 16, 16, { type: 'wall' }),
        box(16, 0, 16, 16, having({ solid: true })),
        box(32, 16, 16, 16, { gid: 1 }),
        box(48, 0, 16, 16, { name: 'coin' }),
        box(0, 32, 16, 16, { gid: 1, ...having({ collides: false }) }),
      ];
      expect(covered(list, {}, COLLIDES, { name: 'Things' })).toBe('###./....');
    });

    test('they join the tile layer that is chosen, unless they belong to several storeys', () => {
      const storey = (name, x) => group(name, [objects([box(x, 16, 16, 16)], { name: 'Collisions' })]);
      expect(drawn([world(), storey('A', 0)], COLLIDES, { layer: 'World' })).toBe('.#../##..');
      const both = [world(), storey('A', 0), storey('B', 48)];
      expect(() => drawn(both, COLLIDES, { layer: 'World' })).toThrow(refusal('which-layer'));
      expect(drawn(both, COLLIDES, { layer: 'World,B/Collisions' })).toBe('.#../.#.#');
    });

    test('on an isometric map they are measured in tile heights', () => {
      const layers = [ground, objects([box(16, 0, 32, 16)], { name: 'Collisions' })];
      expect(drawn(layers, undefined, {}, { orientation: 'isometric', tilewidth: 32 })).toBe('.##./....');
    });

    test('shapes that cover the map many times over are refused', () => {
      const zigzag = {
        x: 0,
        y: 0,
        polygon: Array.from({ length: 4000 }, (_, x) => ({ x, y: (x % 2) * 65_536 })),
      };
      const huge = map(4096, 4096, [objects([zigzag], { name: 'Collisions' })], { tilesets: [] });
      expect(() => parseMaze(write(huge))).toThrow(refusal('tiled-oversized'));
    });
  });

  describe("a tile's collision shapes", () => {
    /** Two cells by two, of which the shape fills the top right. */
    const large = (more) =>
      tileset([{ id: 0, ...shapes(box(16, 0, 16, 16)) }], { tilewidth: 32, tileheight: 32, ...more });
    const placed = (gid) => [
      layer('World', [
        [0, 0, 0, 0],
        [0, gid, 0, 0],
      ]),
    ];

    test('make it a wall, and the tiles without any floor', () => {
      const set = tileset([{ id: 0, ...shapes(box(1, 2, 13, 14)) }]);
      expect(drawn([world()], set)).toBe('.#../.#..');
      expect(() => drawn([world('Walls')], set)).toThrow(refusal('which-tiles'));
      expect(() => drawn([world()], tileset([{ id: 2, ...shapes(box(0, 0, 2, 16)) }]))).toThrow(
        refusal('partly-barred', { x: 3 }),
      );
    });

    test.each([
      [0, '..#./....'],
      [ACROSS, '.#../....'],
      [DOWN, '..../..#.'],
      [DIAGONAL, '..../.#..'],
      [DIAGONAL + ACROSS, '..../..#.'],
      [DIAGONAL + DOWN, '.#../....'],
    ])('follow its flips, %i', (flips, expected) => expect(drawn(placed(1 + flips), large())).toBe(expected));

    test("follow the tileset's offset, and an object's size, flips and turn", () => {
      expect(drawn(placed(1), large({ tileoffset: { x: 16, y: 16 } }))).toBe('..../...#');
      const asObject = (object) => drawn([ground, objects([object])], large());
      expect(asObject(box(0, 32, 64, 32, { gid: 1 }))).toBe('..##/....');
      expect(asObject(box(0, 32, 64, 32, { gid: 1 + ACROSS }))).toBe('##../....');
      expect(asObject(box(0, 0, 32, 32, { gid: 1, rotation: 90 }))).toBe('..../.#..');
    });
  });

  describe('ends', () => {
    const ended = (object, set, options = {}) =>
      drawn([layer('Walls', rows('0000/0009')), objects([object])], set, options);

    test.each([
      ['unspecified', 16, 16],
      ['topleft', 16, 0],
      ['top', 24, 0],
      ['topright', 32, 0],
      ['left', 16, 8],
      ['center', 24, 8],
      ['right', 32, 8],
      ['bottom', 24, 16],
      ['bottomright', 32, 16],
    ])('objectalignment %s', (objectalignment, x, y) => {
      expect(ended(box(x, y, 16, 16, { name: 'start', gid: 2 }), tileset([], { objectalignment }))).toBe(
        '.S../...#',
      );
    });

    test("an object inherits its tile's class, unless it has its own", () => {
      const set = tileset([{ id: 1, type: 'Start' }]);
      expect(ended(box(16, 16, 16, 16, { gid: 2 }), set)).toBe('.S../...#');
      expect(ended(box(16, 16, 16, 16, { gid: 2, type: 'goal' }), set)).toBe('.E../...#');
    });

    test('and all of its template, whose tileset is named from its own folder', () => {
      const files = {
        'flag.tx':
          '<template><tileset firstgid="7" source="flags.tsx"/><object gid="8" width="16" height="16"/></template>',
        'things/flags.tsx': writeTileset(tileset([{ id: 1, type: 'goal' }], { objectalignment: 'topleft' })),
        'rock.tj': JSON.stringify({ object: { type: 'wall', width: 32, height: 16 } }),
      };
      expect(ended({ template: 'things/flag.tx', x: 16, y: 0 }, undefined, { files })).toBe('.E../...#');
      expect(ended({ template: 'rock.tj', x: 16, y: 0 }, undefined, { files })).toBe('.##./...#');
      expect(() => ended({ template: 'gone.tj', type: 'wall', x: 0, y: 0 }, undefined, { files })).toThrow(
        refusal('no-linked-file', { name: 'gone.tj' }),
      );
    });
  });

  test('a tileset in a file of its own is read, and asked for where it may matter', () => {
    const linked = { firstgid: 1, source: '../sets/cave.tsx' };
    const text = writeTileset(COLLIDES);
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`])
      expect(drawn([world()], linked, { files: { 'cave.tsx': saved } })).toBe('.#../.#..');
    expect(() => drawn([world()], linked, { layer: 'World', files: {} })).toThrow(
      refusal('no-tileset', { name: 'cave.tsx' }),
    );
    expect(drawn([world('Walls')], linked, { files: {} })).toBe('.###/.#..');
    expect(() => drawn([world()], linked, { files: { 'cave.tsx': text.slice(0, -9) } })).toThrow(
      refusal('bad-linked-file', { name: 'cave.tsx' }),
    );
  });
});

test('JSON from before Tiled 1.2 keeps its properties by ID', () => {
  const tilesets = [
    { firstgid: 1, tileproperties: { 1: { collides: true } }, tiles: { 0: { type: 'grass' } } },
  ];
  expect([...parseMaze(tmj(map(2, 1, [layer('World', [[1, 2]])], { tilesets }))).costs]).toEqual([1, 0]);
});

test.each(['one-way.tmj', 'ldtk.ldtk'])('%s is no plain array with a comment above it', (name) => {
  const text = readFileSync(`tests/fixtures/maps/${name}`, 'utf8');
  const read = (saved) => parseMaze(saved, { unknown: 'wall' });
  expect(read(`// level 1\n/* by me */\n${text}`)).toEqual(read(text));
});

test('a damaged field is refused as such, whatever it holds', () => {
  const set = tileset(
    [
      { id: 0, type: 'a', ...having({ collides: true }), ...shapes(box(0, 0, 9, 9)) },
      { id: 1, ...shapes({ polygon: points([0, 0], [16, 0], [9, 16]) }) },
    ],
    { tileoffset: { x: 0, y: 0 } },
  );
  const things = objects(
    [box(0, 0, 16, 16, { gid: 2 }), { name: 'start', polyline: points([0, 0], [9, 9]) }],
    { name: 'Walls' },
  );
  const tiled = tmj(map(2, 1, [layer('World', [[1, 2]]), things], { tilesets: [set] }));
  for (const text of [tiled, readFileSync('tests/fixtures/maps/ldtk.ldtk', 'utf8')]) {
    for (const junk of [null, 7, -1e300, 'x', [], [null], {}, true]) {
      for (let place = 1, seen = Infinity; place < seen; place++) {
        seen = 0;
        const damaged = JSON.stringify(JSON.parse(text), (_key, value) => (seen++ === place ? junk : value));
        try {
          parseMaze(damaged, { unknown: 'wall' });
        } catch (error) {
          expect(error.name, `${error} in ${damaged}`).toBe('MazeError');
        }
      }
    }
  }
});

describe('the command', () => {
  const { run, write, path } = useCommand();
  cpSync('tests/fixtures/maps', path('.'), { recursive: true });
  const solved = async (args) => JSON.parse((await run(`solve ${args} --json`)).out);

  test.each([
    ['collides.tmx --map-layer World', { cost: 7 }],
    ['object-walls.tmx --map-layer Walls', { status: 'unreachable' }],
    ['walkable.tmx', { cost: 7 }],
    [
      'align-topleft.tmx',
      {
        path: expect.arrayContaining([
          { x: 0, y: 1 },
          { x: 3, y: 2 },
        ]),
        cost: 4,
      },
    ],
    ['one-way.tmj --wall 2 --start 1,2 --goal 1,0 --unknown wall', { cost: 6 }],
    ['ldtk.ldtk --start 0,0 --goal 9,4', { cost: 29 }],
    ['nav2.yaml --start 2,2 --goal 4,2', { status: 'unreachable' }],
    ['colour-ends.png', { cost: 26 }],
  ])('solve %s', async (args, expected) => expect(await solved(args)).toMatchObject(expected));

  test('asks about a one-way tile, and names the flag', async () => {
    expect(await run('solve one-way.tmj --wall 2 --start 1,2 --goal 1,0')).toMatchObject({
      status: 2,
      err: expect.stringMatching(/\(1, 1\).*--unknown/),
    });
  });

  test('finds the tileset, the template and the project that go with a map', async () => {
    for (const folder of ['game/maps', 'game/sets']) mkdirSync(path(folder), { recursive: true });
    const things = objects([{ template: '../sets/flag.tx', x: 48, y: 16 }]);
    write(
      'game/maps/cave.tmx',
      tmx(
        map(4, 2, [layer('World', rows('0120/0000')), things], {
          tilesets: [{ firstgid: 1, source: '../sets/cave.tsx' }],
        }),
      ),
    );
    const args = 'game/maps/cave.tmx --map-layer World --start 0,0';
    expect(await run(`solve ${args}`)).toMatchObject({
      status: 2,
      err: expect.stringContaining('Add cave.tsx'),
    });
    write('game/sets/cave.tsx', tsx(tileset([{ id: 0, type: 'Rock' }])));
    write('game/sets/flags.tsj', tsj(tileset([{ id: 0, type: 'goal' }])));
    write(
      'game/sets/flag.tx',
      '<template><tileset firstgid="1" source="flags.tsj"/><object gid="1"/></template>',
    );
    write(
      'game/game.tiled-project',
      JSON.stringify({ propertyTypes: [{ name: 'Rock', members: [{ name: 'solid', value: true }] }] }),
    );
    expect((await run(`solve ${args}`)).out).toMatch(/^S#.E$/m);
  });
});
