// The tile numbers in a layer, in each of the ways that Tiled stores them.
import { fromBase64 } from '../../base64.js';
import { MazeError } from '../../errors.js';
import { inflateExactly } from '../../inflate.js';
import { checkSize } from '../../limits.js';
import { rethrowFailedAllocation } from '../../out-of-memory.js';
import { excerpt } from '../source.js';
import { checkSound, measure, type Part, partsIn, word } from './document.js';

export type Box = { x: number; y: number; width: number; height: number };

/** The four bits above these flip and turn a tile. */
const TILE_BITS = 0x0fffffff;

/** The layer of a finite map is one chunk. */
export const chunksOf = (layer: Part): Part[] => (layer.data === undefined ? partsIn(layer.chunks) : [layer]);

export function boxOf(chunk: Part): Box {
  const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((name) => measure(chunk, name));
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

/** Both are deflate between a header and a checksum. Links need raw deflate anyway, so this adds no decoder. */
function unwrap(stored: Uint8Array, compression: string): Uint8Array {
  if (compression === 'zlib') return stored.subarray(2, -4);
  // The only flag that a writer sets says that a file's name follows.
  return stored.subarray(stored[3] ? stored.indexOf(0, 10) + 1 : 10, -8);
}

function fromBytes(text: string, compression: string, count: number): Uint32Array {
  if (!/^(zlib|gzip|)$/.test(compression)) {
    throw new MazeError('tiled-compression', { compression: excerpt(compression) });
  }
  let bytes: Uint8Array | undefined;
  try {
    const stored = fromBase64(text);
    bytes = compression ? inflateExactly(4 * count, unwrap(stored, compression)) : stored;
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

/** Visits every cell of the layer that is not empty. */
export function forEachTile(layer: Part, visit: (x: number, y: number, tile: number) => void): void {
  for (const chunk of chunksOf(layer)) {
    const { x, y, width, height } = boxOf(chunk);
    const numbers = numbersIn(layer, chunk.data, width * height);
    for (let at = 0; at < numbers.length; at++) {
      const number = numbers[at];
      checkSound(typeof number === 'number' && number >>> 0 === number);
      if (number & TILE_BITS) visit(x + (at % width), y + Math.floor(at / width), number & TILE_BITS);
    }
  }
}
