import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../shell.mjs';

const CACHE = join(ROOT, 'build/deflated');

/**
 * Compressing takes seconds, so what it makes is kept.
 * @param {Uint8Array | string} data
 * @param {(data: Buffer) => Uint8Array | Promise<Uint8Array>} compress
 * @param {string} suffix Tells one way of compressing from another.
 */
export async function keptAsBase64(data, compress, suffix) {
  const file = join(CACHE, createHash('sha256').update(data).digest('hex') + suffix);
  if (!existsSync(file)) {
    await mkdir(CACHE, { recursive: true });
    // Renamed into place, since another build may be reading it.
    const partial = `${file}.${process.pid}`;
    await writeFile(partial, await compress(Buffer.from(data)));
    await rename(partial, file);
  }
  return readFile(file, 'base64');
}
