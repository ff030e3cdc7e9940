import { traitsOf } from '../lib/algorithms.js';
import type { Point } from '../lib/types.js';
import { polar, square } from './geometry.js';
import type { Lens } from './lens.js';
import type { Painter, Pen } from './painter.js';
import type { Palette } from './palette.js';
import type { Frame } from './types.js';

/** What every part of a picture is drawn from, and with. */
export type Sheet = { frame: Frame; lens: Lens; painter: Painter; palette: Palette };

/** The cell size, in CSS pixels, from which each detail is drawn. */
export const DETAIL = { grid: 6, outlines: 11, prices: 18, arrows: 18, scores: 24, sums: 44 } as const;

export const showsJumps = ({ trace }: Frame): boolean =>
  trace !== undefined && traitsOf(trace.options.algorithm).successors === 'jumps';

export function disc({ painter }: Sheet, centre: Point, radius: number, colour: string): void {
  painter.fillBox(square(centre, radius), radius, colour);
}

/** A triangle that points along `angle`. */
export function arrowhead(
  { painter }: Sheet,
  centre: Point,
  size: number,
  angle: number,
  colour: string,
): void {
  painter.polygon(
    [0, 2.35, -2.35].map((turn) => polar(centre, size, angle + turn)),
    colour,
  );
}

/** A line through the middles of these cells. */
export function route({ lens, painter }: Sheet, cells: readonly Point[], pen: Pen): void {
  for (const stretch of lens.project(cells)) painter.line(stretch, pen);
}

/** The font size, at most `size`, at which a text fits `width`. */
export function fitText(text: string, size: number, width: number): number {
  return Math.round(2 * Math.min(size, width / textWidth(text, 1))) / 2;
}

/** An estimate, so that every painter lays a picture out alike. */
export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const character of text) {
    const fullWidth = character >= '\u2e80';
    width += fullWidth ? 1 : '. '.includes(character) ? 0.28 : 0.58;
  }
  return width * size;
}
