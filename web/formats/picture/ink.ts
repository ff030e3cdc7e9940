// Which pixels are wall, and how thick the walls and how wide the corridors are.
import { eachRegion } from '../text/regions.js';
import type { PixelBox, Pixels } from './pixels.js';

export type InkSettings = {
  /** Darker pixels are wall. */
  threshold: number;
  /** Lighter pixels are wall instead. */
  invert: boolean;
};

/** `walls` is 1 for each pixel of wall. The measures are in pixels. */
export type Ink = { width: number; height: number; walls: Uint8Array; thickness: number; corridor: number };

/** The usual lengths of a stretch of floor and of wall. Most lines cross a corridor; some run along it. */
function measure(width: number, height: number, walls: Uint8Array): number[] {
  const lengths: number[][] = [[], []];
  const scan = (first: number, stride: number, count: number) => {
    for (let along = 1, began = 0; along < count; along++) {
      const before = walls[first + (along - 1) * stride];
      if (walls[first + along * stride] === before) continue;
      // A stretch that touches the picture's edge is a margin.
      if (began > 0) lengths[before].push(along - began);
      began = along;
    }
  };
  const LINES = 61;
  for (let line = 0.5; line < LINES; line++) {
    scan(Math.floor((line * height) / LINES) * width, 1, width);
    scan(Math.floor((line * width) / LINES), width, height);
  }
  return lengths.map((list) => Int32Array.from(list).sort()[Math.floor(list.length * 0.3)] ?? 1);
}

export function inkOf({ width, height, greys }: Pixels, { threshold, invert }: InkSettings): Ink {
  const walls = new Uint8Array(greys.length);
  for (let pixel = 0; pixel < greys.length; pixel++)
    walls[pixel] = greys[pixel] < threshold !== invert ? 1 : 0;
  const [corridor, thickness] = measure(width, height, walls);
  return { width, height, walls, thickness, corridor };
}

/** The smallest box around the walls, if there are any. */
export function wallBox({ width, height, walls }: Ink): PixelBox | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = walls.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, row.lastIndexOf(1) + 1)];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return right > left ? { left, top, width: right - left, height: bottom - top } : undefined;
}

/** Counts the pixels of thin lines that only the bolder ink has. */
function countFaintLines({ width, walls }: Ink, { walls: bold }: Ink): number {
  const isLine = (pixel: number, across: number) =>
    !walls[pixel - across] &&
    !walls[pixel + across] &&
    !bold[pixel - 2 * across] &&
    !bold[pixel + 2 * across];
  let count = 0;
  for (let pixel = 2 * width; pixel < walls.length - 2 * width; pixel++) {
    if (!bold[pixel] || walls[pixel]) continue;
    if ((isLine(pixel, 1) && bold[pixel + width]) || (isLine(pixel, width) && bold[pixel + 1])) count++;
  }
  return count;
}

function countPieces({ width, walls }: Ink): number {
  let count = 0;
  eachRegion(walls, width, 'corners', () => count++);
  return count;
}

/** Midway from ink to paper, and nearer the paper if that keeps thin lines that scaling has spread into greys. */
export function guessThresholds(picture: Pixels, invert: boolean): { midway: number; bold: number } {
  const counts = countGreys(picture);
  const [darkest, lightest] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  if (lightest - darkest <= 32) return { midway: 128, bold: 128 };
  const at = (share: number) => Math.ceil(darkest + (lightest - darkest) * share);
  const [midway, bolder] = [at(0.5), at(invert ? 0.25 : 0.75)];
  const hasSoftGreys = counts.subarray(Math.min(midway, bolder), Math.max(midway, bolder)).some(Boolean);
  if (!hasSoftGreys) return { midway, bold: midway };
  const [ink, bold] = [midway, bolder].map((threshold) => inkOf(picture, { threshold, invert }));
  // A straight line fades whole, and a slanted one breaks into dashes.
  const hasFaded =
    ink.thickness <= 2 &&
    (countFaintLines(ink, bold) > Math.min(picture.width, picture.height) / 8 ||
      countPieces(ink) > 1.5 * countPieces(bold));
  return { midway, bold: hasFaded ? bolder : midway };
}

export function countGreys({ greys }: Pixels): Uint32Array {
  const counts = new Uint32Array(256);
  for (let pixel = 0; pixel < greys.length; pixel++) counts[greys[pixel]]++;
  return counts;
}

/** Whether nearly every pixel has one of two greys, or each one of three, which it would not after smooth scaling. */
export function isCrisp(picture: Pixels): boolean {
  const counts = countGreys(picture).sort();
  const [third, second, first] = counts.subarray(-3);
  const { length } = picture.greys;
  return length - first - second <= 2 + length / 50 || first + second + third === length;
}
