// Turns a picture of a maze into cells.
import type { Maze } from '../types.js';
import { commonest } from './source.js';

/** Row by row, from 0 for black to 255 for white. */
export type Picture = { width: number; height: number; greys: Uint8Array };

export type PictureSettings = {
  /** Darker pixels are wall. */
  threshold: number;
  /** Lighter pixels are wall instead. */
  invert: boolean;
  /** Pixels to a cell's side. */
  cellSize: number;
  /** Drops the margin outside the walls, where a path could go round the maze. */
  crop: boolean;
};

type Ink = Pick<PictureSettings, 'threshold' | 'invert'>;
type Box = { left: number; top: number; width: number; height: number };

const inkTest =
  ({ width, greys }: Picture, { threshold, invert }: Ink) =>
  (x: number, y: number) =>
    greys[y * width + x] < threshold !== invert;

const whole = ({ width, height }: Picture): Box => ({ left: 0, top: 0, width, height });

/** The smallest box around the walls. */
function wallBox(picture: Picture, ink: Ink): Box {
  const isWall = inkTest(picture, ink);
  let [left, top, right, bottom] = [picture.width, picture.height, 0, 0];
  for (let y = 0; y < picture.height; y++) {
    let [first, end] = [0, picture.width];
    while (first < end && !isWall(first, y)) first++;
    if (first === end) continue;
    while (!isWall(end - 1, y)) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, end), y + 1];
  }
  return right > left ? { left, top, width: right - left, height: bottom - top } : whole(picture);
}

/** A cell is a wall if any of its pixels is, so that shrinking never opens a gap in a thin wall. */
export function pictureToMaze(picture: Picture, settings: PictureSettings): Maze {
  const { cellSize, crop } = settings;
  const isWall = inkTest(picture, settings);
  const box = crop ? wallBox(picture, settings) : whole(picture);
  const [width, height] = [Math.ceil(box.width / cellSize), Math.ceil(box.height / cellSize)];
  const costs = new Uint8Array(width * height).fill(1);
  for (let y = 0; y < box.height; y++) {
    const row = Math.floor(y / cellSize) * width;
    for (let x = 0; x < box.width; x++) {
      if (isWall(box.left + x, box.top + y)) costs[row + Math.floor(x / cellSize)] = 0;
    }
  }
  return { width, height, costs, goals: [] };
}

type Stretch = { length: number; wall: boolean };

/** The stretches of wall and of floor along each of some lines of the box. */
function stretchesAlong(picture: Picture, ink: Ink, box: Box, vertical: boolean, lines: number[]): Stretch[] {
  const isWall = inkTest(picture, ink);
  const stretches: Stretch[] = [];
  for (const line of lines) {
    for (let along = 0; along < (vertical ? box.height : box.width); along++) {
      const wall = vertical
        ? isWall(box.left + line, box.top + along)
        : isWall(box.left + along, box.top + line);
      if (along > 0 && stretches[stretches.length - 1].wall === wall)
        stretches[stretches.length - 1].length++;
      else stretches.push({ length: 1, wall });
    }
  }
  return stretches;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const totalLength = (stretches: Stretch[]) => stretches.reduce((sum, stretch) => sum + stretch.length, 0);

export function guessPictureSettings(picture: Picture): PictureSettings {
  let [darkest, lightest] = [255, 0];
  for (const grey of picture.greys) {
    if (grey < darkest) darkest = grey;
    if (grey > lightest) lightest = grey;
  }
  const ink = {
    threshold: lightest - darkest > 32 ? Math.ceil((darkest + lightest) / 2) : 128,
    invert: false,
  };
  const stretches = (box: Box, lines: (count: number) => number[]) => [
    ...stretchesAlong(picture, ink, box, false, lines(box.height)),
    ...stretchesAlong(picture, ink, box, true, lines(box.width)),
  ];

  // Only a maze with an outer wall has a margin. The wall's first pixel may be a soft edge.
  const walls = wallBox(picture, ink);
  const isWalledAt = (inset: number) => {
    const edge = stretches(walls, (count) => (count > inset * 2 ? [inset, count - 1 - inset] : []));
    return totalLength(edge.filter((stretch) => stretch.wall)) > totalLength(edge) * 0.7;
  };
  const crop = walls.width * walls.height < picture.greys.length && (isWalledAt(0) || isWalledAt(1));

  const spread = (count: number) =>
    Array.from({ length: 61 }, (_, index) => Math.floor((index * count) / 61));
  const sample = stretches(crop ? walls : whole(picture), spread);
  const block = sample.reduce((size, stretch) => gcd(size, stretch.length), 0);
  // Unless the picture is made of blocks, three cells to a corridor keep it open wherever the cells fall.
  const corridor =
    commonest(sample.filter((stretch) => !stretch.wall).map((stretch) => [stretch.length, 1])) ?? 1;
  return { ...ink, crop, cellSize: block > 1 ? block : Math.max(1, Math.floor(corridor / 3)) };
}
