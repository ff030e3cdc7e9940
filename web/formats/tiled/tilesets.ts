// What the tilesets say of each tile.
import type { Point } from '../../model/types.js';
import { baseName } from '../scenarios.js';
import { checkBulk, checkSound, classOf, numberOf, type Part, pairOf, partsIn, word } from './document.js';
import type { LinkedFiles } from './linked-files.js';
import { type Passage, passageDeclared, passageNamed } from './passage.js';
import { TILE_BITS } from './tiles.js';

type Tileset = {
  /** The file that it is in, if that is missing. */
  missing?: string;
  /** It says of some tile that it bars the way, so its silence on the others means something. */
  isTelling: boolean;
  offset: Point;
  /** The point of a tile object that its place refers to, in shares of its size from the top left. */
  anchor?: Point;
  /** In a tile layer its tiles are stretched to the map's cells. */
  fitsCell: boolean;
};

export type TileFacts = Tileset & {
  className: string;
  /** By a property: its own, its class's or its tileset's. */
  passage?: Passage;
  /** From the collision editor, in the pixels of the tile's image. */
  shapes: Part[];
  /** 0 where the file does not say. */
  size: Point;
};

export type Tilesets = { isTelling: boolean; tileOf(gid: number): TileFacts };

const MAX_TILESETS = 1000;

export const barsMoves = ({ passage, shapes, className }: TileFacts): boolean =>
  passage ? passage !== 'floor' : shapes.length > 0 || passageNamed(className) === 'wall';

function anchorOf(alignment: string): Point | undefined {
  if (!/top|bottom|left|right|center/.test(alignment)) return undefined;
  const share = (first: string, last: string) =>
    alignment.includes(first) ? 0 : alignment.includes(last) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** Before Tiled 1.2, JSON kept the tiles and their properties in two objects, by ID. */
function tilesIn({ tiles = [], tileproperties }: Part): Map<number, Part> {
  checkSound(tiles && typeof tiles === 'object');
  const list = Array.isArray(tiles)
    ? partsIn(tiles)
    : Object.entries<Part>(tiles).map(([id, tile]) => ({ ...tile, id }));
  const byId = new Map<number, Part>(list.map((tile) => [numberOf(tile, 'id'), tile]));
  for (const [id, properties] of Object.entries(tileproperties ?? {})) {
    byId.set(Number(id), { ...byId.get(Number(id)), properties });
  }
  return byId;
}

function readTileset(entry: Part, files: LinkedFiles, folder: string) {
  const source = word(entry, 'source');
  const opened = source ? files.open(folder + source) : entry;
  const part = opened ?? {};
  const set: Tileset = {
    missing: opened || !files.areWanted ? undefined : baseName(source),
    isTelling: false,
    offset: pairOf(part.tileoffset ?? {}, 'x', 'y'),
    anchor: anchorOf(word(part, 'objectalignment')),
    fitsCell: part.tilerendersize === 'grid',
  };
  const declaredBy = (one: Part) => passageDeclared(one.properties) ?? files.classes.get(classOf(one));
  const inherited = declaredBy(part);
  const describe = (tile: Part): TileFacts => ({
    ...set,
    className: classOf(tile),
    passage: declaredBy(tile) ?? inherited,
    shapes: partsIn(tile.objectgroup?.objects).filter(isSolidShape),
    size: {
      x: numberOf(tile, 'width') || numberOf(tile, 'imagewidth') || numberOf(part, 'tilewidth'),
      y: numberOf(tile, 'height') || numberOf(tile, 'imageheight') || numberOf(part, 'tileheight'),
    },
  });
  const listed = new Map([...tilesIn(part)].map(([id, tile]) => [id, describe(tile)]));
  const plain = describe({});
  const all = [plain, ...listed.values()];
  const isTelling = all.some(barsMoves);
  for (const tile of all) tile.isTelling = isTelling;
  return { first: numberOf(entry, 'firstgid') || 1, listed, plain };
}

/** The collision editor also holds points, and shapes that only sense a touch. */
const isSolidShape = (shape: Part) =>
  Boolean(shape.polygon || shape.polyline || numberOf(shape, 'width') || numberOf(shape, 'height')) &&
  !/floor|walkable/.test(passageDeclared(shape.properties) ?? '');

/** `folder` leads from the map to the file that lists these tilesets. */
export function readTilesets(entries: Part[], files: LinkedFiles, folder = ''): Tilesets {
  checkBulk(entries.length <= MAX_TILESETS);
  const sets = [{ firstgid: -1 }, ...entries].map((entry) => readTileset(entry, files, folder));
  sets.sort((a, b) => a.first - b.first);
  return {
    isTelling: sets.some(({ plain }) => plain.isTelling),
    tileOf(gid) {
      const number = gid & TILE_BITS;
      const { first, listed, plain } = sets.findLast((set) => set.first <= number) ?? sets[0];
      return listed.get(number - first) ?? plain;
    },
  };
}
