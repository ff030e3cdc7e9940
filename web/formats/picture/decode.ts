import { isPgm, readPgm } from './pgm.js';
import type { Pixels } from './pixels.js';
import { isReadablePng, readPng } from './png.js';

/** Reads a PGM or a PNG. Undefined for any other kind, which needs a browser. */
export function decodeImage(bytes: Uint8Array): Pixels | undefined {
  if (isPgm(bytes)) return readPgm(bytes);
  return isReadablePng(bytes) ? readPng(bytes) : undefined;
}
