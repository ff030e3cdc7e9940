// The slow half of reading a text, which needs no page and so can run in the worker.
import { decodeLink } from '../../lib/link/index.js';
import { type Grid, readGrid } from '../../lib/read/grid.js';
import { readMovingAi } from '../../lib/read/native.js';
import { checkText, isLink } from '../../lib/read/source.js';
import { isTiled } from '../../lib/read/tiled/document.js';
import { readTiledMap, type TiledMap } from '../../lib/read/tiled/map.js';
import { isSceneFile, readScene } from '../../lib/scene-file.js';
import type { Maze, Scene } from '../../lib/types.js';

export type ParsedText = { scene: Scene } | { map: Maze } | { grid: Grid } | { tiled: TiledMap };

export function parseText(text: string): ParsedText {
  checkText(text);
  if (isLink(text)) return { scene: decodeLink(text) };
  if (isSceneFile(text)) return { scene: readScene(text) };
  if (isTiled(text)) return { tiled: readTiledMap(text) };
  const map = readMovingAi(text);
  return map ? { map } : { grid: readGrid(text) };
}
