// The tile numbers in a layer, in each of the ways that Tiled stores them.
import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { fromBase64 } from '../../model/base64.js';
import { checkSize } from '../../model/limits.js';
import { rethrowFailedAllocation } from '../../model/out-of-memory.js';
import { readError } from '../errors.js';
import { inflateUpTo } from '../inflate.js';
import { excerpt } from '../source.js';
import { checkSound, numberOf, type Part, partsIn, word } from './document.js';

export type TileBox = { x: number; y: number; width: number; height: number };

/** The four bits above these flip and turn a tile. */
export const TILE_BITS = 0x0fffffff;

/** The layer of a finite map is one chunk. */
export const chunksOf = (layer: Part): Part[] => (layer.data === undefined ? partsIn(layer.chunks) : [layer]);

export function boxOf(chunk: Part): TileBox {
  const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((name) => numberOf(chunk, name));
  checkSize(width, height);
  checkSound(Number.isInteger(x) && Number.isInteger(y));
  return { x, y, width, height };
}

function fromCsv(text: string, count: number): Float64Array {
  const numbers = new Float64Array(count);
  const item = /\s*(\d+)\s*(?:,|$)/y;
  for (let at = 0; at < count; at++) numbers[at] = Number(item.exec(text)?.[1] ?? checkSound(false));
  checkSound(text.slice(item.lastIndex).trim() === '');
  return numbers;
}

/** This many bytes inflate to 4 MB at most. */
const SMALL_CHUNK = 4096;

/** A map may have thousands of small chunks, and a stream takes long to set up. */
function unpack(stored: Uint8Array, isGzip: boolean, length: number): Uint8Array | undefined {
  if (stored.length > SMALL_CHUNK) return inflateUpTo(length, stored, isGzip ? Gunzip : Unzlib);
  return (isGzip ? gunzipSync : unzlibSync)(stored, { out: new Uint8Array(length + 1) });
}

function fromBytes(text: string, compression: string, count: number): Uint32Array {
  if (!/^(zlib|gzip|)$/.test(compression)) {
    throw readError('tiled-compression', { compression: excerpt(compression) });
  }
  let bytes: Uint8Array | undefined;
  try {
    const stored = fromBase64(text);
    bytes = compression ? unpack(stored, compression === 'gzip', 4 * count) : stored;
  } catch (error) {
    // Damage is reported below.
    rethrowFailedAllocation(error);
  }
  checkSound(bytes?.length === 4 * count);
  // Little-endian, like every machine that runs WebAssembly in a browser.
  return new Uint32Array(bytes.buffer, 0, count);
}

function numbersIn(layer: Part, data: Part['data'], count: number): ArrayLike<number> {
  if (typeof data !== 'string') {
    checkSound(Array.isArray(data) && data.length === count);
    return data;
  }
  return layer.encoding === 'base64'
    ? fromBytes(data, word(layer, 'compression'), count)
    : fromCsv(data, count);
}

/** Visits every cell of the layer that is not empty. `gid` is the tile's number with its flips. */
export function forEachTile(layer: Part, visit: (x: number, y: number, gid: number) => void): void {
  for (const chunk of chunksOf(layer)) {
    const { x, y, width, height } = boxOf(chunk);
    const numbers = numbersIn(layer, chunk.data, width * height);
    for (let at = 0; at < numbers.length; at++) {
      const number = numbers[at];
      checkSound(typeof number === 'number' && number >>> 0 === number);
      if (number & TILE_BITS) visit(x + (at % width), y + Math.floor(at / width), number);
    }
  }
}
