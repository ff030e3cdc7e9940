// Browsers show as much of a cut-off picture as there is, and the rest would read as floor.
import { readError } from '../errors.js';

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const hasAt = (bytes: Uint8Array, at: number, text: string) =>
  String.fromCharCode(...bytes.subarray(at, at + text.length)) === text;

export const isPng = (bytes: Uint8Array): boolean => hasAt(bytes, 0, '\x89PNG');

/** The contents of a PNG's chunks of one type. */
export function* pngChunks(bytes: Uint8Array, type: string): Generator<Uint8Array> {
  const view = viewOf(bytes);
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (hasAt(bytes, at + 4, type)) yield bytes.subarray(at + 8, at + 8 + view.getUint32(at));
  }
}

/** The segments before the scan are skipped, since a thumbnail among them has an end of its own. */
function jpegEnds(bytes: Uint8Array): boolean {
  const [MARKER, SCAN, END] = [0xff, 0xda, 0xd9];
  let at = 2;
  while (bytes[at] === MARKER && bytes[at + 1] !== SCAN) {
    at += bytes[at + 1] === MARKER ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  }
  for (; at < bytes.length; at++) if (bytes[at] === MARKER && bytes[at + 1] === END) return true;
  return false;
}

function isWhole(bytes: Uint8Array): boolean {
  const declaredAt = (at: number) => (bytes.length < at + 4 ? Infinity : viewOf(bytes).getUint32(at, true));
  if (isPng(bytes)) return !pngChunks(bytes, 'IEND').next().done;
  if (hasAt(bytes, 0, '\xff\xd8')) return jpegEnds(bytes);
  if (hasAt(bytes, 0, 'GIF8')) return hasAt(bytes, bytes.findLastIndex(Boolean) - 1, '\0;');
  if (hasAt(bytes, 0, 'RIFF')) return declaredAt(4) + 8 <= bytes.length;
  return !hasAt(bytes, 0, 'BM') || declaredAt(2) <= bytes.length;
}

export function checkWhole(bytes: Uint8Array): void {
  if (!isWhole(bytes)) throw readError('damaged-picture');
}
