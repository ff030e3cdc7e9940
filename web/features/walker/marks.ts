// What the walker draws, and the legend's samples of it.

import { LEAST_RADIUS } from '../../board/draw/markers.js';
import { routeWidth } from '../../board/draw/routes.js';
import { distance } from '../../board/paint/geometry.js';
import { arrowhead, disc, route, type Sheet } from '../../board/paint/sheet.js';
import { OUTLINES, type Swatch } from '../../board/paint/swatches.js';
import type { Frame } from '../../board/types.js';
import type { Point } from '../../model/types.js';

export const WALKER_SWATCHES = {
  walker: { outline: OUTLINES.disc, fill: 'path' },
  trail: { outline: OUTLINES.line, edge: 'arrow', width: 2, dash: 3.6 },
  repaired: { outline: OUTLINES.tile, fill: 'repaired' },
} satisfies Record<string, Swatch>;

type Progress = {
  /** May be fractional, between two cells. */
  at: Point;
  trail: readonly Point[];
  ahead: readonly Point[];
  /** Row-major indices of the cells that the last repair expanded. */
  repaired: Uint32Array | undefined;
};

function drawTrail(sheet: Sheet, trail: readonly Point[]): void {
  const width = routeWidth(sheet.lens);
  route(sheet, trail, { colour: sheet.palette.arrow, width: width * 0.6, dash: width * 1.2 });
}

function drawWalker(sheet: Sheet, at: Point, ahead: readonly Point[]): void {
  const { lens, palette } = sheet;
  const centre = lens.centre(at);
  const radius = lens.length(0.38, LEAST_RADIUS);
  disc(sheet, centre, radius + lens.length(0.04, 1.5), palette.floor);
  disc(sheet, centre, radius, palette.path);
  const next = ahead.slice(1, 3).find((cell) => distance(cell, at) > 0.01);
  if (next) arrowhead(sheet, centre, radius * 0.6, Math.atan2(next.y - at.y, next.x - at.x), palette.onPath);
  else disc(sheet, centre, radius * 0.35, palette.onPath);
}

export const walkerMarks = ({ at, trail, ahead, repaired }: Progress): Partial<Frame> => ({
  path: ahead,
  unitAt: at,
  lit: repaired && { cells: repaired, colour: 'repaired' },
  overlay: {
    beneathRoutes: (sheet) => drawTrail(sheet, trail),
    onTop: (sheet) => drawWalker(sheet, at, ahead),
  },
});
