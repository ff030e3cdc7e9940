import { isPgm, readPgm } from './pgm.js';
import type { Picture } from './pixels.js';
import { isReadablePng, readPng } from './png.js';

/** Reads a PGM or a PNG. Undefined for any other kind, which needs a browser. */
export function decodeImage(bytes: Uint8Array): Picture | undefined {
  if (isPgm(bytes)) return readPgm(bytes);
  return isReadablePng(bytes) ? readPng(bytes) : undefined;
}
