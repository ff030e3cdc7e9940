// The slow half of reading a text, which needs no page and so can run in the worker.
import { looksLikeGraph } from '../../formats/graph/detect.js';
import { decodeLink } from '../../formats/link/index.js';
import { readMovingAi } from '../../formats/native.js';
import { isSceneFile, readScene } from '../../formats/scene-file.js';
import { checkMazeText, isLink } from '../../formats/source.js';
import { type Grid, readGrid } from '../../formats/text/grid.js';
import { isTileMap, parseTileFile, type TileFile } from '../../formats/tile-maps.js';
import type { AnyScene } from '../../model/graph.js';
import type { Maze } from '../../model/types.js';
import { graphReadings, type PastedGraph } from './graph-readings.js';

export type ParsedText =
  { scene: AnyScene } | { readings: PastedGraph } | { map: Maze } | { grid: Grid } | { tiled: TileFile };

/** `asGraph` is the user's word on what the text is. A table of numbers may be either. */
export function parseText(text: string, asGraph?: boolean): ParsedText {
  checkMazeText(text);
  if (isLink(text)) return { scene: decodeLink<AnyScene>(text) };
  if (isSceneFile(text)) return { scene: readScene<AnyScene>(text) };
  if (isTileMap(text)) return { tiled: parseTileFile(text) };
  if (asGraph ?? looksLikeGraph(text)) return { readings: graphReadings(text) };
  const map = readMovingAi(text);
  return map ? { map } : { grid: readGrid(text) };
}
