// The slow half of reading a text, which needs no page and so can run in the worker.
import { decodeLink } from '../../formats/link/index.js';
import { readMovingAi } from '../../formats/native.js';
import { isSceneFile, readScene } from '../../formats/scene-file.js';
import { checkMazeText, isLink } from '../../formats/source.js';
import { type Grid, readGrid } from '../../formats/text/grid.js';
import { isTileMap, parseTileFile, type TileFile } from '../../formats/tile-maps.js';
import type { Maze, Scene } from '../../model/types.js';

export type ParsedText = { scene: Scene } | { map: Maze } | { grid: Grid } | { tiled: TileFile };

export function parseText(text: string): ParsedText {
  checkMazeText(text);
  if (isLink(text)) return { scene: decodeLink(text) };
  if (isSceneFile(text)) return { scene: readScene(text) };
  if (isTileMap(text)) return { tiled: parseTileFile(text) };
  const map = readMovingAi(text);
  return map ? { map } : { grid: readGrid(text) };
}
