// Decides which layer of a Tiled map, and which of its tiles, are the walls. Where that is open, it asks.
import { MazeError } from '../../errors.js';
import { checkGoalCount } from '../../limits.js';
import type { Maze, Point } from '../../types.js';
import { quote } from '../../validate.js';
import { excerpt, foldWidth, listSome, type Note } from '../source.js';
import { checkBulk } from './document.js';
import type { Layer, TiledMap } from './map.js';
import { forEachTile } from './tiles.js';

/** Row by row, a layer's tile numbers, with 0 for an empty cell; and how often each occurs, the lowest first. */
export type Tiles = { cells: Uint32Array; counts: Map<number, number> };

/** `origin` is the tile at the maze's (0, 0), where an infinite map has another. */
export type TiledMaze = Maze & { origin?: Point };

const MAX_KINDS = 1_048_576;
const WALL_NAME = /wall|colli[sd]|obstacle|block|solid|[墙牆壁障碰]/i;
const FLOOR_NAME = /^(?:(?:back)?ground|floor|bg|地面|地板|背景)s?\W*\d*$/i;

const listLayers = (layers: Layer[]) =>
  listSome(
    layers.map(({ path }) => JSON.stringify(path)),
    40,
  );

/** The only tile layer, or the one named for walls where the others are all named for floor. */
export function guessLayer({ layers, objectLayers }: TiledMap): Layer | undefined {
  if (objectLayers.some((name) => WALL_NAME.test(name))) return undefined;
  if (layers.length === 1) return layers[0];
  const others = layers.filter(({ name }) => !FLOOR_NAME.test(name));
  return others.length === 1 && WALL_NAME.test(others[0].name) ? others[0] : undefined;
}

export function chooseLayer(map: TiledMap, wanted: string | undefined): Layer {
  const { layers } = map;
  if (wanted === undefined) {
    const guess = guessLayer(map);
    if (guess) return guess;
    throw new MazeError('which-layer', { layers: listLayers(layers) });
  }
  const exact = layers.find(({ path }) => path === wanted);
  const named = layers.filter(({ name }) => name === wanted);
  if (exact) return exact;
  if (named.length === 1) return named[0];
  if (named.length > 1) throw new MazeError('which-layer', { layers: listLayers(named) });
  throw new MazeError('no-layer', { layer: quote(wanted), layers: listLayers(layers) });
}

export function tilesOf({ box }: TiledMap, { part }: Layer): Tiles {
  const cells = new Uint32Array(box.width * box.height);
  forEachTile(part, (x, y, tile) => {
    cells[(y - box.y) * box.width + x - box.x] = tile;
  });
  const counts = new Map<number, number>();
  for (let from = 0, to = 1; from < cells.length; to++) {
    if (cells[to] === cells[from]) continue;
    checkBulk(counts.set(cells[from], (counts.get(cells[from]) ?? 0) + to - from).size < MAX_KINDS);
    from = to;
  }
  return { cells, counts: new Map([...counts].sort(([a], [b]) => a - b)) };
}

/**
 * Every tile, where empty cells are left to be the floor. A layer that nobody has called the walls may hold
 * floor tiles too, unless it has one kind of tile.
 */
export function guessWalls({ counts }: Tiles, { name }: Layer, isChosen: boolean): number[] | undefined {
  const isWalls = isChosen || WALL_NAME.test(name) || (counts.size < 3 && !FLOOR_NAME.test(name));
  return counts.has(0) && isWalls ? [...counts.keys()].slice(1) : undefined;
}

/** Those of the layer's tiles that a list such as `3, 10-12` names. */
function namedWalls({ counts }: Tiles, wall: number | string): number[] | undefined {
  const items = foldWidth(String(wall))
    .trim()
    .split(/\s*,\s*|\s+/);
  if (!items.every((item) => /^\d+(-\d+)?$/.test(item))) return undefined;
  const ranges = items.map((item) => item.split('-').map(Number));
  const walls = [...counts.keys()].filter((tile) =>
    ranges.some(([from, to = from]) => tile >= from && tile <= to),
  );
  return walls.length > 0 ? walls : undefined;
}

export function buildTiledMaze(
  { box, ends }: TiledMap,
  { shift }: Layer,
  { cells }: Tiles,
  walls: Set<number>,
): { maze: TiledMaze; notes: Note[] } {
  const { width, height } = box;
  const maze: TiledMaze = { width, height, costs: new Uint8Array(cells.length), goals: [] };
  for (let cell = 0; cell < cells.length; cell++) maze.costs[cell] = walls.has(cells[cell]) ? 0 : 1;
  const notes: Note[] = [];
  if (box.x || box.y) {
    maze.origin = { x: box.x, y: box.y };
    notes.push({ key: 'tiled-origin', values: maze.origin });
  }
  checkGoalCount(ends.length);
  const starts = ends.filter(({ isStart }) => isStart).length;
  const unused = new Set<string>();
  for (const { isStart, name, at } of ends) {
    const [x, y] = [Math.floor(at.x - shift.x - box.x), Math.floor(at.y - shift.y - box.y)];
    if (!(x >= 0 && y >= 0 && x < width && y < height) || (isStart && starts > 1)) unused.add(excerpt(name));
    else if (isStart) maze.start = { x, y };
    else maze.goals.push({ x, y });
  }
  if (unused.size > 0) notes.push({ key: 'tiled-ends', values: { names: listSome([...unused], 8) } });
  return { maze, notes };
}

export function tiledToMaze(map: TiledMap, wanted: string | undefined, wall: number | string | undefined) {
  const layer = chooseLayer(map, wanted);
  const tiles = tilesOf(map, layer);
  const walls = wall === undefined ? guessWalls(tiles, layer, wanted !== undefined) : namedWalls(tiles, wall);
  const values = { layer: JSON.stringify(layer.path) };
  if (!walls)
    throw new MazeError('which-tiles', { ...values, tiles: listSome([...tiles.counts.keys()], 40) });
  const reading = buildTiledMaze(map, layer, tiles, new Set(walls));
  if (wanted === undefined && map.layers.length > 1) reading.notes.push({ key: 'tiled-layer', values });
  return reading;
}
