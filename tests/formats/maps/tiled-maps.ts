// Writes maps as Tiled does, in each of its formats.
import { deflateSync, gzipSync } from 'node:zlib';

export const ENCODINGS = ['csv', 'xml', 'base64', 'zlib', 'gzip'];

const PACKERS = { zlib: deflateSync, gzip: gzipSync };

function base64(tiles, encoding) {
  const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
  return (PACKERS[encoding]?.(bytes) ?? bytes).toString('base64');
}

/** A layer of tiles from its rows. */
export const layer = (name, rows, more = {}) => ({
  type: 'tilelayer',
  name,
  width: rows[0].length,
  height: rows.length,
  data: rows.flat(),
  ...more,
});

export const objects = (list, more = {}) => ({ type: 'objectgroup', name: 'Things', objects: list, ...more });
export const group = (name, layers, more = {}) => ({ type: 'group', name, layers, ...more });

export const map = (width, height, layers, more = {}) => ({
  orientation: 'orthogonal',
  width,
  height,
  tilewidth: 16,
  tileheight: 16,
  layers,
  ...more,
});

export function tmj(whole, encoding = 'csv') {
  const isPacked = !['csv', 'xml'].includes(encoding);
  const encode = (key, value) => {
    if (!isPacked) return value;
    if (key === 'data' && Array.isArray(value)) return base64(value, encoding);
    const compression = encoding === 'base64' ? '' : encoding;
    return value?.type === 'tilelayer' ? { ...value, encoding: 'base64', compression } : value;
  };
  return JSON.stringify({ tilesets: [{ firstgid: 1, source: 'a.tsj' }], ...whole, type: 'map' }, encode, 1);
}

/** Its tile has shapes of its own, which are no layer and no start. */
const TILESET = `<tileset firstgid="1" name="a" tilewidth="16" tileheight="16">
 <tile id="0"><objectgroup name="collision"><object id="1" name="start" x="0" y="0"/></objectgroup></tile>
 <image format="png"><data encoding="base64">AAAA</data></image>
</tileset>`;

const spell = (value) => String(value).replace(/[&<>"]/g, (one) => `&#${one.charCodeAt(0)};`);

/** An element, with the elements that stand for those of JSON's fields which are no attributes. */
function tag(name, part, inside = '') {
  const { layers, objects: _, chunks, data, tilesets, ...own } = part;
  const {
    properties,
    tiles = [],
    objectgroup,
    tileoffset,
    polygon,
    polyline,
    ellipse,
    point,
    ...attributes
  } = own;
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${key === 'infinite' ? Number(value) : spell(value)}"`);
  const points = (polygon ?? polyline)?.map(({ x, y }) => `${x},${y}`).join(' ');
  const children = [
    properties && tag('properties', {}, properties.map((one) => tag('property', one)).join('')),
    tileoffset && tag('tileoffset', tileoffset),
    ...tiles.map((tile) => tag('tile', tile)),
    objectgroup && tag('objectgroup', {}, objectgroup.objects.map((one) => tag('object', one)).join('')),
    points && tag(polygon ? 'polygon' : 'polyline', { points }),
    ellipse && '<ellipse/>',
    point && '<point/>',
  ];
  return `<${name}${pairs.join('')}>${children.filter(Boolean).join('')}${inside}</${name}>\n`;
}

export const tsx = (tileset) => `<?xml version="1.0" encoding="UTF-8"?>\n${tag('tileset', tileset)}`;
export const tsj = (tileset) => JSON.stringify({ ...tileset, tilecount: 16, type: 'tileset' });

/** Custom properties from their names and values. */
export const having = (values) => ({
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});

export function tmx(whole, encoding = 'csv') {
  const tilesets = whole.tilesets?.map((one) => tag('tileset', one)).join('') ?? TILESET;
  const tiles = ({ data, width }) => {
    if (typeof data === 'string') return data;
    if (encoding === 'xml') return data.map((gid) => (gid ? `\n<tile gid="${gid}"/>` : '\n<tile/>')).join('');
    if (encoding !== 'csv') return `\n   ${base64(data, encoding)}\n  `;
    return `${data.map((gid, at) => (at % width ? gid : `\n${gid}`)).join()}\n`;
  };
  const stored = { csv: { encoding }, xml: {}, base64: { encoding } }[encoding] ?? {
    encoding: 'base64',
    compression: encoding,
  };
  const write = ({ type, ...part }) => {
    if (type === 'group') return tag(type, part, part.layers.map(write).join(''));
    if (type === 'objectgroup')
      return tag(type, part, part.objects.map((one) => tag('object', one)).join(''));
    const inside = part.chunks?.map((chunk) => tag('chunk', chunk, tiles(chunk))).join('') ?? tiles(part);
    return tag('layer', part, tag('data', stored, inside));
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('map', whole, tilesets + whole.layers.map(write).join(''))}`;
}

/** Three layers of which two could be the walls, and both ends. */
export const LEVEL = map(3, 2, [
  layer('Ground', [
    [1, 1, 2],
    [1, 1, 1],
  ]),
  layer('Walls', [
    [0, 7, 0],
    [0, 0, 0],
  ]),
  layer('Trees', [
    [0, 0, 0],
    [0, 8, 9],
  ]),
  objects([
    { name: 'Start', x: 8, y: 8 },
    { name: 'door', type: 'goal', x: 32, y: 0, width: 16, height: 16 },
  ]),
]);
