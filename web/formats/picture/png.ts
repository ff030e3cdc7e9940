// A PNG's samples as they are stored. A browser would apply its colour chunks, which ROS does not.
import { convertIndexedToRgb, type DecodedPng, decode } from 'fast-png';
import { Unzlib } from 'fflate';
import { MazeError } from '../../model/errors.js';
import { checkSize } from '../../model/limits.js';
import { readError } from '../errors.js';
import { fromSamples, type Pixels } from './pixels.js';
import { checkWhole, isPng, pngChunks } from './whole.js';

/** Offsets in the header, which always comes first. */
const [WIDTH, HEIGHT, DEPTH, COLOUR_TYPE, INTERLACE] = [16, 20, 24, 25, 28];
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;

/** fast-png scrambles an interlaced picture that has several pixels to a byte. */
export const isReadablePng = (bytes: Uint8Array): boolean =>
  isPng(bytes) && !(bytes[INTERLACE] === 1 && bytes[DEPTH] < 8);

/** fast-png unpacks all the data that there is, and makes up what is missing. */
function checkAmount(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [view.getUint32(WIDTH), view.getUint32(HEIGHT)];
  checkSize(width, height);
  const least = height * (1 + Math.ceil((width * bytes[DEPTH] * CHANNELS[bytes[COLOUR_TYPE]]) / 8));
  let amount = 0;
  const counter = new Unzlib(({ length }) => {
    amount += length;
    if (!(amount <= least * 2 + 1024)) throw readError('damaged-picture');
  });
  const SLICE = 16_384;
  for (const chunk of pngChunks(bytes, 'IDAT')) {
    for (let at = 0; at < chunk.length; at += SLICE) counter.push(chunk.subarray(at, at + SLICE));
  }
  counter.push(new Uint8Array(0), true);
  if (amount < least) throw readError('damaged-picture');
}

/** Greys of up to 8 bits are a palette in all but name. */
function greyPalette({ depth, transparency }: DecodedPng): number[][] {
  const most = 2 ** depth - 1;
  return Array.from({ length: most + 1 }, (_, level) => [
    (level * 255) / most,
    level === transparency?.[0] ? 0 : 255,
  ]);
}

function toPicture(png: DecodedPng, isIndexed: boolean): Pixels {
  const { width, height, data, depth, channels, transparency } = png;
  const palette = isIndexed ? png.palette : depth < 8 && greyPalette(png);
  if (palette) return fromSamples(width, height, convertIndexedToRgb({ ...png, palette }), palette[0].length);
  const samples = depth === 16 ? data.map((sample) => Math.round(sample / 257)) : data;
  const picture = fromSamples(width, height, samples, channels);
  if (!transparency) return picture;
  const isClear = (pixel: number) => transparency.every((key, at) => data[pixel * channels + at] === key);
  return { ...picture, alphas: picture.greys.map((_, pixel) => (isClear(pixel) ? 0 : 255)) };
}

export function readPng(bytes: Uint8Array): Pixels {
  checkWhole(bytes);
  try {
    checkAmount(bytes);
    return toPicture(decode(bytes, { checkCrc: true }), bytes[COLOUR_TYPE] === INDEXED);
  } catch (error) {
    throw error instanceof MazeError ? error : readError('damaged-picture');
  }
}
