// The slow half of reading a text, which needs no page and so can run in the worker.
import { decodeLink } from '../../lib/link/index.js';
import { type Grid, readGrid } from '../../lib/read/grid.js';
import { readMovingAi } from '../../lib/read/native.js';
import { checkText, isLink } from '../../lib/read/source.js';
import { isTileMap, parseTileFile, type TileFile } from '../../lib/read/tile-maps.js';
import { isSceneFile, readScene } from '../../lib/scene-file.js';
import type { Maze, Scene } from '../../lib/types.js';

export type ParsedText = { scene: Scene } | { map: Maze } | { grid: Grid } | { tiled: TileFile };

export function parseText(text: string): ParsedText {
  checkText(text);
  if (isLink(text)) return { scene: decodeLink(text) };
  if (isSceneFile(text)) return { scene: readScene(text) };
  if (isTileMap(text)) return { tiled: parseTileFile(text) };
  const map = readMovingAi(text);
  return map ? { map } : { grid: readGrid(text) };
}
