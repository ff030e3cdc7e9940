// h on every cell, marked where it exceeds the true remaining cost, and the landmarks that it comes from.

import { mixPixels, toPixel } from '../../board/paint/colour.js';
import { contains } from '../../board/paint/geometry.js';
import type { Mosaic } from '../../board/paint/painter.js';
import { DETAIL, type Layer, type Sheet } from '../../board/paint/sheet.js';
import { drawSwatch, SWATCH_SIDE } from '../../board/paint/swatches.js';
import { fitText } from '../../board/paint/text.js';
import { shortScore } from '../../model/numbers.js';
import type { CostField } from '../../solver/trace/types.js';

const MOST_BLOCKS = 70_000;
/** Steps of colour, whose edges show the estimate's shape: diamonds, octagons, squares or circles. */
const BANDS = 12;

/** The slack covers the rounding of √2. */
const overestimates = (estimate: number, remaining: number) => estimate > remaining * (1 + 1e-6);

/** Taken over the whole maze, so that colours stay put as the lens moves. */
function highestEstimate({ frame }: Sheet, field: CostField): number {
  const { width, height } = frame.maze;
  const { estimate } = field.sample({ x: 0, y: 0, width, height }, Math.ceil(Math.max(width, height) / 32));
  return Math.max(...estimate.filter(Number.isFinite), Number.MIN_VALUE);
}

function drawField(sheet: Sheet, mosaic: Mosaic, field: CostField): void {
  const { lens, painter, palette } = sheet;
  const { area, stride, columns, rows } = lens.blocks(lens.unit, MOST_BLOCKS);
  const { estimate, remaining } = field.sample(area, stride);
  const highest = highestEstimate(sheet, field);
  const ramp = (colour: string, least: number, most: number) =>
    Array.from({ length: BANDS }, (_, band) =>
      mixPixels(toPixel(palette.floor), toPixel(colour), least + ((most - least) * band) / (BANDS - 1)),
    );
  const [sound, tooHigh] = [ramp(palette.estimate, 0.04, 0.7), ramp(palette.overestimate, 0.2, 0.46)];
  const pixels = mosaic.rewrite(columns, rows);
  for (let i = 0; i < pixels.length; i++) {
    const band = Math.min(BANDS - 1, Math.floor((estimate[i] / highest) * BANDS));
    pixels[i] = (overestimates(estimate[i], remaining[i]) ? tooHigh : sound)[band];
  }
  painter.mosaic(mosaic, lens.cover(area));
}

/** Each cell's estimate; where it is too high, a flagged corner and the true cost. */
function drawEstimates({ frame, lens, painter, palette, labels }: Sheet, field: CostField): void {
  if (lens.detail < DETAIL.outlines) return;
  const { area } = lens;
  const { costs, width, goals, start } = frame.maze;
  const ends = new Set([...goals, start].map((end) => end && end.y * width + end.x));
  const { estimate, remaining } = field.sample(area, 1);
  const numbered = lens.detail >= DETAIL.scores && frame.view?.labels !== 'none';
  for (let i = 0; i < estimate.length; i++) {
    const cell = { x: area.x + (i % area.width), y: area.y + Math.floor(i / area.width) };
    const index = cell.y * width + cell.x;
    if (costs[index] === 0) continue;
    const tooHigh = overestimates(estimate[i], remaining[i]);
    if (tooHigh) {
      const corner = [
        lens.centre(cell, 0.24, -0.5),
        lens.centre(cell, 0.5, -0.5),
        lens.centre(cell, 0.5, -0.24),
      ];
      painter.polygon(corner, palette.overestimate);
    }
    if (!numbered || ends.has(index)) continue;
    const text = shortScore(estimate[i]);
    const size = fitText(text, lens.length(0.27, 10), lens.cell * 0.7);
    const lines = [{ text, at: lens.centre(cell), font: { colour: palette.ink, size, bold: tooHigh } }];
    if (tooHigh && lens.detail >= DETAIL.sums) {
      const truth = `> ${shortScore(remaining[i])}`;
      const font = {
        colour: palette.ink,
        size: fitText(truth, lens.cell * 0.19, lens.cell * 0.76),
        bold: false,
      };
      lines.push({ text: truth, at: lens.centre(cell, 0, 0.26), font });
    }
    labels.addMiddle(cell, lines);
  }
}

/** In a cell's corner where that leaves room for its number, and never too small to find. */
function drawLandmarks({ frame, lens, painter, palette }: Sheet): void {
  const inCorner = lens.detail >= DETAIL.scores ? -0.28 : 0;
  const unit = lens.length(inCorner ? 0.2 : 0.5, 7) / (SWATCH_SIDE / 2);
  for (const cell of frame.trace?.landmarks ?? []) {
    if (contains(lens.area, cell))
      drawSwatch(painter, palette, 'landmark', lens.centre(cell, inCorner, inCorner), unit);
  }
}

export const estimateLayer = (field: CostField): Layer => ({
  tint: (sheet, mosaic) => drawField(sheet, mosaic, field),
  mark(sheet) {
    drawEstimates(sheet, field);
    drawLandmarks(sheet);
  },
});
