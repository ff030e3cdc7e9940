// Lays the chosen layers of a map on one grid, and places its ends.

import { checkGoalCount } from '../../model/limits.js';
import type { Maze, Point } from '../../model/types.js';
import { readError } from '../errors.js';
import { excerpt, listSome, type ReadNote } from '../source.js';
import type { Unknown } from '../unknown.js';
import { type Contour, moved, placeObject, rectangle, shapesInLayer } from './contours.js';
import { type CellMarker, COVERED, cover, isInDoubt, PARTLY_COVERED, workMeter } from './cover.js';
import { type LayerChoice, tellingObjects } from './layers.js';
import type { MapLayer, TiledMap } from './map.js';
import type { TileRules } from './tile-rules.js';
import { forEachTile, TILE_BITS } from './tiles.js';

/** `origin` is the tile at the maze's (0, 0), where an infinite map has another. */
export type TiledMaze = Maze & { origin?: Point };

/** A bit of a cell, beside those of `cover`: a layer of floor has something here. */
const PAVED = 64;
/** No tile's shapes reach further from its cell. */
const AROUND_TILE = { x: -256, y: -256, width: 513, height: 513 };
const WHOLE_CELL = [rectangle({ x: 1, y: 1 })];

/** The cells of a maze as the layers mark them. The first tile layer sets the grid, wherever it is drawn. */
class Sheet {
  readonly marks: Uint8Array;
  /** Some layer shows where the floor is, so the rest is wall. */
  needsPaving = false;
  readonly #spend = workMeter();

  constructor(
    private readonly map: TiledMap,
    private readonly gridShift: Point,
  ) {
    this.marks = new Uint8Array(map.box.width * map.box.height);
  }

  addTiles(layer: MapLayer, { walls, shaped }: TileRules): void {
    this.needsPaving ||= walls.has(0);
    /** For each tile with its flips, x, y and bits of the cells that it marks, from its own. */
    const stamps = new Map<number, number[]>();
    const stampOf = (gid: number) => {
      const [kind, tile, stamp] = [gid & TILE_BITS, this.map.tilesets.tileOf(gid), [] as number[]];
      const add = (contours: Contour[], passage: string) =>
        this.#cover(layer, contours, passage, AROUND_TILE, (...mark) => stamp.push(...mark));
      if (walls.has(0)) add(WHOLE_CELL, 'walkable');
      if (walls.has(kind)) add(WHOLE_CELL, 'wall');
      else if ((tile.passage ?? layer.passage) === 'partly') add(WHOLE_CELL, 'partly');
      else if (shaped?.has(kind)) add(shapesInLayer(tile, gid, this.map), 'wall');
      stamps.set(gid, stamp);
      return stamp;
    };
    forEachTile(layer.part, (x, y, gid) => {
      const stamp = stamps.get(gid) ?? stampOf(gid);
      if (stamp.length > 12) this.#spend(stamp.length / 3);
      for (let at = 0; at < stamp.length; at += 3)
        this.#mark(x + stamp[at], y + stamp[at + 1], stamp[at + 2]);
    });
  }

  /** If nothing in the layer says that it bars the way, it was chosen, and everything in it does. */
  addObjects(layer: MapLayer): void {
    this.needsPaving ||= layer.passage === 'walkable';
    const telling = tellingObjects(layer);
    for (const { part, tile, missing, passage = 'wall' } of telling.length > 0
      ? telling
      : (layer.objects ?? [])) {
      if (missing) throw readError('no-linked-file', { name: excerpt(missing) });
      if (passage === 'floor') continue;
      const { contours } = placeObject(part, tile, this.map);
      this.#cover(layer, contours, passage, this.map.box, (...mark) => this.#mark(...mark));
    }
  }

  #cover(
    { shift }: MapLayer,
    contours: Contour[],
    passage: string,
    within: TiledMap['box'],
    mark: CellMarker,
  ): void {
    const onGrid = ({ x, y }: Point) => ({
      x: x + shift.x - this.gridShift.x,
      y: y + shift.y - this.gridShift.y,
    });
    const markAs: CellMarker = (x, y, bits) => {
      if (passage === 'walkable') mark(x, y, bits === COVERED ? PAVED : 0);
      else mark(x, y, passage === 'partly' && bits === COVERED ? PARTLY_COVERED : bits);
    };
    for (const contour of moved(contours, onGrid)) cover(contour, within, markAs, this.#spend);
  }

  #mark(x: number, y: number, bits: number): void {
    const { box } = this.map;
    if (x < box.x || y < box.y || x >= box.x + box.width || y >= box.y + box.height) return;
    this.marks[(y - box.y) * box.width + x - box.x] |= bits;
  }
}

function costsOf(
  { marks, needsPaving }: Sheet,
  width: number,
  unknown: Unknown | undefined,
  notes: ReadNote[],
): Uint8Array {
  if (needsPaving)
    for (let cell = 0; cell < marks.length; cell++)
      marks[cell] = marks[cell] & PAVED ? marks[cell] - PAVED : COVERED;
  const costs = new Uint8Array(marks.length);
  let [count, first] = [0, 0];
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] & COVERED) continue;
    const isOpen = marks[cell] > 0 && isInDoubt(marks, width, cell);
    if (isOpen && count++ === 0) first = cell;
    costs[cell] = isOpen && unknown === 'wall' ? 0 : 1;
  }
  if (count === 0) return costs;
  if (!unknown) throw readError('partly-barred', { count, x: first % width, y: Math.floor(first / width) });
  notes.push({ key: `tiled-partly-${unknown}`, values: { count } });
  return costs;
}

export function buildTiledMaze(
  { map, layers }: LayerChoice,
  rules: Map<MapLayer, TileRules>,
  unknown: Unknown | undefined,
): { maze: TiledMaze; notes: ReadNote[] } {
  const { box, ends } = map;
  const { width, height } = box;
  const shift = layers.find(({ objects }) => !objects)?.shift ?? { x: 0, y: 0 };
  const sheet = new Sheet(map, shift);
  for (const layer of layers) {
    const rule = rules.get(layer);
    if (rule) sheet.addTiles(layer, rule);
    else sheet.addObjects(layer);
  }
  const notes: ReadNote[] = [];
  const maze: TiledMaze = { width, height, costs: costsOf(sheet, width, unknown, notes), goals: [] };
  if (box.x || box.y) {
    maze.origin = { x: box.x, y: box.y };
    notes.push({ key: 'tiled-origin', values: maze.origin });
  }
  checkGoalCount(ends.length);
  const starts = ends.filter(({ isStart }) => isStart).length;
  const unused = new Set<string>();
  // An end on a cell's edge must not fall back over it by rounding.
  const cellAt = (place: number) => Math.floor(place + 1e-9);
  for (const { isStart, name, at } of ends) {
    const [x, y] = [cellAt(at.x - shift.x - box.x), cellAt(at.y - shift.y - box.y)];
    if (!(x >= 0 && y >= 0 && x < width && y < height) || (isStart && starts > 1)) unused.add(excerpt(name));
    else if (isStart) maze.start = { x, y };
    else maze.goals.push({ x, y });
  }
  if (unused.size > 0) notes.push({ key: 'tiled-ends', values: { names: listSome([...unused], 8) } });
  return { maze, notes };
}
