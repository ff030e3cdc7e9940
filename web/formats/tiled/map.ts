// A Tiled map's layers, its extent, and the objects that mark its ends.

import { checkSize, MAX_CELLS } from '../../model/limits.js';
import type { Point } from '../../model/types.js';
import { readError } from '../errors.js';
import { excerpt } from '../source.js';
import { type Projection, placeObject, screenToCells } from './contours.js';
import { checkBulk, checkSound, MAX_DEPTH, numberOf, type Part, pairOf, partsIn, word } from './document.js';
import type { LinkedFiles } from './linked-files.js';
import { type MapObject, objectReader } from './objects.js';
import { isFloorName, type Passage, passageDeclared, passageHinted, passageNamed } from './passage.js';
import { boxOf, chunksOf, forEachTile, type TileBox } from './tiles.js';
import { readTilesets, type Tilesets } from './tilesets.js';

export type MapLayer = {
  /** With its groups before it, as in `Level/Walls`. No two layers have the same. */
  path: string;
  name: string;
  part: Part;
  /** How far it is drawn from its place, in tiles. */
  shift: Point;
  /** By a property or a name, its own or its group's. */
  passage?: Passage;
  /** A property says so, not only a name. */
  isDeclared: boolean;
  /** Only in a layer of objects, and without those that mark ends. */
  objects?: MapObject[];
};

export type TiledMap = Projection & {
  /** The tiles that become the maze. Only an infinite map's corner is other than (0, 0). */
  box: TileBox;
  /** From the lowest to the highest. */
  layers: MapLayer[];
  tilesets: Tilesets;
  hasNamedValues: boolean;
  /** In tiles, with fractions; nowhere, if the place depends on a file that is missing. */
  ends: { isStart: boolean; name: string; at: Point }[];
};

/** An infinite map's layers are all unpacked, to find how far they reach. */
const MAX_TILES = 4 * MAX_CELLS;
const MAX_LAYERS = 1000;

/** Tiled lets two layers have one name. Both get a number, so that the bare name picks neither by accident. */
function numberNamesakes(layers: MapLayer[]): void {
  for (const { path } of layers) {
    const same = layers.filter((layer) => layer.path === path);
    if (same.length > 1) for (const [index, layer] of same.entries()) layer.path += ` #${index + 1}`;
  }
}

/** The smallest box that holds every cell which `list` names. */
function boxAround(list: (add: (x: number, y: number) => void) => void): TileBox {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  list((x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) throw readError('no-tiles');
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  checkSize(box.width, box.height);
  return box;
}

/** What is drawn, in any layer. The chunks say enough to refuse a map that is too large before any is unpacked. */
function drawnBox({ layers, ends }: Pick<TiledMap, 'layers' | 'ends'>): TileBox {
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

function projectionOf(map: Part): Projection {
  const orientation = word(map, 'orientation') || 'orthogonal';
  const isIsometric = orientation === 'isometric';
  if (!isIsometric && orientation !== 'orthogonal') {
    throw readError('tiled-orientation', { orientation: excerpt(orientation) });
  }
  return { isIsometric, cell: { x: numberOf(map, 'tilewidth') || 1, y: numberOf(map, 'tileheight') || 1 } };
}

function passageOfLayer(
  part: Part,
  group: Partial<MapLayer>,
  files: LinkedFiles,
): Pick<MapLayer, 'passage' | 'isDeclared'> {
  const [name, className] = [word(part, 'name'), word(part, 'class')];
  const declared =
    passageDeclared(part.properties) ??
    files.classes.get(className) ??
    (group.isDeclared ? group.passage : undefined);
  const named =
    passageNamed(className) ?? passageNamed(name) ?? (isFloorName(name) ? undefined : group.passage);
  const hinted = part.layers ? undefined : passageHinted(name);
  // Objects count unasked, so coins that are walkable must not pass for all the floor, nor `Wall torches` for walls.
  if (part.objects && declared === 'walkable' && named !== declared)
    return { passage: 'floor', isDeclared: true };
  return {
    passage: declared ?? named ?? (part.objects && hinted ? 'partly' : hinted),
    isDeclared: !!declared,
  };
}

function extentOf(map: Part, found: Pick<TiledMap, 'layers' | 'ends'>): TileBox {
  const tileLayers = found.layers.filter(({ objects }) => !objects);
  if (tileLayers.some(({ part }) => part.chunks)) return drawnBox({ ...found, layers: tileLayers });
  if (found.layers.length === 0 || (map.infinite && map.infinite !== '0')) throw readError('no-tiles');
  const box = boxOf(map);
  const fills = ({ x, y, width, height }: TileBox) =>
    !x && !y && width === box.width && height === box.height;
  for (const { part } of tileLayers) {
    // A program that writes maps may leave the size to the map.
    part.width ??= box.width;
    part.height ??= box.height;
    checkSound(part.data !== undefined && fills(boxOf(part)));
  }
  return box;
}

export function readTiledMap(map: Part, files: LinkedFiles): TiledMap {
  const projection = projectionOf(map);
  const tilesets = readTilesets(partsIn(map.tilesets), files);
  const readObject = objectReader(tilesets, files);
  const found: Pick<TiledMap, 'layers' | 'ends'> = { layers: [], ends: [] };

  const gather = (group: Pick<MapLayer, 'part' | 'shift'>, groups: string[]) => {
    checkBulk(groups.length < MAX_DEPTH);
    for (const part of partsIn(group.part.layers)) {
      const name = word(part, 'name').slice(0, 200);
      const offset = screenToCells(pairOf(part, 'offsetx', 'offsety'), projection);
      const shift = { x: group.shift.x + offset.x, y: group.shift.y + offset.y };
      const layer: MapLayer = {
        path: [...groups, name].join('/'),
        name,
        part,
        shift,
        ...passageOfLayer(part, group, files),
      };
      const objects = partsIn(part.objects).map(readObject);
      for (const { part: object, tile, end, missing } of objects) {
        if (!end) continue;
        const { x, y } = missing ? { x: NaN, y: NaN } : placeObject(object, tile, projection).at;
        found.ends.push({ ...end, at: { x: x + shift.x, y: y + shift.y } });
      }
      const others = objects.filter(({ end, part: object }) => !end && !object.text);
      if (others.length > 0) found.layers.push({ ...layer, objects: others });
      else if (part.type === 'tilelayer' || part.data || part.chunks) found.layers.push(layer);
      checkBulk(found.layers.length <= MAX_LAYERS);
      gather(layer, [...groups, name]);
    }
  };
  gather({ part: map, shift: { x: 0, y: 0 } }, []);
  numberNamesakes(found.layers);
  return {
    ...projection,
    ...found,
    tilesets,
    hasNamedValues: map.hasNamedValues === true,
    box: extentOf(map, found),
  };
}
