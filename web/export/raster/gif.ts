import { GIFEncoder, nearestColorIndex, quantize, type Rgb } from 'gifenc';
import { plainLink } from '../markup.js';
import type { ExportRequest } from '../request.js';
import { film } from '../timeline.js';
import { bitmapPlate } from './bitmaps.js';

/** Blogs commonly take pictures of up to 5 MB. */
const MOST_BYTES = 4_000_000;
const EXACT_COLOURS = 40;
/** The last entry of the palette means "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const COMMENT = [0x21, 0xfe];

const rgb = (pixel: number): Rgb => [pixel & 255, (pixel >>> 8) & 255, (pixel >>> 16) & 255];

/** The commonest colours exactly, so that flat areas match the board, and the best fit for the rest. */
function choosePalette(samples: Uint32Array[]): Rgb[] {
  const counts = new Map<number, number>();
  for (const pixels of samples) {
    for (let from = 0, to = 1; from < pixels.length; from = to++) {
      while (pixels[to] === pixels[from]) to++;
      counts.set(pixels[from], (counts.get(pixels[from]) ?? 0) + to - from);
    }
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const blended = quantize(new Uint8Array(Uint32Array.from(ranked).buffer), UNCHANGED - EXACT_COLOURS);
  return [...ranked.slice(0, EXACT_COLOURS).map(rgb), ...blended];
}

/** Turns each frame into palette indices, leaving out the pixels that the frame before has right. */
function differ(palette: Rgb[]): (pixels: Uint32Array) => Uint8Array {
  const known = new Map<number, number>();
  let shown: Uint32Array | undefined;
  return (pixels) => {
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i];
      if (shown && pixel === shown[i]) continue;
      let index = known.get(pixel);
      if (index === undefined) {
        index = nearestColorIndex(palette, rgb(pixel));
        known.set(pixel, index);
      }
      indices[i] = index;
    }
    shown = pixels;
    return indices;
  };
}

export async function gif(request: ExportRequest): Promise<Uint8Array> {
  const { plate, snapshot } = bitmapPlate(request, 'animation', 1);
  const samples: Uint32Array[] = [];
  for (const share of [0.1, 0.5, 1]) {
    await plate.seek(Math.ceil(plate.steps * share));
    samples.push(snapshot());
  }
  const colours = choosePalette(samples);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, i) => colours[i] ?? [0, 0, 0]);
  const toIndices = differ(colours);
  const encoder = GIFEncoder();
  await film(request, plate, MOST_BYTES, (delay) => {
    const first = encoder.bytesView().length === 0;
    encoder.writeFrame(toIndices(snapshot()), plate.size.width, plate.size.height, {
      palette: first ? palette : undefined,
      delay,
      dispose: KEEP_FRAME,
      transparent: !first,
      transparentIndex: UNCHANGED,
    });
    return encoder.bytesView().length;
  });
  const link = new TextEncoder().encode(plainLink(request.settings.link ?? ''));
  if (link.length > 0) {
    encoder.stream.writeBytes(COMMENT);
    for (let start = 0; start < link.length; start += 255) {
      const block = link.subarray(start, start + 255);
      encoder.stream.writeBytes([block.length, ...block]);
    }
    encoder.stream.writeBytes([0]);
  }
  encoder.finish();
  return encoder.bytes();
}
