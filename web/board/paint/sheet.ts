import { traitsOf } from '../../model/algorithms.js';
import type { Point } from '../../model/types.js';
import type { Labels } from '../draw/labels.js';
import type { Frame } from '../types.js';
import { polar, square } from './geometry.js';
import type { Lens } from './lens.js';
import type { Painter, Pen } from './painter.js';
import type { Palette } from './palette.js';

/** What every part of a picture is drawn from, and with. */
export type Sheet = { frame: Frame; lens: Lens; painter: Painter; palette: Palette; labels: Labels };

/** All that a marker needs, whatever the ground under it. */
export type Paints = Pick<Sheet, 'painter' | 'palette'>;

export type Layer = NonNullable<Frame['layer']>;

/** The cell size, in CSS pixels, from which each detail is drawn. */
export const DETAIL = { grid: 6, outlines: 11, prices: 18, arrows: 18, scores: 24, sums: 44 } as const;

export const showsJumps = ({ trace }: Frame): boolean =>
  trace !== undefined && traitsOf(trace.options.algorithm).successors === 'jumps';

export function disc({ painter }: Paints, centre: Point, radius: number, colour: string): void {
  painter.fillBox(square(centre, radius), radius, colour);
}

/** A triangle that points along `angle`. */
export function arrowhead(
  { painter }: Paints,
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

/** A line that strikes through no number. */
export function stroke({ labels, painter }: Sheet, pixels: readonly Point[], pen: Pen): void {
  for (const piece of labels.avoid(pixels, pen.width)) painter.line(piece, pen);
}

/** A line through the middles of these cells. */
export function route(sheet: Sheet, cells: readonly Point[], pen: Pen): void {
  for (const stretch of sheet.lens.project(cells)) stroke(sheet, stretch, pen);
}
