import type { Size } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import { clamp, clipSegment, contains, inset } from './geometry.js';

/** Cells in square blocks of `stride`, a power of two. */
export type Blocks = { area: Area; stride: number; columns: number; rows: number };

/** Where a maze lies in a picture. Lengths are the picture's pixels, `unit` of them to a CSS pixel. */
export class Lens {
  /** The cells in sight. */
  readonly area: Area;
  /** The part of the picture that the maze covers. */
  readonly box: Area;
  /** The side of a cell in CSS pixels, which decides how much detail it gets. */
  readonly detail: number;

  constructor(
    readonly maze: Size,
    readonly bounds: Area,
    readonly origin: Point,
    readonly cell: number,
    readonly unit: number,
  ) {
    const x = clamp(Math.floor((bounds.x - origin.x) / cell), 0, maze.width - 1);
    const y = clamp(Math.floor((bounds.y - origin.y) / cell), 0, maze.height - 1);
    const right = clamp(Math.ceil((bounds.x + bounds.width - origin.x) / cell), x + 1, maze.width);
    const bottom = clamp(Math.ceil((bounds.y + bounds.height - origin.y) / cell), y + 1, maze.height);
    this.area = { x, y, width: right - x, height: bottom - y };
    const whole = this.cover(this.area);
    const [left, top] = [Math.max(whole.x, bounds.x), Math.max(whole.y, bounds.y)];
    this.box = {
      x: left,
      y: top,
      width: Math.max(1, Math.min(whole.x + whole.width, bounds.x + bounds.width) - left),
      height: Math.max(1, Math.min(whole.y + whole.height, bounds.y + bounds.height) - top),
    };
    this.detail = cell / unit;
  }

  /** The whole pixels that these cells cover. */
  cover({ x, y, width = 1, height = 1 }: Point & Partial<Size>): Area {
    const left = Math.round(this.origin.x + x * this.cell);
    const top = Math.round(this.origin.y + y * this.cell);
    return {
      x: left,
      y: top,
      width: Math.max(1, Math.round(this.origin.x + (x + width) * this.cell) - left),
      height: Math.max(1, Math.round(this.origin.y + (y + height) * this.cell) - top),
    };
  }

  /** The middle of a cell, or a place `right` and `down` of it in cells. */
  centre({ x, y }: Point, right = 0, down = 0): Point {
    return {
      x: this.origin.x + (x + 0.5 + right) * this.cell,
      y: this.origin.y + (y + 0.5 + down) * this.cell,
    };
  }

  /** The cell at a pixel, which may lie outside the maze. */
  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.origin.x) / this.cell), y: Math.floor((y - this.origin.y) / this.cell) };
  }

  /** A share of a cell's side, kept between two lengths in CSS pixels. */
  length(share: number, least: number, most = Number.POSITIVE_INFINITY): number {
    return clamp(this.detail * share, least, most) * this.unit;
  }

  /** The cells in sight as at most about `budget` blocks, each at least `pixels` wide. */
  blocks(pixels: number, budget: number): Blocks {
    const { area, maze } = this;
    let stride = 1;
    while (stride * this.cell < pixels || area.width * area.height > budget * stride * stride) stride *= 2;
    // Blocks start at multiples of the stride, or they would shimmer as the lens pans.
    const [x, y] = [area.x - (area.x % stride), area.y - (area.y % stride)];
    const columns = Math.ceil((area.x + area.width - x) / stride);
    const rows = Math.ceil((area.y + area.height - y) / stride);
    const width = Math.min(columns * stride, maze.width - x);
    const height = Math.min(rows * stride, maze.height - y);
    return { area: { x, y, width, height }, stride, columns, rows };
  }

  /** The stretches of a route that are in sight, in pixels, less the turns too small to see. */
  project(route: readonly Point[]): Point[][] {
    const sight = inset(this.bounds, -this.cell - 8 * this.unit);
    const least = 1.5 * this.unit;
    const stretches: Point[][] = [];
    let stretch: Point[] = [];
    let from = route[0];
    for (let i = 1; i < route.length; i++) {
      const to = route[i];
      const tiny = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) * this.cell < least;
      if (tiny && i < route.length - 1) continue;
      const start = this.centre(from);
      const end = this.centre(to);
      from = to;
      if (stretch.length > 0 && contains(sight, start) && contains(sight, end)) {
        stretch.push(end);
        continue;
      }
      const seen = clipSegment(start, end, sight);
      if (!seen) continue;
      if (stretch.length === 0 || seen[0] !== start) {
        stretch = [seen[0]];
        stretches.push(stretch);
      }
      stretch.push(seen[1]);
    }
    return stretches;
  }
}
