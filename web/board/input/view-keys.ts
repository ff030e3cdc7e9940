import type { Point } from '../../model/types.js';
import type { Movable } from './surface.js';

const ZOOMS: Record<string, number | undefined> = {
  '+': Math.SQRT2,
  '=': Math.SQRT2,
  '-': 1 / Math.SQRT2,
  _: 1 / Math.SQRT2,
};

/** In CSS pixels: a pan, and the least that a leap of the cursor covers. */
export const KEY_STRIDE = 80;

export const KEY_DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  PageUp: { x: 0, y: -1 },
  PageDown: { x: 0, y: 1 },
};

/** Pans, zooms about the cursor's pixel, or shows all. False if the key does none of these. */
export function moveViewByKey(board: Movable, event: KeyboardEvent, cursor: Point | undefined): boolean {
  const [direction, zoom] = [KEY_DIRECTIONS[event.key], ZOOMS[event.key]];
  if (event.ctrlKey || event.metaKey) {
    if (!direction || !event.key.startsWith('Arrow')) return false;
    const pixels = KEY_STRIDE * board.lens.unit;
    board.move({ x: direction.x * pixels, y: direction.y * pixels }, { x: 0, y: 0 });
  } else if (event.altKey) return false;
  else if (zoom) board.zoomBy(zoom, cursor);
  else if (event.key === '0') board.fit();
  else return false;
  return true;
}
