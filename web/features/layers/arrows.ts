// A flow field: each cell's first move on a shortest way to the nearest goal.

import { endsOf } from '../../board/input/surface.js';
import { mixPixels, toPixel } from '../../board/paint/colour.js';
import { contains, inset, polar } from '../../board/paint/geometry.js';
import type { Mosaic } from '../../board/paint/painter.js';
import { arrowhead, DETAIL, type Layer, type Sheet } from '../../board/paint/sheet.js';
import { fitText } from '../../board/paint/text.js';
import { indexOf } from '../../model/maze.js';
import { shortScore } from '../../model/numbers.js';
import type { CostField } from '../../solver/trace/types.js';

const MOST_BLOCKS = 70_000;
const MOST_ARROWS = 6000;
/** Steps of colour, whose edges are lines of equal cost. */
const BANDS = 12;
/** Each of DIRECTIONS, in eighths of a turn from east. */
const EIGHTHS = [0, 2, 4, 6, 1, 3, 5, 7];

/** Deepest at the goals. The scale is the whole maze's, so that colours stay put as the lens moves. */
function drawCosts({ frame, lens, painter, palette }: Sheet, mosaic: Mosaic, field: CostField): void {
  const { width, height } = frame.maze;
  // An odd stride, since a maze's walls often fill every other row.
  const whole = field.sample({ x: 0, y: 0, width, height }, Math.floor(Math.max(width, height) / 48) | 1);
  const highest = Math.max(...whole.remaining.filter(Number.isFinite), Number.MIN_VALUE);
  const { area, stride, columns, rows } = lens.blocks(lens.unit, MOST_BLOCKS);
  const { remaining } = field.sample(area, stride);
  const floor = toPixel(palette.floor);
  const ramp = Array.from({ length: BANDS }, (_, band) =>
    mixPixels(floor, toPixel(palette.estimate), 0.62 - (0.5 * band) / (BANDS - 1)),
  );
  const pixels = mosaic.rewrite(columns, rows);
  for (let i = 0; i < pixels.length; i++) {
    const band = Math.min(BANDS - 1, Math.floor((remaining[i] / highest) * BANDS));
    pixels[i] = remaining[i] === Infinity ? floor : ramp[band];
  }
  painter.mosaic(mosaic, lens.cover(area));
}

/** Where cells are too small for an arrow each, one cell's stands for its block. */
function drawArrows(sheet: Sheet, field: CostField): void {
  const { frame, lens, painter, palette, labels } = sheet;
  const { area, stride, columns } = lens.blocks(DETAIL.outlines * lens.unit, MOST_ARROWS);
  const ends = new Set(endsOf(frame.maze).map(({ cell }) => indexOf(frame.maze, cell)));
  const numbered = lens.detail >= DETAIL.sums && stride === 1 && frame.view?.labels !== 'none';
  const costs = numbered ? field.sample(area, 1).remaining : undefined;
  const reach = lens.cell * stride * (numbered ? 0.2 : 0.3);
  const pen = { colour: palette.faintInk, width: Math.max(lens.unit, reach / 5) };
  for (const [i, direction] of field.directions(area, stride).entries()) {
    const cell = { x: area.x + (i % columns) * stride, y: area.y + Math.floor(i / columns) * stride };
    if (direction >= EIGHTHS.length || ends.has(indexOf(frame.maze, cell))) continue;
    const [centre, angle] = [lens.centre(cell), (EIGHTHS[direction] * Math.PI) / 4];
    if (stride > 1 && !contains(inset(lens.box, reach), centre)) continue;
    painter.line([polar(centre, -reach, angle), polar(centre, reach / 2, angle)], pen);
    arrowhead(sheet, polar(centre, reach / 2, angle), reach * 0.6, angle, pen.colour);
    if (!costs) continue;
    const text = shortScore(costs[i]);
    const font = { colour: palette.ink, size: fitText(text, lens.cell * 0.19, lens.cell * 0.8) };
    labels.add(cell, { text, at: lens.centre(cell, 0, 0.36), font });
  }
}

export const arrowLayer = (field: CostField): Layer => ({
  tint: (sheet, mosaic) => drawCosts(sheet, mosaic, field),
  mark: (sheet) => drawArrows(sheet, field),
});
