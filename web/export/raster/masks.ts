import { between, clamp, distance } from '../../board/paint/geometry.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';

/** How much of each pixel a shape covers, from 0 to 1. */
export type Mask = Area & { coverage: Float32Array };

const SCANLINES = 4;
/** Longer segments are stroked in pieces, since the box around a long diagonal is mostly empty. */
const LONGEST_PIECE = 24;

function emptyMask(points: readonly Point[], margin: number): Mask {
  let [left, top, right, bottom] = [points[0].x, points[0].y, points[0].x, points[0].y];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const [x, y] = [Math.floor(left - margin), Math.floor(top - margin)];
  const [width, height] = [Math.ceil(right + margin) - x, Math.ceil(bottom + margin) - y];
  return { x, y, width, height, coverage: new Float32Array(width * height) };
}

/** Filled by the non-zero rule, as in a canvas and an SVG. */
export function polygonMask(points: readonly Point[]): Mask {
  const mask = emptyMask(points, 0);
  for (let line = 0; line < mask.height * SCANLINES; line++) {
    const y = mask.y + (line + 0.5) / SCANLINES;
    const crossings: { x: number; turn: number }[] = [];
    for (let i = 0; i < points.length; i++) {
      const [a, b] = [points[i], points[(i + 1) % points.length]];
      if (a.y <= y === b.y <= y) continue;
      crossings.push({
        x: a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) - mask.x,
        turn: Math.sign(b.y - a.y),
      });
    }
    crossings.sort((a, b) => a.x - b.x);
    const row = Math.floor(line / SCANLINES) * mask.width;
    for (let i = 0, winding = 0; i < crossings.length; i++) {
      winding += crossings[i].turn;
      if (winding === 0) continue;
      const [from, to] = [crossings[i].x, crossings[i + 1].x];
      for (let x = Math.floor(from); x < to; x++) {
        mask.coverage[row + x] += (Math.min(to, x + 1) - Math.max(from, x)) / SCANLINES;
      }
    }
  }
  return mask;
}

function coverSegment(mask: Mask, a: Point, b: Point, radius: number): void {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const squared = dx * dx + dy * dy || 1;
  const [left, right] = [Math.floor(Math.min(a.x, b.x) - radius), Math.max(a.x, b.x) + radius];
  for (let y = Math.floor(Math.min(a.y, b.y) - radius); y < Math.max(a.y, b.y) + radius; y++) {
    for (let x = left; x < right; x++) {
      const px = x + 0.5 - a.x;
      const py = y + 0.5 - a.y;
      const along = clamp((px * dx + py * dy) / squared, 0, 1);
      const away = Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
      const i = (y - mask.y) * mask.width + x - mask.x;
      mask.coverage[i] = Math.max(mask.coverage[i], Math.min(radius + 0.5 - away, 1));
    }
  }
}

/** Lines with round ends and joins. A `dash` is the length of both the dashes and the gaps. */
export function strokeMask(lines: readonly (readonly Point[])[], width: number, dash?: number): Mask {
  const mask = emptyMask(lines.flat(), width / 2 + 1);
  const piece = dash ?? LONGEST_PIECE;
  for (const line of lines) {
    let travelled = 0;
    for (let i = 1; i < line.length; i++) {
      const length = distance(line[i - 1], line[i]);
      const at = (far: number) =>
        between(line[i - 1], line[i], clamp((far - travelled) / (length || 1), 0, 1));
      for (let n = Math.floor(travelled / piece); n * piece < travelled + length; n++) {
        if (!dash || n % 2 === 0) coverSegment(mask, at(n * piece), at((n + 1) * piece), width / 2);
      }
      travelled += length;
    }
  }
  return mask;
}
