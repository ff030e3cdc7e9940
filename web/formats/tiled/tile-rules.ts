// Decides which tiles of a layer are the walls. Where that is open, it asks.
import type { MazeError } from '../../model/errors.js';
import { readError } from '../errors.js';
import { excerpt, foldWidth, listSome } from '../source.js';
import { checkBulk } from './document.js';
import type { MapLayer, TiledMap } from './map.js';
import { isFloorName, passageNamed } from './passage.js';
import { forEachTile, TILE_BITS } from './tiles.js';
import type { TileFacts } from './tilesets.js';

/** Tiles by their number, with 0 for an empty cell: those that fill their cell, and those that bar what their shapes cover. */
export type TileRules = { walls: Set<number>; shaped?: Set<number> };

const MAX_KINDS = 1_048_576;

const counted = new WeakMap<MapLayer, Map<number, number>>();

/** How often each tile occurs, the lowest first. */
export function countTiles({ box }: TiledMap, layer: MapLayer): Map<number, number> {
  const known = counted.get(layer);
  if (known) return known;
  const counts = new Map<number, number>();
  let [last, run, empty] = [0, 0, box.width * box.height];
  const endRun = (next: number) => {
    if (run > 0) checkBulk(counts.set(last, (counts.get(last) ?? 0) + run).size < MAX_KINDS);
    [last, run, empty] = [next, 0, empty - run];
  };
  forEachTile(layer.part, (_x, _y, gid) => {
    if ((gid & TILE_BITS) !== last) endRun(gid & TILE_BITS);
    run++;
  });
  endRun(0);
  if (empty > 0) counts.set(0, empty);
  const sorted = new Map([...counts].sort(([a], [b]) => a - b));
  counted.set(layer, sorted);
  return sorted;
}

export const kindsIn = (map: TiledMap, layer: MapLayer): number[] =>
  [...countTiles(map, layer).keys()].filter(Boolean);

/** A tile's number, and its class if it has one. */
export function labelOfTile({ tilesets }: TiledMap, tile: number): string {
  const { className } = tilesets.tileOf(tile);
  return tile && className ? `${tile} (${excerpt(className)})` : String(tile);
}

/** The surest evidence first: a tile's properties, its shapes, its class, and last the layer's name or its being chosen. */
export function guessTileRules(map: TiledMap, layer: MapLayer, isChosen: boolean): TileRules | undefined {
  const [kinds, hasEmpty] = [kindsIn(map, layer), countTiles(map, layer).has(0)];
  const where = (holds: (tile: TileFacts) => unknown, among = kinds) =>
    among.filter((kind) => holds(map.tilesets.tileOf(kind)));
  const walls = where(({ passage }) => passage === 'wall');
  const shaped = where(({ passage, shapes }) => !passage && shapes.length > 0);
  const silent = where(({ passage, shapes }) => !passage && shapes.length === 0);
  const withWalls = (more: number[]) => ({ walls: new Set([...walls, ...more]), shaped: new Set(shaped) });
  const isForWalls = layer.passage === 'wall';

  if (layer.passage === 'walkable') return withWalls([0]);
  if (where(({ passage }) => passage === 'walkable').length > 0) {
    return hasEmpty || (walls.length > 0 && silent.length > 0) ? undefined : withWalls(silent);
  }
  if (walls.length > 0 || silent.length === 0 || layer.passage === 'partly') return withWalls([]);
  if (shaped.length > 0) return isForWalls ? undefined : withWalls([]);

  const classed = where(({ className }) => passageNamed(className) === 'wall', silent);
  const others = where(({ className }) => className && passageNamed(className) !== 'wall', silent);
  const areFloor =
    others.length ===
    where(({ className }) => isFloorName(className) || passageNamed(className), others).length;
  // LDtk keeps ladders and water in one layer with the walls, and tells them apart by name.
  if (map.hasNamedValues && others.length > 0) {
    if (kinds.length > 1) return classed.length > 0 && areFloor && !hasEmpty ? withWalls(classed) : undefined;
    if (areFloor && !isForWalls) return undefined;
  }
  if (classed.length > 0 && !isForWalls) return areFloor ? withWalls(classed) : undefined;
  // A layer that nobody has called the walls may hold floor tiles too, unless it has one kind of tile.
  const mayDiffer = kinds.length > 1 && where(({ missing }) => missing).length > 0;
  const isAlone = kinds.length === 1 && !isFloorName(layer.name) && !layer.passage && !map.tilesets.isTelling;
  return hasEmpty && (isForWalls || (isChosen && !mayDiffer) || isAlone) ? withWalls(silent) : undefined;
}

/** The tiles that a list such as `3, 10-12` names. */
function namedTiles(kinds: number[], wall: number | string): number[] {
  const items = foldWidth(String(wall))
    .trim()
    .split(/\s*,\s*|\s+/);
  if (!items.every((item) => /^\d+(-\d+)?$/.test(item))) return [];
  const ranges = items.map((item) => item.split('-').map(Number));
  return kinds.filter((tile) => ranges.some(([from, to = from]) => tile >= from && tile <= to));
}

export function whichTiles(map: TiledMap, layer: MapLayer): MazeError {
  const kinds = [...countTiles(map, layer).keys()];
  const tiles = listSome(
    kinds.slice(0, 41).map((tile) => labelOfTile(map, tile)),
    40,
  );
  const file = kinds.map((tile) => map.tilesets.tileOf(tile).missing).find(Boolean);
  const values = { layer: JSON.stringify(layer.path), tiles };
  return file
    ? readError('no-tileset', { ...values, name: excerpt(file) })
    : readError('which-tiles', values);
}

export function chooseTileRules(
  map: TiledMap,
  layers: MapLayer[],
  wall: number | string | undefined,
  isChosen: boolean,
): Map<MapLayer, TileRules> {
  const rules = new Map<MapLayer, TileRules>();
  for (const layer of layers.filter(({ objects }) => !objects)) {
    const rule =
      wall === undefined
        ? guessTileRules(map, layer, isChosen)
        : { walls: new Set(namedTiles([...countTiles(map, layer).keys()], wall)) };
    if (!rule) throw whichTiles(map, layer);
    rules.set(layer, rule);
  }
  if (wall === undefined || [...rules.values()].some(({ walls }) => walls.size > 0)) return rules;
  if (rules.size === 0) throw readError('wall-unused', { wall });
  throw whichTiles(map, [...rules.keys()][0]);
}
