// Finds what is drawn paler than the walls, so that a threshold would drop it. Here dark is always wall.
import type { Point } from '../../model/types.js';
import { eachRegion } from '../text/regions.js';
import { type Ink, inkOf } from './ink.js';
import type { PixelBox, Pixels } from './pixels.js';

/** `tones` are the greys of its edges, the darkest first. `threshold` would make it wall. */
export type Pale = { at: Point; tones: Uint8Array; threshold: number };

/** The least difference of grey that was meant, in a picture without noise. */
const LEAST_STEP = 10;

/** The value that this share of a histogram lies above. */
function topShare(counts: Uint32Array, share: number): number {
  let left = counts.reduce((sum, count) => sum + count, 0) * share;
  return counts.findLastIndex((count) => {
    left -= count;
    return left < 0;
  });
}

/** The grey of the floor: of the lighter pixels, the lightest that is not rare. */
export function paperIn({ width, greys }: Pixels, box: PixelBox, threshold: number): number {
  const counts = new Uint32Array(256);
  for (let y = box.top; y < box.top + box.height; y++) {
    for (let x = box.left; x < box.left + box.width; x++) counts[greys[y * width + x]]++;
  }
  return Math.max(threshold, topShare(counts.fill(0, 0, threshold), 1 / 4));
}

/** Noise makes single pixels lighter than both their neighbours, which lines do not. */
export function leastStepIn({ greys }: Pixels, paper: number, isFlat: boolean): number {
  if (isFlat) return LEAST_STEP;
  const peaks = new Uint32Array(256);
  let count = 0;
  for (let pixel = 1; pixel < greys.length - 1; pixel++) {
    const rise = greys[pixel] - Math.max(greys[pixel - 1], greys[pixel + 1]);
    if (rise <= 0 || Math.min(greys[pixel - 1], greys[pixel + 1]) < paper - 48) continue;
    peaks[rise]++;
    count++;
  }
  if (count < greys.length / 200) return LEAST_STEP;
  return LEAST_STEP + Math.min(54, 4 * topShare(peaks, 1 / 10));
}

function isNearInk({ width, walls }: Ink, pixel: number, reach: number): boolean {
  for (let down = -reach; down <= reach; down++) {
    for (let right = -reach; right <= reach; right++) if (walls[pixel + down * width + right]) return true;
  }
  return false;
}

/** A shadow has no sharp edge, and the soft edge of a wall stays by that wall. Neither counts. */
export function findPale(
  picture: Pixels,
  ink: Ink,
  box: PixelBox,
  { paper, step, isFlat }: { paper: number; step: number; isFlat: boolean },
): Pale | undefined {
  const { width, greys } = picture;
  const lightest = paper - step;
  if (!greys.some((grey, pixel) => grey <= lightest && !ink.walls[pixel])) return undefined;
  const { corridor } = inkOf(picture, { threshold: lightest + 1, invert: false });
  const reach = Math.min(4, Math.max(isFlat ? 0 : 1, Math.floor(corridor / 4)));
  const steps = [1, 2, width, 2 * width].flatMap((offset) => [offset, -offset]);
  const edges = new Uint8Array(greys.length);
  for (let y = box.top; y < box.top + box.height; y++) {
    for (let pixel = y * width + box.left, end = pixel + box.width; pixel < end; pixel++) {
      if (greys[pixel] > lightest || ink.walls[pixel] || isNearInk(ink, pixel, reach)) continue;
      if (steps.some((offset) => greys[pixel + offset] - greys[pixel] >= step)) edges[pixel] = 1;
    }
  }
  const shortest = Math.min(8, Math.max(isFlat ? 1 : 3, corridor - 2 * reach - 2));
  eachRegion(edges, width, 'corners', (pixels) => {
    if (pixels.length < shortest) for (const pixel of pixels) edges[pixel] = 0;
  });
  const first = edges.indexOf(1);
  if (first < 0) return undefined;
  const tones = greys.filter((_, pixel) => edges[pixel]).sort();
  const threshold = Math.min(lightest + 1, Math.ceil((tones[tones.length >> 1] + paper) / 2));
  return { at: { x: first % width, y: Math.floor(first / width) }, tones, threshold };
}
