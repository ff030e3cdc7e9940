// Recovers the grid that a maze was drawn on, however it has been scaled since.
import { agreesWithBlocks, mendLines } from './agreement.js';
import type { Lattice } from './cuts.js';
import type { Ink } from './ink.js';
import type { PixelBox } from './pixels.js';

/** How often a wall begins, and how often one ends, at each distance along one side of a box. */
type Edges = { from: number; length: number; begins: Uint32Array; ends: Uint32Array; total: number };

/** The share of a picture's edges that must lie on the grid. The rest may be arrows and dots. */
const ON_GRID = 0.93;
const MOST_UNCLEAR = 0.02;
const SMALLEST_BLOCK = 3;

export function edgesIn({ width, walls }: Ink, box: PixelBox): Edges[] {
  const [across, down] = [
    [box.left, box.width],
    [box.top, box.height],
  ].map(([from, length]) => {
    const [begins, ends] = [new Uint32Array(length + 1), new Uint32Array(length + 1)];
    return { from, length, begins, ends, total: 0 };
  });
  const count = (edges: Edges, at: number, wall: number) => {
    (wall ? edges.begins : edges.ends)[at]++;
    edges.total++;
  };
  for (let y = 0; y < box.height; y++) {
    for (let x = 0, pixel = (box.top + y) * width + box.left; x < box.width; x++, pixel++) {
      if (x > 0 && walls[pixel] !== walls[pixel - 1]) count(across, x, walls[pixel]);
      if (y > 0 && walls[pixel] !== walls[pixel - width]) count(down, y, walls[pixel]);
    }
  }
  return [across, down];
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The side of the squares that the picture is made of, to the pixel: 1 if it has none. */
export function blockSize(sides: Edges[]): number {
  if (sides.every(({ total }) => total === 0)) return 1;
  let size = 0;
  for (const { length, begins, ends } of sides) {
    for (let at = 1; at <= length; at++) if (at === length || begins[at] || ends[at]) size = gcd(size, at);
  }
  return size;
}

/** The edges within `slack` of a place, and where most of them are. */
function near(counts: Uint32Array, place: number, slack: number): { count: number; at: number } {
  let [count, most, best] = [0, 0, Math.round(place)];
  for (let at = Math.max(0, Math.ceil(place - slack)); at <= place + slack && at < counts.length; at++) {
    count += counts[at];
    if (counts[at] > most) [most, best] = [counts[at], at];
  }
  return { count, at: best };
}

const slackFor = (pitch: number) => Math.min(pitch * 0.3, 1.5 + pitch / 20);

/** Cuts for `count` blocks of one size. */
function blockCuts({ from, length, begins, ends, total }: Edges, count: number): number[] | undefined {
  const pitch = length / count;
  const cuts = Array.from({ length: count + 1 }, (_, index) => index * pitch);
  let found = 0;
  for (const cut of cuts)
    found += near(begins, cut, slackFor(pitch)).count + near(ends, cut, slackFor(pitch)).count;
  return found >= total * ON_GRID ? cuts.map((cut) => from + Math.round(cut)) : undefined;
}

/**
 * Cuts for the fewest evenly spaced lines that fit: a cell for each line, and one for each corridor.
 * The outer two are `border` thick, of which `beyond` lies outside the place of an ordinary line.
 */
function evenLines(
  { from, length, begins, ends, total }: Edges,
  thickness: number,
  border: number,
  beyond: number,
): number[] | undefined {
  for (let corridors = 2; corridors * (thickness + SMALLEST_BLOCK) < length; corridors++) {
    const pitch = (length - thickness - 2 * beyond) / corridors;
    const cuts: number[] = [];
    let [found, drawn] = [0, 0];
    for (let line = 0; line <= corridors; line++) {
      const isOuter = line === 0 || line === corridors;
      const place = isOuter ? line && length - border : beyond + line * pitch;
      const begin = near(begins, place, slackFor(pitch));
      const end = near(ends, place + (isOuter ? border : thickness), slackFor(pitch));
      cuts.push(line === 0 ? 0 : begin.at, line === corridors ? length : end.at);
      found += begin.count + end.count;
      if (begin.count > 0 && end.count > 0) drawn++;
    }
    const rises = cuts.every((cut, index) => index === 0 || cut > cuts[index - 1]);
    if (rises && drawn * 2 >= corridors && found >= total * ON_GRID) return cuts.map((cut) => from + cut);
  }
  return undefined;
}

/** A bolder outer wall may be centred on its line, or lie inside or outside it. */
function lineCuts(edges: Edges, { thickness, corridor }: Ink): number[] | undefined {
  const plain = evenLines(edges, thickness, thickness, 0);
  const border = near(edges.ends, 0, corridor).at;
  if (plain || border <= thickness) return plain;
  const bolder = (share: number) => evenLines(edges, thickness, border, (border - thickness) * share);
  return bolder(0.5) ?? bolder(1) ?? bolder(0);
}

/** The middle of each cell's span, clear of soft edges. */
const middles = (cuts: number[]) =>
  cuts.slice(1).map((end, index) => {
    const inset = Math.floor((end - cuts[index] + 1) / 4);
    return [cuts[index] + inset, end - inset];
  });

function readCells({ width, walls }: Ink, columns?: number[], rows?: number[]): Lattice | undefined {
  if (!columns || !rows) return undefined;
  const costs = new Uint8Array((columns.length - 1) * (rows.length - 1));
  const spans = middles(columns);
  let [cell, unclear] = [0, 0];
  for (const [top, bottom] of middles(rows)) {
    for (const [left, right] of spans) {
      let dark = 0;
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dark += walls[y * width + x];
      const area = (right - left) * (bottom - top);
      // Where hairlines meet or end, scaling rounds the corner off.
      const isCorner = area <= 4 && dark > 0;
      const isWall = isCorner || dark * 2 >= area;
      // Floor with enough ink for a line across it may be a wall that is off the grid.
      if (isWall ? !isCorner && dark < area * 0.85 : dark >= Math.min(right - left, bottom - top)) unclear++;
      costs[cell++] = isWall ? 0 : 1;
    }
  }
  return unclear <= costs.length * MOST_UNCLEAR ? { columns, rows, costs, unclear } : undefined;
}

function findLines(ink: Ink, sides: Edges[]): Lattice | undefined {
  const lattice = readCells(ink, ...sides.map((side) => lineCuts(side, ink)));
  if (!lattice || !mendLines(ink, lattice)) return undefined;
  // A corner may have faded altogether, and a diagonal move would slip through it.
  const { costs } = lattice;
  const width = lattice.columns.length - 1;
  for (let row = 0; row < costs.length; row += 2 * width) {
    for (let x = 0; x < width; x += 2) {
      const steps = [-width, width, x > 0 ? -1 : 0, x < width - 1 ? 1 : 0];
      if (steps.some((step) => costs[row + x + step] === 0)) costs[row + x] = 0;
    }
  }
  return lattice;
}

function findBlocks(ink: Ink, [across, down]: Edges[]): Lattice | undefined {
  // No block is wider than a wall, which leaves few counts to try.
  const fewest = Math.max(2, Math.floor(across.length / (Math.min(ink.thickness, ink.corridor) + 2)));
  for (let count = fewest; count <= Math.min(fewest * 4, across.length / SMALLEST_BLOCK); count++) {
    const [columns, rowCount] = [blockCuts(across, count), (down.length * count) / across.length];
    if (!columns || rowCount < 2 || Math.abs(rowCount - Math.round(rowCount)) > 0.4) continue;
    const rows = blockCuts(down, Math.round(rowCount));
    if (!rows) continue;
    const lattice = readCells(ink, columns, rows);
    return lattice && agreesWithBlocks(ink, lattice) ? lattice : undefined;
  }
  return undefined;
}

/** Undefined where the picture is on no grid, or `blockSize` already gives its cells. */
export function findLattice(ink: Ink, sides: Edges[]): Lattice | undefined {
  if (sides.some(({ total }) => total === 0)) return undefined;
  const block = blockSize(sides);
  // A corridor a few blocks wide was meant to be so.
  const lines = ink.corridor > block * 4 ? findLines(ink, sides) : undefined;
  if (lines || block > 1 || Math.min(ink.corridor, ink.thickness) < SMALLEST_BLOCK) return lines;
  return findBlocks(ink, sides);
}
