// Loaded on first use, with the readers.

import { decodeText } from '../lib/decode-text.js';
import { checkEncoding } from '../lib/encodings.js';
import { MAX_FILE_BYTES } from '../lib/limits.js';
import { parseMaze } from '../lib/read/index.js';
import { isSceneFile, readScene } from '../lib/scene-file.js';
import type { Scene } from '../lib/types.js';
import { Problem } from './problem.js';

export function sceneInText(text: string, wall: string | null, layer: string | null): Scene {
  const given = {
    wall: wall && /^-?\d+$/.test(wall) ? Number(wall) : wall || undefined,
    layer: layer || undefined,
  };
  return isSceneFile(text) ? readScene(text) : { maze: parseMaze(text, given), options: {} };
}

export async function download(src: string, encoding: string | null, signal: AbortSignal): Promise<string> {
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
