// Loaded on first use, with the readers.

import { decodeText } from '../../formats/decode-text.js';
import { checkEncoding } from '../../formats/encodings.js';
import { looksLikeGraph } from '../../formats/graph/detect.js';
import { parseGraph } from '../../formats/graph/read.js';
import type { EdgeWays } from '../../formats/graph/ways.js';
import { parseMaze } from '../../formats/read.js';
import { isSceneFile, readScene } from '../../formats/scene-file.js';
import { isTileMap, openTileMaps, parseTileFile } from '../../formats/tile-maps.js';
import type { FileTexts } from '../../formats/tiled/linked-files.js';
import type { AnyScene } from '../../model/graph.js';
import { MAX_FILE_BYTES } from '../../model/limits.js';
import { Problem } from '../problem.js';

/** The attributes that say how to read a text. */
export type ReadingAttributes = Record<'wall' | 'layer' | 'encoding' | 'edges', string | null>;

export function sceneInText(
  text: string,
  { wall, layer, edges }: ReadingAttributes,
  files?: FileTexts,
): AnyScene {
  if (isSceneFile(text)) return readScene<AnyScene>(text);
  // A bare table of numbers is a maze, unless it is said to have edges.
  if (edges || looksLikeGraph(text))
    return { graph: parseGraph(text, { edges: (edges || undefined) as EdgeWays | undefined }), options: {} };
  const given = {
    files,
    wall: wall && /^-?\d+$/.test(wall) ? Number(wall) : wall || undefined,
    layer: layer || undefined,
  };
  return { maze: parseMaze(text, given), options: {} };
}

export async function fetchText(src: string, encoding: string | null, signal: AbortSignal): Promise<string> {
  const response = await fetch(src, { signal }).catch(() => {
    throw new Problem('problem.fetch', { src });
  });
  if (!response.ok) throw new Problem('problem.status', { src, status: response.status });
  const tooLarge = new Problem('problem.size', { src, limit: MAX_FILE_BYTES / 2 ** 20 });
  if (Number(response.headers.get('content-length')) > MAX_FILE_BYTES) throw tooLarge;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  for (let size = 0, part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > MAX_FILE_BYTES) throw tooLarge;
    chunks.push(part.value);
  }
  return decodeText(await new Blob(chunks).arrayBuffer(), checkEncoding('encoding', encoding || undefined));
}

/** The tilesets, templates and levels that a map names, as far as its own host has them. */
export async function downloadLinked(
  src: string,
  text: string,
  encoding: string | null,
  signal: AbortSignal,
): Promise<FileTexts | undefined> {
  const base = new URL(src, document.baseURI);
  if (!isTileMap(text) || !base.protocol.startsWith('http')) return undefined;
  const [parsed, texts, tried] = [parseTileFile(text), new Map<string, string>(), new Set<string>()];
  // A template names a tileset in its turn.
  for (;;) {
    const wanted = openTileMaps(parsed, Object.fromEntries(texts)).missing.filter((path) => !tried.has(path));
    if (wanted.length === 0) return texts.size > 0 ? Object.fromEntries(texts) : undefined;
    for (const path of wanted) {
      tried.add(path);
      const url = new URL(`./${path.split('/').map(encodeURIComponent).join('/')}`, base);
      const linked = await fetchText(url.href, encoding, signal).catch(() => '');
      // Some hosts answer with a page for whatever they lack.
      if (/<(?:tileset|template)\b|^\s*\{/.test(linked)) texts.set(path, linked);
    }
  }
}
