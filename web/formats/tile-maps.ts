// The maps of the level editors Tiled and LDtk, which are read alike.
import { MazeError } from '../model/errors.js';
import { checkChoice, quote } from '../model/validate.js';
import { readError } from './errors.js';
import { isLdtk, ldtkToTiled } from './ldtk/levels.js';
import { baseName } from './scenarios.js';
import { excerpt, listSome, type ReadNote } from './source.js';
import { isTiled, type Part, readDocument } from './tiled/document.js';
import { chooseLayers } from './tiled/layers.js';
import { type FileTexts, LinkedFiles } from './tiled/linked-files.js';
import { readTiledMap, type TiledMap } from './tiled/map.js';
import { chooseTileRules } from './tiled/tile-rules.js';
import { buildTiledMaze } from './tiled/walls.js';
import { UNKNOWNS, type Unknown } from './unknown.js';

export type TileMapOptions = {
  /** The layer that holds the walls, in a Tiled or LDtk map with several; or several layers, with commas between. */
  layer?: string;
  /** The texts of the tilesets, templates and levels that such a map names, by their file names. */
  files?: FileTexts;
  /** What becomes of a cell that such a map bars only in part, as a one-way tile does. */
  unknown?: Unknown;
};

/** A file as it is parsed, before those that it names are opened. */
export type TileFile = { document: Part; isLdtk: boolean };

/** `missing` holds the paths of the files that it names and that were not given. */
export type TileMaps = { maps: TiledMap[]; missing: string[] };

export const isTileMap = (text: string): boolean => isLdtk(text) || isTiled(text);

export const parseTileFile = (text: string): TileFile => ({
  document: readDocument(text),
  isLdtk: isLdtk(text),
});

/** Throws if nothing can be read without the files that are missing. */
export function checkSomeMap({ maps, missing }: TileMaps): void {
  if (maps.length > 0) return;
  throw missing.length > 0
    ? readError('no-linked-file', { name: excerpt(baseName(missing[0])) })
    : readError('no-tiles');
}

export function openTileMaps(file: TileFile, texts: FileTexts | undefined): TileMaps {
  const files = new LinkedFiles(texts);
  const documents = file.isLdtk ? ldtkToTiled(file.document, files) : [file.document];
  return { maps: documents.map((document) => readTiledMap(document, files)), missing: [...files.missing] };
}

export const missingNotes = ({ missing }: TileMaps): ReadNote[] =>
  missing.length > 0
    ? [
        {
          key: 'tiled-missing',
          values: {
            names: listSome(
              missing.map((path) => excerpt(baseName(path))),
              8,
            ),
          },
        },
      ]
    : [];

export function tileMapToMaze(
  opened: TileMaps,
  { layer, unknown, wall }: TileMapOptions & { wall?: number | string },
) {
  checkSomeMap(opened);
  const choice = chooseLayers(opened.maps, layer);
  const isChosen = choice.layers.some(({ name }) => layer?.includes(name));
  const reading = buildTiledMaze(choice, chooseTileRules(choice.map, choice.layers, wall, isChosen), unknown);
  if (choice.layers.length > 1 || (layer === undefined && choice.map.layers.length > 1)) {
    const names = choice.layers.map(({ path }) => JSON.stringify(path));
    reading.notes.push({ key: 'tiled-layer', values: { layer: listSome(names, 8) } });
  }
  reading.notes.push(...missingNotes(opened));
  return reading;
}

export function readTileMap(text: string, options: TileMapOptions & { wall?: number | string }) {
  const { files, unknown, layer } = options;
  if (unknown !== undefined) checkChoice('unknown', unknown, UNKNOWNS);
  if (layer !== undefined && typeof layer !== 'string') throw readError('not-text', { type: typeof layer });
  if (files !== undefined && (typeof files !== 'object' || !files))
    throw new MazeError('bad-query', { value: quote(files) });
  return tileMapToMaze(openTileMaps(parseTileFile(text), files), options);
}
