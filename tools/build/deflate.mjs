import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateAsync } from '@gfx/zopfli';
import { ROOT } from '../shell.mjs';

const CACHE = join(ROOT, 'build/deflated');

/**
 * Base64 hides repeats from gzip, so data is deflated before it goes into a script. Zopfli takes seconds, so
 * what it makes is kept.
 * @param {Uint8Array | string} data
 */
export async function deflateToBase64(data) {
  const file = join(CACHE, createHash('sha256').update(data).digest('hex'));
  if (!existsSync(file)) {
    await mkdir(CACHE, { recursive: true });
    // Renamed into place, since another build may be reading it.
    const partial = `${file}.${process.pid}`;
    await writeFile(partial, await deflateAsync(Buffer.from(data), { numiterations: 5 }));
    await rename(partial, file);
  }
  return readFile(file, 'base64');
}
