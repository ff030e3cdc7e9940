import { expect, test } from 'vitest';
import { formatMaze, init, parseMaze } from '../../../web/index.js';

await init();

const refusal = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });
const grid = (__identifier, cells, more = {}) => ({
  __identifier,
  __type: 'IntGrid',
  __cWid: cells.indexOf('/'),
  __cHei: cells.split('/').length,
  __gridSize: 16,
  intGridCsv: [...cells.replaceAll('/', '')].map(Number),
  ...more,
});
const entity = (__identifier, px, __pivot = [0, 0], more = {}) => ({
  __identifier,
  px,
  __pivot,
  width: 16,
  height: 16,
  ...more,
});
const entities = (...entityInstances) => ({
  __identifier: 'Entities',
  __type: 'Entities',
  intGridCsv: [],
  entityInstances,
});
const level = (identifier, ...layerInstances) => ({ identifier, layerInstances });
const named = (identifier, ...names) => ({
  defs: {
    layers: [
      { identifier, intGridValues: names.map((name, index) => ({ value: index + 1, identifier: name })) },
    ],
  },
});
const drawn = (project, options = {}) =>
  formatMaze(parseMaze(JSON.stringify(project, null, '\t'), options), 'text')
    .trim()
    .replaceAll('\n', '/');

test('entities are the ends, by their pivots, and may be walls', () => {
  const fieldInstances = [
    { __identifier: 'solid', __value: true },
    { __identifier: 'loot', __value: [0, null] },
  ];
  const things = entities(
    entity('PlayerStart', [8, 16], [0.5, 1]),
    entity('Exit', [32, 0]),
    entity('Crate', [0, 16], [0, 0], { fieldInstances }),
    entity('Coin', [16, 16]),
  );
  expect(drawn({ levels: [level('Yard', things, grid('Collisions', '010/000'))] })).toBe('S#E/#..');
});

test('each layer has its own size of cell and its own offset', () => {
  const fine = grid('Fine', '0001/0000', { __gridSize: 8, __pxTotalOffsetX: 8 });
  const project = {
    levels: [level('Yard', entities(entity('Start', [12, 4])), fine, grid('Coarse', '01/00'))],
  };
  expect(() => drawn(project)).toThrow(refusal('which-layer'));
  expect(drawn(project, { layer: 'Fine' })).toBe('...#/.S..');
});

test('of several levels or worlds, one must be named', () => {
  const levels = [level('Yard', grid('Walls', '10/00')), level('Cellar', grid('Walls', '000/001'))];
  for (const layer of [undefined, 'Walls'])
    expect(() => drawn({ levels }, { layer })).toThrow(
      refusal('which-layer', { layers: '"Yard/Walls", "Cellar/Walls"' }),
    );
  for (const layer of ['Cellar', 'Cellar/Walls']) expect(drawn({ levels }, { layer })).toBe('.../..#');
  const worlds = levels.map((one, index) => ({ identifier: `World_${index}`, levels: [one] }));
  expect(drawn({ levels: [], worlds }, { layer: 'World_0/Yard' })).toBe('#./..');
});

test('values with names of their own are a question, even in a layer of collisions', () => {
  const levels = [level('Yard', grid('Collisions', '120/000'))];
  const project = { levels, ...named('Collisions', 'walls', 'ladder') };
  expect(() => drawn(project)).toThrow(refusal('which-tiles', { tiles: '0, 1 (walls), 2 (ladder)' }));
  expect(drawn(project, { wall: 1 })).toBe('#../...');
  expect(drawn({ levels, ...named('Collisions', null, null) })).toBe('##./...');
  const terrain = (cells, ...names) => ({
    levels: [level('Yard', grid('Terrain', cells))],
    ...named('Terrain', ...names),
  });
  expect(drawn(terrain('12/22', 'wall', 'floor'))).toBe('#./..');
  expect(() => drawn(terrain('10/11', 'floor'))).toThrow(refusal('which-tiles'));
});

test('a level in a file of its own opens with its project, or alone', () => {
  const yard = level('Yard', grid('Walls', '10/00'));
  const project = {
    levels: [{ identifier: 'Yard', layerInstances: null, externalRelPath: 'game/Yard.ldtkl' }],
  };
  expect(() => drawn(project)).toThrow(refusal('no-linked-file', { name: 'Yard.ldtkl' }));
  expect([drawn(project, { files: { 'Yard.ldtkl': JSON.stringify(yard) } }), drawn(yard)]).toEqual([
    '#./..',
    '#./..',
  ]);
});

test('what cannot be read is refused with its cause', () => {
  expect(() => drawn({ levels: [level('Yard', entities())] })).toThrow(refusal('no-tiles'));
  expect(() => drawn(level('Yard', grid('Walls', '10/0')))).toThrow(refusal('bad-tiled'));
  expect(() => drawn(level('Yard', grid('Walls', '10/00', { __cWid: 99_999 })))).toThrow(
    refusal('too-large'),
  );
});
