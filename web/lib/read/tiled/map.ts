// A Tiled map's layers, its extent, and the objects that mark its ends.
import { MazeError } from '../../errors.js';
import { checkSize, MAX_CELLS } from '../../limits.js';
import type { Point } from '../../types.js';
import { excerpt } from '../source.js';
import { GOALS, STARTS } from '../vocabulary.js';
import {
  checkBulk,
  checkSound,
  MAX_DEPTH,
  measure,
  type Part,
  partsIn,
  readDocument,
  word,
} from './document.js';
import { type Box, boxOf, chunksOf, forEachTile } from './tiles.js';

export type Layer = {
  /** With its groups before it, as in `Level/Walls`. No two layers have the same. */
  path: string;
  name: string;
  part: Part;
  /** How far it is drawn from its place, in tiles. */
  shift: Point;
};

export type TiledMap = {
  /** The tiles that become the maze. Only an infinite map's corner is other than (0, 0). */
  box: Box;
  layers: Layer[];
  /** The names of the layers that hold objects. */
  objectLayers: string[];
  /** In tiles, with fractions; nowhere, if the place depends on another file. */
  ends: { isStart: boolean; name: string; at: Point }[];
};

/** An infinite map's layers are all unpacked, to find how far they reach. */
const MAX_TILES = 4 * MAX_CELLS;
const MAX_LAYERS = 1000;

/** Tiled lets two layers have one name. Both get a number, so that the bare name picks neither by accident. */
function numberNamesakes(layers: Layer[]): void {
  for (const { path } of layers) {
    const same = layers.filter((layer) => layer.path === path);
    if (same.length > 1) for (const [index, layer] of same.entries()) layer.path += ` #${index + 1}`;
  }
}

/** The middle of a shape, or the foot of a tile that is placed as an object. */
function placeOf(object: Part, tile: Point, isIsometric: boolean): Point {
  const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((name) => measure(object, name));
  if (object.template) return { x: NaN, y: NaN };
  // An isometric map measures both axes in tile heights, and stands a tile on its lowest corner.
  if (isIsometric && object.gid) return { x: x / tile.y - 0.5, y: y / tile.y - 0.5 };
  const across = width / 2;
  const down = object.gid ? -Math.min(height || tile.y, tile.y) / 2 : height / 2;
  const angle = (measure(object, 'rotation') * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    x: (x + across * cos - down * sin) / (isIsometric ? tile.y : tile.x),
    y: (y + across * sin + down * cos) / tile.y,
  };
}

/** The smallest box that holds every cell which `list` names. */
function boxAround(list: (add: (x: number, y: number) => void) => void): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  list((x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) throw new MazeError('no-tiles');
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  checkSize(box.width, box.height);
  return box;
}

/** What is drawn, in any layer. The chunks say enough to refuse a map that is too large before any is unpacked. */
function drawnBox({ layers, ends }: Omit<TiledMap, 'box'>): Box {
  const chunks = layers.flatMap(({ part }) => chunksOf(part)).map(boxOf);
  checkBulk(chunks.reduce((sum, { width, height }) => sum + width * height, 0) <= MAX_TILES);
  boxAround((add) => {
    for (const { x, y, width, height } of chunks) {
      add(x, y);
      add(x + width - 1, y + height - 1);
    }
  });
  return boxAround((add) => {
    for (const { part } of layers) forEachTile(part, add);
    for (const { at } of ends) if (Number.isFinite(at.x + at.y)) add(Math.floor(at.x), Math.floor(at.y));
  });
}

export function readTiledMap(text: string): TiledMap {
  const map = readDocument(text);
  const orientation = word(map, 'orientation') || 'orthogonal';
  const isIsometric = orientation === 'isometric';
  if (!isIsometric && orientation !== 'orthogonal') {
    throw new MazeError('tiled-orientation', { orientation: excerpt(orientation) });
  }
  const tile = { x: measure(map, 'tilewidth') || 1, y: measure(map, 'tileheight') || 1 };
  const found: Omit<TiledMap, 'box'> = { layers: [], objectLayers: [], ends: [] };

  const gather = (group: Part, groups: string[], outer: Point) => {
    checkBulk(groups.length < MAX_DEPTH);
    for (const part of partsIn(group.layers)) {
      const name = word(part, 'name').slice(0, 200);
      const [right, down] = [measure(part, 'offsetx') / tile.x, measure(part, 'offsety') / tile.y];
      const shift = {
        x: outer.x + (isIsometric ? down + right : right),
        y: outer.y + (isIsometric ? down - right : down),
      };
      if (part.type === 'tilelayer' || part.data || part.chunks) {
        checkBulk(found.layers.push({ path: [...groups, name].join('/'), name, part, shift }) <= MAX_LAYERS);
      }
      if (part.objects) found.objectLayers.push(name);
      for (const object of partsIn(part.objects)) {
        const names = [word(object, 'name'), word(object, 'type'), word(object, 'class')];
        const isIn = (words: Set<string>, one: string) => words.has(one.trim().toUpperCase());
        const end = names.find((one) => isIn(STARTS, one) || isIn(GOALS, one));
        if (!end) continue;
        const { x, y } = placeOf(object, tile, isIsometric);
        found.ends.push({ isStart: isIn(STARTS, end), name: end, at: { x: x + shift.x, y: y + shift.y } });
      }
      gather(part, [...groups, name], shift);
    }
  };
  gather(map, [], { x: 0, y: 0 });
  numberNamesakes(found.layers);

  if (found.layers.length === 0) throw new MazeError('no-tiles');
  if (found.layers.some(({ part }) => part.chunks)) return { ...found, box: drawnBox(found) };
  if (map.infinite && map.infinite !== '0') throw new MazeError('no-tiles');
  const box = boxOf(map);
  const fills = ({ x, y, width, height }: Box) => !x && !y && width === box.width && height === box.height;
  for (const { part } of found.layers) {
    // A program that writes maps may leave the size to the map.
    part.width ??= box.width;
    part.height ??= box.height;
    checkSound(part.data !== undefined && fills(boxOf(part)));
  }
  return { ...found, box };
}
