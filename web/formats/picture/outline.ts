// Finds a maze's outer wall, whatever its tilt, among the titles and arrows around it.
import type { Point } from '../../model/types.js';
import { countMarked, eachRegion } from '../text/regions.js';
import { type Ink, wallBox } from './ink.js';
import type { PixelBox } from './pixels.js';

/** The first and the last x in each row of the box. */
type Shape = { box: PixelBox; firsts: number[]; lasts: number[] };

/** `slanted` is there unless the wall runs along the box. */
export type OuterWall = { box: PixelBox; slanted?: Shape };

/** An outer wall has openings, but covers at least this share of the way round. */
const WALLED = 0.7;

function hasWallAlong({ width, walls, corridor }: Ink, box: PixelBox): boolean {
  const isWalledAt = (inset: number) => {
    const [left, top] = [box.left + inset, box.top + inset];
    const [right, bottom] = [box.left + box.width - 1 - inset, box.top + box.height - 1 - inset];
    let count = 0;
    for (let x = left; x <= right; x++) count += walls[top * width + x] + walls[bottom * width + x];
    for (let y = top; y <= bottom; y++) count += walls[y * width + left] + walls[y * width + right];
    return right > left && bottom > top && count > 2 * (right - left + bottom - top + 2) * WALLED;
  };
  // The wall's first pixel may be a soft edge.
  return isWalledAt(0) || (corridor > 2 && isWalledAt(1));
}

function shapeOf(pixels: Int32Array, width: number): Shape {
  const top = Math.floor(pixels[0] / width);
  const [firsts, lasts]: number[][] = [[], []];
  for (const pixel of pixels) {
    const [x, row] = [pixel % width, Math.floor(pixel / width) - top];
    firsts[row] = Math.min(firsts[row] ?? x, x);
    lasts[row] = Math.max(lasts[row] ?? x, x);
  }
  const left = Math.min(...firsts);
  return { box: { left, top, width: Math.max(...lasts) + 1 - left, height: firsts.length }, firsts, lasts };
}

function joinBoxes(a: PixelBox, b: PixelBox): PixelBox {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const width = Math.max(a.left + a.width, b.left + b.width) - left;
  return { left, top, width, height: Math.max(a.top + a.height, b.top + b.height) - top };
}

/** The largest piece of wall and the long ones that lie by it: openings cut a maze's wall in pieces. */
function mazePieces({ width, height, walls, corridor }: Ink): { box: PixelBox; pieces: Shape[] } | undefined {
  const shortest = Math.max(corridor * 2, Math.min(width, height) / 20);
  const shapes: Shape[] = [];
  eachRegion(walls, width, 'corners', (pixels) => {
    const shape = pixels.length >= shortest && shapeOf(pixels, width);
    if (shape && Math.max(shape.box.width, shape.box.height) >= shortest) shapes.push(shape);
  });
  if (shapes.length === 0) return undefined;
  shapes.sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
  let { box } = shapes[0];
  const pieces = shapes.filter((shape) => {
    const both = joinBoxes(box, shape.box);
    const gap = Math.max(
      both.width - box.width - shape.box.width,
      both.height - box.height - shape.box.height,
    );
    // Only a piece of the maze's own scale may lie beside it. A caption is lower.
    const isPiece = gap < 0 || (gap < corridor * 1.5 && shape.box.height > box.height / 2);
    if (isPiece) box = both;
    return isPiece;
  });
  return { box, pieces };
}

/** The greatest convex function below these values, by Andrew's monotone chain. */
function convexBelow(values: number[]): number[] {
  const corners: number[] = [];
  const slope = (from: number, to: number) => (values[to] - values[from]) / (to - from);
  values.forEach((value, at) => {
    if (!Number.isFinite(value)) return;
    while (corners.length > 1) {
      const [before, last] = corners.slice(-2);
      if (slope(before, last) < slope(last, at)) break;
      corners.pop();
    }
    corners.push(at);
  });
  let leg = 0;
  return values.map((value, at) => {
    if (at > corners[leg + 1]) leg++;
    const from = corners[leg];
    return at === from ? value : values[from] + slope(from, corners[leg + 1]) * (at - from);
  });
}

function hullOf(box: PixelBox, pieces: Shape[]): Shape {
  const side = (sign: number, edge: 'firsts' | 'lasts') => {
    const least = new Array<number>(box.height).fill(Infinity);
    for (const piece of pieces) {
      piece[edge].forEach((x, index) => {
        const row = piece.box.top - box.top + index;
        least[row] = Math.min(least[row], sign * x);
      });
    }
    return convexBelow(least).map((x) => sign * x);
  };
  return { box, firsts: side(1, 'firsts'), lasts: side(-1, 'lasts') };
}

/** The share of the way round a shape that has a wall by it. */
function walledShare({ width, height, walls, corridor }: Ink, { box, firsts, lasts }: Shape): number {
  const reach = Math.floor(corridor / 4);
  const isNearWall = ({ x, y }: Point) => {
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
      const line = walls.subarray(row * width, (row + 1) * width);
      if (line.subarray(Math.max(0, x - reach), x + reach + 1).includes(1)) return true;
    }
    return false;
  };
  const side = (xs: number[]) => xs.map((x, row) => ({ x, y: box.top + row }));
  const ring = [...side(firsts), ...side(lasts).reverse()];
  let [walled, length] = [0, 0];
  ring.forEach((from, index) => {
    const to = ring[(index + 1) % ring.length];
    const leg = Math.hypot(to.x - from.x, to.y - from.y);
    const steps = Math.ceil(leg);
    for (let step = 0; step < steps; step++) {
      if (isNearWall({ x: Math.round(from.x + ((to.x - from.x) * step) / steps), y: from.y }))
        walled += leg / steps;
    }
    length += leg;
  });
  return reach > 0 ? walled / length : 0;
}

/** A solid obstacle has wall all round it too. */
function isHollow({ width, walls }: Ink, { box, slanted }: OuterWall): boolean {
  let [dark, area] = [0, 0];
  for (let row = 0; row < box.height; row++) {
    const [first, last] = slanted
      ? [slanted.firsts[row], slanted.lasts[row]]
      : [box.left, box.left + box.width - 1];
    const line = walls.subarray((box.top + row) * width).subarray(Math.round(first), Math.round(last) + 1);
    dark += countMarked(line);
    area += line.length;
  }
  return dark < area * 0.95;
}

/** `isBlocks`: the picture is a grid of whole blocks, so nothing in it is a title, a tilt or a curve. */
export function findOutline(ink: Ink, isBlocks: boolean): OuterWall | undefined {
  const maze = isBlocks ? undefined : mazePieces(ink);
  for (const box of [maze?.box, wallBox(ink)]) {
    if (box && hasWallAlong(ink, box) && isHollow(ink, { box })) return { box };
  }
  if (!maze) return undefined;
  // A short piece is part of the outer wall, or else a title or an arrow that would pull the hull away from it.
  const longest = ({ width, height }: PixelBox) => Math.max(width, height);
  const long = maze.pieces.filter(({ box }, index) => index === 0 || longest(box) > longest(maze.box) / 3);
  const [{ slanted, share }] = [maze.pieces, long]
    .map((pieces) => hullOf(pieces.map(({ box }) => box).reduce(joinBoxes), pieces))
    .filter(({ box }) => box.width * box.height >= 0.8 * maze.box.width * maze.box.height)
    .map((hull) => ({ slanted: hull, share: walledShare(ink, hull) }))
    .sort((a, b) => b.share - a.share);
  const outline = { box: slanted.box, slanted };
  return share > WALLED && isHollow(ink, outline) ? outline : undefined;
}
