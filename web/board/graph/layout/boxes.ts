import type { Size } from '../../../model/cells.js';
import type { Point } from '../../../model/types.js';
import type { Area } from '../../../solver/trace/types.js';

export const boxAt = ({ x, y }: Point, { width, height }: Size): Area => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const middleOf = ({ x, y, width, height }: Area): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Whether they come nearer to each other than `gap`. */
export const boxesMeet = (a: Area, b: Area, gap = 0): boolean =>
  a.x < b.x + b.width + gap &&
  b.x < a.x + a.width + gap &&
  a.y < b.y + b.height + gap &&
  b.y < a.y + a.height + gap;

/** The least box that holds them all. */
export function hull(parts: readonly (Point & Partial<Size>)[]): Area {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const part of parts) {
    x = Math.min(x, part.x);
    y = Math.min(y, part.y);
    right = Math.max(right, part.x + (part.width ?? 0));
    bottom = Math.max(bottom, part.y + (part.height ?? 0));
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** The point nearest to `wanted` that will do, on rings `step` apart. Far enough out, one must. */
export function nearestPlace(wanted: Point, step: number, willDo: (at: Point) => boolean): Point {
  for (let ring = 0; ; ring++) {
    const count = Math.min(8 * ring, 32) || 1;
    for (let i = 0; i < count; i++) {
      const angle = (2 * Math.PI * i) / count;
      const x = Math.round(wanted.x + ring * step * Math.sin(angle));
      const y = Math.round(wanted.y + ring * step * Math.cos(angle));
      if (willDo({ x, y })) return { x, y };
    }
  }
}
